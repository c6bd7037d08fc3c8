#include "solver/guess/guess_context.h"

#include "base/bounds.h"

enum {
    CORNER_NEIGHBOURS = 3,
    MIN_WHAT_IFS = 20, /* fewer could not compare two guesses */
    MAX_WHAT_IFS = 400,
    WHAT_IF_WORK = 1500000, /* for all what-ifs together; looking at a cell is one unit */
    WORK_PER_FRONTIER_CELL = 40
};

GuessContext *guess_context_new(Grid grid)
{
    const int cells = grid_size(grid);
    GuessContext *context = allocate(1, sizeof *context);
    context->grid = grid;
    context->position = position_new(grid, 0);
    context->counter = layout_counter_new(grid);
    context->around = arena_allocate(&context->arena, cells, sizeof(Neighbours));
    context->undecided = arena_allocate(&context->arena, cells, sizeof(Cell));
    context->is_interior = arena_allocate(&context->arena, cells, sizeof(bool));
    context->is_remote = arena_allocate(&context->arena, cells, sizeof(bool));
    context->nearby = arena_allocate(&context->arena, cells, sizeof(Cell));
    context->doomed = arena_allocate(&context->arena, cells, sizeof(double));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        context->around[cell] = grid_neighbours(grid, cell);
    return context;
}

void guess_context_free(GuessContext *context)
{
    layout_counter_free(context->counter);
    position_free(context->position);
    arena_release(&context->arena);
    deallocate(context);
}

static bool touches_number(const GuessContext *context, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    bool touches = false;
    for (int i = 0; i < around->count; i++)
        touches |= guess_context_is_number(context, around->cells[i]);
    return touches;
}

static void find_remote_cells(GuessContext *context)
{
    context->nearby_count = 0;
    for (int i = 0; i < context->undecided_count; i++) {
        const Cell cell = context->undecided[i];
        const Neighbours *around = &context->around[cell];
        bool is_remote = context->is_interior[cell] && around->count > CORNER_NEIGHBOURS;
        for (int n = 0; is_remote && n < around->count; n++)
            is_remote = context->is_interior[around->cells[n]];
        context->is_remote[cell] = is_remote;
        if (!is_remote)
            context->nearby[context->nearby_count++] = cell;
    }
}

/* A what-if is compared with the exact count of all layouts, so it needs that count. */
static int affordable_what_ifs(const GuessContext *context, int frontier_cells)
{
    if (context->odds->kind != ODDS_EXACT || context->position->mines == MINES_UNKNOWN)
        return -1;
    const int work = grid_size(context->grid) + WORK_PER_FRONTIER_CELL * frontier_cells;
    const int what_ifs = min_int(MAX_WHAT_IFS, WHAT_IF_WORK / work);
    return what_ifs < MIN_WHAT_IFS ? 0 : what_ifs;
}

void guess_context_set(GuessContext *context, const Position *position, const Odds *odds)
{
    context->odds = odds;
    context->position->mines = position->mines;
    context->undecided_count = 0;
    for (Cell cell = 0; cell < grid_size(context->grid); cell++) {
        const bool is_mine = odds->facts[cell] == FACT_MINE;
        context->position->cells[cell] = (SeenCell)(is_mine ? SEEN_MINE : position->cells[cell]);
        context->is_interior[cell] = context->is_remote[cell] = false;
        if (guess_context_is_undecided(context, cell))
            context->undecided[context->undecided_count++] = cell;
    }
    int frontier_cells = 0;
    for (int i = 0; i < context->undecided_count; i++) {
        const Cell cell = context->undecided[i];
        context->is_interior[cell] = !touches_number(context, cell);
        frontier_cells += !context->is_interior[cell];
    }
    find_remote_cells(context);
    context->what_ifs_left = affordable_what_ifs(context, frontier_cells);
}

WhatIf guess_context_what_if(GuessContext *context)
{
    WhatIf what_if = {0};
    if (guess_context_gave_up(context) || --context->what_ifs_left < 0)
        return what_if;
    what_if.odds = layout_counter_odds(context->counter, context->position, EFFORT_QUICK);
    if (what_if.odds.kind == ODDS_EXACT)
        what_if.share = weight_ratio(what_if.odds.layouts, context->odds->layouts);
    if (what_if.odds.kind == ODDS_APPROXIMATE)
        context->what_ifs_left = -1;
    return what_if;
}

int guess_context_mines_beside(const GuessContext *context, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    int mines = 0;
    for (int i = 0; i < around->count; i++)
        mines += context->position->cells[around->cells[i]] == SEEN_MINE;
    return mines;
}

/* Some of one cell's neighbours: a bit for each place in its Neighbours. */
typedef unsigned NeighbourSet;

static NeighbourSet neighbour_bit(const Neighbours *around, Cell cell)
{
    for (int i = 0; i < around->count; i++) {
        if (around->cells[i] == cell)
            return 1U << i;
    }
    return 0;
}

/* The undecided cells beside `number`, other than `cell`. Empty unless all of them touch `cell`. */
static NeighbourSet counted_by(const GuessContext *context, const Fact *facts, Cell number,
                               Cell cell)
{
    const Neighbours *counted = &context->around[number];
    NeighbourSet set = 0;
    for (int i = 0; i < counted->count; i++) {
        if (facts[counted->cells[i]] != FACT_NONE || counted->cells[i] == cell)
            continue;
        const NeighbourSet bit = neighbour_bit(&context->around[cell], counted->cells[i]);
        if (!bit)
            return 0;
        set |= bit;
    }
    return set;
}

/* The cell is dead if its undecided neighbours split into sets, each counted exactly by a
 * number. */
bool guess_context_is_dead(const GuessContext *context, const Fact *facts, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    NeighbourSet counted = 0;
    for (int i = 0; i < around->count; i++) {
        if (facts[around->cells[i]] != FACT_NONE)
            continue;
        const Neighbours *beyond = &context->around[around->cells[i]];
        for (int n = 0; n < beyond->count && !(counted & 1U << i); n++) {
            if (!guess_context_is_number(context, beyond->cells[n]))
                continue;
            const NeighbourSet set = counted_by(context, facts, beyond->cells[n], cell);
            if (!(set & counted))
                counted |= set;
        }
        if (!(counted & 1U << i))
            return false;
    }
    return true;
}
