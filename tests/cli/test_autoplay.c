/* The `autoplay` command. */
#include "base/memory.h"
#include "support/player.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>

/* Checks the whole answer on the way. */
static int wins_of(const char *level, int games, const char *option, const char *value)
{
    Run *run = run_game(STRINGS("autoplay", level, "--games", compose("%d", games).text, "--seed",
                                "7", "--json", option, value),
                        NULL);
    ck_assert_str_eq(run_errors(run), "");
    ck_assert_int_eq(run_status(run), 0);
    const Sentence start = compose("{\"games\":%d,\"wins\":", games);
    ck_assert_ptr_eq(strstr(run_output(run), start.text), run_output(run));
    char *rest;
    const int wins = (int)strtol(run_output(run) + strlen(start.text), &rest, 10);
    ck_assert_ptr_eq(strstr(rest, ",\"seconds\":"), rest);
    ck_assert_str_eq(strchr(rest, '}'), "}\n");
    run_free(run);
    return wins;
}

START_TEST(any_number_of_jobs_wins_the_same)
{
    const int wins = wins_of("9x9/20", ROUNDS(200), "--jobs", "1");
    ck_assert(wins > 0 && wins < ROUNDS(200));
    ck_assert_int_eq(wins_of("9x9/20", ROUNDS(200), "--jobs", "2"), wins);
    ck_assert_int_eq(wins_of("9x9/20", ROUNDS(200), "--jobs", "7"), wins);
}
END_TEST

START_TEST(a_blank_start_is_the_default_and_the_easier)
{
    const int wins = wins_of("9x9/16", ROUNDS(400), "--first-click", "blank");
    ck_assert_int_eq(wins_of("9x9/16", ROUNDS(400), NULL, NULL), wins);
    ck_assert_int_lt(wins_of("9x9/16", ROUNDS(400), "--first-click", "safe"), wins);
}
END_TEST

static const char *const levels[] = {"easy",         "medium", "hard",      "beginner", "4x64/30",
                                     "intermediate", "expert", "64x64/500", "4x4/1"};

START_TEST(every_level_is_played)
{
    ck_assert_int_gt(wins_of(levels[_i], 12, "--first-click", "safe"), 0);
    ck_assert_int_gt(wins_of(levels[_i], 12, "--first-click", "blank"), 0);
}
END_TEST

START_TEST(a_board_with_one_safe_cell_or_none_is_always_won)
{
    ck_assert_int_eq(wins_of("4x4/15", 5, "--first-click", "safe"), 5);
    ck_assert_int_eq(wins_of("4x4/15", 5, "--first-click", "blank"), 5);
    ck_assert_int_eq(wins_of("4x4/16", 5, NULL, NULL), 5);
}
END_TEST

START_TEST(the_rate_comes_with_its_interval)
{
    Run *run = run_game(STRINGS("autoplay", "4x4/15", "--games", "10"), NULL);
    ASSERT_HAS(run_output(run), "Won 10 of 10: 100.00%\n"
                                "95% confidence interval: 72.25% to 100.00%\n");
    run_free(run);
    run = run_game(STRINGS("autoplay", "20x20/200", "--games", "10", "--seed", "1"), NULL);
    ASSERT_HAS(run_output(run), "Won 0 of 10: 0.00%\n95% confidence interval: 0.00% to 27.75%\n");
    run_free(run);
}
END_TEST

/* The bar comes only after a moment, so the series grows until it lasts that long. */
START_TEST(a_terminal_gets_a_progress_bar_that_is_then_erased)
{
    bool had_bar = false;
    for (int games = 10; !had_bar && games < 100000; games *= 2) {
        const Sentence count = compose("%d", games);
        Player *player = player_start(
            (Launch){.args = STRINGS("autoplay", "expert", "--games", count.text, "--jobs", "1")});
        ck_assert_int_eq(player_wait_for_exit(player), 0);
        ck_assert(player_sees(player, compose(" of %d: ", games).text));
        ck_assert(!player_sees(player, "Working") && !player_sees(player, "]"));
        had_bar = strstr(player_transcript(player), "Working [") != NULL;
        player_free(player);
    }
    ck_assert(had_bar);
}
END_TEST

static const struct {
    const char *args[5];
    const char *cause;
} misuses[] = {
    {{"autoplay"}, "LEVEL"},
    {{"autoplay", "customized"}, "ROWSxCOLS/MINES"},
    {{"autoplay", "easy", "--games", "0"}, "--games"},
    {{"autoplay", "easy", "--jobs", "0"}, "--jobs"},
    {{"autoplay", "easy", "--seed", "x"}, "--seed"},
    {{"autoplay", "easy", "--first-click", "corner"}, "--first-click"},
};

START_TEST(wrong_usage_exits_with_2)
{
    Run *run = run_game(misuses[_i].args, NULL);
    ck_assert_int_eq(run_status(run), 2);
    ck_assert_str_eq(run_output(run), "");
    ASSERT_HAS(run_errors(run), misuses[_i].cause);
    run_free(run);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("autoplay");
    tcase_add_test(tests, any_number_of_jobs_wins_the_same);
    tcase_add_test(tests, a_blank_start_is_the_default_and_the_easier);
    tcase_add_loop_test(tests, every_level_is_played, 0, COUNT_OF(levels));
    tcase_add_test(tests, a_board_with_one_safe_cell_or_none_is_always_won);
    tcase_add_test(tests, the_rate_comes_with_its_interval);
    tcase_add_test(tests, a_terminal_gets_a_progress_bar_that_is_then_erased);
    tcase_add_loop_test(tests, wrong_usage_exits_with_2, 0, COUNT_OF(misuses));
    Suite *suite = suite_create("autoplay");
    suite_add_tcase(suite, tests);
    return suite;
}
