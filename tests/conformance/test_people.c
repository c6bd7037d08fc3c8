/* The budget and the coach's advice, on games that people played. */
#include "base/memory.h"
#include "conformance/corpus.h"
#include "history/coaching.h"
#include "store/input_file.h"
#include "support/fixture.h"
#include "support/run.h"
#include "support/scratch.h"
#include "text/translate.h"

#include <math.h>
#include <stdio.h>

enum {
    EXPERT_GAMES = 400, /* of one player, the oldest first */
    FAST_GAMES = 12,
    WINDOW = MAX_TIMED_GAMES,
    LATE_2022 = 200
};

static Scratch *home;

static void set_up(void)
{
    home = scratch_new();
    Run *run = run_start((Launch){.program = "tar",
                                  .args = STRINGS("-xf", corpus_path("people.tar.xz").text, "-C",
                                                  scratch_path(home, "."))},
                         NULL);
    ck_assert_int_eq(run_status(run), 0);
    run_free(run);
}

static void tear_down(void)
{
    scratch_free(home);
}

static Record *load(const char *pattern, int index)
{
    return abort_if_null(
        input_file_load_record(scratch_path(home, scratch_match(home, pattern, index)), NULL));
}

static Record *load_expert(int index)
{
    return load("people/one-player/expert-*", index);
}

/* Takes the record over. */
static Record *slowed(Record *record, int times)
{
    Record *slow = record_new(record_setup(record));
    record_set_layout(slow, record_layout(record));
    for (int i = 0; i < record_length(record); i++) {
        Event event = record_event(record, i);
        event.time *= times;
        record_add(slow, event);
    }
    for (int i = 0; i < record_pointer(record)->length; i++) {
        PointerPlace place = record_pointer(record)->places[i];
        place.time *= times;
        record_add_pointer(slow, place);
    }
    record_free(record);
    return slow;
}

static Assessment assess(Review *const *reviews, int count)
{
    Timings timings = {0};
    for (int i = count - 1; i >= 0; i--)
        timings_add(&timings, (GameId){""}, reviews[i]);
    const Assessment assessment = assessment_of(&timings, NULL);
    timings_release(&timings);
    return assessment;
}

static Assessment assess_files(const char *pattern, int first, int count, int slowness)
{
    Review *reviews[WINDOW];
    for (int i = 0; i < count; i++)
        reviews[i] = review_new(slowed(load(pattern, first + i), slowness), NO_PROGRESS);
    const Assessment assessment = assess(reviews, count);
    for (int i = 0; i < count; i++)
        review_free(reviews[i]);
    return assessment;
}

static int rank_of(const Assessment *assessment, Part part)
{
    for (int i = 0; i < assessment->advice_count; i++) {
        if (assessment->advice[i].part == part)
            return assessment->advice[i].rank;
    }
    return 0;
}

START_TEST(the_parts_add_up_and_one_game_moves_no_figure_far)
{
    static Review *reviews[EXPERT_GAMES];
    for (int i = 0; i < EXPERT_GAMES; i++) {
        reviews[i] = review_new(load_expert(i), NO_PROGRESS);
        const Budget budget = budget_of(reviews[i]);
        ck_assert_double_eq_tol(budget_total(&budget),
                                (double)review_measures(reviews[i]).time / 1000, 0.01);
        for (Part part = 0; part < PART_COUNT; part++)
            ck_assert_double_ge(budget.seconds[part], 0);
    }
    double own = 0;
    double reference = 0;
    Assessment last = assess(reviews, WINDOW);
    for (int first = 1; first + WINDOW <= EXPERT_GAMES; first++) {
        const Assessment next = assess(reviews + first, WINDOW);
        for (Part part = 0; part < PART_COUNT; part++) {
            own = fmax(own, fabs(next.budget.seconds[part] - last.budget.seconds[part]));
            reference =
                fmax(reference, fabs(next.reference.seconds[part] - last.reference.seconds[part]));
        }
        last = next;
    }
    printf("One game moves a part by at most %.2f s, and a compared part by %.2f s\n", own,
           reference);
    (void)fflush(stdout);
    ck_assert_double_le(fmax(own, reference), 0.3);
    for (int i = 0; i < EXPERT_GAMES; i++)
        review_free(reviews[i]);
}
END_TEST

