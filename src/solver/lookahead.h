/* Choosing a guess by the chance of surviving both it and the move after. */
#ifndef SOLVER_LOOKAHEAD_H
#define SOLVER_LOOKAHEAD_H

#include "solver/scene.h"

/* `relief` is from fifty_fifty_survey. The scene has an undecided cell. */
Cell lookahead_best_guess(Scene *scene, const double *relief);

#endif
