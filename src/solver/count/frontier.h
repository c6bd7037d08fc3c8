/* The frontier is the covered cells that touch a number, and the interior is the other covered
 * cells. This file prepares a position for counting. It decides the cells that one number alone can
 * decide, and sorts the rest of the frontier into groups and components. */
#ifndef SOLVER_COUNT_FRONTIER_H
#define SOLVER_COUNT_FRONTIER_H

#include "base/memory.h"
#include "solver/position.h"

/* A clue is a number with undecided neighbours, of which some are mines and some are not. */
typedef struct {
    Cell cell;
    int need;    /* how many of those neighbours are mines */
    int unknown; /* how many there are */
    int group_count;
    int groups[MAX_NEIGHBOURS];
    bool is_visited;

    /* During a sweep, or the search for its order. */
    int cells_done;
    int slot;
} Clue;

/* A group is the undecided cells that touch exactly the same clues, and so have the same odds. */
typedef struct {
    int size;
    Cell cells[MAX_NEIGHBOURS];
    int clue_count;
    int clues[MAX_NEIGHBOURS];
    bool is_visited; /* by the search for its component, and later for the order of its sweep */

    /* The result of counting: any one of the cells has a chance of mined / (mined + safe). */
    double mined;
    double safe;
} Group;

/* A component is the groups that clues link together. Components affect each other only through the
 * total of mines. The arrays hold indexes into the Frontier; the groups may be reordered. */
typedef struct {
    int *groups;
    int group_count;
    const int *clues;
    int clue_count;

    /* The result of the forward sweep. Count k is how many layouts have min_mines + k mines. Before
     * the backward sweep it is replaced with the relative chance of one such layout, which is zero
     * only if that is impossible. */
    double *counts;
    int min_mines;  /* the fewest mines in any of its layouts */
    int range;      /* max_mines - min_mines + 1; 0 if it was too hard */
    int *layers;    /* for each layer of the sweep, its first state */
    double *values; /* each state that is no dead end has one for each number of mines */
} Component;

typedef struct {
    Grid grid;
    Arena arena; /* holds the arrays here, and others that last as long as one count */
    Fact *facts; /* for each cell */
    Clue *clues;
    int clue_count;
    Group *groups;
    int group_count;
    Component *components;
    int component_count;
    int known_mines;
    int known_safe; /* how many covered cells single numbers prove safe */
    Group interior; /* the undecided cells that touch no number; they are counted, but not listed */
} Frontier;

/* Returns a number that cannot be satisfied, or NO_CELL if none was found. In either case, release
 * the frontier's arena. */
Cell frontier_build(Frontier *frontier, const Position *position);

#endif
