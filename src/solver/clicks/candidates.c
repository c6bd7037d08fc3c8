#include "solver/clicks/candidates.h"

/* Chains */

enum {
    NOT_YET_FOUND = -2
};

/* Depth first, so that one move tends to be near the last. */
static void walk_chain(Chains *chains, Grid grid, Cell first, Cell *stack)
{
    int height = 0;
    stack[height++] = first;
    chains->chain_of[first] = first;
    while (height > 0) {
        const Cell cell = stack[--height];
        chains->walk[chains->length++] = cell;
        const Neighbours around = grid_neighbours(grid, cell);
        for (int i = 0; i < around.count; i++) {
            if (chains->chain_of[around.cells[i]] == NOT_YET_FOUND) {
                chains->chain_of[around.cells[i]] = first;
                stack[height++] = around.cells[i];
            }
        }
    }
}

Chains chains_find(Arena *arena, const Layout *layout, const bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    const int size = grid_size(grid);
    Chains chains = {.chain_of = arena_allocate(arena, size, sizeof(Cell)),
                     .walk = arena_allocate(arena, size, sizeof(Cell))};
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const bool is_blank = !layout_is_mine(layout, cell) && layout_number(layout, cell) == 0;
        chains.chain_of[cell] = is_blank || is_chorded[cell] ? NOT_YET_FOUND : NO_CELL;
    }
    Cell *stack = arena_allocate(arena, size, sizeof(Cell));
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (chains.chain_of[cell] == NOT_YET_FOUND)
            walk_chain(&chains, grid, cell, stack);
    }
    return chains;
}

/* Candidates */

enum {
    TILE_SIDE = 8,      /* see `cells_as_bits` */
    STAND_IN_RANGE = 2, /* further away, two numbers share no mine and no island */
};

/* What is known of each cell while the candidates are made and struck out. */
typedef struct {
    const Layout *layout;
    Grid grid;
    Chains chains;
    bool *is_done;  /* a chain opens it or, if it is a mine, has it flagged */
    int *needed_by; /* for a mine: how many of the remaining candidates touch it */
    Candidate **at; /* its remaining candidate, or NULL */
} Survey;

static void mark_done(Survey *survey)
{
    for (int i = 0; i < survey->chains.length; i++) {
        const Cell cell = survey->chains.walk[i];
        const Neighbours around = grid_neighbours(survey->grid, cell);
        survey->is_done[cell] = true;
        for (int j = 0; j < around.count; j++)
            survey->is_done[around.cells[j]] = true;
    }
}

static void add_tie(Candidate *candidate, ShortList *kind, Cell cell)
{
    kind->at[kind->count++] = cell;
    candidate->ties.at[candidate->ties.count++] = cell;
}

/* The bits repeat every eight rows and columns, so cells that are near each other never share one.
 */
static Bits cells_as_bits(Grid grid, const ShortList *cells)
{
    Bits bits = 0;
    for (int i = 0; i < cells->count; i++)
        bits |= bit_at(grid_row(grid, cells->at[i]) % TILE_SIDE * TILE_SIDE +
                       grid_col(grid, cells->at[i]) % TILE_SIDE);
    return bits;
}

static void describe(Survey *survey, Candidate *candidate)
{
    const Cell cell = candidate->cell;
    if (!survey->is_done[cell])
        add_tie(candidate, &candidate->islands, cell);
    const Neighbours around = grid_neighbours(survey->grid, cell);
    for (int i = 0; i < around.count; i++) {
        const Cell beside = around.cells[i];
        const Cell chain = survey->chains.chain_of[beside];
        const bool is_mine = layout_is_mine(survey->layout, beside);
        if (!survey->is_done[beside])
            add_tie(candidate, is_mine ? &candidate->mines : &candidate->islands, beside);
        if (chain != NO_CELL && !short_list_has(&candidate->chains, chain))
            add_tie(candidate, &candidate->chains, chain);
        if (survey->at[beside])
            candidate->neighbours.at[candidate->neighbours.count++] = beside;
        survey->needed_by[beside] += is_mine;
    }
    candidate->mine_bits = cells_as_bits(survey->grid, &candidate->mines);
    candidate->island_bits = cells_as_bits(survey->grid, &candidate->islands);
}

bool candidates_are_linked(const Candidate *a, const Candidate *b)
{
    for (int i = 0; i < a->chains.count; i++) {
        if (short_list_has(&b->chains, a->chains.at[i]))
            return true;
    }
    return short_list_has(&a->neighbours, b->cell);
}

/* Striking out, which makes the search smaller before it starts */

/* The flags that are saved for certain if this candidate is not chorded. */
static int own_mines(const Survey *survey, const Candidate *candidate)
{
    int count = 0;
    for (int i = 0; i < candidate->mines.count; i++)
        count += survey->needed_by[candidate->mines.at[i]] == 1;
    return count;
}

