/* A replay and a drill, run by Commands with no front end. */
#include "host/drill_controller.h"
#include "host/replay_controller.h"
#include "support/fixture.h"
#include "support/scratch.h"

static Scratch *home;
static Settings settings;
static Review *review;
static ReplayController *replay;
static DrillController *drill;

/* A first click, a flag on a cell that it opened, and a click on a mine. */
static Record *lost_game(void)
{
    Session *session = fixture_session(fixture_setup(LEVEL_EASY));
    fixture_move(session, MOVE_CLICK, 4, 4, 0);
    fixture_move(session, MOVE_FLAG, 4, 4, 60000);
    fixture_lose(session, 120000);
    Record *record = record_copy(session_record(session));
    session_free(session);
    return record;
}

static void set_up(void)
{
    home = scratch_new();
    settings = settings_default();
    review = review_new(lost_game(), NO_PROGRESS);
    replay = replay_controller_new(&settings, review);
    drill = drill_controller_new(&settings, PATTERN_1_1);
}

static void tear_down(void)
{
    drill_controller_free(drill);
    record_free(replay->game_to_play);
    replay_controller_free(replay);
    review_free(review);
    scratch_free(home);
}

static ResultKind in_replay(CommandKind kind, int number)
{
    return controller_run(&replay->base, (Command){kind, .number = number}).kind;
}

static ResultKind in_drill(CommandKind kind, int number)
{
    return controller_run(drill_controller_base(drill), (Command){kind, .number = number}).kind;
}

START_TEST(a_replay_steps_and_stops_at_both_ends)
{
    in_replay(COMMAND_STEP, -1);
    ck_assert(!game_is_started(replay->base.game));
    in_replay(COMMAND_STEP, 2);
    ck_assert_int_eq(controller_view(&replay->base).time, 60000);
    in_replay(COMMAND_STEP, 99);
    ck_assert_int_eq(replay->moves, 3);
    ck_assert_int_eq(game_status(replay->base.game), MS_LOST);
}
END_TEST

START_TEST(a_replay_moves_on_at_a_tick_and_not_when_it_is_looked_at)
{
    ck_assert_int_eq(controller_tick(&replay->base), WAIT_FOREVER);
    in_replay(COMMAND_PLAY_OR_STOP, 0);
    ck_assert(!game_is_started(controller_view(&replay->base).game));
    ck_assert_int_gt(controller_tick(&replay->base), 0);
    ck_assert(game_is_started(controller_view(&replay->base).game));
}
END_TEST

START_TEST(a_retry_starts_from_the_position_shown_unless_that_is_the_end)
{
    in_replay(COMMAND_SEEK, 3);
    ck_assert_int_ne(in_replay(COMMAND_RETRY, 0), RESULT_NEW_BOARD);
    in_replay(COMMAND_SEEK, 1);
    ck_assert_int_eq(in_replay(COMMAND_RETRY, 0), RESULT_NEW_BOARD);
    ck_assert_int_eq(record_mode(replay->game_to_play).origin, ORIGIN_RETRY);
    ck_assert_int_eq(record_length(replay->game_to_play), 1);
}
END_TEST

START_TEST(a_drill_ends_after_its_last_puzzle)
{
    while (!drill_controller_is_at_last_puzzle(drill))
        ck_assert_int_eq(in_drill(COMMAND_NEXT, 0), RESULT_NEW_BOARD);
    ck_assert_int_eq(in_drill(COMMAND_NEXT, 0), RESULT_LEAVE);
}
END_TEST

START_TEST(the_cell_that_a_hint_shows_solves_the_puzzle)
{
    const Controller *controller = drill_controller_base(drill);
    while (!drill_controller_is_at_last_puzzle(drill))
        in_drill(COMMAND_NEXT, 0);
    ck_assert_int_eq(in_drill(COMMAND_HINT, 0), RESULT_HINT);
    in_drill(COMMAND_CLICK, controller_view(controller).highlights.safe);
    ck_assert(!controller_view(controller).takes_moves);
    ASSERT_HAS(controller->messages.at[0].sentence.text, "This position will come back.");
    ck_assert(!drill_controller_is_at_last_puzzle(drill));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("practice_controllers");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_replay_steps_and_stops_at_both_ends);
    tcase_add_test(tests, a_replay_moves_on_at_a_tick_and_not_when_it_is_looked_at);
    tcase_add_test(tests, a_retry_starts_from_the_position_shown_unless_that_is_the_end);
    tcase_add_test(tests, a_drill_ends_after_its_last_puzzle);
    tcase_add_test(tests, the_cell_that_a_hint_shows_solves_the_puzzle);
    Suite *suite = suite_create("practice_controllers");
    suite_add_tcase(suite, tests);
    return suite;
}
