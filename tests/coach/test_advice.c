/* The coach against bots: it must name the one weakness that was planted, and no other. */
#include "base/memory.h"
#include "coach/assessment.h"
#include "coach/coached_bot.h"
#include "support/suite.h"

enum {
    GAMES = 20
};

static double planted;

static void log_games(ClickLog *log, Bot bot, Level level, int count)
{
    for (int i = 0; i < count; i++) {
        Review *review = review_new(bot_play(bot, level, log->game_count, &planted), NO_PROGRESS);
        Findings findings = findings_of(review);
        click_log_add(log, review_record(review), &findings);
        findings_release(&findings);
        review_free(review);
    }
}

static Assessment assess(Bot bot, Level level, int count)
{
    ClickLog log = {0};
    planted = 0;
    log_games(&log, bot, level, count);
    const Assessment assessment = assessment_of(&log);
    click_log_release(&log);
    return assessment;
}

static const struct {
    Cause cause;
    Pattern pattern;
    Level level;
} weaknesses[] = {
    {CAUSE_WASTED_CLICKS, PATTERN_NONE, LEVEL_INTERMEDIATE},
    {CAUSE_EXTRA_CLICKS, PATTERN_NONE, LEVEL_INTERMEDIATE},
    {CAUSE_DETOURS, PATTERN_NONE, LEVEL_INTERMEDIATE},
    {CAUSE_FAR_CLICKS, PATTERN_NONE, LEVEL_INTERMEDIATE},
    {CAUSE_PATTERN, PATTERN_1_1, LEVEL_INTERMEDIATE},
    {CAUSE_PATTERN, PATTERN_1_2, LEVEL_INTERMEDIATE},
    {CAUSE_PATTERN, PATTERN_1_2_1, LEVEL_INTERMEDIATE},
    {CAUSE_PATTERN, PATTERN_HOLE, LEVEL_INTERMEDIATE},
    {CAUSE_PATTERN, PATTERN_CHAIN, LEVEL_EXPERT},
    {CAUSE_PATTERN, PATTERN_1_2_2_1, LEVEL_EXPERT},
};

START_TEST(the_planted_weakness_is_the_only_advice)
{
    const Bot bot = {true, weaknesses[_i].cause, weaknesses[_i].pattern, false};
    const Assessment assessment = assess(bot, weaknesses[_i].level, GAMES);
    const Advice *advice = &assessment.advice[0];
    ck_assert_int_ge(assessment.advice_count, 1);
    ck_assert_int_eq(advice->cause, bot.weakness);
    ck_assert_int_eq(advice->pattern, bot.pattern);
    ck_assert_int_eq(assessment.advice_count, 1);
    ck_assert_int_eq(advice->trend, TREND_STEADY);
    if (bot.weakness !=
        CAUSE_EXTRA_CLICKS) /* those are counted from the fewest, not from a sound bot's */
        ck_assert_double_eq_tol(advice->seconds, planted / GAMES, 0.3 * planted / GAMES);
}
END_TEST

START_TEST(a_sound_bot_gets_no_advice)
{
    static const Level levels[] = {LEVEL_EASY, LEVEL_MEDIUM, LEVEL_BEGINNER, LEVEL_INTERMEDIATE,
                                   LEVEL_EXPERT};
    const Assessment assessment = assess((Bot){.uses_keys = _i % 2}, levels[_i], GAMES);
    ck_assert_msg(assessment.advice_count == 0, "cause %d: %g against %g",
                  assessment.advice[0].cause, assessment.advice[0].actual,
                  assessment.advice[0].compared);
    ck_assert_double_eq_tol(assessment.patterns[PATTERN_SINGLE].median, 0.37, 0.05);
    for (int figure = 0; figure < METRIC_COUNT; figure++)
        ck_assert_int_eq(assessment.trends[figure].kind, TREND_STEADY);
}
END_TEST

START_TEST(too_few_games_give_no_advice)
{
    const Bot bot = {true, .weakness = CAUSE_WASTED_CLICKS};
    ck_assert_int_eq(assess(bot, LEVEL_BEGINNER, 0).advice_count, 0);
    ck_assert_int_eq(assess(bot, LEVEL_BEGINNER, MIN_COACHED_GAMES - 1).advice_count, 0);
    ck_assert_int_ge(assess(bot, LEVEL_BEGINNER, MIN_COACHED_GAMES).advice_count, 1);
}
END_TEST

START_TEST(a_habit_that_comes_or_goes_shows_in_the_trends)
{
    ClickLog log = {0};
    log_games(&log, (Bot){_i == 0, .weakness = CAUSE_WASTED_CLICKS}, LEVEL_INTERMEDIATE, GAMES / 2);
    log_games(&log, (Bot){_i == 1, .weakness = CAUSE_WASTED_CLICKS}, LEVEL_INTERMEDIATE, GAMES / 2);
    const Assessment assessment = assessment_of(&log);
    const TrendKind expected = _i == 0 ? TREND_BETTER : TREND_WORSE;
    ck_assert_int_eq(assessment.advice[0].trend, expected);
    ck_assert_int_eq(assessment.advice[0].game >= GAMES / 2, _i);
    ck_assert_int_eq(assessment.trends[METRIC_SPEED].kind, expected);
    ck_assert_int_eq(assessment.trends[METRIC_EFFICIENCY].kind, expected);
    ck_assert_int_eq(assessment.trends[METRIC_WINS].kind, TREND_STEADY);
    click_log_release(&log);
}
END_TEST

Suite *test_suite(void)
{
    TCase *cases = tcase_create("advice");
    tcase_add_loop_test(cases, the_planted_weakness_is_the_only_advice, 0, COUNT_OF(weaknesses));
    tcase_add_loop_test(cases, a_sound_bot_gets_no_advice, 0, 5);
    tcase_add_test(cases, too_few_games_give_no_advice);
    tcase_add_loop_test(cases, a_habit_that_comes_or_goes_shows_in_the_trends, 0, 2);
    Suite *suite = suite_create("advice");
    suite_add_tcase(suite, cases);
    return suite;
}
