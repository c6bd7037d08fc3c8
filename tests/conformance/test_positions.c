/* `solve` beside chances that were counted with big integers. */
#include "conformance/corpus.h"
#include "support/run.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CHANCES "positions/*/*.prob"
#define UNSOLVED "positions/hard/h9_*.txt"
#define CHANCES_KEY "\"probability\":"
#define SEPARATORS " \r\n,[]}"
#define TOLERANCE 1e-9

enum {
    OPEN = -1,
    END = -2
};

/* Takes the next chance off the text. An open cell is null in JSON, and - in a .prob file. */
static double next_chance(const char **text)
{
    const char *word = *text + strspn(*text, SEPARATORS);
    *text = word + strcspn(word, SEPARATORS);
    if (!*word)
        return END;
    return *word == '-' || *word == 'n' ? OPEN : strtod(word, NULL);
}

static Run *solve(const CorpusPath *position, const char *label)
{
    Run *run = run_game(STRINGS("solve", "--json", position->text), NULL);
    ck_assert_str_eq(run_errors(run), "");
    ck_assert_int_eq(run_status(run), 0);
    ck_assert_msg(strstr(run_output(run), label), "%s: no %s", position->text, label);
    ck_assert_ptr_nonnull(strstr(run_output(run), CHANCES_KEY));
    return run;
}

START_TEST(every_chance_is_within_a_billionth)
{
    const CorpusPath chances = corpus_match(CHANCES, _i);
    const CorpusPath position = corpus_sibling(&chances, ".txt");
    Buffer file = corpus_read(&chances);
    Run *run = solve(&position, "\"exact\":true");
    const char *ours = strstr(run_output(run), CHANCES_KEY) + strlen(CHANCES_KEY);
    const char *theirs = buffer_text(&file);
    double expected = 0;
    for (int cell = 0; expected != END; cell++) {
        const double actual = next_chance(&ours);
        expected = next_chance(&theirs);
        if (!(fabs(actual - expected) <= TOLERANCE))
            ck_abort_msg("%s: cell %d has %.12f, not %.12f", position.text, cell, actual, expected);
    }
    run_free(run);
    buffer_release(&file);
}
END_TEST

START_TEST(the_full_lattice_is_labelled_approximate)
{
    const CorpusPath position = corpus_match(UNSOLVED, 0);
    run_free(solve(&position, "\"exact\":false"));
}
END_TEST

Suite *test_suite(void)
{
    TCase *cases = tcase_create("positions");
    tcase_add_loop_test(cases, every_chance_is_within_a_billionth, 0, corpus_count(CHANCES));
    tcase_add_test(cases, the_full_lattice_is_labelled_approximate);
    Suite *suite = suite_create("position conformance");
    suite_add_tcase(suite, cases);
    return suite;
}
