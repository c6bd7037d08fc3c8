/* `solve`, as a person and a bot use it. */
#include "base/memory.h"
#include "support/fatal.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <sys/wait.h>
#include <unistd.h>

#define ROW "1 5 2\n*1*1*\n"
#define ROW_JSON                                                                                   \
    "{\"rows\":1,\"cols\":5,\"total\":2,"                                                          \
    "\"exact\":true,\"safe\":[[1,3]],\"mines\":[[1,1],[1,5]],\"best\":[1,3],"                      \
    "\"probability\":[[1,null,0,null,1]]}\n"
#define FINISHED "1 2 1\n1*\n"
#define FINISHED_JSON                                                                              \
    "{\"rows\":1,\"cols\":2,\"total\":1,"                                                          \
    "\"exact\":true,\"safe\":[],\"mines\":[[1,2]],\"best\":null,\"probability\":[[null,1]]}\n"

static void assert_answer(const char *const *args, const char *input, const char *output)
{
    Run *run = run_game(args, input);
    ck_assert_str_eq(run_errors(run), "");
    ck_assert_str_eq(run_output(run), output);
    ck_assert_int_eq(run_status(run), 0);
    run_free(run);
}

START_TEST(text_shows_the_odds_the_certainties_and_the_best_move)
{
    assert_answer(STRINGS("solve"), "1 4 1\n*1**\n" FINISHED,
                  "       1    2    3    4\n"
                  "  1  50%    1  50%   0%\n"
                  "Safe: 1,4\nMines: none\nBest move: 1,4, with a risk of 0%\n\n"
                  "       1    2\n"
                  "  1    1 100%\n"
                  "Safe: none\nMines: 1,2\n\n");
}
END_TEST

START_TEST(text_says_what_was_understood_from_a_paste)
{
    Run *run = run_game(STRINGS("solve"), "1 mine left\nF1#1#\n");
    ASSERT_HAS(run_output(run), "Rows: 1. Columns: 5. Mines in all: 2.\n");
    run_free(run);
}
END_TEST

START_TEST(json_is_a_line_for_each_position_and_trusts_no_flag)
{
    assert_answer(STRINGS("solve", "--json"), ROW FINISHED "1 5 2\n?1F1*",
                  ROW_JSON FINISHED_JSON ROW_JSON);
}
END_TEST

START_TEST(files_and_standard_input_are_answered_in_order)
{
    Scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "position", "A title\r\n1 5 2\r\n* 1 * 1 *\r\n");
    assert_answer(STRINGS("solve", "--json", path, "-", path), FINISHED,
                  ROW_JSON FINISHED_JSON ROW_JSON);
    scratch_free(scratch);
}
END_TEST

START_TEST(the_mines_option_serves_positions_that_state_no_total)
{
    assert_answer(STRINGS("solve", "--json", "--mines", "2"),
                  "1 5\n#1#1#\n" FINISHED "A title\n*1*1*\n", ROW_JSON FINISHED_JSON ROW_JSON);
}
END_TEST

START_TEST(estimates_are_labelled)
{
    Buffer lattice = {0};
    buffer_add(&lattice, "64 64 850\n");
    for (int row = 0; row < 64; row++) {
        for (int col = 0; col < 64; col++)
            buffer_add_char(&lattice, row % 2 && col % 2 ? '2' : '*');
        buffer_add_char(&lattice, '\n');
    }
    Run *text = run_game(STRINGS("solve"), lattice.bytes);
    ck_assert_ptr_nonnull(strstr(run_output(text), "These odds are approximate"));
    ck_assert_ptr_nonnull(strstr(run_output(text), "with a risk of about "));
    Run *json = run_game(STRINGS("solve", "--json"), lattice.bytes);
    ck_assert_ptr_nonnull(strstr(run_output(json), "\"exact\":false,\"safe\":[],\"mines\":[],"));
    run_free(text);
    run_free(json);
    buffer_release(&lattice);
}
END_TEST

typedef struct {
    pid_t pid;
    FILE *questions;
    FILE *answers;
} Bot;

static Bot bot_start(void)
{
    int in[2];
    int out[2];
    MUST_SUCCEED(pipe(in) == 0 && pipe(out) == 0);
    const pid_t pid = fork();
    MUST_SUCCEED(pid >= 0);
    if (pid == 0) {
        MUST_SUCCEED(dup2(in[0], STDIN_FILENO) >= 0 && dup2(out[1], STDOUT_FILENO) >= 0);
        close(in[1]);
        launch_exec(&(Launch){.args = STRINGS("solve", "--json")});
    }
    close(in[0]);
    close(out[1]);
    return (Bot){pid, abort_if_null(fdopen(in[1], "w")), abort_if_null(fdopen(out[0], "r"))};
}

static void bot_ask(Bot bot, const char *position, const char *expected)
{
    char answer[256];
    MUST_SUCCEED(fputs(position, bot.questions) >= 0 && fflush(bot.questions) == 0);
    ck_assert_ptr_nonnull(fgets(answer, sizeof answer, bot.answers));
    ck_assert_str_eq(answer, expected);
}

