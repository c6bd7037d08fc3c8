#include "solver/guess/region.h"

#include <math.h>

enum {
    LISTING_STEPS = 1000000, /* for all the regions that one call tries */
    STEPS_TO_GATHER_CELL = 50
};

/* What a number, or the total, allows: the fewest and the most mines among some cells. */
typedef struct {
    RegionSet cells;
    int fewest;
    int most;
} Limit;

/* The limits that must hold once a cell, and all those before it, are set. */
typedef struct {
    int count;
    Limit at[MAX_NEIGHBOURS + 1];
} CellLimits;

RegionSet region_beside(const Region *region, const GuessContext *context, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    RegionSet set = 0;
    for (int n = 0; n < around->count; n++) {
        if (!guess_context_is_undecided(context, around->cells[n]))
            continue;
        for (int i = 0; i < region->cell_count; i++)
            set |= (RegionSet)(region->cells[i] == around->cells[n]) << i;
    }
    return set;
}

/* Listing layouts */

static bool is_within(const CellLimits *limits, RegionSet mines)
{
    for (int i = 0; i < limits->count; i++) {
        const int count = bits_count(mines & limits->at[i].cells);
        if (count < limits->at[i].fewest || count > limits->at[i].most)
            return false;
    }
    return true;
}

/* Tries both values for each cell from `index` on. False if the steps or the room ran out. */
static bool list_from(Region *region, const CellLimits *limits, int index, RegionSet mines,
                      int *steps)
{
    if (--*steps < 0 || region->layout_count == REGION_MAX_LAYOUTS)
        return false;
    if (index == region->cell_count) {
        region->layouts[region->layout_count++] = mines;
        return true;
    }
    for (RegionSet mine = 0; mine <= 1; mine++) {
        const RegionSet next = mines | mine << index;
        if (is_within(&limits[index], next) && !list_from(region, limits, index + 1, next, steps))
            return false;
    }
    return true;
}

/* For cells that hold `mines` in all, when those after `index` are not set yet. */
static Limit limit_at(int index, RegionSet cells, int mines)
{
    return (Limit){cells, mines - bits_count(cells & ~low_mask(index + 1)), mines};
}

/* Lists the layouts that satisfy the numbers, and the total unless it is MINES_UNKNOWN. */
static bool list_layouts(Region *region, const GuessContext *context, int total, int *steps)
{
    CellLimits limits[REGION_MAX_CELLS];
    for (int i = 0; i < region->cell_count; i++) {
        const Neighbours *around = &context->around[region->cells[i]];
        limits[i] = (CellLimits){total != MINES_UNKNOWN,
                                 {limit_at(i, low_mask(region->cell_count), total)}};
        for (int n = 0; n < around->count; n++) {
            const Cell cell = around->cells[n];
            if (guess_context_is_number(context, cell))
                limits[i].at[limits[i].count++] = limit_at(
                    i, region_beside(region, context, cell),
                    context->position->cells[cell] - guess_context_mines_beside(context, cell));
        }
    }
    region->layout_count = 0;
    return list_from(region, limits, 0, 0, steps) && region->layout_count > 0;
}

/* Gathering cells. Those that share a number are put close together in the list, so that a wrong
 * choice is found early when the layouts are listed. */

static void add_once(Region *region, const GuessContext *context, Cell cell)
{
    if (guess_context_is_undecided(context, cell) && region->cell_count < REGION_MAX_CELLS &&
        !is_among(region->cells, region->cell_count, cell))
        region->cells[region->cell_count++] = cell;
}

/* Adds `first` and every cell that is linked to it through numbers, while there is room. */
static void add_linked(Region *region, const GuessContext *context, Cell first)
{
    int next = region->cell_count;
    for (add_once(region, context, first); next < region->cell_count; next++) {
        const Neighbours *around = &context->around[region->cells[next]];
        for (int n = 0; n < around->count; n++) {
            const Neighbours *linked = &context->around[around->cells[n]];
            for (int i = 0; guess_context_is_number(context, around->cells[n]) && i < linked->count;
                 i++)
                add_once(region, context, linked->cells[i]);
        }
    }
}

bool region_of_all(Region *region, const GuessContext *context)
{
    if (context->undecided_count > REGION_MAX_CELLS ||
        weight_ratio(context->odds->layouts, weight_of(REGION_MAX_LAYOUTS)) >= 1)
        return false;
    region->cell_count = 0;
    for (int i = 0; i < context->undecided_count; i++) {
        if (!context->is_interior[context->undecided[i]])
            add_linked(region, context, context->undecided[i]);
    }
    for (int i = 0; i < context->undecided_count; i++)
        add_once(region, context, context->undecided[i]);
    int steps = LISTING_STEPS;
    return list_layouts(region, context, position_mines_left(context->position), &steps);
}

/* A quick test: it touches no other undecided cell, and its chances add up to a whole number. */
static bool seems_isolated(const Region *region, const GuessContext *context)
{
    double mines = 0;
    for (int i = 0; i < region->cell_count; i++)
        mines += context->odds->chance[region->cells[i]];
    if (region->cell_count == REGION_MAX_CELLS || fabs(mines - round(mines)) > SHARE_EPSILON)
        return false;
    for (int i = 0; i < region->cell_count; i++) {
        if (position_covered_beside(context->position, region->cells[i]).count >
            bits_count(region_beside(region, context, region->cells[i])))
            return false;
    }
    return true;
}

static bool has_one_total(const Region *region)
{
    for (int i = 1; i < region->layout_count; i++) {
        if (bits_count(region->layouts[i]) != bits_count(region->layouts[0]))
            return false;
    }
    return true;
}

bool region_find_isolated(Region *region, const GuessContext *context)
{
    bool *is_seen = allocate((size_t)grid_size(context->grid), sizeof(bool));
    bool is_found = false;
    int steps = LISTING_STEPS;
    for (int i = 0; i < context->undecided_count && steps > 0 && !is_found; i++) {
        if (is_seen[context->undecided[i]] || context->is_interior[context->undecided[i]])
            continue;
        region->cell_count = 0;
        add_linked(region, context, context->undecided[i]);
        for (int c = 0; c < region->cell_count; c++)
            is_seen[region->cells[c]] = true;
        steps -= STEPS_TO_GATHER_CELL * region->cell_count;
        is_found = seems_isolated(region, context) &&
                   list_layouts(region, context, MINES_UNKNOWN, &steps) && has_one_total(region);
    }
    deallocate(is_seen);
    return is_found;
}