/* Whether chording `other` instead can cost no more than `allowance` extra clicks. */
static bool can_stand_in(const Survey *survey, const Candidate *other, const Candidate *candidate,
                         int allowance)
{
    allowance -= bits_count((other->mine_bits & ~candidate->mine_bits) |
                            (candidate->island_bits & ~other->island_bits));
    for (int i = 0; i < candidate->chains.count && allowance >= 0; i++)
        allowance -= !short_list_has(&other->chains, candidate->chains.at[i]);
    for (int i = 0; i < candidate->neighbours.count && allowance >= 0; i++) {
        const Candidate *beside = survey->at[candidate->neighbours.at[i]];
        allowance -= beside && beside != other && !candidates_are_linked(other, beside);
    }
    return allowance >= 0;
}

static bool has_stand_in(const Survey *survey, const Candidate *candidate, int allowance)
{
    for (int down = -STAND_IN_RANGE; down <= STAND_IN_RANGE; down++) {
        for (int right = -STAND_IN_RANGE; right <= STAND_IN_RANGE; right++) {
            const Cell cell = grid_step(survey->grid, candidate->cell, down, right);
            const Candidate *other = cell == NO_CELL ? NULL : survey->at[cell];
            if (other && other != candidate && can_stand_in(survey, other, candidate, allowance))
                return true;
        }
    }
    return false;
}

/* The clicks that would replace a chord, if the neighbours in `apart` are chorded: one for each of
 * them, and one for each island and chain that none of them gives. */
static int clicks_instead(const Survey *survey, const Candidate *candidate, const ShortList *apart)
{
    Bits islands = candidate->island_bits;
    for (int i = 0; i < apart->count; i++)
        islands &= ~survey->at[apart->at[i]]->island_bits;
    int clicks = apart->count + bits_count(islands);
    for (int i = 0; i < candidate->chains.count; i++) {
        bool is_given = false;
        for (int j = 0; j < apart->count; j++)
            is_given |= short_list_has(&survey->at[apart->at[j]]->chains, candidate->chains.at[i]);
        clicks += !is_given;
    }
    return clicks;
}

/* Whether the chord can save more than `cost`. It tries each set of neighbours that only this chord
 * would link, by adding to `apart` those from place `from` on. */
static bool can_pay(const Survey *survey, const Candidate *candidate, int cost, ShortList *apart,
                    int from)
{
    if (clicks_instead(survey, candidate, apart) > cost)
        return true;
    for (int i = from; i < candidate->neighbours.count; i++) {
        const Candidate *beside = survey->at[candidate->neighbours.at[i]];
        bool is_apart = beside != NULL;
        for (int j = 0; j < apart->count && is_apart; j++)
            is_apart = !candidates_are_linked(beside, survey->at[apart->at[j]]);
        if (!is_apart)
            continue;
        apart->at[apart->count++] = beside->cell;
        if (can_pay(survey, candidate, cost, apart, i + 1))
            return true;
        apart->count--;
    }
    return false;
}

/* Returns whether it struck any out. */
static bool strike_once(Survey *survey, Candidates *candidates)
{
    const int before = candidates->count;
    candidates->count = 0;
    for (int i = 0; i < before; i++) {
        Candidate *candidate = candidates->order[i];
        const int flags = own_mines(survey, candidate);
        if (can_pay(survey, candidate, CLICK_AND_CHORD + flags, &(ShortList){0}, 0) &&
            !has_stand_in(survey, candidate, flags)) {
            candidates->order[candidates->count++] = candidate;
            continue;
        }
        survey->at[candidate->cell] = NULL;
        for (int m = 0; m < candidate->mines.count; m++)
            survey->needed_by[candidate->mines.at[m]]--;
    }
    return candidates->count < before;
}

Candidates candidates_find(Arena *arena, const Layout *layout, const bool *is_chorded, Area area)
{
    const Grid grid = layout_grid(layout);
    const int size = grid_size(grid);
    Survey survey = {.layout = layout,
                     .grid = grid,
                     .chains = chains_find(arena, layout, is_chorded),
                     .is_done = arena_allocate(arena, size, sizeof(bool)),
                     .needed_by = arena_allocate(arena, size, sizeof(int)),
                     .at = arena_allocate(arena, size, sizeof(Candidate *))};
    mark_done(&survey);
    Candidates candidates = {arena, grid, survey.at,
                             arena_allocate(arena, size, sizeof(Candidate *)), 0};
    for (Cell cell = 0; cell < size; cell++) {
        if (area_holds(area, grid, cell) && !layout_is_mine(layout, cell) &&
            layout_number(layout, cell) > 0) {
            survey.at[cell] = arena_allocate(arena, 1, sizeof(Candidate));
            survey.at[cell]->cell = cell;
            candidates.order[candidates.count++] = survey.at[cell];
        }
    }
    for (int i = 0; i < candidates.count; i++)
        describe(&survey, candidates.order[i]);
    while (strike_once(&survey, &candidates))
        continue;
    return candidates;
}
