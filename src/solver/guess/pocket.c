#include "solver/guess/pocket.h"

#include "base/memory.h"

#include <math.h>

enum {
    MIN_TRIALS = 8,
    TRIAL_CELLS = 250000 /* the cells of the board, times the further trials with exact odds */
};

/* A smaller change in a chance is taken for a rounding error. */
#define MIN_CHANGE 1e-10

typedef enum {
    OUTSIDE,
    UNTRIED,
    TRIED
} Membership;

/* The pocket grows from one cell. A trial assumes what one member is, and counts the odds again. */
typedef struct {
    Membership membership;
    Fact fact;
    double chance;
    bool touches_safe_cell;
    double number_change; /* in this trial: how the number that it is expected to show changes */
} PocketCell;

typedef struct {
    Position *position;
    PocketCell *cells;
    int size;
    Effort effort;
    int trials_left;
    bool has_tried_inner_cell;
} Pocket;

static Pocket pocket_begin(const Position *position, const Odds *odds)
{
    const int size = grid_size(position->grid);
    Pocket pocket = {.position = position_copy(position),
                     .cells = allocate((size_t)size, sizeof(PocketCell)),
                     .size = size,
                     .effort = EFFORT_INTERACTIVE,
                     .trials_left = MIN_TRIALS + TRIAL_CELLS / size};
    for (Cell cell = 0; cell < size; cell++) {
        pocket.cells[cell].fact = odds->facts[cell];
        pocket.cells[cell].chance = odds->chance[cell];
        if (odds->facts[cell] != FACT_SAFE)
            continue;
        const Neighbours around = grid_neighbours(position->grid, cell);
        for (int i = 0; i < around.count; i++)
            pocket.cells[around.cells[i]].touches_safe_cell = true;
    }
    return pocket;
}

/* Through the total of mines, a trial would disturb every estimate on the board. So where the odds
 * are approximate, the search goes without it, and finds only small pockets. */
static void use_numbers_only(Pocket *pocket, LayoutCounter *counter)
{
    pocket->position->mines = MINES_UNKNOWN;
    pocket->effort = EFFORT_QUICK;
    pocket->trials_left = MIN_TRIALS;
    const Odds odds = layout_counter_odds(counter, pocket->position, pocket->effort);
    for (Cell cell = 0; cell < pocket->size; cell++)
        pocket->cells[cell].chance = odds.chance[cell];
}

static void join(PocketCell *cell)
{
    if (cell->fact == FACT_NONE && cell->membership == OUTSIDE)
        cell->membership = UNTRIED;
}

/* Cells whose chance has changed belong to the pocket, and so do undecided cells whose number would
 * show the change. False if a safe cell's number or the total of mines would show it. */
static bool follow_changes(Pocket *pocket, const double *chance)
{
    double total_change = 0;
    for (Cell cell = 0; cell < pocket->size; cell++) {
        const double change = chance[cell] - pocket->cells[cell].chance;
        if (change == 0)
            continue;
        total_change += change;
        if (fabs(change) > MIN_CHANGE)
            join(&pocket->cells[cell]);
        const Neighbours around = grid_neighbours(pocket->position->grid, cell);
        for (int i = 0; i < around.count; i++)
            pocket->cells[around.cells[i]].number_change += change;
    }
    for (PocketCell *cell = pocket->cells; cell < pocket->cells + pocket->size; cell++) {
        if (fabs(cell->number_change) > MIN_CHANGE) {
            if (cell->fact == FACT_SAFE)
                return false;
            join(cell);
        }
        cell->number_change = 0;
    }
    return pocket->position->mines != MINES_UNKNOWN || fabs(total_change) <= MIN_CHANGE;
}

/* Assumes the less likely value, because that changes the other chances most. */
static bool passes_trial(Pocket *pocket, LayoutCounter *counter, Cell cell)
{
    pocket->position->cells[cell] = pocket->cells[cell].chance < 0.5 ? SEEN_MINE : SEEN_SAFE;
    const Odds odds = layout_counter_odds(counter, pocket->position, pocket->effort);
    pocket->position->cells[cell] = SEEN_COVERED;
    return odds.kind != ODDS_IMPOSSIBLE && follow_changes(pocket, odds.chance);
}

/* An inner cell touches only members and mines. All such cells are alike, so one trial is enough.
 */
static bool needs_trial(Pocket *pocket, Cell cell)
{
    const Neighbours around = grid_neighbours(pocket->position->grid, cell);
    for (int i = 0; i < around.count; i++) {
        const PocketCell *neighbour = &pocket->cells[around.cells[i]];
        if (neighbour->membership == OUTSIDE && neighbour->fact != FACT_MINE)
            return true;
    }
    const bool is_first = !pocket->has_tried_inner_cell;
    pocket->has_tried_inner_cell = true;
    return is_first;
}

/* Only a cell beside a safe cell can break the seal, so those come first. NO_CELL once they have
 * all been tried, or the pocket has stopped growing. */
static Cell next_member(const Pocket *pocket)
{
    Cell next = NO_CELL;
    bool may_break = false;
    for (Cell cell = 0; cell < pocket->size; cell++) {
        const PocketCell *at = &pocket->cells[cell];
        if (at->membership == UNTRIED && at->touches_safe_cell)
            return cell;
        if (at->membership == UNTRIED)
            next = cell;
        may_break |= at->membership == OUTSIDE && at->fact == FACT_NONE && at->touches_safe_cell;
    }
    return may_break ? next : NO_CELL;
}

static bool stays_sealed(Pocket *pocket, LayoutCounter *counter)
{
    for (Cell cell = next_member(pocket); cell != NO_CELL; cell = next_member(pocket)) {
        pocket->cells[cell].membership = TRIED;
        if (needs_trial(pocket, cell) &&
            (pocket->trials_left-- == 0 || !passes_trial(pocket, counter, cell)))
            return false;
    }
    return true;
}

/* `if_unknown` is the answer when the search runs out of work. */
static bool search(LayoutCounter *counter, const Position *position, Cell cell, bool if_unknown)
{
    const Odds odds = layout_counter_odds(counter, position, EFFORT_INTERACTIVE);
    if (odds.kind == ODDS_IMPOSSIBLE || odds.facts[cell] != FACT_NONE)
        return false;
    Pocket pocket = pocket_begin(position, &odds);
    join(&pocket.cells[cell]);
    if (odds.kind == ODDS_APPROXIMATE)
        use_numbers_only(&pocket, counter);
    const bool is_sealed = stays_sealed(&pocket, counter) || (if_unknown && pocket.trials_left < 0);
    position_free(pocket.position);
    deallocate(pocket.cells);
    return is_sealed;
}

bool pocket_is_sealed(LayoutCounter *counter, const Position *position, Cell cell)
{
    return search(counter, position, cell, false);
}

bool pocket_may_be_sealed(LayoutCounter *counter, const Position *position, Cell cell)
{
    return search(counter, position, cell, true);
}
