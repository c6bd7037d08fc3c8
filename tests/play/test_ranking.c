/* What the time of a win is good for. */
#include "play/ranking.h"

#include "base/memory.h"
#include "support/suite.h"

static GameKind expert(Mode mode, unsigned help)
{
    return (GameKind){level_rules(LEVEL_EXPERT), mode, help};
}

static void assert_ranking(GameKind kind, TimeWorth worth, const char *word)
{
    const Ranking ranking = ranking_of(kind);
    ck_assert_int_eq(ranking.worth, worth);
    ck_assert_str_eq(ranking.word, word);
    ck_assert_int_eq(ranking.remark == NULL, worth == TIME_RANKED);
}

static const struct {
    Mode mode;
    unsigned help;
    TimeWorth worth;
    const char *word;
} cases[] = {
    {{.origin = ORIGIN_RANDOM}, HELP_NONE, TIME_RANKED, "ranked"},
    {{.no_guess = true}, HELP_NONE, TIME_RANKED, "ranked"},
    {{.safe_start = true}, HELP_NONE, TIME_RANKED, "ranked"},
    {{.guesses = GUESSES_FAIR}, HELP_NONE, TIME_UNRANKED, "guesses"},
    {{.no_guess = true, .grade = GRADE_DEEP}, HELP_NONE, TIME_UNRANKED, "logic"},
    {{.origin = ORIGIN_DAILY}, HELP_NONE, TIME_UNRANKED, "daily"},
    {{.origin = ORIGIN_CODE}, HELP_NONE, TIME_UNRANKED, "code"},
    {{.origin = ORIGIN_RACE}, HELP_NONE, TIME_UNRANKED, "race"},
    {{.origin = ORIGIN_IMPORT}, HELP_NONE, TIME_UNRANKED, "import"},
    {{.origin = ORIGIN_SEED}, HELP_NONE, TIME_VOID, "seed"},
    {{.origin = ORIGIN_BOARD}, HELP_NONE, TIME_VOID, "board"},
    {{.origin = ORIGIN_RETRY}, HELP_NONE, TIME_VOID, "retry"},
    {{.origin = ORIGIN_RANDOM}, HELP_HINT, TIME_VOID, "help"},
    {{.origin = ORIGIN_RANDOM}, HELP_REVIEW, TIME_VOID, "review"},
    {{.origin = ORIGIN_RANDOM}, HELP_PAUSE, TIME_VOID, "pause"},
};

START_TEST(each_mode_and_each_help_has_its_worth)
{
    assert_ranking(expert(cases[_i].mode, cases[_i].help), cases[_i].worth, cases[_i].word);
}
END_TEST

START_TEST(a_stored_word_brings_back_what_the_listed_mode_lacks)
{
    GameKind kind = expert(mode_as_listed(cases[_i].mode), HELP_NONE);
    ranking_apply_word(&kind, cases[_i].word);
    assert_ranking(kind, cases[_i].worth, cases[_i].word);
}
END_TEST

START_TEST(another_win_rule_voids_the_time_only_on_a_standard_level)
{
    GameKind kind = {.rules = level_rules(LEVEL_EXPERT)};
    kind.rules.win = MS_WIN_BY_FLAGS;
    assert_ranking(kind, TIME_VOID, "win-rule");

    kind.rules = rules_customized((Grid){9, 9}, 10);
    assert_ranking(kind, TIME_UNRANKED, "level");
    kind.rules.win = MS_WIN_BY_CLEARING;
    assert_ranking(kind, TIME_UNRANKED, "level");
}
END_TEST

START_TEST(the_word_is_the_first_reason_and_the_remark_the_costliest)
{
    const GameKind kind = expert((Mode){.origin = ORIGIN_DAILY}, HELP_HINT);
    assert_ranking(kind, TIME_VOID, "daily");
    ck_assert_str_eq(ranking_of(kind).remark, "unranked: hint or odds used");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("ranking");
    tcase_add_loop_test(tests, each_mode_and_each_help_has_its_worth, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, a_stored_word_brings_back_what_the_listed_mode_lacks, 0,
                        COUNT_OF(cases));
    tcase_add_test(tests, another_win_rule_voids_the_time_only_on_a_standard_level);
    tcase_add_test(tests, the_word_is_the_first_reason_and_the_remark_the_costliest);
    Suite *suite = suite_create("ranking");
    suite_add_tcase(suite, tests);
    return suite;
}
