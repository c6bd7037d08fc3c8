/* The help, the manual page and the completions agree with the program's own tables. */
#include "base/memory.h"
#include "cli/subcommand.h"
#include "play/vocabulary.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "tui/board/keymap.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>

static const char manual_path[] = "man/minesweeper.6";
static const char *const completion_paths[] = {"data/completion/minesweeper.bash",
                                               "data/completion/minesweeper.zsh"};

/* Gathered, so that one run shows them all. Each test has a process, and so a list, of its own. */
static Buffer warnings;

static void assert_no_complaints(const char *subject)
{
    ck_assert_msg(warnings.length == 0, "%s:%s", subject, buffer_text(&warnings));
}

/* Reading */

static bool begins(const char *text, const char *opening)
{
    return strncmp(text, opening, strlen(opening)) == 0;
}

static Buffer read_file(const char *path)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    return read_and_close(file);
}

/* As it reads: mdoc's "Fl -seed" is --seed, and its \& is nothing. */
static Buffer read_manual(void)
{
    Buffer source = read_file(manual_path);
    Buffer manual = {0};
    for (const char *at = buffer_text(&source); *at;) {
        if (begins(at, "Fl ")) {
            buffer_add_char(&manual, '-');
            at += strlen("Fl ");
        } else if (begins(at, "\\&")) {
            at += strlen("\\&");
        } else {
            buffer_add_char(&manual, *at++);
        }
    }
    buffer_release(&source);
    return manual;
}

static Buffer read_help(const Subcommand *command)
{
    Run *run = run_game(*command->name ? STRINGS("--lang=en", "--help", command->name)
                                       : STRINGS("--lang=en", "-h"),
                        NULL);
    ck_assert_int_eq(run_status(run), 0);
    Buffer help = {0};
    buffer_add(&help, run_output(run));
    run_free(run);
    return help;
}

/* Searching */

static bool is_in_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '-';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++) {
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[strlen(word)]))
            return true;
    }
    return false;
}

static void expect_word(const char *text, const char *word)
{
    if (!has_word(text, word))
        buffer_format(&warnings, " lacks %s;", word);
}

/* The words of a list that is parted by spaces or bars. */
static void expect_words(const char *text, const char *list)
{
    while (*list) {
        const int length = (int)strcspn(list, " |");
        expect_word(text, compose("%.*s", length, list).text);
        list += length + (list[length] != '\0');
    }
}

/* Some line of the manual has the word among the arguments of this macro. */
static void expect_marked(const char *manual, const char *macro, const char *word)
{
    for (const char *at = manual; (at = strstr(at, macro)); at++) {
        if (has_word(compose("%.*s", (int)strcspn(at, "\n"), at).text, word))
            return;
    }
    buffer_format(&warnings, " lacks %s%s;", macro, word);
}

static bool is_in_set(int option, OptionSet set)
{
    const OptionInfo info = option_info((Option)option);
    return info.name && (set & info.bit);
}

static Sentence spelling(int option)
{
    return compose("--%s", option_info((Option)option).name);
}

static void expect_allowed(const char *at, OptionSet allowed)
{
    int length = 0;
    while (is_in_name(at[length]))
        length++;
    const Sentence word = compose("%.*s", length, at);
    for (int option = 0; option < OPTION_LIMIT; option++) {
        if (is_in_set(option, allowed) && strcmp(word.text, spelling(option).text) == 0)
            return;
    }
    buffer_format(&warnings, " wrongly names %s;", word.text);
}

/* The text names all that are `required`, and none that is not `allowed`. */
static void expect_options(const char *text, OptionSet required, OptionSet allowed)
{
    for (int option = 0; option < OPTION_LIMIT; option++) {
        if (is_in_set(option, required))
            expect_word(text, spelling(option).text);
    }
    for (const char *at = text; (at = strstr(at, "--")); at++) {
        if (islower((unsigned char)at[2]))
            expect_allowed(at, allowed);
    }
}

static void expect_every_option(const char *text)
{
    expect_options(text, ~(OptionSet)0, ~(OptionSet)0);
}

/* Those that no command lists, since all take them. */
static OptionSet common_options(void)
{
    OptionSet common = ~(OptionSet)0;
    for (int i = 0; subcommand_at(i); i++)
        common &= ~subcommand_at(i)->options;
    return common;
}

/* The quoted list that follows `opening` in a completion. */
static Sentence list_after(const char *script, const char *opening)
{
    const char *list = strstr(script, opening);
    ck_assert_msg(list != NULL, "a completion lacks %s", opening);
    list += strlen(opening);
    return compose("%.*s", (int)strcspn(list, "'"), list);
}

static void expect_choices(const char *text)
{
    for (int option = 0; option < OPTION_LIMIT; option++) {
        const OptionInfo info = option_info((Option)option);
        if (info.name && strchr(info.value.text, '|'))
            expect_words(text, info.value.text);
    }
    for (int level = 0; level < LEVEL_COUNT; level++)
        expect_word(text, level_name((Level)level));
}

