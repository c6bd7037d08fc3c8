#include "solver/explain/deducer.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "solver/explain/shape.h"

#include <stdlib.h>
#include <string.h>

struct Deducer {
    LayoutCounter *counter;
    Knowledge knowledge;
    ProofList steps;
};

static bool is_undecided(const Deducer *deducer, Cell cell)
{
    return deducer->knowledge.position->cells[cell] == SEEN_COVERED;
}

static void set_cells(Deducer *deducer, const CellList *cells, SeenCell value)
{
    for (int i = 0; i < cells->count; i++)
        knowledge_set(&deducer->knowledge, cells->at[i], value);
}

static void add_proof(Deducer *deducer, Proof proof)
{
    proof_list_append(&deducer->steps, proof);
    set_cells(deducer, &proof.safe, SEEN_SAFE);
    set_cells(deducer, &proof.mines, SEEN_MINE);
}

static void take_back(Deducer *deducer, int index)
{
    Proof *step = &deducer->steps.at[index];
    set_cells(deducer, &step->safe, SEEN_COVERED);
    set_cells(deducer, &step->mines, SEEN_COVERED);
    proof_release(step);
    memmove(step, step + 1, (size_t)(--deducer->steps.count - index) * sizeof *step);
}

static void try_single(Deducer *deducer, Cell cell)
{
    Proof proof;
    if (knowledge_is_clue(&deducer->knowledge, cell) &&
        shape_find_single(&deducer->knowledge, cell, &proof))
        add_proof(deducer, proof);
}

static void take_single_steps(Deducer *deducer)
{
    CellList *changed = &deducer->knowledge.changed;
    for (int i = 0; i < changed->count; i++)
        try_single(deducer, changed->at[i]);
    changed->count = 0;
}

static void take_step(Deducer *deducer, Proof proof)
{
    add_proof(deducer, proof);
    take_single_steps(deducer);
}

static void read_position(Knowledge *knowledge, const Position *position)
{
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        const SeenCell seen = position->cells[cell];
        if (seen != SEEN_COVERED && seen != knowledge->position->cells[cell])
            knowledge_set(knowledge, cell, seen);
    }
}

/* A mine is easiest to see from a small number, so those come first. */
static void find_obvious_mines(Deducer *deducer)
{
    const Knowledge *knowledge = &deducer->knowledge;
    const CellList clues = knowledge_clues(knowledge);
    for (int number = 1; number <= MS_TILE_8; number++) {
        for (int i = 0; i < clues.count; i++) {
            if (knowledge->position->cells[clues.at[i]] == number &&
                knowledge_need(knowledge, clues.at[i]) > 0)
                try_single(deducer, clues.at[i]);
        }
    }
    free(clues.at);
}

Deducer *deducer_new_with_obvious_mines(LayoutCounter *counter, const Position *position)
{
    Deducer *deducer = allocate(1, sizeof *deducer);
    deducer->counter = counter;
    deducer->knowledge = knowledge_new(position->grid, position->mines);
    read_position(&deducer->knowledge, position);
    find_obvious_mines(deducer);
    return deducer;
}

Deducer *deducer_new(LayoutCounter *counter, const Position *position)
{
    Deducer *deducer = deducer_new_with_obvious_mines(counter, position);
    take_single_steps(deducer);
    return deducer;
}

void deducer_free(Deducer *deducer)
{
    if (!deducer)
        return;
    proof_list_release(&deducer->steps);
    knowledge_release(&deducer->knowledge);
    free(deducer);
}

void deducer_see(Deducer *deducer, const Position *position)
{
    read_position(&deducer->knowledge, position);
    take_single_steps(deducer);
}

/* ---- Proofs with no fixed shape ----
 * The layout counter proves the cell. Clues are then hidden from it one at a time, the farthest
 * first, and those that it still needs are the proof. */

/* A trial is one count with some clues hidden. If the trials run out, the proof is still valid, but
 * it may have more clues than it needs. */
enum {
    FIRST_CLUES = 4,
    TRIAL_CELLS = 150000, /* a trial costs about as much as the board has cells */
    TRIAL_OVERHEAD = 1000
};

