/* Play in a region, by searching the guesses and every number that they may show. With few layouts
 * the play is perfect. With many, later guesses are chosen among the safest cells only. */
#ifndef SOLVER_GUESS_ENDGAME_H
#define SOLVER_GUESS_ENDGAME_H

#include "solver/guess/region.h"

typedef struct Endgame Endgame;

Endgame *endgame_new(void); /* release with deallocate */

/* The guess that wins in the most layouts. `favourite`, which may be NO_CELL, is searched first. So
 * if the search runs out of steps, its answer is still no worse than `favourite`. */
Cell endgame_best_guess(Endgame *endgame, const GuessContext *context, const Region *region,
                        Cell favourite);

#endif