static void expect_themes(const char *text)
{
    static const char folder[] = "data/themes/";
    glob_t themes;
    ck_assert_int_eq(glob(compose("%s*.theme", folder).text, 0, NULL, &themes), 0);
    for (size_t i = 0; i < themes.gl_pathc; i++) {
        const char *name = themes.gl_pathv[i] + strlen(folder);
        expect_word(text, compose("%.*s", (int)strcspn(name, "."), name).text);
    }
    globfree(&themes);
}

/* The help */

START_TEST(help_has_every_option_and_command)
{
    Buffer help = read_help(subcommand_at(0));
    expect_every_option(buffer_text(&help));
    expect_choices(buffer_text(&help));
    for (int i = 1; subcommand_at(i); i++)
        expect_word(buffer_text(&help), compose("  %s", subcommand_at(i)->name).text);
    buffer_release(&help);
    assert_no_complaints("--help");
}

START_TEST(each_commands_help_has_its_own_options)
{
    for (int i = 1; subcommand_at(i); i++) {
        const Subcommand *command = subcommand_at(i);
        Buffer help = read_help(command);
        expect_options(buffer_text(&help), command->options, command->options | common_options());
        buffer_release(&help);
        assert_no_complaints(command->name);
    }
}

/* The manual */

START_TEST(manual_has_every_option_and_command)
{
    Buffer manual = read_manual();
    expect_every_option(buffer_text(&manual));
    expect_choices(buffer_text(&manual));
    expect_themes(buffer_text(&manual));
    const char *commands = strstr(buffer_text(&manual), ".Sh COMMANDS");
    ck_assert_ptr_nonnull(commands);
    for (int i = 1; subcommand_at(i); i++)
        expect_marked(commands, ".It Cm ", subcommand_at(i)->name);
    buffer_release(&manual);
    assert_no_complaints(manual_path);
}

static void expect_vocabulary(const char *manual, Vocabulary vocabulary)
{
    for (int i = 0; i < vocabulary.count; i++)
        expect_marked(manual, "Cm ", vocabulary.terms[i].word);
}

START_TEST(manual_has_every_typed_word)
{
    Buffer manual = read_manual();
    for (int question = QUESTION_START; question <= QUESTION_PUZZLE; question++)
        expect_vocabulary(buffer_text(&manual), vocabulary_of((Question)question));
    expect_vocabulary(buffer_text(&manual), vocabulary_of_verbs());
    buffer_release(&manual);
    assert_no_complaints(manual_path);
}

/* A single letter is found in any prose, so a group of keys must head an item, as in the help. */
static void expect_keys(const char *manual, const char *keys)
{
    if (keys && !strstr(manual, compose("\n.It %s\n", keys).text))
        buffer_format(&warnings, " lacks .It %s;", keys);
}

START_TEST(manual_has_every_key)
{
    Buffer manual = read_manual();
    for (int i = 0; keymap_binding(i); i++)
        expect_keys(buffer_text(&manual), keymap_binding(i)->keys);
    buffer_release(&manual);
    assert_no_complaints(manual_path);
}

/* The completions */

START_TEST(completion_has_every_option_and_value)
{
    Buffer script = read_file(completion_paths[_i]);
    expect_every_option(buffer_text(&script));
    expect_choices(buffer_text(&script));
    expect_themes(buffer_text(&script));
    expect_options(list_after(buffer_text(&script), "common='").text, common_options(),
                   common_options());
    buffer_release(&script);
    assert_no_complaints(completion_paths[_i]);
}

START_TEST(completion_gives_each_command_its_own_options)
{
    Buffer script = read_file(completion_paths[_i]);
    for (int i = 0; subcommand_at(i); i++) {
        const Subcommand *command = subcommand_at(i);
        const Sentence opening = compose(" %s) own='", *command->name ? command->name : "*");
        expect_options(list_after(buffer_text(&script), opening.text).text, command->options,
                       command->options);
        assert_no_complaints(compose("%s, at%s", completion_paths[_i], opening.text).text);
    }
    buffer_release(&script);
}

START_TEST(completion_offers_every_command)
{
    Buffer script = read_file(completion_paths[_i]);
    const char *list = strstr(buffer_text(&script), "commands=");
    ck_assert_ptr_nonnull(list);
    const char *next_variable = strstr(list, "local ");
    ck_assert_ptr_nonnull(next_variable);
    buffer_truncate(&script, (int)(next_variable - script.bytes));
    for (int i = 1; subcommand_at(i); i++)
        expect_word(list, subcommand_at(i)->name);
    buffer_release(&script);
    assert_no_complaints(completion_paths[_i]);
}

Suite *test_suite(void)
{
    TCase *tests = tcase_create("agreement");
    tcase_add_test(tests, help_has_every_option_and_command);
    tcase_add_test(tests, each_commands_help_has_its_own_options);
    tcase_add_test(tests, manual_has_every_option_and_command);
    tcase_add_test(tests, manual_has_every_typed_word);
    tcase_add_test(tests, manual_has_every_key);
    tcase_add_loop_test(tests, completion_has_every_option_and_value, 0,
                        COUNT_OF(completion_paths));
    tcase_add_loop_test(tests, completion_gives_each_command_its_own_options, 0,
                        COUNT_OF(completion_paths));
    tcase_add_loop_test(tests, completion_offers_every_command, 0, COUNT_OF(completion_paths));
    Suite *suite = suite_create("agreement");
    suite_add_tcase(suite, tests);
    return suite;
}
