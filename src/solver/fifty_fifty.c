#include "solver/fifty_fifty.h"

#include "base/memory.h"

#include <math.h>

enum {
    MOST_MEMBERS = 16,
    MOST_WITNESSES = 2 /* with more, a 50/50 is too unlikely to be worth a what-if */
};

/* Cells on two sides: the mines are all of one side, or all of the other. */
typedef struct {
    int count;
    Cell cells[MOST_MEMBERS];
    int sides[MOST_MEMBERS]; /* +1 or -1 */
} Swap;

/* The undecided cells whose numbers would tell the sides apart. If all are mines, it is a 50/50. */
typedef struct {
    int count;
    Cell cells[MOST_WITNESSES];
} Witnesses;

typedef struct {
    int count;
    struct {
        int row, col, side;
    } members[4];
} Shape;

static const Shape shapes[] = {
    {2, {{0, 0, +1}, {0, 1, -1}}},
    {2, {{0, 0, +1}, {1, 0, -1}}},
    {4, {{0, 0, +1}, {0, 1, -1}, {1, 0, -1}, {1, 1, +1}}},
};

static bool is_among(const Cell *cells, int count, Cell cell)
{
    for (int i = 0; i < count; i++) {
        if (cells[i] == cell)
            return true;
    }
    return false;
}

static void swap_add(Swap *swap, Cell cell, int side)
{
    swap->cells[swap->count] = cell;
    swap->sides[swap->count++] = side;
}

static bool tells_apart(const Scene *scene, const Swap *swap, Cell cell)
{
    const Neighbours *around = &scene->around[cell];
    int difference = 0;
    for (int i = 0; i < swap->count; i++)
        difference += is_among(around->cells, around->count, swap->cells[i]) ? swap->sides[i] : 0;
    return difference != 0;
}

/* False if there are too many, or if one is open already. */
static bool find_witnesses(const Scene *scene, const Swap *swap, Witnesses *witnesses)
{
    witnesses->count = 0;
    for (int i = 0; i < swap->count; i++) {
        const Neighbours *around = &scene->around[swap->cells[i]];
        for (int n = 0; n < around->count; n++) {
            const Cell cell = around->cells[n];
            if (scene->position->cells[cell] == SIGHT_MINE ||
                is_among(swap->cells, swap->count, cell) ||
                is_among(witnesses->cells, witnesses->count, cell) ||
                !tells_apart(scene, swap, cell))
                continue;
            if (!scene_is_undecided(scene, cell) || witnesses->count == MOST_WITNESSES)
                return false;
            witnesses->cells[witnesses->count++] = cell;
        }
    }
    return true;
}

/* Chains, which are 50/50s already */

/* If the number has two undecided neighbours, the one that is not `cell`. */
static Cell partner_through(const Scene *scene, Cell number, Cell cell)
{
    const Neighbours *around = &scene->around[number];
    Cell partner = NO_CELL;
    for (int i = 0; i < around->count; i++) {
        if (!scene_is_undecided(scene, around->cells[i]) || around->cells[i] == cell)
            continue;
        if (partner != NO_CELL)
            return NO_CELL;
        partner = around->cells[i];
    }
    return partner;
}

/* Partners hold one mine between them, so along a chain of them the mines alternate. */
static Swap chain_from(const Scene *scene, Cell first)
{
    Swap chain = {0};
    swap_add(&chain, first, +1);
    for (int i = 0; i < chain.count; i++) {
        const Neighbours *around = &scene->around[chain.cells[i]];
        for (int n = 0; n < around->count && chain.count < MOST_MEMBERS; n++) {
            if (!scene_is_number(scene, around->cells[n]))
                continue;
            const Cell partner = partner_through(scene, around->cells[n], chain.cells[i]);
            if (partner != NO_CELL && !is_among(chain.cells, chain.count, partner))
                swap_add(&chain, partner, -chain.sides[i]);
        }
    }
    return chain;
}

static bool starts_hopeless_chain(const Scene *scene, Cell cell)
{
    if (fabs(scene->odds->chance[cell] - 0.5) > SAME_SHARE)
        return false;
    const Swap chain = chain_from(scene, cell);
    int surplus = 0; /* would let the total of mines tell the sides apart */
    for (int i = 0; i < chain.count; i++)
        surplus += chain.sides[i];
    Witnesses witnesses;
    return surplus == 0 && find_witnesses(scene, &chain, &witnesses) && witnesses.count == 0;
}

/* Shapes, which may turn out to be 50/50s */

static bool place_shape(const Scene *scene, const Shape *shape, Cell corner, Swap *swap)
{
    const int row = grid_row(scene->grid, corner);
    const int col = grid_col(scene->grid, corner);
    swap->count = 0;
    for (int i = 0; i < shape->count; i++) {
        const Cell cell =
            grid_cell(scene->grid, row + shape->members[i].row, col + shape->members[i].col);
        if (cell == NO_CELL || !scene_is_undecided(scene, cell))
            return false;
        swap_add(swap, cell, shape->members[i].side);
    }
    return true;
}

/* The share of layouts in which it is a 50/50 with the mines on one given side. */
static double share_lost_to(Scene *scene, const Swap *swap, const Witnesses *witnesses)
{
    Sight *sights = scene->position->cells;
    for (int i = 0; i < swap->count; i++)
        sights[swap->cells[i]] = swap->sides[i] > 0 ? SIGHT_MINE : SIGHT_SAFE;
    for (int i = 0; i < witnesses->count; i++)
        sights[witnesses->cells[i]] = SIGHT_MINE;
    const double share = scene_suppose(scene).share;
    for (int i = 0; i < swap->count; i++)
        sights[swap->cells[i]] = SIGHT_COVERED;
    for (int i = 0; i < witnesses->count; i++)
        sights[witnesses->cells[i]] = SIGHT_COVERED;
    return share;
}

/* Adds to the relief, or returns a member whose whole risk is this 50/50. */
static Cell weigh_swap(Scene *scene, const Swap *swap, double *relief)
{
    Witnesses witnesses;
    if (!find_witnesses(scene, swap, &witnesses))
        return NO_CELL;
    const double lost = share_lost_to(scene, swap, &witnesses);
    for (int i = 0; i < swap->count; i++) {
        if (witnesses.count == 0 && lost >= scene->odds->chance[swap->cells[i]] * (1 - SAME_SHARE))
            return swap->cells[i];
        relief[swap->cells[i]] += lost;
    }
    for (int i = 0; i < witnesses.count; i++)
        relief[witnesses.cells[i]] += lost;
    return NO_CELL;
}

/* Out in the open, every shape has too many witnesses. */
static bool is_in_the_open(const Scene *scene, Cell cell)
{
    return scene->is_interior[cell] && scene->around[cell].count == MAX_NEIGHBOURS &&
           scene_mines_beside(scene, cell) == 0;
}

Cell fifty_fifty_survey(Scene *scene, double *relief)
{
    for (int i = 0; i < scene->undecided_count; i++) {
        relief[scene->undecided[i]] = 0;
        if (starts_hopeless_chain(scene, scene->undecided[i]))
            return scene->undecided[i];
    }
    for (int i = 0; i < scene->undecided_count && !scene_is_spent(scene); i++) {
        if (is_in_the_open(scene, scene->undecided[i]))
            continue;
        for (int s = 0; s < COUNT_OF(shapes); s++) {
            Swap swap;
            if (!place_shape(scene, &shapes[s], scene->undecided[i], &swap))
                continue;
            const Cell unavoidable = weigh_swap(scene, &swap, relief);
            if (unavoidable != NO_CELL)
                return unavoidable;
        }
    }
    return NO_CELL;
}
