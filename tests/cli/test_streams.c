/* Closed streams, closed pipes, file-size limits and signals, in commands that print text. */
#include "base/memory.h"
#include "support/fatal.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define UNFINISHED "data/minesweeper/unfinished/*.msr"
#define GAME                                                                                       \
    "minesweeper-record 1\nrules customized 2 3 1 flags\norigin board 0\n"                         \
    "layout ..*/...\n0.000 1 1 click\n"

static Scratch *scratch;

/* For the functions that prepare a launch, which take no arguments. */
static int stream_to_close;
static int output_pipe[2];

static void set_up(void)
{
    scratch = scratch_new();
}

static void tear_down(void)
{
    scratch_free(scratch);
}

static void close_stream(void)
{
    close(stream_to_close);
}

START_TEST(a_warning_never_lands_in_a_saved_game)
{
    scratch_write(scratch, "data/minesweeper/scores", "minesweeper-scores 1\nrubbish\n");
    stream_to_close = STDERR_FILENO;
    const Launch launch = {.args = STRINGS("expert"), .prepare = close_stream};
    Run *run = run_start(launch, "4 4 click\nscores\n");
    ck_assert_int_eq(run_status(run), 0);
    ASSERT_LACKS(scratch_read(scratch, scratch_match(scratch, UNFINISHED, 0)), "damaged");
    run_free(run);
}
END_TEST

/* Without input the program ends as usual, and without output it fails. */
START_TEST(a_saved_game_never_stands_in_for_input_or_output)
{
    const char *name = "data/minesweeper/unfinished/20260102-030405-000-abcdef.msr";
    scratch_write(scratch, name, GAME);
    stream_to_close = _i;
    Run *run = run_start((Launch){.args = STRINGS("resume"), .prepare = close_stream}, NULL);
    ck_assert_int_eq(run_status(run), _i == STDOUT_FILENO);
    ASSERT_LACKS(scratch_read(scratch, name), "Mines");
    ASSERT_LACKS(run_output(run), "minesweeper-record");
    run_free(run);
}
END_TEST

static void write_to_pipe(void)
{
    MUST_SUCCEED(dup2(output_pipe[1], STDOUT_FILENO) >= 0);
}

static void write_to_closed_pipe(void)
{
    MUST_SUCCEED(pipe(output_pipe) == 0);
    close(output_pipe[0]);
    write_to_pipe();
}

static void write_to_closed_pipe_without_signal(void)
{
    signal(SIGPIPE, SIG_IGN);
    write_to_closed_pipe();
}

static const char *const printers[][3] = {
    {"easy"}, {"drill"}, {"review", "-"}, {"replay", "-"}, {"generate", "expert"}, {"help"}};

static void assert_ends_quietly(Launch launch, int status)
{
    Run *run = run_start(launch, GAME);
    ck_assert_int_eq(run_status(run), status);
    ck_assert_str_eq(run_errors(run), "");
    run_free(run);
}

START_TEST(a_closed_pipe_ends_the_program_quietly)
{
    assert_ends_quietly((Launch){.args = printers[_i], .prepare = write_to_closed_pipe},
                        ENDED_BY(SIGPIPE));
    assert_ends_quietly(
        (Launch){.args = printers[_i], .prepare = write_to_closed_pipe_without_signal}, 1);
}
END_TEST

/* Room for a message, but not for a result. */
static void limit_file_size(void)
{
    MUST_SUCCEED(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100}) == 0);
}

START_TEST(a_file_size_limit_is_an_error)
{
    Run *run = run_start((Launch){.args = printers[_i], .prepare = limit_file_size}, GAME);
    ck_assert_int_eq(run_status(run), 1);
    ASSERT_HAS(run_errors(run), "cannot write to standard output");
    run_free(run);
}
END_TEST

static const struct {
    const char *args[2];
    const char *input;
    int signal;
} interruptions[] = {
    {{"replay"}, NULL, SIGINT},
    {{"replay"}, NULL, SIGTERM},
    {{"--plain"}, "replay\n", SIGTERM},
};

/* Nobody reads the pipe, and the replay is too long for it, so the program cannot finish. */
START_TEST(a_signal_ends_a_replay)
{
    Buffer moves = {0};
    for (int i = 0; i < 100; i++)
        buffer_add(&moves, "1 1 mark\n");
    buffer_add(&moves, "9 9 click\nnew\n");
    Run *game = run_game(STRINGS("64x64/10", "--no-board"), buffer_text(&moves));
    ck_assert_int_eq(run_status(game), 0);
    run_free(game);
    buffer_release(&moves);

    MUST_SUCCEED(pipe(output_pipe) == 0);
    Run *run = run_start((Launch){.args = interruptions[_i].args, .prepare = write_to_pipe},
                         interruptions[_i].input);
    char start[1];
    for (int bytes = 0; bytes < 1000; bytes++) /* past the first question */
        MUST_SUCCEED(read(output_pipe[0], start, 1) == 1);
    run_signal(run, interruptions[_i].signal);
    ck_assert_int_eq(run_status(run), ENDED_BY(interruptions[_i].signal));
    ck_assert_str_eq(run_errors(run), "");
    run_free(run);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("streams");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_warning_never_lands_in_a_saved_game);
    tcase_add_loop_test(tests, a_saved_game_never_stands_in_for_input_or_output, STDIN_FILENO,
                        STDERR_FILENO);
    tcase_add_loop_test(tests, a_closed_pipe_ends_the_program_quietly, 0, COUNT_OF(printers));
    tcase_add_loop_test(tests, a_file_size_limit_is_an_error, 0, COUNT_OF(printers));
    tcase_add_loop_test(tests, a_signal_ends_a_replay, 0, COUNT_OF(interruptions));
    Suite *suite = suite_create("streams");
    suite_add_tcase(suite, tests);
    return suite;
}
