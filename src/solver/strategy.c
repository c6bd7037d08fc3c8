#include "solver/strategy.h"

#include "base/memory.h"
#include "solver/endgame.h"
#include "solver/fifty_fifty.h"
#include "solver/lookahead.h"

#include <stdlib.h>

struct Strategist {
    Scene *scene;
    Endgame *endgame;
    double *relief; /* for each cell */
    bool *is_seen;  /* likewise */
    Pocket pocket;
};

Strategist *strategist_new(Grid grid)
{
    Strategist *strategist = allocate(1, sizeof *strategist);
    strategist->scene = scene_new(grid);
    strategist->endgame = endgame_new();
    strategist->relief = allocate((size_t)grid_size(grid), sizeof(double));
    strategist->is_seen = allocate((size_t)grid_size(grid), sizeof(bool));
    return strategist;
}

void strategist_free(Strategist *strategist)
{
    if (!strategist)
        return;
    scene_free(strategist->scene);
    endgame_free(strategist->endgame);
    free(strategist->relief);
    free(strategist->is_seen);
    free(strategist);
}

/* Risks that can never be avoided come first: that costs nothing, and simplifies the rest. */
static Cell best_guess(Strategist *strategist)
{
    Scene *scene = strategist->scene;
    Pocket *pocket = &strategist->pocket;
    const bool is_counted = !scene_is_spent(scene);
    if (is_counted && pocket_walled_off(pocket, scene, strategist->is_seen))
        return endgame_best_guess(strategist->endgame, scene, pocket, NO_CELL);
    const Cell unavoidable = fifty_fifty_survey(scene, strategist->relief);
    if (unavoidable != NO_CELL)
        return unavoidable;
    const Cell favourite = lookahead_best_guess(scene, strategist->relief);
    if (is_counted && pocket_of_all(pocket, scene))
        return endgame_best_guess(strategist->endgame, scene, pocket, favourite);
    return favourite;
}

Cell strategist_best_move(Strategist *strategist, const Position *position, const Odds *odds)
{
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        if (odds->facts[cell] == FACT_SAFE)
            return cell;
    }
    scene_set(strategist->scene, position, odds);
    return strategist->scene->undecided_count > 0 ? best_guess(strategist) : NO_CELL;
}
