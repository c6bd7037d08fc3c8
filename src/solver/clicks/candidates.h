/* The numbers that might be chorded, each with what its chord would need and what it would give. */
#ifndef SOLVER_CLICKS_CANDIDATES_H
#define SOLVER_CLICKS_CANDIDATES_H

#include "base/memory.h"
#include "core/layout.h"
#include "solver/bits.h"
#include "solver/position.h"

/* A chain is a connected group of blanks and chorded numbers. One click starts it, and the rest of
 * it then opens by spreading and by chords. Without chords, the chains are the openings. */
typedef struct {
    Cell *chain_of; /* for each cell: the first cell of its chain, which names it, or NO_CELL */
    int length;
    Cell *walk; /* chain by chain; every cell but a chain's first is beside an earlier one */
} Chains;

/* `is_chorded` has an entry for each cell. */
Chains chains_find(Arena *arena, const Layout *layout, const bool *is_chorded);

enum {
    CLICK_AND_CHORD = 2 /* what a chord costs before flags, unless it joins a chain */
};

/* Cells, for things within three by three cells. */
typedef struct {
    int count;
    Cell at[MAX_NEIGHBOURS + 1];
} ShortList;

typedef struct {
    Cell cell;
    int place;            /* in the order */
    ShortList mines;      /* the cells beside it that still need a flag */
    ShortList islands;    /* the cells, itself among them, that would otherwise need a click each */
    ShortList chains;     /* the existing chains that it would join */
    ShortList ties;       /* those three together: all that it may share with other candidates */
    ShortList neighbours; /* the candidates beside it, including any that were struck out */
    Bits mine_bits;       /* `mines` and `islands` again, for comparing it with one nearby */
    Bits island_bits;
} Candidate;

typedef struct {
    Arena *arena; /* holds them, and all that is made from them */
    Grid grid;
    Candidate **at;    /* for each cell, or NULL */
    Candidate **order; /* in which they are decided; at first, reading order */
    int count;
} Candidates;

/* The rows from `top`, and the columns from `left`, up to but not including the other two. */
typedef struct {
    int top;
    int left;
    int bottom;
    int right;
} Area;

static inline bool area_holds(Area area, Grid grid, Cell cell)
{
    const int row = grid_row(grid, cell);
    const int col = grid_col(grid, cell);
    return row >= area.top && row < area.bottom && col >= area.left && col < area.right;
}

static inline bool short_list_has(const ShortList *list, Cell cell)
{
    return is_among(list->at, list->count, cell);
}

/* The numbers in the area, less those that some best answer can do without. `is_chorded` gives the
 * chords that are already chosen outside it. */
Candidates candidates_find(Arena *arena, const Layout *layout, const bool *is_chorded, Area area);

/* Whether the two would be in one chain if both were chorded, whatever else is. */
bool candidates_are_linked(const Candidate *a, const Candidate *b);

#endif
