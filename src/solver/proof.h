/* Proofs beyond the patterns. The counter shows that a cell is safe; numbers are then hidden from
 * it one by one, and those that it cannot do without are the proof. */
#ifndef SOLVER_PROOF_H
#define SOLVER_PROOF_H

#include "solver/reason.h"

/* Fills in an empty reason, if the counter can prove a wanted cell safe. */
bool proof_find(Counter *counter, const Position *position, Wanted wanted, Reason *reason);

typedef struct {
    Cell mine;  /* NO_CELL if the numbers prove none without the total */
    Cells keys; /* which prove it; the caller frees them */
} MineProof;

/* Why one of the suspects is a mine. */
MineProof proof_of_mine(Counter *counter, const Position *position, Neighbours suspects);

#endif
