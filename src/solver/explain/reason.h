/* The proof behind a hint: the deducer's steps that lead to one cell. src/text words them. */
#ifndef SOLVER_EXPLAIN_REASON_H
#define SOLVER_EXPLAIN_REASON_H

#include "solver/count/odds.h"
#include "solver/explain/pattern.h"

/* A zeroed Reason owns no memory. */
typedef struct {
    Cell safe;
    ProofList steps; /* each may rest on those before it, and the last decides the cell */

    /* The steps as one proof, named for the hardest. After counting it is only the last step: that
     * rests on every certain mine, and to show all their numbers would say nothing. */
    Proof whole;
} Reason;

/* Which safe cell to explain. With NO_CELL: the easiest one, and among those the nearest to
 * `near`. */
typedef struct {
    Cell cell; /* or NO_CELL */
    Cell near;
} ReasonQuery;

/* False if no such cell can be proved safe. Release the reason in either case. Some layout must
 * fit the position. */
bool reason_find(LayoutCounter *counter, const Position *position, ReasonQuery query,
                 Reason *reason);
void reason_release(Reason *reason);

#endif
