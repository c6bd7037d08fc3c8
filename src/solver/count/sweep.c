#include "solver/count/sweep.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "solver/bits.h"

#include <string.h>

/* The states of a sweep as a graph, with one layer of states for each group. A state
 * has an edge into the next layer for each number of mines that the group can hold. */

enum {
    DEAD_END = -1 /* a state from which no layout can be finished */
};

typedef struct {
    int first_edge;
    int values;         /* where its values begin in the SweepTables, or DEAD_END */
    uint16_t min_mines; /* over all the paths that lead to this state */
    uint16_t max_mines;
    uint8_t first_mines; /* mines on its first edge; each further edge has one more */
    uint8_t edge_count;
} SweepState;

/* An active clue needs at most 7 more mines, so a slot of three bits holds its need. */
enum {
    SLOT_BITS = 3,
    SLOT_MASK = 7,
    SLOTS_PER_WORD = 21,
    WORDS = 2,
    SLOTS = WORDS * SLOTS_PER_WORD,
    NO_STATE = -1
};

/* What each active clue still needs. The states of one layer differ only in this. */
typedef struct {
    uint64_t words[WORDS];
} Needs;

typedef struct {
    Needs *needs;
    int capacity;
} Layer;

typedef struct {
    int cells_left;
    int slot;
} ClueProgress;

typedef struct {
    SweepState *states;
    int state_count;
    int state_capacity;
    int *edges; /* for each edge, the state that it leads to */
    int edge_count;
    int edge_capacity;
    int *layers; /* for each layer, its first state */
    int layer_count;

    /* Needed only while a component is added. */
    ClueProgress *progress; /* for each clue */
    Layer current;
    Layer next;
    int *table; /* a hash table of the next layer's states, keyed by their needs */
    int table_capacity;
    int table_bits;
} SweepGraph;

/* How taking one group changes the needs. */
typedef struct {
    int size;
    Needs activated; /* the whole need of each clue that this group makes active */
    Needs unit;      /* 1 in the slot of each clue that it touches */
    int touch_count;
    struct {
        int word;
        int shift;
        int cells_left;
    } touches[MAX_NEIGHBOURS];
} Transition;

static SweepGraph sweep_graph_new(Grid grid)
{
    /* A component has one more layer than groups. It also has an open cell, so this is enough. */
    return (SweepGraph){.layers = allocate((size_t)grid_size(grid) + 1, sizeof(int)),
                        .progress = allocate((size_t)grid_size(grid), sizeof(ClueProgress))};
}

static void sweep_graph_release(SweepGraph *graph)
{
    deallocate(graph->progress);
    deallocate(graph->current.needs);
    deallocate(graph->next.needs);
    deallocate(graph->table);
    deallocate(graph->states);
    deallocate(graph->edges);
    deallocate(graph->layers);
}

/* Removes this layer, which must be the first of a component, and all later layers. */
static void sweep_graph_drop_from(SweepGraph *graph, int layer)
{
    if (layer >= graph->layer_count)
        return;
    graph->state_count = graph->layers[layer];
    graph->edge_count = graph->states[graph->state_count].first_edge;
    graph->layer_count = layer;
}

/* False if more clues would be active at once than there are slots. */
static bool plan_transition(SweepGraph *graph, const Frontier *frontier, const Group *group,
                            uint64_t *free_slots, Transition *step)
{
    step->size = group->size;
    step->activated = step->unit = (Needs){{0}};
    step->touch_count = group->clue_count;
    uint64_t freed = 0;
    for (int i = 0; i < group->clue_count; i++) {
        const Clue *clue = &frontier->clues[group->clues[i]];
        ClueProgress *progress = &graph->progress[group->clues[i]];
        const bool is_new = progress->cells_left == clue->unknown;
        if (is_new) {
            if (*free_slots == 0)
                return false;
            progress->slot = pop_lowest_bit(free_slots);
        }
        const int word = progress->slot >= SLOTS_PER_WORD;
        const int shift = (progress->slot - word * SLOTS_PER_WORD) * SLOT_BITS;
        progress->cells_left -= group->size;
        freed |= (uint64_t)(progress->cells_left == 0) << progress->slot;
        step->activated.words[word] |= (uint64_t)(is_new * clue->need) << shift;
        step->unit.words[word] |= (uint64_t)1 << shift;
        step->touches[i].word = word;
        step->touches[i].shift = shift;
        step->touches[i].cells_left = progress->cells_left;
    }
    *free_slots |= freed;
    return true;
}

