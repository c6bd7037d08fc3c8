#include "solver/explain/reason.h"

#include "solver/explain/deducer.h"
#include "solver/explain/shape.h"

#include <stdlib.h>

enum {
    MAX_COUNTED_CELLS = 4, /* how many cells to compare when each proof takes many counts */

    /* One more number to think about is worse than more mines, and those than a longer way. */
    MINE_COST = POSITION_MAX_SIDE,
    NUMBER_COST = 16 * MINE_COST
};

typedef struct {
    LayoutCounter *counter;
    const Position *position;
    ReasonQuery query;
    Deducer *deducer;
    CellList clues; /* after the obvious mines are taken off */
    Reason easiest;
    int difficulty; /* of the easiest */
} Search;

static Proof join_steps(const ProofList *steps)
{
    Proof whole = {0};
    for (int i = steps->count - 1; i >= 0 && whole.pattern != PATTERN_COUNTING; i--)
        proof_join(&whole, &steps->at[i]);
    return whole;
}

/* A number that only shows mines costs only those mines. A line costs as much as a pair. */
static int cost_of(const Proof *step)
{
    if (step->pattern == PATTERN_SINGLE)
        return step->safe.count > 0 ? NUMBER_COST : MINE_COST * step->mines.count;
    return NUMBER_COST * (step->pattern <= PATTERN_PAIR ? 2 : step->clues.count);
}

static bool is_wanted(const Search *search, Cell cell)
{
    return search->position->cells[cell] == SEEN_COVERED &&
           (search->query.cell == NO_CELL || search->query.cell == cell);
}

static bool has_reason(const Search *search)
{
    return search->easiest.safe != NO_CELL;
}

/* Keeps the route to the cell if it is the easiest so far. `last` is as for deducer_route. */
static void consider(Search *search, Cell cell, const Proof *last)
{
    ProofList steps = deducer_route(search->deducer, cell, last);
    int difficulty = grid_distance(search->position->grid, cell, search->query.near);
    for (int i = 0; i < steps.count; i++)
        difficulty += cost_of(&steps.at[i]);
    if (steps.count == 0 || (has_reason(search) && difficulty >= search->difficulty)) {
        proof_list_release(&steps);
        return;
    }
    reason_release(&search->easiest);
    search->easiest = (Reason){cell, steps, join_steps(&steps)};
    search->difficulty = difficulty;
}

/* Releases the step. */
static void consider_step(Search *search, Proof *step)
{
    for (int i = 0; i < step->safe.count; i++) {
        if (is_wanted(search, step->safe.at[i]))
            consider(search, step->safe.at[i], step);
    }
    proof_release(step);
}

static bool find_by_one_number(Search *search)
{
    const Knowledge *knowledge = deducer_knowledge(search->deducer);
    for (int i = 0; i < search->clues.count; i++) {
        const Cell clue = search->clues.at[i];
        const bool is_harder =
            has_reason(search) && knowledge->mines[clue] > search->easiest.whole.mines.count;
        Proof step;
        if (!is_harder && shape_find_single(knowledge, clue, &step))
            consider_step(search, &step);
    }
    return has_reason(search);
}

static bool find_by_two_numbers(Search *search)
{
    const Knowledge *knowledge = deducer_knowledge(search->deducer);
    for (int i = 0; i < search->clues.count; i++) {
        for (int down = -REACH; down <= REACH; down++) {
            for (int across = -REACH; across <= REACH; across++) {
                Proof step;
                if (shape_find_pair(knowledge, search->clues.at[i], (Offset){down, across}, &step))
                    consider_step(search, &step);
            }
        }
    }
    return has_reason(search);
}

/* The cells with that fact, the nearest first. `total` may be MINES_UNKNOWN. */
static CellList certain_cells(const Search *search, Fact fact, int total)
{
    Position *position = position_copy(search->position);
    position->mines = total;
    const Odds odds = layout_counter_odds(search->counter, position, EFFORT_INTERACTIVE);
    const Grid grid = position->grid;
    CellList cells = {0};
    for (int distance = 0; distance < grid.rows + grid.cols; distance++) {
        for (Cell cell = 0; cell < grid_size(grid); cell++) {
            if (odds.facts[cell] == fact &&
                grid_distance(grid, cell, search->query.near) == distance)
                cell_list_append(&cells, cell);
        }
    }
    position_free(position);
    return cells;
}

static bool find_by_count(Search *search, int total)
{
    deducer_see(search->deducer, search->position); /* now it may go beyond the obvious mines */
    const CellList cells = certain_cells(search, FACT_SAFE, total);
    for (int i = 0, tried = 0; i < cells.count && tried < MAX_COUNTED_CELLS; i++) {
        if (is_wanted(search, cells.at[i])) {
            consider(search, cells.at[i], NULL);
            tried++;
        }
    }
    free(cells.at);
    return has_reason(search);
}

/* A player counts the mines left only after finding all those that the numbers show. */
static bool find_by_mines_left(Search *search)
{
    const CellList mines = certain_cells(search, FACT_MINE, MINES_UNKNOWN);
    for (int i = 0; i < mines.count; i++)
        deducer_prove(search->deducer, mines.at[i]);
    free(mines.at);
    return find_by_count(search, search->position->mines);
}

bool reason_find(LayoutCounter *counter, const Position *position, ReasonQuery query,
                 Reason *reason)
{
    Deducer *deducer = deducer_new_with_obvious_mines(counter, position);
    const CellList clues = knowledge_clues(deducer_knowledge(deducer));
    Search search = {counter, position, query, deducer, clues, .easiest.safe = NO_CELL};
    const bool is_found = find_by_one_number(&search) || find_by_two_numbers(&search) ||
                          find_by_count(&search, MINES_UNKNOWN) || find_by_mines_left(&search);
    *reason = search.easiest;
    free(clues.at);
    deducer_free(deducer);
    return is_found;
}

void reason_release(Reason *reason)
{
    proof_list_release(&reason->steps);
    proof_release(&reason->whole);
    reason->safe = NO_CELL;
}
