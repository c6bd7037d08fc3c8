/* The fewest clicks in their own command, in reviews and in replays. */
#include "tui/earlier_games.h"

#define RIGHT "\033[C"
#define HOME "\033[H"
#define END "\033[F"

/* One mine in the middle of eight islands: a click, a flag and three chords clear it. */
#define RING "3 3\n...\n.*.\n...\n"
#define RING_TOTAL "Fewest clicks that open every safe cell: 5."
#define RING_GAME                                                                                  \
    RECORD_HEAD("3 3 1 flags", "tester") "layout .../.*./...\n0.000 3 3 click\n1.000 2 2 click\n"

static const char *ring_game(void)
{
    return data_file_write("ring.msr", RING_GAME);
}

START_TEST(the_command_answers_each_layout)
{
    ck_assert_str_eq(
        run_expecting(STRINGS("fewest", "--json"), "1 3\n..*\n1 1\n*\n", 0),
        "{\"3bv\":1,\"clicks\":1,\"exact\":true,\"moves\":[{\"action\":\"click\",\"row\":1,"
        "\"col\":1}]}\n{\"3bv\":0,\"clicks\":0,\"exact\":true,\"moves\":[]}\n");
    const char *text = run_expecting(STRINGS("fewest"), RING, 0);
    ASSERT_HAS(text, "   2  mark 2,2\n   3  chord ");
    ASSERT_HAS(text, RING_TOTAL);
    ASSERT_HAS(run_expecting(STRINGS("fewest", ring_game()), NULL, 0), RING_TOTAL);
    ASSERT_HAS(run_expecting(STRINGS("fewest"), "2 2\n..\n", 1), "row 2 of 2");
}
END_TEST

START_TEST(line_mode_has_them_in_the_review_and_the_replay)
{
    const char *path = ring_game();
    ASSERT_HAS(run_expecting(STRINGS("review", "--json", path), NULL, 0),
               "\"fewest_clicks\":5,\"fewest_exact\":true,");
    ASSERT_HAS(run_expecting(STRINGS("review", path), NULL, 0), "Fewest clicks           5");
    const char *replay = run_expecting(STRINGS("replay", path), NULL, 0);
    ASSERT_HAS(replay, "   2  mark 2,2\n");
    ASSERT_HAS(replay, RING_TOTAL);
}
END_TEST

START_TEST(a_game_without_mines_has_none)
{
    const char *path = data_file_write("new.msr", RECORD_HEAD("4 4 1 flags", "tester"));
    ASSERT_HAS(run_expecting(STRINGS("review", "--json", path), NULL, 0),
               "\"fewest_clicks\":null,\"fewest_exact\":false,");
}
END_TEST

START_TEST(the_replay_shows_them_beside_the_game_and_past_its_end)
{
    Player *player = game_start((Launch){.args = STRINGS("replay", ring_game())});
    type_and_wait(player, HOME, "Move 1 of 2: click 3,3");
    click_and_wait(player, "[Fewest]", "Left: as played.");
    type_and_wait(player, RIGHT, "Move 2 of 5: mark 2,2");
    type_and_wait(player, "+++ ", RING_TOTAL);
    type_and_wait(player, "f", "1 mine: lost");
}
END_TEST

START_TEST(in_a_narrow_window_they_take_the_place_of_the_game)
{
    const char *wide = RECORD_HEAD("1 20 1 flags", "tester") "layout .*..................\n"
                                                             "0.000 1 1 click\n";
    Player *player =
        game_start((Launch){.args = STRINGS("replay", data_file_write("a.msr", wide))});
    type_and_wait(player, END "f", "Press f to go back.");
    ck_assert(cell_symbol(player, 1, 1) == '*' && cell_symbol(player, 1, 3) == '1');
    type_and_wait(player, "f", "unfinished");
    ck_assert(cell_symbol(player, 1, 1) == '1' && cell_symbol(player, 1, 3) == '*');
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("fewest");
    tcase_add_test(tests, the_command_answers_each_layout);
    tcase_add_test(tests, line_mode_has_them_in_the_review_and_the_replay);
    tcase_add_test(tests, a_game_without_mines_has_none);
    tcase_add_test(tests, the_replay_shows_them_beside_the_game_and_past_its_end);
    tcase_add_test(tests, in_a_narrow_window_they_take_the_place_of_the_game);
    return screen_test_suite("fewest clicks shown", tests);
}
