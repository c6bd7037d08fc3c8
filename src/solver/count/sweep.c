#include "solver/count/sweep.h"

#include "base/memory.h"
#include "solver/count/sweep_graph.h"

#include <string.h>

enum {
    VALUES_PER_STEP = 6 /* adding up values is this much faster than finding states */
};

/* With more layouts than this, the chance of one of them would be too small for a double. */
#define MAX_LAYOUTS 1e280

struct SweepTables {
    SweepGraph graph;
    double *values; /* each state that is no dead end has one for each number of mines */
    int value_count;
    int value_capacity;
    double *ways_in;
    int ways_in_capacity;
};

static const double binomials[MAX_NEIGHBOURS + 1][MAX_NEIGHBOURS + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
};

SweepTables *sweep_tables_new(Grid grid)
{
    SweepTables *tables = allocate(1, sizeof *tables);
    tables->graph = sweep_graph_new(grid);
    return tables;
}

void sweep_tables_free(SweepTables *tables)
{
    sweep_graph_release(&tables->graph);
    deallocate(tables->values);
    deallocate(tables->ways_in);
    deallocate(tables);
}

void sweep_tables_reset(SweepTables *tables)
{
    sweep_graph_drop_from(&tables->graph, 0);
    tables->value_count = 0;
}

static int range_of(const SweepState *state)
{
    return state->max_mines - state->min_mines + 1;
}

/* Gives each state that is no dead end its room in `values`. Returns the room used, or -1 if that
 * would be more than `limit`. */
static int place_values(SweepTables *tables, int first_state, int limit)
{
    const SweepGraph *graph = &tables->graph;
    int used = 0;
    for (int index = graph->state_count - 1; index >= first_state; index--) {
        SweepState *state = &graph->states[index];
        bool is_live = index == graph->state_count - 1;
        for (int i = 0; i < state->edge_count; i++)
            is_live |= graph->states[graph->edges[state->first_edge + i]].values != DEAD_END;
        state->values = is_live ? tables->value_count + used : DEAD_END;
        used += is_live ? range_of(state) : 0;
        if (used > limit)
            return -1;
    }
    return used;
}

/* Where this state's values are added in the edge's target state. NULL if that is a dead end. */
static double *target_values(const SweepTables *tables, const SweepState *state, int edge)
{
    const SweepState *next = &tables->graph.states[tables->graph.edges[state->first_edge + edge]];
    if (next->values == DEAD_END)
        return NULL;
    return &tables->values[next->values + state->min_mines + state->first_mines + edge -
                           next->min_mines];
}

static void add_to_next_layer(SweepTables *tables, const SweepState *state, int group_size)
{
    const double *restrict from = &tables->values[state->values];
    const int range = range_of(state);
    for (int edge = 0; edge < state->edge_count; edge++) {
        double *restrict to = target_values(tables, state, edge);
        const double ways = binomials[group_size][state->first_mines + edge];
        for (int k = 0; to && k < range; k++)
            to[k] += ways * from[k];
    }
}

static void count_layouts(SweepTables *tables, const Frontier *frontier, Component component,
                          const int *layers)
{
    const SweepState *states = tables->graph.states;
    tables->values[states[layers[0]].values] = 1;
    for (int step = 0; step < component.group_count; step++) {
        const int size = frontier->groups[component.groups[step]].size;
        for (int index = layers[step]; index < layers[step + 1]; index++) {
            if (states[index].values != DEAD_END)
                add_to_next_layer(tables, &states[index], size);
        }
    }
}

static bool fits_a_double(const double *counts, int range)
{
    double total = 0;
    for (int k = 0; k < range; k++)
        total += counts[k];
    return total < MAX_LAYOUTS;
}

static SweepResult try_sweep(SweepTables *tables, const Frontier *frontier, Component component,
                             int *steps, Sweep *sweep)
{
    SweepGraph *graph = &tables->graph;
    if (!sweep_graph_add(graph, frontier, component, steps))
        return SWEEP_TOO_HARD;
    const int *layers = &graph->layers[sweep->first_layer];
    if (layers[component.group_count] == graph->state_count) {
        int step = 0;
        while (layers[step + 1] < graph->state_count)
            step++;
        sweep->impossible_cell =
            frontier->clues[frontier->groups[component.groups[step]].clues[0]].cell;
        return SWEEP_NO_LAYOUT;
    }
    const int used = place_values(tables, layers[0], *steps * VALUES_PER_STEP);
    if (used < 0)
        return SWEEP_TOO_HARD;
    *steps -= used / VALUES_PER_STEP;
    tables->values = reserve(tables->values, &tables->value_capacity, tables->value_count + used,
                             sizeof(double));
    memset(&tables->values[tables->value_count], 0, (size_t)used * sizeof(double));
    count_layouts(tables, frontier, component, layers);

    const SweepState *last = &graph->states[graph->state_count - 1];
    if (!fits_a_double(&tables->values[last->values], range_of(last)))
        return SWEEP_TOO_HARD;
    tables->value_count += used;
    *sweep = (Sweep){sweep->first_layer, last->min_mines, range_of(last), last->values, NO_CELL};
    return SWEEP_DONE;
}

SweepResult sweep_forward(SweepTables *tables, const Frontier *frontier, Component component,
                          int *steps, Sweep *sweep)
{
    *sweep = (Sweep){.first_layer = tables->graph.layer_count};
    const SweepResult result = try_sweep(tables, frontier, component, steps, sweep);
    if (result != SWEEP_DONE)
        sweep_graph_drop_from(&tables->graph, sweep->first_layer);
    return result;
}

double *sweep_counts(const SweepTables *tables, Sweep sweep)
{
    return &tables->values[sweep.values];
}

/* The state's values count the ways to reach it. This replaces them with the weights of the ways to
 * finish from it. The product of the two is the share of all layouts that use an edge. */
static void sweep_state_back(SweepTables *tables, const SweepState *state, Group *group)
{
    const int range = range_of(state);
    double *restrict values = &tables->values[state->values];
    double *restrict ways_in = tables->ways_in;
    for (int k = 0; k < range; k++) {
        ways_in[k] = values[k];
        values[k] = 0;
    }
    for (int edge = 0; edge < state->edge_count; edge++) {
        const double *ways_out = target_values(tables, state, edge);
        const int mines = state->first_mines + edge;
        const double ways = binomials[group->size][mines];
        double share = 0;
        for (int k = 0; ways_out && k < range; k++) {
            share += ways_in[k] * ways_out[k];
            values[k] += ways * ways_out[k];
        }
        group->mined += ways * share * mines;
        group->safe += ways * share * (group->size - mines);
    }
}

void sweep_backward(SweepTables *tables, Frontier *frontier, Component component, Sweep sweep)
{
    const int *layers = tables->graph.layers + sweep.first_layer;
    tables->ways_in =
        reserve(tables->ways_in, &tables->ways_in_capacity, sweep.range, sizeof(double));
    for (int step = component.group_count - 1; step >= 0; step--) {
        Group *group = &frontier->groups[component.groups[step]];
        for (int index = layers[step]; index < layers[step + 1]; index++) {
            const SweepState *state = &tables->graph.states[index];
            if (state->values != DEAD_END)
                sweep_state_back(tables, state, group);
        }
    }
}
