/* The solver's opinion of each game, which is cached apart from the facts. */
#include "history/findings_cache.h"

#include "coach/summary.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "text/translate.h"

#define GAME "data/minesweeper/games/lost.msr"
#define ENTRY ".cache/minesweeper/findings/lost"
#define DATE "2025-01-02T03:04:05Z"

/* The first click shows that 1,2 is a mine. The last move, a click on it, is the one mistake. */
#define RECORD                                                                                     \
    "minesweeper-record 1\nrules customized 1 5 2 flags\norigin board 0\nplayer \"tester\"\n"      \
    "date " DATE "\nlayout ?*??*\n0.000 1 1 click\n0.500 help\n"
#define BLUNDER "1.000 1 2 click\n"

static const GameId lost = {"lost"};
static Scratch *home;
static int updates;
static double last_done;

static void set_up(void)
{
    home = scratch_new();
    scratch_write(home, GAME, RECORD BLUNDER);
}

static void tear_down(void)
{
    scratch_free(home);
}

static int count_mistakes(void)
{
    return findings_cache_mistakes(lost, NO_PROGRESS);
}

static bool stop_at_third_update(ProgressListener *listener, double done)
{
    ck_assert(listener && done >= last_done && done <= 1);
    last_done = done;
    return ++updates < 3;
}

static Progress stopping(void)
{
    static ProgressListener listener = {stop_at_third_update};
    return (Progress){&listener, 0, 1};
}

START_TEST(a_count_is_cached_until_the_game_changes)
{
    ck_assert_int_eq(count_mistakes(), 1);
    ck_assert_int_eq(findings_cache_mistakes(lost, stopping()), 1);
    ck_assert_int_eq(updates, 0);
    scratch_write(home, GAME, RECORD);
    ck_assert_int_eq(count_mistakes(), 0);
}
END_TEST

/* One of these bytes is the version of the review. */
START_TEST(a_change_to_any_byte_of_the_cache_is_noticed_and_repaired)
{
    count_mistakes();
    const Sentence good = compose("%s", scratch_read(home, ENTRY));
    for (int i = 0; good.text[i]; i++) {
        Sentence bad = good;
        bad.text[i] = bad.text[i] == '0' ? '\0' : '0';
        scratch_write(home, ENTRY, bad.text);
        ck_assert_int_eq(count_mistakes(), 1);
        ck_assert_str_eq(scratch_read(home, ENTRY), good.text);
    }
}
END_TEST

START_TEST(the_fewest_clicks_are_added_when_they_are_asked_for)
{
    count_mistakes();
    Findings findings;
    ck_assert(findings_cache_get(lost, true, NO_PROGRESS, &findings));
    ck_assert_int_eq(findings.fewest_clicks, 3);
    findings_release(&findings);
}
END_TEST

START_TEST(mistakes_are_counted_even_where_there_can_be_no_cache)
{
    scratch_write(home, ".cache", "a file, not a folder");
    ck_assert_int_eq(count_mistakes(), 1);
}
END_TEST

START_TEST(a_stopped_review_is_not_cached)
{
    ck_assert_int_eq(findings_cache_mistakes(lost, stopping()), NOT_KNOWN);
    ck_assert(last_done > 0);
    ck_assert_int_eq(scratch_count(home, ENTRY), 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("findings cache");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_count_is_cached_until_the_game_changes);
    tcase_add_test(tests, a_change_to_any_byte_of_the_cache_is_noticed_and_repaired);
    tcase_add_test(tests, the_fewest_clicks_are_added_when_they_are_asked_for);
    tcase_add_test(tests, mistakes_are_counted_even_where_there_can_be_no_cache);
    tcase_add_test(tests, a_stopped_review_is_not_cached);
    Suite *suite = suite_create("findings cache");
    suite_add_tcase(suite, tests);
    return suite;
}
