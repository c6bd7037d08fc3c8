#include "solver/guess/strategies.h"

#include <math.h>

enum {
    MAX_MEMBERS = 16,
    MAX_SHAPE_CELLS = 4,
    MAX_WITNESSES = 2 /* with more, a 50/50 is too unlikely to be worth a what-if */
};

/* Cells divided into two sides. Either side may be all mines, and the other is then all safe.
 * Witnesses are undecided cells whose numbers would show which side has the mines. If every witness
 * is a mine, the swap is a 50/50. */
typedef struct {
    int count; /* including the witnesses, which come last */
    int witness_count;
    Cell cells[MAX_MEMBERS + MAX_WITNESSES];
    int sides[MAX_MEMBERS + MAX_WITNESSES]; /* +1 or -1, and 0 for a witness */
} Swap;

/* Interior cells are all alike, so there the share of layouts that a shape loses depends only on
 * how many cells and witnesses it has. A share of 0 has not been counted yet. */
typedef struct {
    double lost[MAX_SHAPE_CELLS + 1][MAX_WITNESSES + 1];
} InteriorShares;

/* Rectangles whose cells take the two sides in turn, as on a chessboard. */
static const Grid shapes[] = {{1, 2}, {2, 1}, {2, 2}};

static void swap_add(Swap *swap, Cell cell, int side)
{
    swap->cells[swap->count] = cell;
    swap->sides[swap->count++] = side;
}

static bool tells_apart(const GuessContext *context, const Swap *swap, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    int difference = 0;
    for (int i = 0; i < swap->count; i++)
        difference += is_among(around->cells, around->count, swap->cells[i]) ? swap->sides[i] : 0;
    return difference != 0;
}

/* False if there are too many witnesses, or if an open number already tells the sides apart. */
static bool add_witnesses(const GuessContext *context, Swap *swap)
{
    for (int i = 0; i < swap->count - swap->witness_count; i++) {
        const Neighbours *around = &context->around[swap->cells[i]];
        for (int n = 0; n < around->count; n++) {
            const Cell cell = around->cells[n];
            if (context->position->cells[cell] == SEEN_MINE ||
                is_among(swap->cells, swap->count, cell) || !tells_apart(context, swap, cell))
                continue;
            if (!guess_context_is_undecided(context, cell) || swap->witness_count == MAX_WITNESSES)
                return false;
            swap_add(swap, cell, 0);
            swap->witness_count++;
        }
    }
    return true;
}

/* Chains, which are 50/50s already */

/* Partners are a number's only two undecided neighbours. They hold exactly one mine, so along a
 * chain of partners every second cell is a mine. */
static Swap chain_from(const GuessContext *context, Cell first)
{
    Swap chain = {0};
    swap_add(&chain, first, +1);
    for (int i = 0; i < chain.count; i++) {
        const Neighbours *around = &context->around[chain.cells[i]];
        for (int n = 0; n < around->count && chain.count < MAX_MEMBERS; n++) {
            if (!guess_context_is_number(context, around->cells[n]))
                continue;
            const Neighbours pair = position_covered_beside(context->position, around->cells[n]);
            const Cell partner = pair.cells[pair.cells[0] == chain.cells[i]];
            if (pair.count == 2 && !is_among(chain.cells, chain.count, partner))
                swap_add(&chain, partner, -chain.sides[i]);
        }
    }
    return chain;
}

static bool starts_fifty_fifty_chain(const GuessContext *context, Cell cell)
{
    if (fabs(context->odds->chance[cell] - 0.5) > SHARE_EPSILON)
        return false;
    Swap chain = chain_from(context, cell);
    int surplus = 0; /* if it is not 0, the total of mines tells the sides apart */
    for (int i = 0; i < chain.count; i++)
        surplus += chain.sides[i];
    return surplus == 0 && add_witnesses(context, &chain) && chain.witness_count == 0;
}

/* Shapes, which may turn out to be 50/50s */

static bool place_shape(const GuessContext *context, Grid shape, Cell corner, Swap *swap)
{
    swap->count = swap->witness_count = 0;
    for (int row = 0; row < shape.rows; row++) {
        for (int col = 0; col < shape.cols; col++) {
            const Cell cell = grid_step(context->grid, corner, row, col);
            if (cell == NO_CELL || !guess_context_is_undecided(context, cell))
                return false;
            swap_add(swap, cell, row == col ? +1 : -1);
        }
    }
    return true;
}

/* The share of layouts in which the swap is a 50/50 and its mines are on side +1. */
static double share_lost_to(GuessContext *context, const Swap *swap)
{
    SeenCell *seen = context->position->cells;
    for (int i = 0; i < swap->count; i++)
        seen[swap->cells[i]] = swap->sides[i] < 0 ? SEEN_SAFE : SEEN_MINE;
    const double share = guess_context_what_if(context).share;
    for (int i = 0; i < swap->count; i++)
        seen[swap->cells[i]] = SEEN_COVERED;
    return share;
}

static double recall_share_lost_to(GuessContext *context, const Swap *swap, InteriorShares *shares)
{
    for (int i = 0; i < swap->count; i++) {
        if (!context->is_interior[swap->cells[i]])
            return share_lost_to(context, swap);
    }
    double *lost = &shares->lost[swap->count - swap->witness_count][swap->witness_count];
    if (*lost == 0)
        *lost = share_lost_to(context, swap);
    return *lost;
}

/* Returns a cell whose whole risk is this 50/50. Otherwise adds to `doomed`, and returns NO_CELL.
 */
static Cell examine_swap(GuessContext *context, const Swap *swap, InteriorShares *shares)
{
    const double lost = recall_share_lost_to(context, swap, shares);
    for (int i = 0; i < swap->count; i++) {
        if (swap->witness_count == 0 &&
            lost >= context->odds->chance[swap->cells[i]] * (1 - SHARE_EPSILON))
            return swap->cells[i];
        context->doomed[swap->cells[i]] += lost;
    }
    return NO_CELL;
}

/* Away from numbers, mines and edges, every shape has too many witnesses. */
static bool is_deep_interior(const GuessContext *context, Cell cell)
{
    return context->is_interior[cell] && context->around[cell].count == MAX_NEIGHBOURS &&
           guess_context_mines_beside(context, cell) == 0;
}

Cell fifty_fifty_find(GuessContext *context)
{
    for (int i = 0; i < context->undecided_count; i++) {
        context->doomed[context->undecided[i]] = 0;
        if (starts_fifty_fifty_chain(context, context->undecided[i]))
            return context->undecided[i];
    }
    InteriorShares shares = {0};
    for (int i = 0; i < context->undecided_count && !guess_context_gave_up(context); i++) {
        if (is_deep_interior(context, context->undecided[i]))
            continue;
        for (int s = 0; s < COUNT_OF(shapes); s++) {
            Swap swap;
            if (!place_shape(context, shapes[s], context->undecided[i], &swap) ||
                !add_witnesses(context, &swap))
                continue;
            const Cell unavoidable = examine_swap(context, &swap, &shares);
            if (unavoidable != NO_CELL)
                return unavoidable;
        }
    }
    return NO_CELL;
}