START_TEST(advice_follows_the_player)
{
    const Assessment early = assess_files("people/one-player/expert-*", 0, WINDOW, 1);
    ck_assert_int_eq(rank_of(&early, PART_STALL), 1);
    const Assessment fast = assess_files("people/fast-players/*", 0, FAST_GAMES, 1);
    ck_assert_int_eq(rank_of(&fast, PART_STALL), 0);
    for (int first = LATE_2022; first < EXPERT_GAMES; first += WINDOW) {
        const Assessment late = assess_files("people/one-player/expert-*", first, WINDOW, 1);
        ck_assert_double_lt(late.budget.seconds[PART_POINTER], 2);
    }
}
END_TEST

START_TEST(five_times_slower_games_get_the_same_advice)
{
    const Assessment real = assess_files("people/one-player/expert-*", _i * WINDOW, WINDOW, 1);
    const Assessment slow = assess_files("people/one-player/expert-*", _i * WINDOW, WINDOW, 5);
    ck_assert_int_eq(slow.advice_count, real.advice_count);
    for (int i = 0; i < real.advice_count; i++) {
        ck_assert_int_eq(rank_of(&slow, real.advice[i].part), real.advice[i].rank);
        ck_assert_double_eq_tol(slow.advice[i].seconds, 5 * real.advice[i].seconds, 0.1);
    }
}
END_TEST

static Coaching coach_imported(void)
{
    Run *run = run_game(STRINGS("import", scratch_path(home, "people")), NULL);
    ck_assert_int_eq(run_status(run), 0);
    run_free(run);
    History history;
    ck_assert(history_load(&history, GAMES_IMPORTED, NO_PROGRESS, NULL));
    const Coaching coaching = coaching_of(&history, (GameFilter){0}, (Name){""}, NO_PROGRESS, NULL);
    history_release(&history);
    return coaching;
}

START_TEST(a_rival_may_be_the_same_player_earlier_or_have_a_longer_name)
{
    coach_imported();
    History history;
    ck_assert(history_load(&history, GAMES_IMPORTED, NO_PROGRESS, NULL));
    GameFilter own = filter_of_level(level_rules(LEVEL_EXPERT));
    own.player = name_from("player");
    ck_assert_int_eq(
        coaching_of(&history, own, name_from("fast-players"), NO_PROGRESS, NULL).rival_games,
        FAST_GAMES);
    own.player = name_from("player-a");
    own.period.first = (Date){"2022-01-01T00:00:00Z"};
    const Assessment lately = coaching_of(&history, own, own.player, NO_PROGRESS, NULL).assessment;
    ck_assert_double_lt(budget_total(&lately.budget), budget_total(&lately.reference) - 5);
    history_release(&history);
}
END_TEST

/* The game's first click, and then one on a mine, in the year 2099. */
static void write_early_death(int index)
{
    Record *won = load_expert(index);
    Record *lost = record_new(record_setup(won));
    record_sign(lost, record_setup(won)->player, (Date){"2099-01-01T00:00:00Z"});
    record_set_layout(lost, record_layout(won));
    Cell mine = 0;
    while (!layout_is_mine(record_layout(won), mine))
        mine++;
    record_add(lost, (Event){0, EVENT_MOVE, {MOVE_CLICK, record_start(won)}});
    record_add(lost, (Event){1500, EVENT_MOVE, {MOVE_CLICK, mine}});
    Buffer text = fixture_record_text(lost);
    scratch_write(home, compose("people/death-%d.msr", index).text, text.bytes);
    buffer_release(&text);
    record_free(won);
    record_free(lost);
}

START_TEST(early_deaths_do_not_move_the_budget)
{
    const Coaching before = coach_imported();
    for (int i = 0; i < 95; i++)
        write_early_death(i);
    const Coaching after = coach_imported();
    ck_assert_int_eq(after.early_ends, 95);
    for (Part part = 0; part < PART_COUNT; part++)
        ck_assert_double_eq_tol(after.assessment.budget.seconds[part],
                                before.assessment.budget.seconds[part], 1e-9);
}
END_TEST

Suite *test_suite(void)
{
    TCase *cases = tcase_create("people");
    tcase_set_timeout(cases, 120);
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_test(cases, the_parts_add_up_and_one_game_moves_no_figure_far);
    tcase_add_test(cases, advice_follows_the_player);
    tcase_add_loop_test(cases, five_times_slower_games_get_the_same_advice, 0,
                        EXPERT_GAMES / WINDOW);
    tcase_add_test(cases, a_rival_may_be_the_same_player_earlier_or_have_a_longer_name);
    tcase_add_test(cases, early_deaths_do_not_move_the_budget);
    Suite *suite = suite_create("people");
    suite_add_tcase(suite, cases);
    return suite;
}
