/* The coach as a command, a word and a screen, on games that a bot has stored. */
#include "base/words.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#include <stdlib.h>

static const Bot wasteful = {.weakness = WEAK_IN_WASTED_CLICKS};
static const Bot slow = {WEAK_IN_PATTERN, PATTERN_1_1, false};

START_TEST(with_too_few_games_it_says_so)
{
    ASSERT_HAS(run_expecting(STRINGS("coach", "--json"), NULL, 0),
               "{\"level\":\"easy\",\"games\":0,\"advice\":[],\"patterns\":[],\"losses\":"
               "{\"forced_guess\":0,\"needless_guess\":0,\"blunder\":0},");
    store_games(wasteful, LEVEL_BEGINNER, 0, 2);
    ASSERT_HAS(run_expecting(STRINGS("coach"), NULL, 0), "beginner so far: 2. The coach needs 5");
    ASSERT_HAS(run_expecting(STRINGS("coach", "hard"), NULL, 0),
               "No games found. The coach needs 5");
    run_expecting(STRINGS("coach", "nonsense"), NULL, 2);
    Player *player = game_start((Launch){0});
    type_and_wait(player, "coach\r", "Too few games");
    type_and_wait(player, "\r", START_PROMPT);
}
END_TEST

START_TEST(it_takes_the_last_hundred_by_date_of_the_most_played_level)
{
    store_games((Bot){0}, LEVEL_BEGINNER, 100, 100);
    store_games(wasteful, LEVEL_BEGINNER, 0, 40);
    store_games(wasteful, LEVEL_EASY, 300, 6);
    ASSERT_HAS(run_expecting(STRINGS("coach", "--json"), NULL, 0),
               "{\"level\":\"beginner\",\"games\":100,\"advice\":[],");
    ASSERT_HAS(
        run_expecting(STRINGS("coach", "easy", "--json"), NULL, 0),
        "\"games\":6,\"advice\":[{\"cause\":\"wasted-clicks\",\"pattern\":null,\"seconds\":");
}
END_TEST

START_TEST(imported_games_are_coached_apart_and_losses_are_sorted)
{
    const char *blunder = data_file_write("outside/a.msr", LOST_GAME);
    run_expecting(STRINGS("import", blunder), NULL, 0);
    const char *guess = data_file_write(
        "outside/b.msr",
        RECORD_HEAD("6 5 3 flags", "tester") "layout *.*../...../...../*..../...../.....\n0.000 6 "
                                             "5 click\n1.000 1 1 click\n");
    run_expecting(STRINGS("import", guess), NULL, 0);
    ASSERT_HAS(run_expecting(STRINGS("coach", "--json"), NULL, 0), "\"games\":0");
    ASSERT_HAS(run_expecting(STRINGS("coach", "--imported", "--json"), NULL, 0), "\"games\":2");
    ASSERT_HAS(run_expecting(STRINGS("coach"), NULL, 0), "--imported to: minesweeper coach\n");
    Player *player = game_start((Launch){.args = STRINGS("coach")});
    player_wait_for(player, "customized so far: ");
    click_and_wait(player, "imported (i)", "No games found.");
    ASSERT_HAS(run_expecting(STRINGS("coach", "6x6/4", "--imported", "--json"), NULL, 0),
               "{\"forced_guess\":0,\"needless_guess\":0,\"blunder\":1}");
}
END_TEST

START_TEST(a_rival_without_games_is_dropped_when_the_filter_changes)
{
    store_games(wasteful, LEVEL_BEGINNER, 0, 2);
    store_games(wasteful, LEVEL_INTERMEDIATE, 0, 1);
    Player *player = game_start((Launch){.args = STRINGS("coach", "--against=Ann")});
    player_wait_for(player, "no other imported game");
    type_and_wait(player, "l", "intermediate so far: 1");
    ck_assert(!player_sees(player, "no other imported game"));
}
END_TEST

START_TEST(line_mode_names_a_moment_and_a_drill)
{
    store_games(slow, LEVEL_INTERMEDIATE, 0, 6);
    const char *said = run_expecting(NULL, "coach\n", 0);
    ASSERT_HAS(said, "1. Slow to see a pattern: 1-1");
    ASSERT_HAS(said, "minesweeper replay game-");
    ASSERT_HAS(said, "minesweeper drill 1-1\n");
}
END_TEST

START_TEST(stalls_are_shown_on_the_timeline_and_become_drills)
{
    store_games((Bot){.weakness = WEAK_IN_STALLS}, LEVEL_INTERMEDIATE, 0, 6);
    ASSERT_LACKS(run_expecting(STRINGS("coach"), NULL, 0), "flag");
    Player *player = game_start((Launch){.args = STRINGS("coach")});
    player_wait_for(player, "1. Stalls");
    type_and_wait(player, "\r", "A stall: ");
    ck_assert(player_sees(player, "~"));
    click_and_wait(player, "[Back]", "1. Stalls");
    click_and_wait(player, "[Drill]", "From your own games");
}
END_TEST

START_TEST(a_jump_names_the_cell_that_was_left)
{
    store_games((Bot){.weakness = WEAK_IN_FAR_CLICKS}, LEVEL_INTERMEDIATE, 0, 6);
    const char *example = strstr(run_expecting(STRINGS("coach"), NULL, 0), "replay game-");
    const Words words = words_split(example);
    ASSERT_HAS(run_expecting(STRINGS("replay", words.at[1], "--move",
                                     compose("%ld", strtol(words.at[3], NULL, 10)).text),
                             NULL, 0),
               "A jump away from the safe cell ");
    ASSERT_HAS(run_expecting(STRINGS("replay", "game-0", "--move", "9999"), NULL, 2), "from 1 to ");
}
END_TEST

START_TEST(the_screen_leads_to_the_moment_and_to_the_drill)
{
    store_games(slow, LEVEL_INTERMEDIATE, 0, 8);
    store_games(wasteful, LEVEL_INTERMEDIATE, 8, 5);
    Player *player = game_start((Launch){.args = STRINGS("coach")});
    player_wait_for(player, "The best games");
    player_click_on(player, "Clicks that do nothing");
    click_and_wait(player, "[Show an example]", "open already");
    click_and_wait(player, "[Back]", "The best games");
    player_click_on(player, "Slow to see");
    type_and_wait(player, "\r", "1-1");
    ck_assert(player_sees(player, "Replay"));
    click_and_wait(player, "[Back]", "The best games");
    click_and_wait(player, "[Drill]", OPERATION_PROMPT);
    ck_assert(player_sees(player, "1-1"));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("coach");
    tcase_add_test(tests, with_too_few_games_it_says_so);
    tcase_add_test(tests, it_takes_the_last_hundred_by_date_of_the_most_played_level);
    tcase_add_test(tests, imported_games_are_coached_apart_and_losses_are_sorted);
    tcase_add_test(tests, a_rival_without_games_is_dropped_when_the_filter_changes);
    tcase_add_test(tests, line_mode_names_a_moment_and_a_drill);
    tcase_add_test(tests, stalls_are_shown_on_the_timeline_and_become_drills);
    tcase_add_test(tests, a_jump_names_the_cell_that_was_left);
    tcase_add_test(tests, the_screen_leads_to_the_moment_and_to_the_drill);
    return screen_test_suite("coach", tests);
}
