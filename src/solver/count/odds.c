#include "solver/count/odds.h"

#include "base/memory.h"
#include "solver/count/combine.h"
#include "solver/count/sweep.h"

#include <float.h>
#include <math.h>
#include <string.h>

struct LayoutCounter {
    SweepGraph *graph;
    Fact *facts;
    double chance[];
};

LayoutCounter *layout_counter_new(Grid grid)
{
    const size_t cells = (size_t)grid_size(grid);
    LayoutCounter *counter = allocate(1, sizeof *counter + cells * (sizeof(double) + sizeof(Fact)));
    counter->graph = sweep_graph_new();
    counter->facts = (Fact *)&counter->chance[cells];
    return counter;
}

void layout_counter_free(LayoutCounter *counter)
{
    if (counter)
        sweep_graph_free(counter->graph);
    deallocate(counter);
}

/* A rough check, for when the exact one is out of reach. */
static bool total_can_fit(const Frontier *frontier, int mines_left)
{
    int cells = frontier->interior.size;
    for (int i = 0; i < frontier->group_count; i++)
        cells += frontier->groups[i].size;
    return mines_left >= frontier->component_count && mines_left <= cells;
}

static OddsKind combine_or_estimate(Frontier *frontier, int mines, Effort effort, Weight *layouts)
{
    bool is_swept = true;
    for (int i = 0; i < frontier->component_count; i++)
        is_swept &= frontier->components[i].range > 0;
    if (mines == MINES_UNKNOWN) {
        estimate(frontier, MINES_UNKNOWN, (int)effort);
        return is_swept ? ODDS_EXACT : ODDS_APPROXIMATE;
    }
    const int mines_left = mines - frontier->known_mines;
    if (is_swept && combine_cost(frontier) <= (int)effort) {
        *layouts = combine(frontier, mines_left);
        return weight_is_zero(*layouts) ? ODDS_IMPOSSIBLE : ODDS_EXACT;
    }
    if (!total_can_fit(frontier, mines_left))
        return ODDS_IMPOSSIBLE;
    estimate(frontier, mines_left, (int)effort);
    return ODDS_APPROXIMATE;
}

static Fact fact_of(const Group *group)
{
    if (group->mined > 0)
        return group->safe > 0 ? FACT_NONE : FACT_MINE;
    return FACT_SAFE;
}

/* Rounding must not make a certainty of what is only very likely, nor an estimate come near one. */
static double chance_of(const Group *group, OddsKind kind)
{
    if (fact_of(group) != FACT_NONE)
        return fact_of(group) == FACT_MINE;
    const double chance = group->mined / (group->mined + group->safe);
    if (kind == ODDS_APPROXIMATE)
        return fmin(fmax(chance, MIN_ESTIMATE), 1 - MIN_ESTIMATE);
    if (chance >= 1)
        return 1 - DBL_EPSILON;
    return chance > 0 ? chance : DBL_MIN;
}

/* Every undecided cell is first taken for interior; the groups then correct their own. */
static void fill_in_cells(LayoutCounter *counter, const Frontier *frontier, Odds *odds)
{
    const int size = grid_size(frontier->grid);
    const Fact interior = fact_of(&frontier->interior);
    const double chances[] = {
        [FACT_NONE] = chance_of(&frontier->interior, odds->kind), [FACT_MINE] = 1, [FACT_OPEN] = 0};
    Fact *fact = memcpy(counter->facts, frontier->facts, (size_t)size);
    double *chance = counter->chance;
#pragma GCC unroll 8
    for (Cell cell = 0; cell < size; cell++)
        chance[cell] = chances[fact[cell]];
    for (Cell cell = 0; interior != FACT_NONE && cell < size; cell++)
        fact[cell] = fact[cell] == FACT_NONE ? interior : fact[cell];
    int safe = frontier->known_safe + frontier->interior.size * (interior == FACT_SAFE);
    for (int i = 0; i < frontier->group_count; i++) {
        const Group *group = &frontier->groups[i];
        const Fact shared = fact_of(group);
        const double each = chance_of(group, odds->kind);
        for (int c = 0; c < group->size; c++) {
            fact[group->cells[c]] = shared;
            chance[group->cells[c]] = each;
        }
        safe += group->size * (shared == FACT_SAFE);
    }
    odds->safe_count = safe;
}

Odds layout_counter_odds(LayoutCounter *counter, const Position *position, Effort effort)
{
    Frontier frontier;
    Odds odds = {.kind = ODDS_IMPOSSIBLE, .facts = counter->facts, .chance = counter->chance};
    odds.impossible_cell = frontier_build(&frontier, position);
    if (odds.impossible_cell == NO_CELL)
        odds.impossible_cell = sweep_forward(counter->graph, &frontier, (int)effort);
    if (odds.impossible_cell == NO_CELL)
        odds.kind = combine_or_estimate(&frontier, position->mines, effort, &odds.layouts);
    if (odds.kind != ODDS_IMPOSSIBLE) {
        sweep_backward(counter->graph, &frontier);
        fill_in_cells(counter, &frontier, &odds);
    }
    arena_release(&frontier.arena);
    return odds;
}
