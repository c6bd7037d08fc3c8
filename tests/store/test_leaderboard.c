/* The score file, also when it is damaged or the disk fails. */
#include "store/leaderboard.h"

#include "base/memory.h"
#include "store/disk_failure.h"
#include "support/fatal.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER "data/minesweeper"
#define SCORES FOLDER "/scores"
#define HEADING "minesweeper-scores 1\n"
#define LINE(seconds)                                                                              \
    "easy ordinary " #seconds ".000 2025-01-02T03:04:05Z game-" #seconds " \"tester\"\n"

static const Category easy = {.level = LEVEL_EASY};
static Scratch *home;
static FileError error;

static void set_up(void)
{
    home = scratch_new();
    error = (FileError){0};
}

static void tear_down(void)
{
    scratch_free(home);
}

static Score score_of(int seconds)
{
    Score score = {.category = easy,
                   .time = (Millis)seconds * MILLIS_PER_SECOND,
                   .date = {"2025-01-02T03:04:05Z"},
                   .name = {"tester"}};
    snprintf(score.game.text, sizeof score.game.text, "game-%d", seconds);
    return score;
}

static bool add(int seconds)
{
    const Score score = score_of(seconds);
    return leaderboard_add(&score, &error);
}

/* `expected` is the times of easy in whole seconds, as in "1 2 5". */
static void assert_times(int keep, const char *expected)
{
    error = (FileError){0};
    Leaderboard *leaderboard = leaderboard_load(keep, &error);
    ck_assert_ptr_nonnull(leaderboard);
    Buffer times = {0};
    for (int i = 0; i < leaderboard_length(leaderboard, easy); i++)
        buffer_format(&times, "%s%d", i > 0 ? " " : "",
                      (int)(leaderboard_score(leaderboard, easy, i)->time / MILLIS_PER_SECOND));
    ck_assert_str_eq(buffer_text(&times), expected);
    buffer_release(&times);
    leaderboard_free(leaderboard);
}

START_TEST(the_file_is_a_version_and_a_line_for_each_win)
{
    assert_times(LEADERBOARD_ALL, "");
    ck_assert_int_eq(scratch_count(home, FOLDER), 0);
    ck_assert(add(2) && add(1));
    ck_assert_str_eq(scratch_read(home, SCORES), HEADING LINE(2) LINE(1));
    assert_times(LEADERBOARD_ALL, "1 2");
    ck_assert(!file_error_is_set(&error));
}
END_TEST

START_TEST(the_best_ten_are_found_among_many_of_several_lists)
{
    Buffer file = {0};
    buffer_add(&file, HEADING);
    for (int i = 0; i < 1000; i++) {
        Score score = score_of(1 + (i * 377 + 500) % 1000);
        score_text_write(&score, &file);
        score.category = i % 2 ? (Category){.level = LEVEL_HARD}
                               : (Category){.level = LEVEL_EASY, .no_guess = true};
        score_text_write(&score, &file);
    }
    scratch_write(home, SCORES, file.bytes);
    assert_times(LEADERBOARD_BEST, "1 2 3 4 5 6 7 8 9 10");
    const Score known = score_of(123);
    const Standing standing = leaderboard_standing(&known);
    ck_assert(standing.is_recorded && !standing.is_personal_best);
    ck_assert_int_eq(standing.rank, 123);
    buffer_release(&file);
}
END_TEST

START_TEST(of_equal_times_the_earlier_ranks_higher)
{
    ck_assert(add(5));
    Score rival = score_of(5);
    rival.game = (GameId){"another"};
    rival.name = name_from("rival");
    rival.date = (Date){"2025-06-01T00:00:00Z"};
    const Standing standing = leaderboard_standing(&rival);
    ck_assert_int_eq(standing.rank, 2);
    ck_assert(standing.is_personal_best && !standing.is_recorded);
}
END_TEST

static const char *const names[] = {"", "\"", "a \"b\" \\", "雷　（Ｘ）",
                                    "x\"\neasy ordinary 0.001"};

START_TEST(no_name_breaks_the_file)
{
    Score score = score_of(1);
    score.name = name_from(names[_i]);
    ck_assert(leaderboard_add(&score, &error));
    Leaderboard *leaderboard = leaderboard_load(LEADERBOARD_ALL, &error);
    ck_assert(!file_error_is_set(&error));
    ck_assert_int_eq(leaderboard_length(leaderboard, easy), 1);
    ck_assert_str_eq(leaderboard_score(leaderboard, easy, 0)->name.text, score.name.text);
    leaderboard_free(leaderboard);
}
END_TEST

START_TEST(a_win_without_a_date_is_kept)
{
    Score score = score_of(1);
    score.date = (Date){0};
    ck_assert(leaderboard_add(&score, &error));
    assert_times(LEADERBOARD_ALL, "1");
}
END_TEST

