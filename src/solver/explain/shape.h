/* Recognises the patterns that have a fixed shape. Each function fills in an empty proof, or
 * returns false. */
#ifndef SOLVER_EXPLAIN_SHAPE_H
#define SOLVER_EXPLAIN_SHAPE_H

#include "solver/explain/knowledge.h"

enum {
    REACH = 2 /* clues that are farther apart share no cell */
};

typedef struct {
    int down;
    int across;
} Offset;

/* The cell must be a clue. */
bool shape_find_single(const Knowledge *knowledge, Cell clue, Proof *proof);

/* What a clue, the giver, proves together with the one at `offset` from it, if it must put all the
 * mines that the other needs into the cells that they share. A 1-2-1 or 1-2-2-1 that includes it is
 * given in its place. The offset must be within REACH. */
bool shape_find_pair(const Knowledge *knowledge, Cell giver, Offset offset, Proof *proof);

/* The easiest proof from two of the clues, or else from three around a corner. Among equals, the
 * one whose clue comes first. */
bool shape_find_easiest(const Knowledge *knowledge, const CellList *clues, Proof *proof);

#endif
