/* Board codes, the daily board and races, as a player meets them. */
#include "base/buffer.h"
#include "formats/io/calendar.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#include <time.h>

#define CODE "1104009egxbsn43r4cnpv" /* beginner, from 5,5, with a mine at 1,5 */
#define WIN_MOVES "5 6 c\n1 1 m\n1 3 m\n4 1 m\n"
#define FRIENDS_WIN                                                                                \
    RECORD_HEAD("5 6 3 flags", "friend")                                                           \
    SMALL_OPENING "20.000 1 2 click\n50.000 1 1 flag\n55.000 1 3 flag\n60.000 4 1 flag\n"

START_TEST(a_result_is_copied_on_request_and_left_at_exit)
{
    Player *player = game_start((Launch){.args = STRINGS("--code", CODE)});
    player_wait_for(player, "Start at 5,5");
    type_and_wait(player, "5 5 c\r1 5 c\r", LOSS_LINE);
    ck_assert(!player_sees(player, CODE));
    ASSERT_LACKS(player_transcript(player), "\033]52");
    player_click_on(player, "[More]");
    click_and_wait(player, "share", CODE);
    ASSERT_HAS(player_transcript(player), "\033]52;c;TWluZXN3ZWVwZXIgYmVnaW5uZXIs");
    type_and_wait(player, "\ragain\r", "Start at 5,5");
    player_type(player, "quit\r");
    player_wait_for_exit(player);
    ck_assert(player_sees(player, "Minesweeper beginner, code: lost at"));
    ASSERT_HAS(player_transcript(player), "minesweeper --code " CODE "\r\n");
    ASSERT_HAS(run_expecting(STRINGS("review", "--json"), NULL, 0), "\"code\":\"" CODE "\"");
}
END_TEST

START_TEST(the_first_question_takes_a_code_however_it_is_pasted)
{
    static const char *const lines[] = {CODE "\n", "code " CODE "\n", "code\n " CODE "\n",
                                        "Try this board: minesweeper --code " CODE "\n"};
    ASSERT_HAS(run_expecting(NULL, lines[_i], 0), "beginner, code");
}
END_TEST

START_TEST(a_code_keeps_its_rule_and_a_wrong_one_is_refused)
{
    scratch_write(screen_test_home(), "config/minesweeper/config", "win = flags\n");
    ASSERT_HAS(run_expecting(STRINGS("--code", CODE), "", 0), "Open every safe cell");
    ASSERT_HAS(run_expecting(STRINGS("--code", CODE "0"), "", 1), "mistyped");
    ASSERT_HAS(run_expecting(NULL, CODE "0\n", 0), "mistyped");
    ASSERT_HAS(run_expecting(STRINGS("easy", "--code", CODE), "", 2), "does not go with");
    ASSERT_LACKS(run_expecting(STRINGS("--code", CODE), "1 5 c\n", 0), CODE);
    ASSERT_HAS(run_expecting(STRINGS("--code", CODE), "1 5 c\nshare\n", 0), "--code " CODE "\n");
}
END_TEST

START_TEST(the_daily_board_takes_only_its_start_cell_first)
{
    Player *player = game_start((Launch){.args = STRINGS("--daily")});
    player_wait_for(player, "to play today's board");
    type_and_wait(player, "yes\rexpert\r1 1 c\r", "Everyone starts at 9,16");
    click_cell(player, POINTER_LEFT, 2, 2);
    ck_assert_int_eq(scratch_count(screen_test_home(), "data/minesweeper/*/*.msr"), 0);
    click_cell(player, POINTER_LEFT, 9, 16);
    ck_assert_str_eq(recorded_moves(player), "click 9 16\n");
}
END_TEST

START_TEST(only_the_first_try_of_the_day_counts)
{
    ASSERT_LACKS(run_expecting(STRINGS("expert", "--daily"), "9 16 c\n", 0), "later-try");
    ASSERT_HAS(run_expecting(NULL, "daily\n", 0), "expert today: unfinished");
    ASSERT_LACKS(run_expecting(NULL, "daily\nexpert\n", 0), "Start at");
    ASSERT_LACKS(run_expecting(STRINGS("expert", "--daily"), "new\n", 0), "Start at");
    ASSERT_HAS(run_expecting(STRINGS("expert", "--daily"), "9 16 c\nnew\n", 0), "only the first");
    ASSERT_HAS(data_file_read("history"), "helped=yes");
    ASSERT_HAS(run_expecting(NULL, "daily\n", 0), "expert today: not won");
    ASSERT_HAS(run_expecting(STRINGS("stats"), NULL, 0), "daily, later-try");
    ASSERT_LACKS(run_expecting(STRINGS("easy", "--daily"), "", 0), "later-try");
}
END_TEST

static void add_daily_win(Buffer *history, int days_ago, const char *fields)
{
    const Date date = calendar_from_timestamp((uint64_t)(time(NULL) - days_ago * 86400L));
    buffer_format(history, "easy no-guess won 7 g%d rows=8 cols=8 mines=8 mode=daily %s %s\n",
                  days_ago, fields, date.text);
}