START_TEST(a_kill_at_any_byte_of_a_write_costs_no_other_score)
{
    const char *before = _i == 0 ? "" : HEADING LINE(1);
    const int end = (int)strlen(_i == 0 ? HEADING LINE(2) : HEADING LINE(1) LINE(2));
    for (int size = (int)strlen(before); size < end; size++) {
        scratch_write(home, SCORES, before);
        const pid_t child = fork();
        if (child == 0) {
            disk_die_writing_at(size);
            _exit(add(2));
        }
        int status = 0;
        MUST_SUCCEED(waitpid(child, &status, 0) == child);
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        ck_assert(add(3));
        static const char *const times[2][2] = {{"3", "2 3"}, {"1 3", "1 2 3"}};
        const bool lacks_only_line_end = size == end - 1;
        assert_times(LEADERBOARD_ALL, times[_i][lacks_only_line_end]);
    }
}
END_TEST

START_TEST(a_damaged_line_is_skipped_with_a_warning_and_kept)
{
    scratch_write(home, SCORES, HEADING LINE(1) "easy \xFF\033 rubbish\n" LINE(3));
    ck_assert(add(2));
    assert_times(LEADERBOARD_ALL, "1 2 3");
    ck_assert_int_eq(error.problem.line, 3);
    ck_assert_str_eq(error.path.text, scratch_path(home, SCORES));
    ck_assert_str_eq(scratch_read(home, SCORES),
                     HEADING LINE(1) "easy \xFF\033 rubbish\n" LINE(3) LINE(2));
}
END_TEST

START_TEST(a_newer_versions_file_is_left_alone)
{
    static const char newer[] = "minesweeper-scores 999\nwho knows what";
    scratch_write(home, SCORES, newer);
    ck_assert(!add(1));
    ASSERT_HAS(fixture_phrase_text(error.problem.cause), "newer version");
    ck_assert_ptr_null(leaderboard_load(LEADERBOARD_ALL, &error));
    ck_assert_str_eq(scratch_read(home, SCORES), newer);
}
END_TEST

START_TEST(a_file_saved_as_utf16_is_added_to_even_if_cut_short)
{
    Buffer file = {0};
    encoding_write((Encoding)_i, "\xEF\xBB\xBF" HEADING LINE(1) LINE(2), &file);
    for (int missing = 0; missing < 8; missing++) {
        scratch_write_bytes(home, SCORES, file.bytes, file.length - missing);
        ck_assert(add(3) && add(4));
        /* In little-endian order, the quote that ends the line is whole without its zero half. */
        const int spare = _i == ENCODING_UTF16_LITTLE ? 3 : 2;
        assert_times(LEADERBOARD_ALL, missing <= spare ? "1 2 3 4" : "1 3 4");
    }
    buffer_release(&file);
}
END_TEST

START_TEST(a_read_only_folder_is_reported_and_still_read)
{
    disk_obey_permissions();
    const char *folder = scratch_make_folder(home, FOLDER);
    chmod(folder, 0500);
    ck_assert(!add(1));
    ASSERT_HAS(fixture_phrase_text(error.problem.cause), "permission denied");
    chmod(folder, 0700);
    ck_assert(add(2));
    chmod(scratch_path(home, SCORES), 0400);
    chmod(folder, 0500);
    ck_assert(!add(3));
    assert_times(LEADERBOARD_ALL, "2");
}
END_TEST

START_TEST(a_full_disk_is_reported_and_leaves_no_half_line)
{
    ck_assert(add(1));
    disk_make_full((int)strlen(HEADING LINE(1)) + 10);
    const bool saved = add(2);
    disk_make_free();
    ck_assert(!saved && file_error_is_set(&error));
    ck_assert_str_eq(scratch_read(home, SCORES), HEADING LINE(1));
}
END_TEST

START_TEST(the_folder_falls_back_on_home_and_then_on_nothing)
{
    setenv("XDG_DATA_HOME", "relative", true);
    ck_assert(add(1));
    ck_assert_int_eq(scratch_count(home, ".local/share/minesweeper/scores"), 1);
    unsetenv("HOME");
    ck_assert(!add(2));
    ASSERT_HAS(fixture_phrase_text(error.problem.cause), "HOME");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("leaderboard");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_file_is_a_version_and_a_line_for_each_win);
    tcase_add_test(tests, the_best_ten_are_found_among_many_of_several_lists);
    tcase_add_test(tests, of_equal_times_the_earlier_ranks_higher);
    tcase_add_loop_test(tests, no_name_breaks_the_file, 0, COUNT_OF(names));
    tcase_add_test(tests, a_win_without_a_date_is_kept);
    tcase_add_loop_test(tests, a_kill_at_any_byte_of_a_write_costs_no_other_score, 0, 2);
    tcase_add_test(tests, a_damaged_line_is_skipped_with_a_warning_and_kept);
    tcase_add_test(tests, a_newer_versions_file_is_left_alone);
    tcase_add_loop_test(tests, a_file_saved_as_utf16_is_added_to_even_if_cut_short,
                        ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG + 1);
    tcase_add_test(tests, a_read_only_folder_is_reported_and_still_read);
    tcase_add_test(tests, a_full_disk_is_reported_and_leaves_no_half_line);
    tcase_add_test(tests, the_folder_falls_back_on_home_and_then_on_nothing);
    Suite *suite = suite_create("leaderboard");
    suite_add_tcase(suite, tests);
    return suite;
}
