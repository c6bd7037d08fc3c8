/* A position in which a guess is forced, and the means to ask "what if?" about it, within a limit
 * of work. */
#ifndef SOLVER_SCENE_H
#define SOLVER_SCENE_H

#include "solver/odds.h"

/* Shares of the layouts that differ by less than this differ by rounding alone. */
#define SAME_SHARE 1e-9

typedef struct {
    Grid grid;
    Neighbours *around; /* for each cell */

    /* Proved mines are SIGHT_MINE, so a covered cell is undecided. To suppose something, change
     * its cells, call scene_suppose, and change them back. */
    Position *position;
    const Odds *odds;
    Cell *undecided; /* in reading order */
    int undecided_count;
    int mines_left;    /* among those */
    bool *is_interior; /* for each cell: undecided, and beside no number */

    Counter *counter;
    int what_ifs_left;
} Scene;

typedef struct {
    double share; /* of the scene's layouts; 0 if there are none, or if they were not counted */
    Odds odds;    /* if the share is positive, and until the next what-if */
} WhatIf;

Scene *scene_new(Grid grid);
void scene_free(Scene *scene);

/* `odds` are the position's, show no safe cell, and must outlast the scene's use. */
void scene_set(Scene *scene, const Position *position, const Odds *odds);

WhatIf scene_suppose(Scene *scene);

/* True once a what-if has gone unanswered, as will all that follow. */
static inline bool scene_is_spent(const Scene *scene)
{
    return scene->what_ifs_left < 0;
}

static inline bool scene_is_undecided(const Scene *scene, Cell cell)
{
    return scene->position->cells[cell] == SIGHT_COVERED;
}

static inline bool scene_is_number(const Scene *scene, Cell cell)
{
    return scene->position->cells[cell] >= 0;
}

/* How many of the cell's neighbours are SIGHT_MINE. */
int scene_mines_beside(const Scene *scene, Cell cell);

/* Whether the number that a cell would show is plain already, given the facts of the scene or of a
 * what-if. Opening such a dead cell teaches nothing. Not every dead cell is recognised. */
bool scene_is_dead(const Scene *scene, const Fact *facts, Cell cell);

#endif
