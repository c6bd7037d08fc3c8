#include "solver/generate/redraw.h"

#include "base/bounds.h"

static bool is_covered_by_number(const Position *position, Cell cell)
{
    if (position->cells[cell] != SEEN_COVERED)
        return false;
    const Neighbours around = grid_neighbours(position->grid, cell);
    for (int i = 0; i < around.count; i++) {
        if (position->cells[around.cells[i]] >= 0)
            return true;
    }
    return false;
}

static SeenCell seen_as(bool is_mine)
{
    return is_mine ? SEEN_MINE : SEEN_SAFE;
}

static bool happens(double chance, Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53 < chance;
}

/* Decides the cells beside numbers one at a time, each by its chance given those before it. */
static OddsKind draw_frontier(LayoutCounter *counter, Position *drawn, Rng *rng)
{
    Odds odds = layout_counter_odds(counter, drawn, EFFORT_INTERACTIVE);
    for (Cell cell = 0; cell < grid_size(drawn->grid) && odds.kind == ODDS_EXACT; cell++) {
        if (!is_covered_by_number(drawn, cell))
            continue;
        drawn->cells[cell] = seen_as(happens(odds.chance[cell], rng));
        if (odds.facts[cell] == FACT_NONE)
            odds = layout_counter_odds(counter, drawn, EFFORT_INTERACTIVE);
    }
    return odds.kind;
}

/* The cells that are still covered touch no number, so they share the other mines evenly. */
static void draw_interior(const Position *drawn, Rng *rng, Layout *layout)
{
    int mines = position_mines_left(drawn);
    int cells = 0;
    for (Cell cell = 0; cell < grid_size(drawn->grid); cell++)
        cells += drawn->cells[cell] == SEEN_COVERED;
    for (Cell cell = 0; cell < grid_size(drawn->grid); cell++) {
        const bool gets_mine =
            drawn->cells[cell] == SEEN_COVERED && rng_below(rng, cells--) < mines;
        mines -= gets_mine;
        layout_set_mine(layout, cell, gets_mine || drawn->cells[cell] == SEEN_MINE);
    }
}

static void keep_far_mines(Position *drawn, const Layout *layout, Cell centre, int reach)
{
    for (Cell cell = 0; cell < grid_size(drawn->grid); cell++) {
        if (grid_distance(drawn->grid, cell, centre) > reach && is_covered_by_number(drawn, cell))
            drawn->cells[cell] = seen_as(layout_is_mine(layout, cell));
    }
}

bool redraw_layout(LayoutCounter *counter, const Position *position, Cell centre, Rng *rng,
                   Layout *layout)
{
    OddsKind kind = ODDS_APPROXIMATE;
    for (int reach = max_int(position->grid.rows, position->grid.cols);
         kind == ODDS_APPROXIMATE && reach > 0; reach /= 2) {
        Position *drawn = position_copy(position);
        keep_far_mines(drawn, layout, centre, reach);
        kind = draw_frontier(counter, drawn, rng);
        if (kind == ODDS_EXACT)
            draw_interior(drawn, rng, layout);
        position_free(drawn);
    }
    return kind == ODDS_EXACT;
}