typedef struct {
    LayoutCounter *counter;
    const Position *known;
    Position *shown; /* a copy in which the numbers that are not in the proof are hidden */
    Cell target;
} Trials;

static Trials trials_begin(const Deducer *deducer, Cell target)
{
    const Position *known = deducer->knowledge.position;
    Position *shown = position_copy(known);
    for (Cell cell = 0; cell < grid_size(known->grid); cell++) {
        if (shown->cells[cell] >= 0)
            shown->cells[cell] = SEEN_SAFE;
    }
    return (Trials){deducer->counter, known, shown, target};
}

static void show(const Trials *trials, Cell clue)
{
    trials->shown->cells[clue] = trials->known->cells[clue];
}

static bool decides_target(const Trials *trials, Effort effort)
{
    const Odds odds = layout_counter_odds(trials->counter, trials->shown, effort);
    return odds.kind != ODDS_IMPOSSIBLE && odds.facts[trials->target] != FACT_NONE;
}

/* Of the clues, which are shown and decide the target, keeps those that it needs. */
static Proof shortest_proof(const Trials *trials, CellList clues, Effort effort)
{
    const int size = grid_size(trials->known->grid);
    for (int i = min_int(clues.count, TRIAL_CELLS / (size + TRIAL_OVERHEAD)) - 1; i >= 0; i--) {
        trials->shown->cells[clues.at[i]] = SEEN_SAFE;
        if (!decides_target(trials, EFFORT_QUICK))
            show(trials, clues.at[i]);
    }
    Odds odds = layout_counter_odds(trials->counter, trials->shown, EFFORT_QUICK);
    if (odds.facts[trials->target] == FACT_NONE)
        odds = layout_counter_odds(trials->counter, trials->shown, effort);
    Proof proof = {0};
    for (Cell cell = 0; cell < size; cell++) {
        if (trials->shown->cells[cell] >= 0)
            cell_list_append(&proof.clues, cell);
        else if (trials->shown->cells[cell] == SEEN_COVERED && odds.facts[cell] != FACT_NONE)
            cell_list_append(odds.facts[cell] == FACT_SAFE ? &proof.safe : &proof.mines, cell);
    }
    return proof;
}

/* How many clues follow one another from `corner`, in steps of `down` rows and `across` columns. */
static int arm_length(Grid grid, const CellList *clues, Cell corner, int down, int across)
{
    int length = 0;
    while (
        cell_list_has(clues, grid_step(grid, corner, (length + 1) * down, (length + 1) * across)))
        length++;
    return length;
}

/* Whether the clues form the letter L, in any orientation. */
static bool turn_one_corner(Grid grid, const CellList *clues)
{
    for (int i = 0; i < clues->count && clues->count < grid.rows + grid.cols; i++) {
        const int across = max_int(arm_length(grid, clues, clues->at[i], 0, 1),
                                   arm_length(grid, clues, clues->at[i], 0, -1));
        const int down = max_int(arm_length(grid, clues, clues->at[i], 1, 0),
                                 arm_length(grid, clues, clues->at[i], -1, 0));
        if (across > 0 && down > 0 && across + down + 1 == clues->count)
            return true;
    }
    return false;
}

/* Its pattern is PATTERN_NONE if the numbers do not decide the cell. */
static Proof prove_by_numbers(const Deducer *deducer, Cell cell, Effort effort)
{
    const CellList clues = knowledge_linked_clues(&deducer->knowledge, cell);
    const Trials trials = trials_begin(deducer, cell);
    trials.shown->mines = MINES_UNKNOWN;
    int count = 0;
    bool is_decided = false;
    while (!is_decided && count < clues.count) {
        const int end = min_int(max_int(2 * count, FIRST_CLUES), clues.count);
        while (count < end)
            show(&trials, clues.at[count++]);
        is_decided = decides_target(&trials, count < clues.count ? EFFORT_QUICK : effort);
    }
    Proof proof = {0};
    if (is_decided) {
        proof = shortest_proof(&trials, (CellList){clues.at, count, count}, effort);
        proof.pattern =
            turn_one_corner(trials.known->grid, &proof.clues) ? PATTERN_CORNER : PATTERN_CHAIN;
    }
    position_free(trials.shown);
    free(clues.at);
    return proof;
}

