#include "solver/count/sweep_graph.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <string.h>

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

struct SweepScratch {
    ClueProgress *progress; /* for each clue */
    Layer current;
    Layer next;
    int *table; /* a hash table of the next layer's states, keyed by their needs */
    int table_capacity;
    int table_bits;
};

typedef struct SweepScratch Scratch;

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

SweepGraph sweep_graph_new(Grid grid)
{
    Scratch *scratch = allocate(1, sizeof *scratch);
    scratch->progress = allocate((size_t)grid_size(grid), sizeof(ClueProgress));
    /* A component has one more layer than groups. It also has an open cell, so this is enough. */
    return (SweepGraph){.layers = allocate((size_t)grid_size(grid) + 1, sizeof(int)),
                        .scratch = scratch};
}

void sweep_graph_release(SweepGraph *graph)
{
    deallocate(graph->scratch->progress);
    deallocate(graph->scratch->current.needs);
    deallocate(graph->scratch->next.needs);
    deallocate(graph->scratch->table);
    deallocate(graph->scratch);
    deallocate(graph->states);
    deallocate(graph->edges);
    deallocate(graph->layers);
}

void sweep_graph_drop_from(SweepGraph *graph, int layer)
{
    if (layer >= graph->layer_count)
        return;
    graph->state_count = graph->layers[layer];
    graph->edge_count = graph->states[graph->state_count].first_edge;
    graph->layer_count = layer;
}

/* False if more clues would be active at once than there are slots. */
static bool plan_transition(Scratch *scratch, const Frontier *frontier, const Group *group,
                            uint64_t *free_slots, Transition *step)
{
    step->size = group->size;
    step->activated = step->unit = (Needs){{0}};
    step->touch_count = group->clue_count;
    uint64_t freed = 0;
    for (int i = 0; i < group->clue_count; i++) {
        const Clue *clue = &frontier->clues[group->clues[i]];
        ClueProgress *progress = &scratch->progress[group->clues[i]];
        const bool is_new = progress->cells_left == clue->unknown;
        if (is_new) {
            if (*free_slots == 0)
                return false;
            progress->slot = __builtin_ctzll(*free_slots);
            *free_slots &= *free_slots - 1;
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
    Scratch *scratch = graph->scratch;
    graph->states = reserve(graph->states, &graph->state_capacity, graph->state_count + edges,
                            sizeof(SweepState));
    graph->edges =
        reserve(graph->edges, &graph->edge_capacity, graph->edge_count + edges, sizeof(int));
    scratch->next.needs =
        reserve(scratch->next.needs, &scratch->next.capacity, edges, sizeof(Needs));
    scratch->table_bits = 33 - __builtin_clz((unsigned)edges | 4);
    const int size = 1 << scratch->table_bits;
    scratch->table = reserve(scratch->table, &scratch->table_capacity, size, sizeof(int));
    memset(scratch->table, NO_STATE, (size_t)size * sizeof(int));
}

/* The state of the last layer that has these needs, which is added if it is new. */
static int find_state(SweepGraph *graph, Needs needs)
{
    Scratch *scratch = graph->scratch;
    const int first = graph->layers[graph->layer_count - 1];
    const uint64_t hash =
        (needs.words[0] + needs.words[1] * 0xBF58476D1CE4E5B9U) * 0x9E3779B97F4A7C15U;
    int place = (int)(hash >> (64 - scratch->table_bits));
    for (; scratch->table[place] != NO_STATE;
         place = (place + 1) & ((1 << scratch->table_bits) - 1)) {
        const Needs *held = &scratch->next.needs[scratch->table[place]];
        if (held->words[0] == needs.words[0] && held->words[1] == needs.words[1])
            return first + scratch->table[place];
    }
    scratch->table[place] = graph->state_count - first;
    scratch->next.needs[graph->state_count - first] = needs;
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
    Scratch *scratch = graph->scratch;
    const Layer filled = scratch->next;
    scratch->next = scratch->current;
    scratch->current = filled;
    make_room(graph, max_states);
    graph->layers[graph->layer_count++] = graph->state_count;
}

bool sweep_graph_add(SweepGraph *graph, const Frontier *frontier, Component component, int *steps)
{
    Scratch *scratch = graph->scratch;
    for (int i = 0; i < component.clue_count; i++)
        scratch->progress[component.clues[i]].cells_left =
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
            !plan_transition(scratch, frontier, &frontier->groups[component.groups[g]], &free_slots,
                             &step))
            return false;
        begin_layer(graph, count * (step.size + 1));
        for (int i = 0; i < count; i++)
            add_edges(graph, &graph->states[first + i], scratch->current.needs[i], &step);
        *steps -= graph->edge_count - edges_before;
    }
    return *steps >= 0;
}
