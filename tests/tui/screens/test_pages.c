/* The start screen, the leaderboard, the name, and the settings that change how boards are dealt.
 */
#include "base/buffer.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#include <stdlib.h>

#define DATE "2025-01-02T23:04:05Z"
#define SCORE(seconds, id) "expert ordinary " seconds " " DATE " " id " \"" id "\"\n"
#define GAME(seconds, id, details) "expert ordinary won " seconds " " id " " details " " DATE "\n"

static void write_config(const char *text)
{
    scratch_write(screen_test_home(), "config/minesweeper/config", text);
}

static void write_three_wins(void)
{
    data_file_write("scores", "minesweeper-scores 1\n" SCORE("50", "short") //
                    SCORE("60", "rapid") SCORE("100", "large"));
    data_file_write("history", "minesweeper-history 2\n" //
                    GAME("50", "short", "3bv=100 solved-3bv=100 flagged=yes")
                        GAME("60", "rapid", "3bv=180 solved-3bv=180 flagged=no")
                            GAME("100", "large", "3bv=250 solved-3bv=250 flagged=yes")
                                GAME("9", "known", "ranking=seed 3bv=99 solved-3bv=99 flagged=no"));
}

START_TEST(the_leaderboard_sorts_and_filters)
{
    write_three_wins();
    Player *player = game_start((Launch){0});
    type_and_wait(player, "scores\r", "1  short");
    player_wait_for(player, "60.000 s    180     3.00");
    click_and_wait(player, "3BV/s", "1  rapid");
    player_wait_for(player, "3  short");
    click_and_wait(player, "3BV ", "1  large");
    type_and_wait(player, "f", "1  rapid");
    ck_assert(!player_sees(player, "large"));
    ASSERT_HAS(run_expecting(STRINGS("stats", "--json"), NULL, 0),
               "\"best_3bv_per_second\":3.000,\"best_no_flag_seconds\":60.000,");
}
END_TEST

START_TEST(dates_are_local_except_in_json)
{
    write_three_wins();
    Player *player = game_start((Launch){.env = STRINGS("TZ=EAST-8")});
    type_and_wait(player, "scores\r", "2025-01-03 07:04");
    player = game_start((Launch){.args = STRINGS("scores", "--json"), .env = STRINGS("TZ=EAST-8")});
    player_wait_for_exit(player);
    ASSERT_HAS(player_transcript(player), DATE);
}
END_TEST

START_TEST(the_leaderboard_scrolls_to_its_last_win_and_the_chart_shows_the_trend)
{
    Buffer scores = {0};
    Buffer history = {0};
    for (int i = 0; i < 40; i++) {
        const int seconds = i < 20 ? 100 : 75;
        buffer_format(&scores, SCORE("%d", "g%02d"), seconds, i, i);
        buffer_format(&history, GAME("%d", "g%02d", "rows=16"), seconds, i);
    }
    data_file_write("scores", buffer_text(&scores));
    data_file_write("history", buffer_text(&history));
    buffer_release(&scores);
    buffer_release(&history);
    Player *player = game_start((Launch){0});
    type_and_wait(player, "scores\r\033[F", "40  g19");
    type_and_wait(player, "qstats\r", "Your last 20 wins took 25% less time");
    player_wait_for(player, "75 s │");
    player_wait_for(player, "win 40");
}
END_TEST

START_TEST(an_old_score_gets_its_figures_from_its_record_once)
{
    data_file_write("scores", "minesweeper-scores 1\n"
                              "easy ordinary 4 " DATE " old \"old\"\n");
    const char *record = data_file_write(
        "games/old.msr", "minesweeper-record 1\nrules easy 8 8 8 flags\norigin random 0\n"
                         "player \"old\"\ndate " DATE "\n"
                         "layout ********/......../......../......../"
                         "......../......../......../........\n"
                         "0.000 8 8 click\n"
                         "0.500 1 1 flag\n1.000 1 2 flag\n1.500 1 3 flag\n2.000 1 4 flag\n"
                         "2.500 1 5 flag\n3.000 1 6 flag\n3.500 1 7 flag\n4.000 1 8 flag\n");
    type_and_wait(game_start((Launch){0}), "scores\rm", "4.000 s      1     0.25");
    ck_assert_int_eq(remove(record), 0);
    type_and_wait(game_start((Launch){0}), "scores\rm", "4.000 s      1     0.25");
}
END_TEST

START_TEST(customized_sizes_have_rows_but_not_in_json)
{
    data_file_write("history", "minesweeper-history 2\n"
                               "customized ordinary won 5 a rows=9 cols=7 mines=3 " DATE "\n"
                               "customized ordinary lost 1 b rows=9 cols=7 mines=30 " DATE "\n"
                               "customized ordinary lost 1 c rows=9 cols=7 mines=3 " DATE "\n");
    const char *text = run_expecting(STRINGS("stats"), NULL, 0);
    ASSERT_HAS(text, "  9x7/3                     2      1");
    ASSERT_HAS(text, "  9x7/30                    1      0");
    ASSERT_LACKS(run_expecting(STRINGS("stats", "--json"), NULL, 0), "},{");
}
END_TEST

START_TEST(quitting_and_the_start_screen_tell_of_the_kept_game)
{
    ck_assert(!player_sees(game_start((Launch){0}), "resume"));
    Player *player = game_start_small();
    player_wait_for(player, "customized 5x6/3");
    type_and_wait(player, "5 6 c\rquit\r", "Your game is kept");
    player_wait_for_exit(player);
    player = game_start((Launch){0});
    click_and_wait(player, "customized 5x6/3, at", OPERATION_PROMPT);
    type_and_wait(player, "1 1 c\rmenu\r", "daily");
    ck_assert(!player_sees(player, "resume"));
    player_type(player, "no\r");
    player_wait_for_exit(player);
    ASSERT_LACKS(player_transcript(player), "is kept");
}
END_TEST

