/* The bar that long work shows. */
#include "report/progress_bar.h"

#include "support/suite.h"

#include <time.h>

static int updates;
static double last_done;

static bool stop_at_third_update(ProgressListener *listener, double done)
{
    ck_assert(listener && done >= last_done && done <= 1);
    last_done = done;
    return ++updates < 3;
}

START_TEST(the_bar_is_painted_once_work_has_taken_a_while)
{
    ProgressListener painter = {stop_at_third_update};
    progress_bar_set_painter(&painter);
    const Progress second_half = progress_part(progress_bar_begin(), 1, 2);
    int reports = 0;
    for (; progress_report(second_half, 1, 2); reports++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    ck_assert(!progress_report(second_half, 2, 2));
    progress_bar_end();
    progress_bar_set_painter(NULL);
    ck_assert(updates == 3 && reports > updates);
    ck_assert_str_eq(progress_bar_text(last_done).text, "Working [###############     ]  75%");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("progress bar");
    tcase_add_test(tests, the_bar_is_painted_once_work_has_taken_a_while);
    Suite *suite = suite_create("progress bar");
    suite_add_tcase(suite, tests);
    return suite;
}
