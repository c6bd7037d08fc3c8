/* Saving a setting, and reading it back. */
#include "base/memory.h"
#include "formats/own/settings_text.h"
#include "support/suite.h"

static Settings settings_in(const char *text)
{
    TextReader *reader = text_reader_of_bytes(text, (int)strlen(text));
    Settings settings = settings_default();
    Warnings warnings = {0};
    settings_text_read(reader, &settings, &warnings);
    ck_assert_int_eq(warnings.count, 0);
    text_reader_free(reader);
    return settings;
}

static const char *const names[] = {"\"a\" #'b' #c", "\"\"", "\"#", "'", "\u3000小明\u00A0"};

START_TEST(any_name_is_read_as_it_was_saved)
{
    static const char file[] = "name = old # \"mine\"\n";
    TextReader *reader = text_reader_of_bytes(file, sizeof file - 1);
    Buffer saved = {0};
    ck_assert(
        settings_text_change(reader, setting_named("name"), names[_i], &saved, &(Problem){0}));
    const Settings settings = settings_in(buffer_text(&saved));
    ck_assert_str_eq(settings.player.text, names[_i]);
    ASSERT_HAS(buffer_text(&saved), " # \"mine\"\n");
    buffer_release(&saved);
    text_reader_free(reader);
}
END_TEST

static const struct {
    const char *line;
    const char *name;
} spellings[] = {
    {"name = 'it''s' # mine", "it's"},
    {"name = 'it's'", "it's"},
    {"name = \"it''s\"", "it''s"},
    {"name = it''s", "it''s"},
};

START_TEST(a_doubled_quote_means_one_only_inside_its_own_kind)
{
    const Settings settings = settings_in(spellings[_i].line);
    ck_assert_str_eq(settings.player.text, spellings[_i].name);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("settings_text");
    tcase_add_loop_test(tests, any_name_is_read_as_it_was_saved, 0, COUNT_OF(names));
    tcase_add_loop_test(tests, a_doubled_quote_means_one_only_inside_its_own_kind, 0,
                        COUNT_OF(spellings));
    Suite *suite = suite_create("settings_text");
    suite_add_tcase(suite, tests);
    return suite;
}
