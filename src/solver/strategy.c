#include "solver/strategy.h"

#include "base/memory.h"

#include <stdlib.h>

struct Strategist {
    Grid grid;
};

Strategist *strategist_new(Grid grid)
{
    Strategist *strategist = allocate(1, sizeof *strategist);
    strategist->grid = grid;
    return strategist;
}

void strategist_free(Strategist *strategist)
{
    free(strategist);
}

Cell strategist_best_move(Strategist *strategist, const Position *position, const Odds *odds)
{
    Cell best = NO_CELL;
    for (Cell cell = 0; cell < grid_size(strategist->grid); cell++) {
        if (odds->facts[cell] == FACT_SAFE)
            return cell;
        if (position->cells[cell] == SIGHT_COVERED && odds->facts[cell] == FACT_NONE &&
            (best == NO_CELL || odds->chance[cell] < odds->chance[best]))
            best = cell;
    }
    return best;
}
