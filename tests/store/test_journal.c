/* A journal, also when it is damaged or the disk fails. */
#include "store/journal.h"

#include "base/words.h"
#include "store/disk_failure.h"
#include "support/encode.h"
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
#define NOTES FOLDER "/notes"
#define HEADING "test-notes 1\n"
#define LINE(number) "note " #number " ends\n"

static const JournalKind notes = {"notes", "test-notes", 1};
static Scratch *home;
static FileLog problems;

static void set_up(void)
{
    home = scratch_new();
}

static void tear_down(void)
{
    scratch_free(home);
}

typedef bool Writer(const JournalKind *kind, const Buffer *entries, FileLog *log);

static bool add_by(Writer *writer, int number)
{
    Buffer line = {0};
    buffer_format(&line, "note %d ends\n", number);
    const bool is_saved = writer(&notes, &line, &problems);
    buffer_release(&line);
    return is_saved;
}

static bool add(int number)
{
    return add_by(journal_append, number);
}

typedef struct {
    EntryReader reader;
    Buffer numbers;
} NoteReader;

static bool read_note(EntryReader *reader, TextLine line)
{
    const Words words = words_split(line.text);
    if (strcmp(words.at[0], "note") != 0 || strcmp(words.at[2], "ends") != 0)
        return false;
    Buffer *numbers = &((NoteReader *)reader)->numbers;
    buffer_format(numbers, "%s%s", numbers->length > 0 ? " " : "", words.at[1]);
    return true;
}

/* `expected` is the numbers of the notes, as in "1 2 5". */
static void assert_notes(const char *expected)
{
    problems = (FileLog){0};
    NoteReader found = {.reader = {read_note}};
    ck_assert(journal_read(&notes, &found.reader, &problems));
    ck_assert_str_eq(buffer_text(&found.numbers), expected);
    buffer_release(&found.numbers);
}

START_TEST(the_file_is_a_version_and_a_line_for_each_entry)
{
    assert_notes("");
    ck_assert_int_eq(scratch_count(home, FOLDER), 0);
    ck_assert(add(2) && add(1));
    ck_assert_str_eq(scratch_read(home, NOTES), HEADING LINE(2) LINE(1));
    assert_notes("2 1");
    ck_assert_int_eq(problems.warning_count, 0);
}
END_TEST

START_TEST(entries_with_files_of_their_own_come_last_and_in_order)
{
    ck_assert(add_by(journal_add_file, 3) && add_by(journal_add_file, 1) && add(2));
    ck_assert_str_eq(scratch_read(home, NOTES), HEADING LINE(2));
    ck_assert_str_eq(scratch_read(home, scratch_match(home, NOTES ".d/*", 0)), HEADING LINE(3));
    assert_notes("2 3 1");
}
END_TEST

START_TEST(an_entry_file_that_is_damaged_or_newer_costs_only_a_warning)
{
    scratch_write(home, NOTES ".d/1.txt", _i ? "test-notes 2\n" LINE(1) : HEADING "note 1 en");
    scratch_write(home, NOTES ".d/2.txt", HEADING LINE(2));
    assert_notes("2");
    ck_assert_int_eq(problems.warning_count, 1);
    ASSERT_HAS(problems.warnings[0].path, "/1.txt");
}
END_TEST

START_TEST(a_kill_at_any_byte_of_a_write_costs_no_other_entry)
{
    const char *before = _i == 0 ? "" : HEADING LINE(1);
    const int end = (int)strlen(_i == 0 ? HEADING LINE(2) : HEADING LINE(1) LINE(2));
    for (int size = (int)strlen(before); size < end; size++) {
        scratch_write(home, NOTES, before);
        const pid_t child = fork();
        if (child == 0) {
            disk_die_writing_at(size);
            _exit(add(2));
        }
        int status = 0;
        MUST_SUCCEED(waitpid(child, &status, 0) == child);
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        ck_assert(add(3));
        static const char *const expected[2][2] = {{"3", "2 3"}, {"1 3", "1 2 3"}};
        const bool lacks_only_line_end = size == end - 1;
        assert_notes(expected[_i][lacks_only_line_end]);
    }
}
END_TEST

