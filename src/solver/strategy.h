/* The move that is most likely to win. */
#ifndef SOLVER_STRATEGY_H
#define SOLVER_STRATEGY_H

#include "solver/odds.h"

typedef struct Strategist Strategist;

/* For positions on this grid. */
Strategist *strategist_new(Grid grid);
void strategist_free(Strategist *strategist);

/* A safe cell if there is one, else the best guess; NO_CELL if only mines are covered. `odds` are
 * the position's, and not ODDS_IMPOSSIBLE. The answer depends on the position alone. */
Cell strategist_best_move(Strategist *strategist, const Position *position, const Odds *odds);

#endif