START_TEST(daily_deals_the_board_of_the_option_unless_the_player_goes_back)
{
    Player *player = game_start((Launch){0});
    click_and_wait(player, "daily", "board of the day");
    type_and_wait(player, "easy\r", "Start at");
    ASSERT_HAS(run_expecting(NULL, "daily\neasy\n", 0), "daily board");
    ASSERT_LACKS(run_expecting(NULL, "daily\nback\nyes\neasy\n", 0), "daily board");
}
END_TEST

START_TEST(the_name_given_after_the_first_win_applies_to_it)
{
    data_file_write("unfinished/a.msr",
                    "minesweeper-record 1\nrules easy 8 8 8 flags\norigin random 1\n"
                    "player \"login\"\ndate " DATE "\nlayout ********/......../......../......../"
                    "......../......../......../........\n0.000 8 8 click\n");
    const char *colon = _i == 1 ? ":" : ""; /* for vi keys */
    Player *player = game_start((Launch){.args = STRINGS("resume", _i == 1 ? "--keys=vi" : NULL)});
    type_and_wait(player, compose("%sdone\r", colon).text,
                  compose("as login. Type \"%sname\" to change that.", colon).text);
    type_and_wait(player, compose("%sname\r", colon).text, "Your name on the leaderboard");
    type_and_wait(player, "new \"one\"\r", "This win and later ones are listed as new \"one\".");
    ck_assert(!player_sees(player, "to change that"));
    ASSERT_HAS(run_expecting(STRINGS("scores"), NULL, 0), "1  new \"one\"");
    ASSERT_HAS(run_expecting(STRINGS("race"), "", 0), "You race new \"one\"");
    ASSERT_HAS(scratch_read(screen_test_home(), "config/minesweeper/config"), "name = \"new");
}
END_TEST

START_TEST(with_vi_keys_a_message_that_names_a_word_comes_with_the_colon)
{
    Player *player = game_start((Launch){.args = STRINGS("easy", "--keys=vi")});
    type_and_wait(player, "4 4 c\r:foo\r", "or type help");
    player_wait_for(player, "as in :help");
    type_and_wait(player, ":menu\r", "Start a new game");
    type_and_wait(player, ":resume\r", "Enter an operation");
}
END_TEST

START_TEST(the_win_rule_is_a_setting_that_the_option_overrides)
{
    write_config("win = clear\n");
    ASSERT_HAS(run_expecting(STRINGS("easy"), "", 0), "Open every safe cell");
    ASSERT_HAS(run_expecting(NULL, "again\n", 0), "Open every safe cell");
    ASSERT_HAS(run_expecting(STRINGS("easy", "--win", "flags"), "", 0), "Flag every mine");
}
END_TEST

START_TEST(a_safe_start_changes_only_ordinary_competitive_boards)
{
    const char *const *games[] = {STRINGS("expert", "--seed", "3"), STRINGS("hard", "--seed", "3"),
                                  STRINGS("beginner", "--seed", "3", "--no-guess")};
    char *blank = strdup(run_expecting(games[_i], "4 4 c\n", 0));
    write_config("first-click = safe\n");
    const char *safe = run_expecting(games[_i], "4 4 c\n", 0);
    ASSERT_LACKS(safe, LOSS_LINE);
    ck_assert_int_eq(strcmp(blank, safe) != 0, _i == 0);
    free(blank);
}
END_TEST

START_TEST(a_safe_start_outlasts_the_setting_through_resume_and_again)
{
    write_config("first-click = safe\n");
    run_expecting(STRINGS("expert"), "1 1 m\nquit\n", 0);
    write_config("");
    ASSERT_LACKS(run_expecting(STRINGS("resume"), "4 4 c\nagain\n4 4 c\n", 0), "Warning");
    ASSERT_HAS(data_file_read("history"), "ranking=ranked");
    Scratch *home = screen_test_home();
    ASSERT_HAS(scratch_read(home, scratch_match(home, "data/minesweeper/unfinished/*.msr", 0)),
               " safe-start\n");
    ASSERT_HAS(run_expecting(STRINGS("review", "--json"), NULL, 0), "\"verdict\":\"first\"");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("pages");
    tcase_add_test(tests, the_leaderboard_sorts_and_filters);
    tcase_add_test(tests, dates_are_local_except_in_json);
    tcase_add_test(tests, the_leaderboard_scrolls_to_its_last_win_and_the_chart_shows_the_trend);
    tcase_add_test(tests, an_old_score_gets_its_figures_from_its_record_once);
    tcase_add_test(tests, customized_sizes_have_rows_but_not_in_json);
    tcase_add_test(tests, quitting_and_the_start_screen_tell_of_the_kept_game);
    tcase_add_test(tests, daily_deals_the_board_of_the_option_unless_the_player_goes_back);
    tcase_add_loop_test(tests, the_name_given_after_the_first_win_applies_to_it, 0, 2);
    tcase_add_test(tests, with_vi_keys_a_message_that_names_a_word_comes_with_the_colon);
    tcase_add_test(tests, the_win_rule_is_a_setting_that_the_option_overrides);
    tcase_add_loop_test(tests, a_safe_start_changes_only_ordinary_competitive_boards, 0, 3);
    tcase_add_test(tests, a_safe_start_outlasts_the_setting_through_resume_and_again);
    return screen_test_suite("pages", tests);
}
