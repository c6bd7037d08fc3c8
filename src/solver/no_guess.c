#include "solver/no_guess.h"

#include "base/memory.h"
#include "core/deal.h"
#include "solver/odds.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELLS_TO_TRY = 100000
};

struct NoGuessDealer {
    Counter *counter;
    Position *position;
};

NoGuessDealer *no_guess_dealer_new(Grid grid)
{
    NoGuessDealer *dealer = allocate(1, sizeof *dealer);
    *dealer = (NoGuessDealer){counter_new(grid), position_new(grid, 0)};
    return dealer;
}

void no_guess_dealer_free(NoGuessDealer *dealer)
{
    if (!dealer)
        return;
    counter_free(dealer->counter);
    position_free(dealer->position);
    free(dealer);
}

static bool logic_finishes(NoGuessDealer *dealer, const Layout *layout, Cell first)
{
    Position *position = dealer->position;
    const int size = grid_size(position->grid);
    memset(position->cells, SIGHT_COVERED, (size_t)size);
    position->mines = layout_mines(layout);
    position->cells[first] = (Sight)layout_number(layout, first);
    for (int left = size - position->mines - 1; left > 0;) {
        const Odds odds = counter_odds(dealer->counter, position, EFFORT_GLANCE);
        if (odds.safe_count == 0)
            return false;
        left -= odds.safe_count;
        for (Cell cell = 0; cell < size; cell++) {
            if (odds.facts[cell] == FACT_SAFE)
                position->cells[cell] = (Sight)layout_number(layout, cell);
        }
    }
    return true;
}

bool no_guess_deal(NoGuessDealer *dealer, Layout *layout, int mines, Cell first, Rng *rng)
{
    for (int tries = CELLS_TO_TRY / grid_size(layout_grid(layout)); tries > 0; tries--) {
        deal_blank_start(layout, mines, first, rng);
        if (logic_finishes(dealer, layout, first))
            return true;
    }
    return false;
}
