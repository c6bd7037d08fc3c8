/* The proofs behind hints, checked by exhaustive search, and their wording. */
#include "base/memory.h"
#include "solver/brute_force.h"
#include "solver/explain/deducer.h"
#include "solver/samples.h"
#include "support/suite.h"
#include "text/explain.h"
#include "text/width.h"

#include <stdlib.h>

/* What a hint needs, from the easiest to the hardest. */
typedef enum {
    ONE_NUMBER,
    TWO_NUMBERS,
    SEVERAL_NUMBERS,
    MINES_LEFT,
    RULES
} Rule;

enum {
    SEARCHABLE_CELLS = 30, /* so small a board can be searched whole */
    MAX_WIDTH = 250
};

static LayoutCounts count_with_only(const Position *position, const CellList *clues, int mines)
{
    Position *shown = position_copy(position);
    shown->mines = mines;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        if (cell_list_has(clues, cell))
            ck_assert_int_ge(position->cells[cell], 0);
        else if (position->cells[cell] >= 0)
            shown->cells[cell] = SEEN_SAFE;
    }
    const LayoutCounts counts = brute_force_count(shown);
    ck_assert(counts.layouts > 0);
    position_free(shown);
    return counts;
}

/* How many more mines the step's last clue needs, or for counting the whole board. */
static int need_of(const Position *known, const Proof *step)
{
    const bool is_counting = step->pattern == PATTERN_COUNTING;
    const Cell clue = is_counting ? NO_CELL : step->clues.at[step->clues.count - 1];
    int need = is_counting ? known->mines : known->cells[clue];
    for (Cell cell = 0; cell < grid_size(known->grid); cell++)
        need -= known->cells[cell] == SEEN_MINE &&
                (is_counting || grid_touches(known->grid, clue, cell));
    return need;
}

/* Checks that the proof follows from its own clues and from `known`. */
static void assert_follows(const Position *known, const Proof *proof)
{
    const LayoutCounts counts = count_with_only(
        known, &proof->clues, proof->pattern == PATTERN_COUNTING ? known->mines : MINES_UNKNOWN);
    for (int i = 0; i < proof->safe.count; i++)
        ck_assert_int_eq(brute_force_fact(&counts, proof->safe.at[i]), FACT_SAFE);
    for (int i = 0; i < proof->mines.count; i++)
        ck_assert_int_eq(brute_force_fact(&counts, proof->mines.at[i]), FACT_MINE);
}

static void learn(Position *known, const CellList *cells, SeenCell value)
{
    for (int i = 0; i < cells->count; i++) {
        ck_assert_int_eq(known->cells[cells->at[i]], SEEN_COVERED);
        known->cells[cells->at[i]] = value;
    }
}

static void assert_words_fit_step(const Position *known, const Proof *step)
{
    if (step->pattern == PATTERN_SINGLE)
        ck_assert_int_eq(step->clues.count, 1);
    else if (pattern_is_line(step->pattern))
        ck_assert_int_eq(step->clues.count, step->pattern == PATTERN_1_2_1 ? 3 : 4);
    else if (step->pattern <= PATTERN_PAIR)
        ck_assert_int_eq(step->clues.count, 2);
    if (step->pattern != PATTERN_SINGLE && step->pattern != PATTERN_CORNER &&
        step->pattern != PATTERN_CHAIN)
        ck_assert_int_eq(step->need, need_of(known, step));
}

static void assert_proof_holds(const Position *position, const Reason *reason)
{
    Position *known = position_copy(position);
    for (int i = 0; i < reason->steps.count; i++) {
        const Proof *step = &reason->steps.at[i];
        ck_assert_int_eq(known->cells[reason->safe], SEEN_COVERED);
        assert_follows(known, step);
        assert_words_fit_step(known, step);
        learn(known, &step->safe, SEEN_SAFE);
        learn(known, &step->mines, SEEN_MINE);
    }
    ck_assert_int_eq(known->cells[reason->safe], SEEN_SAFE);
    if (reason->whole.pattern != PATTERN_COUNTING)
        assert_follows(position, &reason->whole);
    ck_assert_int_le(text_width(explain_reason(position, reason).text), MAX_WIDTH);
    position_free(known);
}