START_TEST(the_streak_counts_days_with_a_first_try_won_without_help)
{
    Buffer history = {0};
    buffer_add(&history, "minesweeper-history 2\n");
    add_daily_win(&history, 4, "");
    add_daily_win(&history, 3, _i ? "helped=yes" : "mode=later-try");
    add_daily_win(&history, 2, "");
    add_daily_win(&history, 1, "");
    data_file_write("history", history.bytes);
    player_wait_for(game_start((Launch){0}), "not played today, streak 2");
    add_daily_win(&history, 0, "");
    data_file_write("history", history.bytes);
    player_wait_for(game_start((Launch){0}), "easy today: won in 7.000 s, streak 3");
    buffer_release(&history);
}
END_TEST

START_TEST(a_race_outlasts_its_file_through_resume_and_again)
{
    const char *path = data_file_write("friend.msr", FRIENDS_WIN);
    const char *text = run_expecting(STRINGS("race", path), "5 6 c\n1 2 c\n", 0);
    ASSERT_HAS(text, "You race friend, who won in 60.000 s.");
    ASSERT_HAS(text, "unranked: race");
    ASSERT_HAS(text, "s ahead");
    data_file_write("friend.msr", "");
    text = run_expecting(STRINGS("resume"), WIN_MOVES "again\n", 0);
    ASSERT_HAS(text, "You beat friend by ");
    ASSERT_HAS(text, "Time won: 0-");
    ASSERT_HAS(strstr(text, WIN_LINE), "You race friend");
    ASSERT_HAS(run_expecting(STRINGS("stats"), NULL, 0), ", race");
    ASSERT_HAS(run_expecting(STRINGS("race", "--lang=zh"), "", 0), "你的对手是 tester");
}
END_TEST

START_TEST(a_race_needs_a_game_to_race_against)
{
    ASSERT_HAS(run_expecting(STRINGS("race"), "", 1), "no win yet");
    ASSERT_HAS(run_expecting(NULL, "race\n", 0), "no win yet");
    const char *path = data_file_write("empty.msr", RECORD_HEAD("5 6 3 flags", "friend"));
    ASSERT_HAS(run_expecting(STRINGS("race", path), "", 1), "opened no cell");
}
END_TEST

START_TEST(a_race_starts_from_the_leaderboard_and_from_a_replay)
{
    const char *path = data_file_write("games/best.msr", FRIENDS_WIN);
    data_file_write("scores", "minesweeper-scores 1\n"
                              "easy ordinary 60 2025-01-02T03:04:05Z best \"friend\"\n");
    Player *player =
        game_start((Launch){.args = _i ? STRINGS("replay", path) : NULL, .cols = _i ? 80 : 50});
    if (_i == 0)
        type_and_wait(player, "scores\ra", "You race friend");
    else
        click_and_wait(player, "[Race]", "You race friend");
    type_and_wait(player, "5 6 c\r1 2 c\r", "s ahead");
    type_and_wait(player, "1 1 m\r1 3 m\r4 1 m\r", "You beat friend");
    ck_assert(player_sees(player, "Time won") == (_i == 1)); /* where there is room */
}
END_TEST

START_TEST(the_daily_option_continues_the_first_try_on_a_terminal)
{
    run_expecting(STRINGS("expert", "--daily"), "9 16 c\n1 1 m\n", 0);
    Player *player = game_start((Launch){.args = STRINGS("expert", "--daily")});
    player_wait_for(player, "Mines 98");
    ck_assert(!player_sees(player, "later-try"));
}
END_TEST

START_TEST(again_during_the_daily_board_stays_on_it)
{
    const char *text = run_expecting(STRINGS("expert", "--daily"), "again\n", 0);
    ASSERT_LACKS(text, "expert, no-guess");
    ASSERT_LACKS(text, "later-try");
    ASSERT_HAS(run_expecting(STRINGS("expert", "--daily"), "9 16 c\nagain\n", 0), "later-try");
}
END_TEST

START_TEST(of_two_first_tries_only_the_earlier_counts)
{
    Buffer history = {0};
    buffer_add(&history, "minesweeper-history 2\n");
    add_daily_win(&history, 1, "helped=yes");
    add_daily_win(&history, 1, "");
    add_daily_win(&history, 0, "");
    data_file_write("history", history.bytes);
    ASSERT_HAS(run_expecting(NULL, "daily\n", 0), "streak 1");
    buffer_release(&history);
}
END_TEST

START_TEST(the_daily_set_up_offers_no_mode)
{
    ASSERT_HAS(run_expecting(NULL, "yes\n", 0), "no-guess / fair / strict");
    ASSERT_LACKS(run_expecting(NULL, "daily\n", 0), "no-guess / fair / strict");
}
END_TEST

START_TEST(a_game_won_without_a_click_has_a_code)
{
    Buffer moves = {0};
    for (int i = 0; i < 16; i++)
        buffer_format(&moves, "%d %d m\n", i / 4 + 1, i % 4 + 1);
    buffer_add(&moves, "share\n");
    const char *text = run_expecting(STRINGS("4x4/16"), moves.bytes, 0);
    ASSERT_HAS(text, "--code 10g200000000vwyc\n");
    ASSERT_HAS(run_expecting(STRINGS("--code", "10g200000000vwyc"), moves.bytes, 0), WIN_LINE);
    buffer_release(&moves);
}
END_TEST