START_TEST(a_bot_gets_each_answer_before_it_asks_again)
{
    const Bot bot = bot_start();
    bot_ask(bot, ROW, ROW_JSON);
    bot_ask(bot, ROW, ROW_JSON);
    bot_ask(bot, "1 5 2\n#1#1#\n", ROW_JSON);
    bot_ask(bot, "2 mines\n#1#1#\n\n", ROW_JSON);
    bot_ask(bot, FINISHED, FINISHED_JSON);
    fclose(bot.questions);
    int status = 0;
    MUST_SUCCEED(waitpid(bot.pid, &status, 0) == bot.pid);
    ck_assert_int_eq(launch_status(status), 0);
    fclose(bot.answers);
}
END_TEST

/* Each follows a good position of two lines. */
static const struct {
    const char *input;
    const char *error;
} mistakes[] = {
    {"2 2 1\n**\n*4\n" ROW, "<stdin>:5: no layout fits: the 4 at 2,2"},
    {"2 2 3\n12\n**\n" ROW, "<stdin>:4: no layout fits: the "},
    {"1 5 3\n*1*1*\n" ROW,
     "<stdin>:3: no layout fits: the numbers cannot be met when the mines total 3"},
    {"2 2 1\n**\n*2\n" ROW, "<stdin>:5: no layout fits: the 2 at 2,2 cannot be met when the mines"},
    {"1 2 4\n**\n", "<stdin>:3: the mines must number from 0 to 2"},
    {"1 2 1\n*9\n", "<stdin>:4: "},
    {"1 2 1\n***\n", "<stdin>:4: "},
    {"2 2 1\n**\n", "row 2"},
    {"256 1 1\n", "255"},
};

START_TEST(a_mistake_names_its_line_and_ends_the_run)
{
    Buffer input = {0};
    buffer_format(&input, "%s%s", ROW, mistakes[_i].input);
    Run *run = run_game(STRINGS("solve", "--json"), input.bytes);
    ck_assert_int_eq(run_status(run), 1);
    ck_assert_str_eq(run_output(run), ROW_JSON);
    ck_assert_msg(strstr(run_errors(run), mistakes[_i].error), "%s", run_errors(run));
    run_free(run);
    buffer_release(&input);
}
END_TEST

static void assert_refused(const char *const *args, int status, const char *error)
{
    Run *run = run_game(args, "");
    ck_assert_int_eq(run_status(run), status);
    ck_assert_msg(strstr(run_errors(run), error), "%s", run_errors(run));
    run_free(run);
}

START_TEST(no_position_and_wrong_usage_are_refused)
{
    assert_refused(STRINGS("solve"), 1, "is empty");
    assert_refused(STRINGS("solve", "no-such-position"), 1, "no-such-position: ");
    assert_refused(STRINGS("solve", "--seed", "1"), 2, "--seed");
    assert_refused(STRINGS("solve", "--mines", "many"), 2, "--mines");
}
END_TEST

START_TEST(a_date_is_a_title_like_any_other)
{
    Run *titled = run_game(STRINGS("solve", "--json", "--plain"), "2024-05-01\n3x2x1\n01H\n01H\n");
    Run *bare = run_game(STRINGS("solve", "--json"), "2 3 1\n01*\n01*\n");
    ck_assert_int_eq(run_status(titled), 0);
    ck_assert_str_eq(run_output(titled), run_output(bare));
    run_free(titled);
    run_free(bare);
}
END_TEST

START_TEST(explain_adds_the_named_proofs)
{
    const char *position = "3 5 3\n*****\n*****\n11211\n";
    Run *run = run_game(STRINGS("solve", "--explain"), position);
    ASSERT_HAS(run_output(run),
               "\n  1-2-1: At 3,2; 3,3 and 3,4, a 2 needs one mine more than the 1 beside it, so "
               "2,2 and 2,4 are mines. They fill both 1s, so 2,1; 2,3 and 2,5 are safe.\n");
    run_free(run);
    run = run_game(STRINGS("solve", "--explain", "--json"), position);
    ASSERT_HAS(run_output(run), "\"proofs\":[{\"pattern\":\"1-2-1\",\"clues\":[[3,2],[3,3],[3,4]],"
                                "\"safe\":[[2,1],[2,3],[2,5]],\"mines\":[[2,2],[2,4]]}],");
    run_free(run);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("solve");
    tcase_add_test(tests, text_shows_the_odds_the_certainties_and_the_best_move);
    tcase_add_test(tests, json_is_a_line_for_each_position_and_trusts_no_flag);
    tcase_add_test(tests, text_says_what_was_understood_from_a_paste);
    tcase_add_test(tests, files_and_standard_input_are_answered_in_order);
    tcase_add_test(tests, the_mines_option_serves_positions_that_state_no_total);
    tcase_add_test(tests, estimates_are_labelled);
    tcase_add_test(tests, a_bot_gets_each_answer_before_it_asks_again);
    tcase_add_loop_test(tests, a_mistake_names_its_line_and_ends_the_run, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, no_position_and_wrong_usage_are_refused);
    tcase_add_test(tests, a_date_is_a_title_like_any_other);
    tcase_add_test(tests, explain_adds_the_named_proofs);
    Suite *suite = suite_create("solve");
    suite_add_tcase(suite, tests);
    return suite;
}