/* Numbers that only show obvious mines are not counted. */
static Rule rule_of(const Reason *reason)
{
    const Pattern hardest = reason->whole.pattern;
    if (hardest == PATTERN_COUNTING)
        return MINES_LEFT;
    for (int i = 0; i < reason->steps.count - 1; i++) {
        if (reason->steps.at[i].pattern != PATTERN_SINGLE || reason->steps.at[i].safe.count > 0)
            return SEVERAL_NUMBERS;
    }
    if (hardest == PATTERN_SINGLE)
        return ONE_NUMBER;
    return hardest <= PATTERN_PAIR ? TWO_NUMBERS : SEVERAL_NUMBERS;
}

/* Numbers whose covered neighbours are all mines may be used as well as the pair. */
static bool pair_proves_a_cell(const Position *position, Cell a, Cell b)
{
    if (position->cells[a] < 0 || position->cells[b] < 0)
        return false;
    Position *shown = position_copy(position);
    shown->mines = MINES_UNKNOWN;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        if (cell != a && cell != b && position->cells[cell] >= 0 &&
            position->cells[cell] != position_covered_beside(position, cell).count)
            shown->cells[cell] = SEEN_SAFE;
    }
    const bool proves = brute_force_has_safe_cell(shown);
    position_free(shown);
    return proves;
}

static Rule easiest_rule(const Position *position)
{
    const int size = grid_size(position->grid);
    for (Cell cell = 0; cell < size; cell++) {
        if (pair_proves_a_cell(position, cell, cell))
            return ONE_NUMBER;
    }
    for (int pair = 0; pair < size * size; pair++) {
        if (pair / size < pair % size && pair_proves_a_cell(position, pair / size, pair % size))
            return TWO_NUMBERS;
    }
    Position *without_total = position_copy(position);
    without_total->mines = MINES_UNKNOWN;
    const bool numbers_suffice = brute_force_has_safe_cell(without_total);
    position_free(without_total);
    return numbers_suffice ? SEVERAL_NUMBERS : MINES_LEFT;
}

/* A line is given in place of a pair, also if that pair alone proves only mines. */
static bool is_easiest(const Position *position, const Reason *reason)
{
    const Rule easiest = easiest_rule(position);
    return rule_of(reason) == easiest ||
           (easiest == SEVERAL_NUMBERS && pattern_is_line(reason->whole.pattern));
}

/* Returns the hint's cell, or NO_CELL. */
static Cell check_hint(LayoutCounter *counter, const Position *position, Cell near, int uses[RULES])
{
    const bool is_small = grid_size(position->grid) <= SEARCHABLE_CELLS;
    Reason reason;
    const bool is_found = reason_find(counter, position, (ReasonQuery){NO_CELL, near}, &reason);
    if (is_found) {
        assert_proof_holds(position, &reason);
        const Rule rule = rule_of(&reason);
        ck_assert(!is_small || is_easiest(position, &reason));
        ck_assert((reason.whole.pattern == PATTERN_SINGLE) == (rule == ONE_NUMBER));
        uses[rule]++;
    } else {
        ck_assert(is_small
                      ? !brute_force_has_safe_cell(position)
                      : layout_counter_odds(counter, position, EFFORT_INTERACTIVE).safe_count == 0);
    }
    const Cell safe = reason.safe;
    reason_release(&reason);
    return safe;
}

static const struct {
    Grid grid;
    int mines;
    int games;
} series[] = {{{5, 5}, 6, 300}, {{3, 9}, 6, 300}, {{9, 9}, 16, 25}, {{16, 30}, 99, 20}};