/* Takes the easiest steps among the linked clues, and counts only if they do not decide the cell.
 */
static void try_numbers(Deducer *deducer, Cell cell, Effort effort)
{
    if (!is_undecided(deducer, cell))
        return;
    const CellList clues = knowledge_linked_clues(&deducer->knowledge, cell);
    Proof proof;
    while (is_undecided(deducer, cell) && shape_find_easiest(&deducer->knowledge, &clues, &proof))
        take_step(deducer, proof);
    free(clues.at);
    if (!is_undecided(deducer, cell))
        return;
    proof = prove_by_numbers(deducer, cell, effort);
    if (proof.pattern != PATTERN_NONE)
        take_step(deducer, proof);
}

static void try_counting(Deducer *deducer, Cell cell, Effort effort)
{
    if (!is_undecided(deducer, cell))
        return;
    const CellList clues = knowledge_clues(&deducer->knowledge);
    const Trials trials = trials_begin(deducer, cell);
    for (int i = 0; i < clues.count; i++)
        show(&trials, clues.at[i]);
    if (decides_target(&trials, effort)) {
        Proof proof = shortest_proof(&trials, clues, effort);
        proof.pattern = PATTERN_COUNTING;
        proof.need = position_mines_left(trials.known);
        take_step(deducer, proof);
    }
    position_free(trials.shown);
    free(clues.at);
}

/* ---- The route to one cell ---- */

static bool any_is_needed(const CellList *cells, const bool *is_needed)
{
    for (int i = 0; i < cells->count; i++) {
        if (is_needed[cells->at[i]])
            return true;
    }
    return false;
}

/* A full number rests only on its mines, and one that needs all its cells only on the safe ones. */
static void need_premises(const Position *known, const Proof *proof, bool *is_needed)
{
    const SeenCell needless = proof->safe.count > 0 ? SEEN_SAFE : SEEN_MINE;
    for (int clue = 0; clue < proof->clues.count; clue++) {
        const Neighbours around = grid_neighbours(known->grid, proof->clues.at[clue]);
        for (int i = 0; i < around.count; i++)
            is_needed[around.cells[i]] |=
                proof->pattern != PATTERN_SINGLE || known->cells[around.cells[i]] != needless;
    }
    for (Cell cell = 0; proof->pattern == PATTERN_COUNTING && cell < grid_size(known->grid); cell++)
        is_needed[cell] = true;
}

static bool is_on_route(const Proof *step, const bool *is_needed)
{
    return any_is_needed(&step->safe, is_needed) || any_is_needed(&step->mines, is_needed);
}

/* Takes steps until the cell is decided, if it can be. Returns a flag for each cell, to be freed:
 * whether the route needs it. So far, that is only this cell. */
static bool *approach(Deducer *deducer, Cell cell)
{
    try_numbers(deducer, cell, EFFORT_INTERACTIVE);
    try_counting(deducer, cell, EFFORT_INTERACTIVE);
    bool *is_needed = allocate((size_t)grid_size(deducer->knowledge.position->grid), sizeof(bool));
    is_needed[cell] = true;
    return is_needed;
}

const Proof *deducer_prove(Deducer *deducer, Cell cell)
{
    const int first = deducer->steps.count;
    bool *is_needed = approach(deducer, cell);
    for (int i = deducer->steps.count - 1; i >= first; i--) {
        if (is_on_route(&deducer->steps.at[i], is_needed))
            need_premises(deducer->knowledge.position, &deducer->steps.at[i], is_needed);
        else
            take_back(deducer, i);
    }
    free(is_needed);
    take_single_steps(deducer);
    return proof_list_hardest(&deducer->steps, first);
}

static CellList needed_cells(const CellList *cells, const bool *is_needed)
{
    CellList needed = {0};
    for (int i = 0; i < cells->count; i++) {
        if (is_needed[cells->at[i]])
            cell_list_append(&needed, cells->at[i]);
    }
    return needed;
}

