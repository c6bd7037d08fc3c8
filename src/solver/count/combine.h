/* Combines the components' counts, using the total of mines: the interior holds all the rest. */
#ifndef SOLVER_COUNT_COMBINE_H
#define SOLVER_COUNT_COMBINE_H

#include "solver/count/frontier.h"
#include "solver/count/weight.h"

/* How many steps `combine` would take. */
double combine_cost(const Frontier *frontier);

/* Returns the count of all layouts. If any fits, this also prepares each component's counts for the
 * backward sweep, and sets `mined` and `safe` in the interior. */
Weight combine(Frontier *frontier, int mines_left);

/* In place of `combine`, when exact counting is too hard. Prepares the counts of each swept
 * component for the backward sweep, and sets `mined` and `safe` in the interior and in the groups
 * of the other components. */
void estimate(Frontier *frontier, int mines_left, int steps);

#endif
