/* Reasons as a player does: one named step at a time, and the easiest step first. It takes every
 * step that one number allows without being asked. See docs/solver.md. */
#ifndef SOLVER_EXPLAIN_DEDUCER_H
#define SOLVER_EXPLAIN_DEDUCER_H

#include "solver/count/odds.h"
#include "solver/explain/knowledge.h"

typedef struct Deducer Deducer;

/* It borrows the counter, and using it loses the counter's last odds. Some layout must fit the
 * position. */
Deducer *deducer_new(LayoutCounter *counter, const Position *position);
void deducer_free(Deducer *deducer);

/* The same, but until deducer_see it knows only the obvious mines: those beside a number whose
 * covered neighbours must all be mines. */
Deducer *deducer_new_with_obvious_mines(LayoutCounter *counter, const Position *position);

/* Moves on to a later position of the same game. What was proved stays known. */
void deducer_see(Deducer *deducer, const Position *position);

/* Decides a covered cell by its easiest route, and returns the hardest step on that route. The
 * route is known from then on. NULL if the cell was known already, or if it cannot be decided. The
 * proof is valid until the deducer next changes. */
const Proof *deducer_prove(Deducer *deducer, Cell cell);

/* The steps that lead to a cell, each with only the cells that the route needs. It ends with
 * `last`, or if that is NULL it is the easiest route, and is empty if there is none. The deducer
 * learns nothing from it. */
ProofList deducer_route(Deducer *deducer, Cell cell, const Proof *last);

/* Decides every cell that is certain. `facts` is from another counter, with EFFORT_THOROUGH. */
void deducer_prove_all(Deducer *deducer, const Fact *facts);

const Knowledge *deducer_knowledge(const Deducer *deducer);

/* The steps taken so far. Each may rest on those before it. */
const ProofList *deducer_steps(const Deducer *deducer);

/* A few numbers that prove the cell a mine, with no other steps. None if numbers alone cannot. The
 * caller frees `at`. */
CellList clues_of_mine(LayoutCounter *counter, const Position *position, Cell cell);

#endif
