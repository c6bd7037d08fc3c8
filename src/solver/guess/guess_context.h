/* A position that has no safe cell, prepared for choosing a guess. A what-if assumes something
 * about a few cells and counts the layouts again. Each guess may use only a limited number of
 * them. */
#ifndef SOLVER_GUESS_GUESS_CONTEXT_H
#define SOLVER_GUESS_GUESS_CONTEXT_H

#include "base/memory.h"
#include "solver/count/odds.h"

/* Two shares of the layouts count as equal if they differ by less than this. */
#define SHARE_EPSILON 1e-9

typedef struct {
    Grid grid;
    Arena arena;        /* holds the arrays here */
    Neighbours *around; /* for each cell */

    /* Proved mines are SEEN_MINE here, so every covered cell is undecided. For a what-if, change
     * some cells, call guess_context_what_if, and change them back. */
    Position *position;
    const Odds *odds;
    Cell *undecided; /* in reading order */
    int undecided_count;
    bool *is_interior; /* for each cell: undecided, and beside no number */
    bool *is_remote;   /* for each cell: interior, with only interior around it, and no corner */
    Cell *nearby;      /* the undecided cells that are not remote */
    int nearby_count;
    double *doomed; /* for each undecided cell; see fifty_fifty_find */

    LayoutCounter *counter;
    int what_ifs_left;
} GuessContext;

typedef struct {
    double share; /* of all layouts, those that fit; 0 if none do, or if they were not counted */
    Odds odds;    /* valid if the share is positive, until the next what-if */
} WhatIf;

GuessContext *guess_context_new(Grid grid);
void guess_context_free(GuessContext *context);

/* `odds` belong to the position and have no safe cell. They must stay valid while this is in
 * use. */
void guess_context_set(GuessContext *context, const Position *position, const Odds *odds);

WhatIf guess_context_what_if(GuessContext *context);

/* True once a what-if could not be answered. No later one will be answered either. */
static inline bool guess_context_gave_up(const GuessContext *context)
{
    return context->what_ifs_left < 0;
}

static inline bool guess_context_is_undecided(const GuessContext *context, Cell cell)
{
    return context->position->cells[cell] == SEEN_COVERED;
}

static inline bool guess_context_is_number(const GuessContext *context, Cell cell)
{
    return context->position->cells[cell] >= 0;
}

/* How many of the cell's neighbours are SEEN_MINE. */
int guess_context_mines_beside(const GuessContext *context, Cell cell);

/* A cell is dead if the number that it would show is already known, so opening it teaches nothing.
 * `facts` come from the context's odds or from a what-if. Some dead cells are not recognised. */
bool guess_context_is_dead(const GuessContext *context, const Fact *facts, Cell cell);

#endif