static void make_room(SweepGraph *graph, int edges)
{
    graph->states = reserve(graph->states, &graph->state_capacity, graph->state_count + edges,
                            sizeof(SweepState));
    graph->edges =
        reserve(graph->edges, &graph->edge_capacity, graph->edge_count + edges, sizeof(int));
    graph->next.needs = reserve(graph->next.needs, &graph->next.capacity, edges, sizeof(Needs));
    graph->table_bits = 33 - __builtin_clz((unsigned)edges | 4);
    const int size = 1 << graph->table_bits;
    graph->table = reserve(graph->table, &graph->table_capacity, size, sizeof(int));
    memset(graph->table, NO_STATE, (size_t)size * sizeof(int));
}

/* The state of the last layer that has these needs, which is added if it is new. */
static int find_state(SweepGraph *graph, Needs needs)
{
    const int first = graph->layers[graph->layer_count - 1];
    const uint64_t hash =
        (needs.words[0] + needs.words[1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
    int place = (int)(hash >> (64 - graph->table_bits));
    for (; graph->table[place] != NO_STATE; place = (place + 1) & ((1 << graph->table_bits) - 1)) {
        const Needs *held = &graph->next.needs[graph->table[place]];
        if (held->words[0] == needs.words[0] && held->words[1] == needs.words[1])
            return first + graph->table[place];
    }
    graph->table[place] = graph->state_count - first;
    graph->next.needs[graph->state_count - first] = needs;
    graph->states[graph->state_count] = (SweepState){.min_mines = UINT16_MAX};
    return graph->state_count++;
}

static void add_edges(SweepGraph *graph, SweepState *state, Needs needs, const Transition *step)
{
    for (int word = 0; word < WORDS; word++)
        needs.words[word] += step->activated.words[word];
    int low = 0;
    int high = step->size;
    for (int i = 0; i < step->touch_count; i++) {
        const uint64_t word = step->touches[i].word ? needs.words[1] : needs.words[0];
        const int need = (int)(word >> step->touches[i].shift & SLOT_MASK);
        low = max_int(low, need - step->touches[i].cells_left);
        high = min_int(high, need);
    }
    state->first_edge = graph->edge_count;
    state->first_mines = (uint8_t)low;
    state->edge_count = (uint8_t)max_int(0, high - low + 1);
    for (int mines = low; mines <= high; mines++) {
        const Needs after = {{needs.words[0] - (uint64_t)mines * step->unit.words[0],
                              needs.words[1] - (uint64_t)mines * step->unit.words[1]}};
        const int index = find_state(graph, after);
        SweepState *next = &graph->states[index];
        next->min_mines = (uint16_t)min_int(next->min_mines, state->min_mines + mines);
        next->max_mines = (uint16_t)max_int(next->max_mines, state->max_mines + mines);
        graph->edges[graph->edge_count++] = index;
    }
}

/* Starts to fill a new layer. The layer that was `next` becomes `current`. */
static void begin_layer(SweepGraph *graph, int max_states)
{
    const Layer filled = graph->next;
    graph->next = graph->current;
    graph->current = filled;
    make_room(graph, max_states);
    graph->layers[graph->layer_count++] = graph->state_count;
}

/* Adds a layer for each of the component's groups, and a last one, which has one state if any
 * layout fits and otherwise none. An edge costs a step; false if the steps run out. */
static bool sweep_graph_add(SweepGraph *graph, const Frontier *frontier, Component component,
                            int *steps)
{
    for (int i = 0; i < component.clue_count; i++)
        graph->progress[component.clues[i]].cells_left =
            frontier->clues[component.clues[i]].unknown;
    begin_layer(graph, 1);
    graph->states[find_state(graph, (Needs){{0}})] = (SweepState){.first_edge = graph->edge_count};

    uint64_t free_slots = ((uint64_t)1 << SLOTS) - 1;
    for (int g = 0; g < component.group_count; g++) {
        const int first = graph->layers[graph->layer_count - 1];
        const int count = graph->state_count - first;
        const int edges_before = graph->edge_count;
        Transition step;
        /* Give up early if the layer has so many states that the steps are likely to run out. */
        if (count > *steps / clamp((component.group_count - g) / 8, 4, 48) ||
            !plan_transition(graph, frontier, &frontier->groups[component.groups[g]], &free_slots,
                             &step))
            return false;
        begin_layer(graph, count * (step.size + 1));
        for (int i = 0; i < count; i++)
            add_edges(graph, &graph->states[first + i], graph->current.needs[i], &step);
        *steps -= graph->edge_count - edges_before;
    }
    return *steps >= 0;
}

/* Counting along the graph */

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
