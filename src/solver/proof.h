/* Proofs beyond the patterns. The counter shows that a cell is safe; numbers are then hidden from
 * it one by one, and those that it cannot do without are the proof. */
#ifndef SOLVER_PROOF_H
#define SOLVER_PROOF_H

#include "solver/reason.h"

/* Fills in an empty reason, if the counter can prove a wanted cell safe. */
bool proof_find(Counter *counter, const Position *position, Wanted wanted, Reason *reason);

#endif
