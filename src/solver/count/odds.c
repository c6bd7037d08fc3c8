#include "solver/count/odds.h"

#include "base/memory.h"
#include "solver/count/combine.h"
#include "solver/count/sweep.h"

#include <float.h>
#include <math.h>

/* Nearly every component is thin enough to sweep in the order in which it was found. */
enum {
    QUICK_STEPS = 400,
    QUICK_STEPS_PER_GROUP = 40
};

struct LayoutCounter {
    Frontier *frontier;
    SweepTables *tables;
    Combiner combiner;
    Sweep *sweeps; /* for each component */
    double *chance;
};

/* What is known of a cell that touches no number. */
typedef struct {
    Fact fact;
    double chance;
} Interior;

LayoutCounter *layout_counter_new(Grid grid)
{
    LayoutCounter *counter = allocate(1, sizeof *counter);
    counter->frontier = frontier_new(grid);
    counter->tables = sweep_tables_new(grid);
    counter->sweeps = allocate((size_t)grid_size(grid), sizeof(Sweep));
    counter->chance = allocate((size_t)grid_size(grid), sizeof(double));
    return counter;
}

void layout_counter_free(LayoutCounter *counter)
{
    if (!counter)
        return;
    frontier_free(counter->frontier);
    sweep_tables_free(counter->tables);
    deallocate(counter->combiner.weights);
    deallocate(counter->sweeps);
    deallocate(counter->chance);
    deallocate(counter);
}

static SweepResult sweep_component(LayoutCounter *counter, int index, int *steps)
{
    const Frontier *frontier = counter->frontier;
    const Component component = frontier->components[index];
    Sweep *sweep = &counter->sweeps[index];
    int quick = QUICK_STEPS + QUICK_STEPS_PER_GROUP * component.group_count;
    const SweepResult result = sweep_forward(counter->tables, frontier, component, &quick, sweep);
    if (result != SWEEP_TOO_HARD || *steps <= 0)
        return result;
    sweep_order_improve(frontier, component, steps);
    return sweep_forward(counter->tables, frontier, component, steps, sweep);
}

static void sweep_components(LayoutCounter *counter, Effort effort, Odds *odds)
{
    const Frontier *frontier = counter->frontier;
    int steps = (int)effort;
    sweep_tables_reset(counter->tables);
    for (int i = 0; i < frontier->component_count; i++) {
        const SweepResult result = sweep_component(counter, i, &steps);
        if (result == SWEEP_NO_LAYOUT) {
            odds->kind = ODDS_IMPOSSIBLE;
            odds->impossible_cell = counter->sweeps[i].impossible_cell;
            return;
        }
        if (result == SWEEP_TOO_HARD)
            odds->kind = ODDS_APPROXIMATE;
    }
}

static Fact fact_from(bool can_be_mined, bool can_be_safe)
{
    if (!can_be_mined)
        return FACT_SAFE;
    return can_be_safe ? FACT_NONE : FACT_MINE;
}

static Interior combine_exactly(LayoutCounter *counter, int mines_left, Odds *odds)
{
    const CombinedCounts combined = combine(&counter->combiner, counter->tables, counter->frontier,
                                            counter->sweeps, mines_left);
    const Weight whole = weight_plus(combined.mined, combined.safe);
    odds->layouts = combined.layouts;
    if (weight_is_zero(combined.layouts))
        odds->kind = ODDS_IMPOSSIBLE;
    return (Interior){fact_from(!weight_is_zero(combined.mined), !weight_is_zero(combined.safe)),
                      weight_is_zero(whole) ? 0 : weight_ratio(combined.mined, whole)};
}

/* A rough check, for when the exact one is out of reach. */
static bool total_can_fit(const Frontier *frontier, int mines_left)
{
    int cells = frontier->interior_count;
    for (int i = 0; i < frontier->group_count; i++)
        cells += frontier->groups[i].size;
    return mines_left >= frontier->component_count && mines_left <= cells;
}

static Interior combine_or_estimate(LayoutCounter *counter, int mines, Effort effort, Odds *odds)
{
    Frontier *frontier = counter->frontier;
    const int mines_left = mines == MINES_UNKNOWN ? MINES_UNKNOWN : mines - frontier->known_mines;
    if (mines != MINES_UNKNOWN) {
        if (odds->kind == ODDS_EXACT && combine_cost(frontier, counter->sweeps) <= (int)effort)
            return combine_exactly(counter, mines_left, odds);
        odds->kind = total_can_fit(frontier, mines_left) ? ODDS_APPROXIMATE : ODDS_IMPOSSIBLE;
    }
    if (odds->kind == ODDS_IMPOSSIBLE)
        return (Interior){0};
    return (Interior){
        FACT_NONE, estimate(counter->tables, frontier, counter->sweeps, mines_left, (int)effort)};
}

/* Rounding must not make a certainty of what is only very likely, nor an estimate come near one. */
static double chance_given(OddsKind kind, Fact fact, double chance)
{
    if (fact != FACT_NONE)
        return fact == FACT_MINE;
    if (kind == ODDS_APPROXIMATE)
        return fmin(fmax(chance, MIN_ESTIMATE), 1 - MIN_ESTIMATE);
    if (chance >= 1)
        return 1 - DBL_EPSILON;
    return chance > 0 ? chance : DBL_MIN;
}

/* Every undecided cell is first taken for interior; the groups then correct their own. */
static void fill_in_cells(LayoutCounter *counter, Interior interior, Odds *odds)
{
    const Frontier *frontier = counter->frontier;
    const int size = grid_size(frontier->grid);
    const double chances[] = {[FACT_NONE] =
                                  chance_given(odds->kind, interior.fact, interior.chance),
                              [FACT_MINE] = 1,
                              [FACT_OPEN] = 0};
    Fact *fact = frontier->facts;
    double *chance = counter->chance;
#pragma GCC unroll 8
    for (Cell cell = 0; cell < size; cell++)
        chance[cell] = chances[fact[cell]];
    for (Cell cell = 0; interior.fact != FACT_NONE && cell < size; cell++)
        fact[cell] = fact[cell] == FACT_NONE ? interior.fact : fact[cell];
    int safe = frontier->known_safe + frontier->interior_count * (interior.fact == FACT_SAFE);
    for (int i = 0; i < frontier->group_count; i++) {
        const Group *group = &frontier->groups[i];
        const Fact shared = fact_from(group->mined > 0, group->safe > 0);
        const double each =
            chance_given(odds->kind, shared, group->mined / (group->mined + group->safe));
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
    Frontier *frontier = counter->frontier;
    Odds odds = {.kind = ODDS_EXACT, .facts = frontier->facts, .chance = counter->chance};
    odds.impossible_cell = frontier_build(frontier, position);
    if (odds.impossible_cell != NO_CELL)
        odds.kind = ODDS_IMPOSSIBLE;
    else
        sweep_components(counter, effort, &odds);
    if (odds.kind == ODDS_IMPOSSIBLE)
        return odds;
    const Interior interior = combine_or_estimate(counter, position->mines, effort, &odds);
    if (odds.kind == ODDS_IMPOSSIBLE)
        return odds;
    for (int i = 0; i < frontier->component_count; i++) {
        if (counter->sweeps[i].range > 0)
            sweep_backward(counter->tables, frontier, frontier->components[i], counter->sweeps[i]);
    }
    fill_in_cells(counter, interior, &odds);
    return odds;
}
