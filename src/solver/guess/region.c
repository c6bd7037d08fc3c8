#include "solver/guess/region.h"

#include <math.h>
#include <string.h>

enum {
    LISTING_STEPS = 1000000, /* for all the regions that one call tries */
    STEPS_TO_GATHER_CELL = 50,
    MAX_QUOTAS = REGION_MAX_CELLS * MAX_NEIGHBOURS
};

/* How many more mines and safe cells a number, or the total, needs among the cells not yet set. */
typedef struct {
    int mines;
    int safe;
} Quota;

typedef struct {
    int count;
    Quota *at[MAX_NEIGHBOURS + 1];
} CellQuotas;

typedef struct {
    Region *region;
    int steps;
    Quota total;
    int number_count;
    Cell numbers[MAX_QUOTAS];
    Quota quotas[MAX_QUOTAS]; /* for each number */
    CellQuotas of_cell[REGION_MAX_CELLS];
} Listing;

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

static Quota *quota_of_number(Listing *listing, const GuessContext *context, Cell number)
{
    for (int i = 0; i < listing->number_count; i++) {
        if (listing->numbers[i] == number)
            return &listing->quotas[i];
    }
    const int mines =
        context->position->cells[number] - guess_context_mines_beside(context, number);
    const int cells = bits_count(region_beside(listing->region, context, number));
    listing->numbers[listing->number_count] = number;
    listing->quotas[listing->number_count] = (Quota){mines, cells - mines};
    return &listing->quotas[listing->number_count++];
}

/* Subtracts `amount` mines or safe cells. Returns whether no quota has gone below zero. */
static bool take_from_quotas(const CellQuotas *quotas, bool is_mine, int amount)
{
    bool can_be_satisfied = true;
    for (int i = 0; i < quotas->count; i++) {
        int *left = is_mine ? &quotas->at[i]->mines : &quotas->at[i]->safe;
        *left -= amount;
        can_be_satisfied &= *left >= 0;
    }
    return can_be_satisfied;
}

/* Tries both values for each cell from `index` on. False if the steps or the room ran out. */
static bool list_from(Listing *listing, int index, RegionSet mines)
{
    Region *region = listing->region;
    if (--listing->steps < 0 || region->layout_count == REGION_MAX_LAYOUTS)
        return false;
    if (index == region->cell_count) {
        region->layouts[region->layout_count++] = mines;
        return true;
    }
    for (RegionSet mine = 0; mine <= 1; mine++) {
        if (take_from_quotas(&listing->of_cell[index], mine, 1) &&
            !list_from(listing, index + 1, mines | mine << index))
            return false;
        take_from_quotas(&listing->of_cell[index], mine, -1);
    }
    return true;
}

/* Lists the layouts of the region's cells that satisfy the numbers and the total. */
static bool list_layouts(Listing *listing, const GuessContext *context, Quota total)
{
    Region *region = listing->region;
    listing->total = total;
    listing->number_count = 0;
    for (int i = 0; i < region->cell_count; i++) {
        const Neighbours *around = &context->around[region->cells[i]];
        CellQuotas *quotas = &listing->of_cell[i];
        *quotas = (CellQuotas){1, {&listing->total}};
        for (int n = 0; n < around->count; n++) {
            if (guess_context_is_number(context, around->cells[n]))
                quotas->at[quotas->count++] = quota_of_number(listing, context, around->cells[n]);
        }
    }
    region->layout_count = 0;
    return list_from(listing, 0, 0) && region->layout_count > 0;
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
    Listing listing = {.region = region, .steps = LISTING_STEPS};
    return list_layouts(&listing, context,
                        (Quota){context->mines_left, region->cell_count - context->mines_left});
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
        const Neighbours *around = &context->around[region->cells[i]];
        int outside = -bits_count(region_beside(region, context, region->cells[i]));
        for (int n = 0; n < around->count; n++)
            outside += guess_context_is_undecided(context, around->cells[n]);
        if (outside > 0)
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

bool region_find_isolated(Region *region, const GuessContext *context, bool *is_seen)
{
    const Quota any_total = {REGION_MAX_CELLS, REGION_MAX_CELLS};
    Listing listing = {.region = region, .steps = LISTING_STEPS};
    memcpy(is_seen, context->is_interior, (size_t)grid_size(context->grid) * sizeof *is_seen);
    for (int i = 0; i < context->undecided_count && listing.steps > 0; i++) {
        if (is_seen[context->undecided[i]])
            continue;
        region->cell_count = 0;
        add_linked(region, context, context->undecided[i]);
        for (int c = 0; c < region->cell_count; c++)
            is_seen[region->cells[c]] = true;
        listing.steps -= STEPS_TO_GATHER_CELL * region->cell_count;
        if (seems_isolated(region, context) && list_layouts(&listing, context, any_total) &&
            has_one_total(region))
            return true;
    }
    return false;
}
