/* A game through time: its clock, its record and whether it is ranked. */
#include "play/session.h"

#include "base/memory.h"
#include "support/fixture.h"
#include "support/suite.h"

static Session *session;

static void set_up(void)
{
    session = fixture_session(fixture_setup(LEVEL_EASY));
}

static void tear_down(void)
{
    session_free(session);
}

START_TEST(the_clock_runs_from_the_first_click_to_the_end)
{
    fixture_move(session, MOVE_FLAG, 1, 1, 1000);
    fixture_move(session, MOVE_CLICK, 1, 1, 2000);
    fixture_move(session, MOVE_UNMARK, 1, 1, 3000);
    session_continue(session, 3500);
    ck_assert(!session_clock_runs(session));
    ck_assert_ptr_null(record_layout(session_record(session)));
    fixture_move(session, MOVE_CLICK, 4, 4, 5000);
    ck_assert_int_eq(session_time(session, 5000), 0);
    ck_assert_int_eq(session_time(session, 6234), 1234);
    (_i == MS_WON ? fixture_win : fixture_lose)(session, 17345);
    session_continue(session, 20000);
    ck_assert_int_eq(session_time(session, 99000), 12345);
}
END_TEST

START_TEST(a_pause_stops_the_clock_until_it_is_ended_or_a_move_is_made)
{
    fixture_move(session, MOVE_CLICK, 4, 4, 1000);
    session_pause(session, 3000);
    session_pause(session, 4000);
    ck_assert_int_eq(session_time(session, 9000), 2000);
    session_continue(session, 10000);
    session_continue(session, 10400);
    ck_assert_int_eq(session_time(session, 10500), 2500);
    session_pause(session, 11000);
    fixture_move(session, MOVE_CHORD, 4, 4, 50000);
    ck_assert_int_eq(session_time(session, 50001), 3001);
}
END_TEST

START_TEST(useless_moves_are_recorded_and_refused_ones_are_not)
{
    fixture_move(session, MOVE_CLICK, 4, 4, 0);
    ck_assert_int_eq(fixture_move(session, MOVE_FLAG, 4, 4, 1), MS_UNCHANGED);
    ck_assert_int_eq(fixture_move(session, MOVE_CLICK, 9, 1, 2), MS_OFF_BOARD);
    fixture_lose(session, 3);
    ck_assert_int_eq(fixture_move(session, MOVE_FLAG, 1, 1, 4), MS_GAME_OVER);
    ck_assert_int_eq(record_length(session_record(session)), 3);
}
END_TEST

START_TEST(done_flags_the_rest_once_only_mines_are_left)
{
    fixture_move(session, MOVE_CLICK, 4, 4, 0);
    ck_assert(!session_flag_the_rest(session, 1));
    ck_assert_int_eq(record_length(session_record(session)), 1);
    const Layout *layout = game_layout(session_game(session));
    for (Cell cell = 0; cell < 64; cell++)
        session_move(session,
                     (Move){layout_is_mine(layout, cell) ? MOVE_QUESTION : MOVE_CLICK, cell}, 2);
    ck_assert_int_eq(game_status(session_game(session)), MS_PLAYING);
    ck_assert(session_flag_the_rest(session, 3));
    ck_assert_int_eq(record_status(session_record(session)), MS_WON);
    ck_assert(record_is_ranked(session_record(session)));
}
END_TEST

static const struct {
    const char *name;
    Grid grid;
    int mines;
    MsWinRule win;
} levels[] = {
    {"easy", {8, 8}, 8, MS_WIN_BY_FLAGS},
    {"medium", {16, 16}, 32, MS_WIN_BY_FLAGS},
    {"hard", {16, 32}, 64, MS_WIN_BY_FLAGS},
    {"beginner", {8, 8}, 10, MS_WIN_BY_CLEARING},
    {"intermediate", {16, 16}, 40, MS_WIN_BY_CLEARING},
    {"expert", {16, 30}, 99, MS_WIN_BY_CLEARING},
};

START_TEST(each_ranked_level_has_its_board_and_rule)
{
    Level level = LEVEL_CUSTOMIZED;
    ck_assert(level_from_name(levels[_i].name, &level));
    const Rules rules = level_rules(level);
    ck_assert_int_eq(rules.grid.rows, levels[_i].grid.rows);
    ck_assert_int_eq(rules.grid.cols, levels[_i].grid.cols);
    ck_assert_int_eq(rules.mines, levels[_i].mines);
    ck_assert_int_eq(rules.win, levels[_i].win);
    ck_assert_int_eq(ranking_of((GameKind){.rules = rules}).worth, TIME_RANKED);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("session");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, the_clock_runs_from_the_first_click_to_the_end, MS_WON, MS_LOST + 1);
    tcase_add_test(tests, a_pause_stops_the_clock_until_it_is_ended_or_a_move_is_made);
    tcase_add_test(tests, useless_moves_are_recorded_and_refused_ones_are_not);
    tcase_add_test(tests, done_flags_the_rest_once_only_mines_are_left);
    tcase_add_loop_test(tests, each_ranked_level_has_its_board_and_rule, 0, COUNT_OF(levels));
    Suite *suite = suite_create("session");
    suite_add_tcase(suite, tests);
    return suite;
}