START_TEST(the_last_game_can_be_shared_after_a_restart)
{
    ASSERT_HAS(run_expecting(NULL, "share\n", 0), "no game has ended yet");
    run_expecting(STRINGS("--code", CODE), "5 5 c\n1 5 c\n", 0);
    ASSERT_HAS(run_expecting(NULL, "share\n", 0), "--code " CODE "\n");
    type_and_wait(game_start((Launch){0}), "share\r", CODE);
}
END_TEST

START_TEST(an_imported_win_can_be_raced)
{
    run_expecting(STRINGS("import", data_file_write("friend.msr", FRIENDS_WIN)), NULL, 0);
    ASSERT_HAS(run_expecting(STRINGS("race"), "", 0), "You race friend");
    ASSERT_HAS(run_expecting(NULL, "race\n", 0), "You race friend");
}
END_TEST

/* With the flags set before it, the first click wins in no time at all. */
START_TEST(a_race_won_by_a_hair_is_no_tie)
{
    const char *path =
        data_file_write("friend.msr", RECORD_HEAD("5 6 3 flags", "friend") SMALL_OPENING
                        "0.010 1 1 flag\n0.020 1 3 flag\n0.040 4 1 flag\n");
    ASSERT_HAS(run_expecting(STRINGS("race", path), "1 1 m\n1 3 m\n4 1 m\n5 6 c\n", 0),
               "You beat friend by 0.040 s.");
}
END_TEST

/* The first try at today's easy board must be unfinished, with no flag on it. */
static void assert_streak_after_win(int streak)
{
    const Sentence moves = compose("5 5 c\n%s", marks_on_every_mine());
    const char *text = run_expecting(STRINGS("easy", "--daily"), moves.text, 0);
    ASSERT_HAS(text, streak > 0 ? "daily board won: 1." : "does not count for your streak");
    ASSERT_HAS(run_expecting(NULL, "daily\n", 0), streak > 0 ? "streak 1" : "won, but not counted");
}

START_TEST(a_daily_board_counts_unless_its_unfinished_file_was_replayed)
{
    const bool looks = _i;
    run_expecting(STRINGS("easy", "--daily"), "1 1 m\n1 1 m\n1 1 m\nquit\n", 0);
    if (looks)
        run_expecting(STRINGS("replay", unfinished_game_path()), NULL, 0);
    assert_streak_after_win(looks ? 0 : 1);
}
END_TEST

START_TEST(a_daily_board_does_not_count_after_odds_in_a_second_window)
{
    Player *player = game_start((Launch){.args = STRINGS("easy", "--daily")});
    ASSERT_HAS(run_expecting(STRINGS("easy", "--daily"), "5 5 c\nodds\n", 0), "hint or odds used");
    const char *marks = marks_on_every_mine();
    type_and_wait(player, "5 5 c\r", "a win here does not count");
    type_and_wait(player, marks, WIN_LINE);
    ASSERT_LACKS(run_expecting(NULL, "daily\n", 0), "streak");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("sharing");
    tcase_add_test(tests, a_result_is_copied_on_request_and_left_at_exit);
    tcase_add_loop_test(tests, the_first_question_takes_a_code_however_it_is_pasted, 0, 4);
    tcase_add_test(tests, a_code_keeps_its_rule_and_a_wrong_one_is_refused);
    tcase_add_test(tests, the_daily_board_takes_only_its_start_cell_first);
    tcase_add_test(tests, only_the_first_try_of_the_day_counts);
    tcase_add_loop_test(tests, the_streak_counts_days_with_a_first_try_won_without_help, 0, 2);
    tcase_add_test(tests, a_race_outlasts_its_file_through_resume_and_again);
    tcase_add_test(tests, a_race_needs_a_game_to_race_against);
    tcase_add_loop_test(tests, a_race_starts_from_the_leaderboard_and_from_a_replay, 0, 2);
    tcase_add_test(tests, the_daily_option_continues_the_first_try_on_a_terminal);
    tcase_add_test(tests, again_during_the_daily_board_stays_on_it);
    tcase_add_test(tests, of_two_first_tries_only_the_earlier_counts);
    tcase_add_test(tests, the_daily_set_up_offers_no_mode);
    tcase_add_test(tests, a_game_won_without_a_click_has_a_code);
    tcase_add_test(tests, the_last_game_can_be_shared_after_a_restart);
    tcase_add_test(tests, an_imported_win_can_be_raced);
    tcase_add_test(tests, a_race_won_by_a_hair_is_no_tie);
    tcase_add_loop_test(tests, a_daily_board_counts_unless_its_unfinished_file_was_replayed, 0, 2);
    tcase_add_test(tests, a_daily_board_does_not_count_after_odds_in_a_second_window);
    return screen_test_suite("sharing", tests);
}