START_TEST(every_hint_along_a_game_is_proved_by_its_clues)
{
    Rng rng = rng_seeded((uint64_t)_i);
    LayoutCounter *counter = layout_counter_new(series[_i].grid);
    int uses[RULES] = {0};
    for (int i = 0; i < series[_i].games; i++) {
        Game *game = sample_game(series[_i].grid, series[_i].mines, &rng);
        while (game_status(game) == MS_PLAYING) {
            Position *position = position_of_game(game);
            const Cell near = rng_below(&rng, grid_size(position->grid));
            const Cell safe = check_hint(counter, position, near, uses);
            if (safe == NO_CELL)
                sample_click_safe_cell(game, &rng);
            else
                game_apply(game, (Move){MOVE_CLICK, safe});
            position_free(position);
        }
        ck_assert_int_eq(game_status(game), MS_WON);
        game_free(game);
    }
    for (int kind = 0; kind < RULES; kind++)
        ck_assert_msg(uses[kind] > 0, "rule %d never came up", kind);
    layout_counter_free(counter);
}
END_TEST

START_TEST(a_wanted_cell_has_a_reason_exactly_if_it_is_safe)
{
    const Grid grid = {4, 5};
    Rng rng = rng_seeded(7);
    LayoutCounter *counter = layout_counter_new(grid);
    for (int i = 0; i < 300; i++) {
        Layout *layout = sample_layout(grid, 1 + rng_below(&rng, 7), &rng);
        Position *position = sample_scattered(layout, 45, &rng);
        const LayoutCounts counts = brute_force_count(position);
        for (Cell cell = 0; cell < grid_size(grid); cell++) {
            const bool is_safe = position->cells[cell] == SEEN_COVERED &&
                                 brute_force_fact(&counts, cell) == FACT_SAFE;
            Reason reason;
            ck_assert(reason_find(counter, position, (ReasonQuery){cell, 0}, &reason) == is_safe);
            ck_assert_int_eq(reason.safe, is_safe ? cell : NO_CELL);
            if (is_safe)
                assert_proof_holds(position, &reason);
            reason_release(&reason);
        }
        position_free(position);
        layout_free(layout);
    }
    layout_counter_free(counter);
}
END_TEST

static const struct {
    const char *rows;
    int mines;
    Cell safe;
    const char *pattern;
    const char *words;
} wordings[] = {
    {"0*", 0, 1, "single", "The blank at 1,1 touches no mine, so 1,2 is safe."},
    {"1*1**", 2, 3, "single",
     "The 1 at 1,1 leaves no choice: 1,2 is a mine. "
     "The 1 at 1,3 already touches its mine, so 1,4 is safe."},
    {"11-/***", 1, 5, "1-1",
     "The 1 at 1,1 needs one mine in the cells it shares with the 1 at 1,2; "
     "that fills the latter, so 2,3 is safe."},
    {"1--/*--/22-/***", 2, 11, "1-1",
     "The 1 at 1,1 leaves no choice: 2,1 is a mine. "
     "The 2 at 3,1 needs one more mine in the cells it shares with the 2 at 3,2; "
     "that fills the latter, so 4,3 is safe."},
    {"*****/-121-", 2, 0, "1-2-1",
     "At 2,2; 2,3 and 2,4, a 2 needs one mine more than the 1 beside it, "
     "so 1,2 and 1,4 are mines. "
     "They fill both 1s, so 1,1 is safe."},
    {"******/-2321-/-*----/1-----", 3, 5, "1-2-2-1",
     "The 1 at 4,1 leaves no choice: 3,2 is a mine. Take known mines off the numbers. "
     "At 2,2; 2,3; 2,4 and 2,5, a 2 needs one mine more than the 1 beside it, "
     "so 1,3 and 1,4 are mines. "
     "They fill both 1s, so 1,6 is safe."},
    {"1*---/-***-/--21-", 2, 1, "1-2",
     "The 2 at 3,3 can have only one mine in the cells it shares with the 1 at 3,4, "
     "so 2,2 is a mine. The 1 at 1,1 already touches its mine, so 1,2 is safe."},
    /* The steps would take too many words. */
    {"1*1*1*1*1*1*", 3, 11, "single, at 1,11",
     "The numbers at 1,1; 1,3; 1,5; 1,7; 1,9 and 1,11 can all be right only if 1,12 is safe."},
    {"1*-*", 1, 3, "counting",
     "Count the mines: the numbers already account for every one, so 1,4 is safe."},
    {"*1**", 1, 3, "counting",
     "Count the mines left: 1, besides those that are certain. "
     "It has to lie beside the 1 at 1,2, so 1,4 is safe."},
    {"*1*1*", 1, 0, "counting",
     "Count the mines left: 1, besides those that are certain. "
     "It has to lie beside the 1 at 1,4, so 1,1 is safe."},
    /* Two mines would meet these numbers, so they cannot be said to need all seven. */
    {"*---*--**/-1-1---**/--*------/-1-1-----/*---*---*/-----1-1-/------*--/-----1-1-/----*---*", 7,
     8, "counting",
     "Count the mines left: 7, besides those that are certain. They fit only if all lie beside "
     "the numbers at 2,2; 2,4; 4,2; 4,4; 6,6; 6,8; 8,6 and 8,8, so 1,9 is safe."},
};