/* A line keeps its mines, because its safe cells follow from them. */
static Proof needed_part(const Proof *step, const bool *is_needed)
{
    Proof part = {.pattern = step->pattern,
                  .safe = needed_cells(&step->safe, is_needed),
                  .mines = needed_cells(&step->mines, is_needed),
                  .need = step->need};
    cell_list_add_all(&part.clues, &step->clues);
    if (pattern_is_line(step->pattern))
        cell_list_add_all(&part.mines, &step->mines);
    return part;
}

ProofList deducer_route(Deducer *deducer, Cell cell, const Proof *last)
{
    const int first = deducer->steps.count;
    const int changes = deducer->knowledge.changed.count;
    if (last)
        add_proof(deducer, proof_copy(last));
    bool *is_needed = approach(deducer, cell);
    ProofList backwards = {0};
    for (int i = deducer->steps.count - 1; i >= 0; i--) {
        const Proof *step = &deducer->steps.at[i];
        if (is_on_route(step, is_needed)) {
            proof_list_append(&backwards, needed_part(step, is_needed));
            need_premises(deducer->knowledge.position, step, is_needed);
        }
        if (i >= first)
            take_back(deducer, i);
    }
    free(is_needed);
    deducer->knowledge.changed.count = changes; /* every later change was taken back */
    ProofList route = {0};
    while (backwards.count > 0)
        proof_list_append(&route, backwards.at[--backwards.count]);
    free(backwards.at);
    return route;
}

CellList clues_of_mine(LayoutCounter *counter, const Position *position, Cell cell)
{
    Deducer deducer = {counter, knowledge_new(position->grid, position->mines), {0}};
    read_position(&deducer.knowledge, position);
    const Neighbours around = grid_neighbours(position->grid, cell);
    Proof proof = {0};
    for (int i = 0; i < around.count && proof.pattern == PATTERN_NONE; i++) {
        if (knowledge_is_clue(&deducer.knowledge, around.cells[i]))
            shape_find_single(&deducer.knowledge, around.cells[i], &proof);
    }
    if (proof.pattern == PATTERN_NONE)
        proof = prove_by_numbers(&deducer, cell, EFFORT_INTERACTIVE);
    CellList clues = {0};
    if (cell_list_has(&proof.mines, cell))
        cell_list_add_all(&clues, &proof.clues);
    proof_release(&proof);
    knowledge_release(&deducer.knowledge);
    return clues;
}

/* ---- All the cells ---- */

/* Where the odds are approximate, a count of a part may miss what the count of the whole found. */
static void prove_the_rest(Deducer *deducer, const CellList *certain, const Fact *facts)
{
    Proof proof = {.pattern = PATTERN_COUNTING};
    for (int i = 0; i < certain->count; i++) {
        const Cell cell = certain->at[i];
        if (is_undecided(deducer, cell))
            cell_list_append(facts[cell] == FACT_SAFE ? &proof.safe : &proof.mines, cell);
    }
    if (proof.safe.count + proof.mines.count == 0)
        return;
    proof.clues = knowledge_clues(&deducer->knowledge);
    proof.need = position_mines_left(deducer->knowledge.position);
    add_proof(deducer, proof);
}

void deducer_prove_all(Deducer *deducer, const Fact *facts)
{
    const int size = grid_size(deducer->knowledge.position->grid);
    CellList certain = {0};
    for (Cell cell = 0; cell < size; cell++) {
        if (facts[cell] != FACT_NONE && is_undecided(deducer, cell))
            cell_list_append(&certain, cell);
    }
    for (int i = 0; i < certain.count; i++)
        try_numbers(deducer, certain.at[i], EFFORT_THOROUGH);
    for (int i = 0; i < certain.count; i++) {
        try_numbers(deducer, certain.at[i], EFFORT_QUICK);
        try_counting(deducer, certain.at[i], EFFORT_THOROUGH);
    }
    prove_the_rest(deducer, &certain, facts);
    free(certain.at);
}

const Knowledge *deducer_knowledge(const Deducer *deducer)
{
    return &deducer->knowledge;
}

const ProofList *deducer_steps(const Deducer *deducer)
{
    return &deducer->steps;
}
