/* What makes a file a test program. The shared main runs the suite, each test in its own process
 * and with a generous timeout. Check's own variables, such as CK_RUN_CASE, apply. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>
#include <string.h>

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%s", part, text)
#define ASSERT_LACKS(text, part) ck_assert_msg(!strstr(text, part), "\"%s\" in:\n%s", part, text)

/* Each test_*.c defines this. */
Suite *test_suite(void);

#endif
