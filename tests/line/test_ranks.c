/* Line mode cannot hide the board, so a ranked game's clock must not stop. */
#include "base/memory.h"
#include "support/player.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <signal.h>
#include <unistd.h>

#define FIRST_CLICK "8 8 click\r"
#define NOTICE "this game is now unranked"

static Scratch *scratch;

static void set_up(void)
{
    scratch = scratch_new();
}

static void tear_down(void)
{
    scratch_free(scratch);
}

static const char *saved_game(void)
{
    return scratch_read(scratch, scratch_match(scratch, "data/minesweeper/unfinished/*.msr", 0));
}

static Player *start_playing(void)
{
    Player *player = player_start((Launch){.args = STRINGS("--plain", "expert")});
    player_type(player, FIRST_CLICK);
    player_settle(player);
    return player;
}

static void assert_resumes_ranked(bool is_ranked)
{
    Run *run = run_game(STRINGS("resume"), NULL);
    ASSERT_HAS(run_output(run), "Enter an operation : ");
    ck_assert_int_eq(strstr(run_output(run), "unranked: paused") == NULL, is_ranked);
    run_free(run);
}

/* A clock that stops always leaves a pause in the record. */
START_TEST(the_clock_runs_on_while_the_player_looks_elsewhere)
{
    Player *player = start_playing();
    player_type(player, "help\rscores\rsettings\rnew\rback\r");
    player_settle(player);
    player_type(player, "\032");
    player_wait_for_stop(player);
    player_signal(player, SIGCONT);
    player_settle(player);
    ASSERT_LACKS(saved_game(), "pause");
    ASSERT_LACKS(saved_game(), "help");
    player_free(player);
}
END_TEST

static const char *const stops[] = {"pause\r", "menu\r", "quit\r", "\003", "\004"};

START_TEST(stopping_the_clock_on_a_terminal_unranks_and_says_so)
{
    Player *player = start_playing();
    player_type(player, stops[_i]);
    player_wait_for(player, NOTICE);
    player_free(player);
    assert_resumes_ranked(false);
}
END_TEST

static const struct {
    const char *input;
    bool stays_ranked;
    bool is_told; /* a script that leaves gets only the dialogue */
} scripts[] = {{FIRST_CLICK "pause\n", false, true},
               {FIRST_CLICK "menu\n", false, true},
               {FIRST_CLICK "quit\n", false, false},
               {FIRST_CLICK, false, false},
               {"pause\n1 1 mark\nquit\n", true, false}};

START_TEST(a_script_loses_its_rank_only_by_stopping_a_running_clock)
{
    Run *run = run_game(STRINGS("expert"), scripts[_i].input);
    ck_assert_int_eq(strstr(run_output(run), NOTICE) != NULL, scripts[_i].is_told);
    run_free(run);
    assert_resumes_ranked(scripts[_i].stays_ranked);
}
END_TEST

/* The pipe has room for all that a short game prints. */
static void write_into_pipe(void)
{
    int ends[2];
    if (pipe(ends) != 0 || dup2(ends[1], STDOUT_FILENO) < 0)
        _exit(1);
}

START_TEST(a_game_shown_through_a_pipe_is_unranked_after_quit_or_a_kill)
{
    const bool is_killed = _i;
    Player *player = player_start((Launch){.args = STRINGS("expert"), .prepare = write_into_pipe});
    player_type(player, FIRST_CLICK);
    player_settle(player);
    if (is_killed)
        player_signal(player, SIGKILL);
    else
        player_type(player, "quit\r");
    ck_assert_int_eq(player_wait_for_exit(player), is_killed ? ENDED_BY(SIGKILL) : 0);
    player_free(player);
    assert_resumes_ranked(false);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("ranks");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_clock_runs_on_while_the_player_looks_elsewhere);
    tcase_add_loop_test(tests, stopping_the_clock_on_a_terminal_unranks_and_says_so, 0,
                        COUNT_OF(stops));
    tcase_add_loop_test(tests, a_script_loses_its_rank_only_by_stopping_a_running_clock, 0,
                        COUNT_OF(scripts));
    tcase_add_loop_test(tests, a_game_shown_through_a_pipe_is_unranked_after_quit_or_a_kill, 0, 2);
    Suite *suite = suite_create("ranks");
    suite_add_tcase(suite, tests);
    return suite;
}