START_TEST(a_damaged_line_is_skipped_with_a_warning_and_kept)
{
    scratch_write(home, NOTES, HEADING LINE(1) "note \xFF\033 rubbish\n" LINE(3));
    ck_assert(add(2));
    assert_notes("1 3 2");
    ck_assert_int_eq(problems.warnings[0].problem.line, 3);
    ck_assert_str_eq(problems.warnings[0].path, scratch_path(home, NOTES));
    ck_assert_str_eq(scratch_read(home, NOTES),
                     HEADING LINE(1) "note \xFF\033 rubbish\n" LINE(3) LINE(2));
}
END_TEST

START_TEST(a_newer_versions_file_is_left_alone)
{
    static const char newer[] = "test-notes 999\nwho knows what";
    scratch_write(home, NOTES, newer);
    ck_assert(!add(1));
    ASSERT_HAS(fixture_phrase_text(problems.error.problem.cause), "newer version");
    ck_assert(!journal_read(&notes, &(EntryReader){read_note}, NULL));
    ck_assert_str_eq(scratch_read(home, NOTES), newer);
}
END_TEST

START_TEST(a_file_saved_as_utf16_is_added_to_even_if_cut_short)
{
    Buffer file = {0};
    encoding_write((Encoding)_i, "\xEF\xBB\xBF" HEADING LINE(1) LINE(2), &file);
    for (int missing = 0; missing < 8; missing++) {
        scratch_write_bytes(home, NOTES, file.bytes, file.length - missing);
        ck_assert(add(3) && add(4));
        const bool lacks_at_most_line_end = missing <= 2;
        assert_notes(lacks_at_most_line_end ? "1 2 3 4" : "1 3 4");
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
    ASSERT_HAS(fixture_phrase_text(problems.error.problem.cause), "permission denied");
    chmod(folder, 0700);
    ck_assert(add(2));
    chmod(scratch_path(home, NOTES), 0400);
    chmod(folder, 0500);
    ck_assert(!add(3));
    assert_notes("2");
}
END_TEST

START_TEST(a_full_disk_is_reported_and_leaves_no_half_line)
{
    ck_assert(add(1));
    disk_make_full((int)strlen(HEADING LINE(1)) + 10);
    const bool saved = add(2);
    disk_make_free();
    ck_assert(!saved && file_log_has_error(&problems));
    ck_assert_str_eq(scratch_read(home, NOTES), HEADING LINE(1));
}
END_TEST

START_TEST(the_folder_falls_back_on_home_and_then_on_nothing)
{
    setenv("XDG_DATA_HOME", "relative", true);
    ck_assert(add(1));
    ck_assert_int_eq(scratch_count(home, ".local/share/minesweeper/notes"), 1);
    unsetenv("HOME");
    ck_assert(!add(2));
    ASSERT_HAS(fixture_phrase_text(problems.error.problem.cause), "HOME");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("journal");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_file_is_a_version_and_a_line_for_each_entry);
    tcase_add_test(tests, entries_with_files_of_their_own_come_last_and_in_order);
    tcase_add_loop_test(tests, an_entry_file_that_is_damaged_or_newer_costs_only_a_warning, 0, 2);
    tcase_add_loop_test(tests, a_kill_at_any_byte_of_a_write_costs_no_other_entry, 0, 2);
    tcase_add_test(tests, a_damaged_line_is_skipped_with_a_warning_and_kept);
    tcase_add_test(tests, a_newer_versions_file_is_left_alone);
    tcase_add_loop_test(tests, a_file_saved_as_utf16_is_added_to_even_if_cut_short,
                        ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG + 1);
    tcase_add_test(tests, a_read_only_folder_is_reported_and_still_read);
    tcase_add_test(tests, a_full_disk_is_reported_and_leaves_no_half_line);
    tcase_add_test(tests, the_folder_falls_back_on_home_and_then_on_nothing);
    Suite *suite = suite_create("journal");
    suite_add_tcase(suite, tests);
    return suite;
}