START_TEST(a_reason_has_the_expected_words)
{
    Position *position = sample_from_text(wordings[_i].rows, wordings[_i].mines);
    LayoutCounter *counter = layout_counter_new(position->grid);
    Reason reason;
    ck_assert(reason_find(counter, position, (ReasonQuery){wordings[_i].safe, 0}, &reason));
    const Sentence words = explain_reason(position, &reason);
    const Sentence expected = compose("Pattern: %s. %s", wordings[_i].pattern, wordings[_i].words);
    ck_assert_str_eq(words.text, expected.text);
    reason_release(&reason);
    layout_counter_free(counter);
    position_free(position);
}
END_TEST

/* Returns how many numbers the proof took. */
static int check_mine(LayoutCounter *counter, const Position *position, Cell cell, bool is_mine)
{
    const CellList clues = clues_of_mine(counter, position, cell);
    ck_assert((clues.count > 0) == is_mine);
    if (is_mine) {
        const LayoutCounts counts = count_with_only(position, &clues, MINES_UNKNOWN);
        ck_assert_int_eq(brute_force_fact(&counts, cell), FACT_MINE);
    }
    free(clues.at);
    return clues.count;
}

START_TEST(a_mine_is_proved_exactly_if_the_numbers_force_it)
{
    const Grid grid = {4, 5};
    Rng rng = rng_seeded(8);
    LayoutCounter *counter = layout_counter_new(grid);
    int group_proofs = 0;
    for (int i = 0; i < 200; i++) {
        Layout *layout = sample_layout(grid, 1 + rng_below(&rng, 7), &rng);
        Position *position = sample_scattered(layout, 45, &rng);
        position->mines = MINES_UNKNOWN;
        const LayoutCounts counts = brute_force_count(position);
        for (Cell cell = 0; cell < grid_size(grid); cell++) {
            if (position->cells[cell] == SEEN_COVERED)
                group_proofs += check_mine(counter, position, cell,
                                           brute_force_fact(&counts, cell) == FACT_MINE) > 1;
        }
        position_free(position);
        layout_free(layout);
    }
    ck_assert_int_gt(group_proofs, 0);
    layout_counter_free(counter);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("reason");
    tcase_add_loop_test(tests, every_hint_along_a_game_is_proved_by_its_clues, 0, COUNT_OF(series));
    tcase_add_test(tests, a_wanted_cell_has_a_reason_exactly_if_it_is_safe);
    tcase_add_loop_test(tests, a_reason_has_the_expected_words, 0, COUNT_OF(wordings));
    tcase_add_test(tests, a_mine_is_proved_exactly_if_the_numbers_force_it);
    Suite *suite = suite_create("reason");
    suite_add_tcase(suite, tests);
    return suite;
}
