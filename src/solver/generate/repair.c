#include "solver/generate/repair.h"

#include "solver/generate/quick_solver.h"

#include <stdlib.h>

enum {
    MAX_STEPS = 10000000,
    STEPS_PER_ROW_SEARCHED = 2,
    FLIPS_PER_SURPLUS = 4
};

typedef struct {
    QuickSolver solver;
    RowAndColumn first;
    Grade grade;
    Rng *rng;
    int steps_left;
    int surplus;       /* mines added, minus mines removed */
    int useless_flips; /* flips since the last one that led to a proof */
} Repair;

/* Says which cells of a row may be chosen. */
typedef RowBits CellFilter(const Repair *repair, int row);

static RowBits frontier_mines(const Repair *repair, int row)
{
    const QuickSolver *solver = &repair->solver;
    return cell_set_row(&solver->hidden_mines, row) & cell_set_near(&solver->open, row);
}

static RowBits frontier_safe(const Repair *repair, int row)
{
    const QuickSolver *solver = &repair->solver;
    return cell_set_row(&solver->hidden_safe, row) & cell_set_near(&solver->open, row);
}

/* The mines that separate hidden cells from open ones. */
static RowBits wall_mines(const Repair *repair, int row)
{
    const QuickSolver *solver = &repair->solver;
    return cell_set_row(&solver->mines, row) & cell_set_near(&solver->open, row) &
           (cell_set_near(&solver->hidden_safe, row) | cell_set_near(&solver->hidden_mines, row));
}

static RowBits all_mines(const Repair *repair, int row)
{
    return cell_set_row(&repair->solver.mines, row);
}

static RowBits allowed_safe(const Repair *repair, int row)
{
    const bool is_by_first = abs(row - repair->first.row) <= 1;
    const RowBits kept_blank = is_by_first ? bits_widened(bit_at(repair->first.col)) : 0;
    return low_mask(repair->solver.grid.cols) & ~all_mines(repair, row) & ~kept_blank;
}

/* Picks one of the filter's cells, each with the same chance. False if there is none. */
static bool choose(Repair *repair, CellFilter *filter, RowAndColumn *place)
{
    const int rows = repair->solver.grid.rows;
    int before[CELL_SET_SIDE + 1] = {0};
    for (int row = 0; row < rows; row++)
        before[row + 1] = before[row] + bits_count(filter(repair, row));
    repair->steps_left -= rows * STEPS_PER_ROW_SEARCHED;
    if (before[rows] == 0)
        return false;

    const int index = rng_below(repair->rng, before[rows]);
    int row = 0;
    while (before[row + 1] <= index)
        row++;
    RowBits cells = filter(repair, row);
    for (int passed = before[row]; passed < index; passed++)
        pop_lowest_bit(&cells);
    *place = (RowAndColumn){row, pop_lowest_bit(&cells)};
    return true;
}

/* Adding and removing in turn keeps the density even. But some areas can be solved only when full
 * or empty, so the longer play is stuck, the further the surplus may move from zero. */
static bool should_add(Repair *repair)
{
    const int max_surplus = 1 + repair->useless_flips / FLIPS_PER_SURPLUS;
    return rng_below(repair->rng, 2 * max_surplus) - max_surplus >= repair->surplus;
}

static bool flip_at_frontier(Repair *repair)
{
    const bool adds = should_add(repair);
    RowAndColumn place;
    if (!choose(repair, adds ? frontier_safe : frontier_mines, &place))
        return false;
    quick_solver_flip_hidden(&repair->solver, place);
    repair->surplus += adds ? 1 : -1;
    return true;
}

static void remove_wall_mine(Repair *repair)
{
    RowAndColumn place;
    if (choose(repair, wall_mines, &place)) {
        quick_solver_remove_proved(&repair->solver, place);
        repair->surplus--;
    }
}

/* Plays to the end, and changes the layout wherever play is stuck. True if all the proofs are still
 * valid for the changed layout. */
static bool play_and_repair(Repair *repair)
{
    bool is_proved = true;
    for (int progress = 0; !quick_solver_advance(&repair->solver, repair->grade);) {
        repair->useless_flips = repair->solver.progress == progress ? repair->useless_flips + 1 : 0;
        progress = repair->solver.progress;
        if (repair->solver.steps >= repair->steps_left)
            return false;
        if (!flip_at_frontier(repair)) {
            remove_wall_mine(repair);
            is_proved = false;
        }
    }
    return is_proved;
}

static void restore_total(Repair *repair)
{
    RowAndColumn place;
    while (repair->surplus != 0 &&
           choose(repair, repair->surplus > 0 ? all_mines : allowed_safe, &place)) {
        cell_set_toggle(&repair->solver.mines, place.row, bit_at(place.col));
        repair->surplus += repair->surplus > 0 ? -1 : 1;
    }
}

bool repair_layout(Grid grid, CellSet *mines, RowAndColumn first, Grade grade, Rng *rng)
{
    Repair repair = {.first = first, .grade = grade, .rng = rng, .steps_left = MAX_STEPS};
    bool is_done = false;
    while (!is_done && repair.steps_left > 0) {
        quick_solver_start(&repair.solver, grid, mines, first);
        is_done = play_and_repair(&repair) && repair.surplus == 0;
        restore_total(&repair);
        *mines = repair.solver.mines;
        repair.steps_left -= repair.solver.steps;
    }
    return is_done;
}
