#include "solver/generate/no_guess.h"

#include "base/memory.h"
#include "core/deal.h"
#include "solver/generate/repair.h"
#include "solver/generate/solvability.h"

#include <stdlib.h>

enum {
    /* The cells of all the boards tried: over 400 expert boards, which is nearly always enough. */
    REJECTION_CELLS = 200000,
    GRADED_REJECTION_CELLS = 1500000, /* one grade is rarer than all three */
    REJECTION_STEPS = 10000000
};

struct NoGuessDealer {
    Grid grid;
    Grade grade;
    SolvabilityTest *solvability;
    RowAndColumn *allowed; /* the cells that may hold a mine, in any order */
    int allowed_count;
};

NoGuessDealer *no_guess_dealer_new(Grid grid, Grade grade)
{
    NoGuessDealer *dealer = allocate(1, sizeof *dealer);
    dealer->grid = grid;
    dealer->grade = grade;
    dealer->solvability = solvability_test_new(grid);
    dealer->allowed = allocate((size_t)grid_size(grid), sizeof(RowAndColumn));
    return dealer;
}

void no_guess_dealer_free(NoGuessDealer *dealer)
{
    if (!dealer)
        return;
    solvability_test_free(dealer->solvability);
    deallocate(dealer->allowed);
    deallocate(dealer);
}

static void list_allowed_cells(NoGuessDealer *dealer, RowAndColumn first)
{
    int count = 0;
    for (int row = 0; row < dealer->grid.rows; row++) {
        for (int col = 0; col < dealer->grid.cols; col++) {
            if (abs(row - first.row) > 1 || abs(col - first.col) > 1)
                dealer->allowed[count++] = (RowAndColumn){row, col};
        }
    }
    dealer->allowed_count = count;
}

/* Places `count` mines at random, by the first steps of a Fisher-Yates shuffle. */
static void scatter(NoGuessDealer *dealer, int count, Rng *rng, CellSet *mines)
{
    RowAndColumn *allowed = dealer->allowed;
    *mines = (CellSet){0};
    for (int i = 0; i < count; i++) {
        const int drawn = i + rng_below(rng, dealer->allowed_count - i);
        const RowAndColumn place = allowed[drawn];
        allowed[drawn] = allowed[i];
        allowed[i] = place;
        cell_set_toggle(mines, place.row, bit_at(place.col));
    }
}

/* Deals random boards until one is solvable, so every solvable board is equally likely. */
static bool deal_by_rejection(NoGuessDealer *dealer, int count, RowAndColumn first, Rng *rng,
                              CellSet *mines)
{
    int steps = REJECTION_STEPS;
    const int cells = dealer->grade == GRADE_ANY ? REJECTION_CELLS : GRADED_REJECTION_CELLS;
    for (int tries = cells / grid_size(dealer->grid); tries > 0 && steps > 0; tries--) {
        scatter(dealer, count, rng, mines);
        if (is_solvable(dealer->solvability, mines, first, dealer->grade, &steps))
            return true;
    }
    return false;
}

/* Repair gives a board that is easy enough for the grade, but it may be too easy. */
static bool deal_by_repair(NoGuessDealer *dealer, int count, RowAndColumn first, Rng *rng,
                           CellSet *mines)
{
    const Grade grade = dealer->grade;
    scatter(dealer, count, rng, mines);
    int steps = REJECTION_STEPS;
    return grade != GRADE_DEEP && repair_layout(dealer->grid, mines, first, grade, rng) &&
           (grade != GRADE_PAIRS || is_solvable(dealer->solvability, mines, first, grade, &steps));
}

static void write_layout(Layout *layout, const CellSet *mines)
{
    const Grid grid = layout_grid(layout);
    layout_clear(layout);
    for (int row = 0; row < grid.rows; row++) {
        for (RowBits cols = cell_set_row(mines, row); cols;)
            layout_set_mine(layout, grid_cell(grid, row, pop_lowest_bit(&cols)), true);
    }
}

bool no_guess_deal(NoGuessDealer *dealer, Layout *layout, int mines, Cell first, Rng *rng)
{
    const RowAndColumn start = row_and_column(dealer->grid, first);
    list_allowed_cells(dealer, start);
    if (mines > dealer->allowed_count) {
        /* Some neighbours of the first cell must be mines. That forces a guess, unless all are. */
        deal_blank_start(layout, mines, first, rng);
        return mines == grid_size(dealer->grid) - 1 && dealer->grade <= GRADE_SINGLE;
    }
    CellSet found;
    if (!deal_by_rejection(dealer, mines, start, rng, &found) &&
        !deal_by_repair(dealer, mines, start, rng, &found))
        return false;
    write_layout(layout, &found);
    return true;
}
