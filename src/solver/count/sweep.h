/* Counts the layouts of a component by a sweep: it takes the groups one at a time, and tries each
 * number of mines in each. A clue is active while some of its groups have been taken and some have
 * not. Partial layouts whose active clues need the same mines can be finished in the same ways, so
 * they are counted together, as one state. A backward sweep then gives each group's odds. */
#ifndef SOLVER_COUNT_SWEEP_H
#define SOLVER_COUNT_SWEEP_H

#include "solver/count/frontier.h"

typedef struct SweepTables SweepTables; /* the states and counts of all the sweeps */

typedef enum {
    SWEEP_DONE,
    SWEEP_NO_LAYOUT,
    SWEEP_TOO_HARD
} SweepResult;

/* The result of the forward sweep of one component. */
typedef struct {
    int first_layer;
    int min_mines;        /* the fewest mines in any of its layouts */
    int range;            /* max_mines - min_mines + 1; 0 if it was too hard */
    int values;           /* where its counts begin in the tables */
    Cell impossible_cell; /* SWEEP_NO_LAYOUT: a number where the sweep got stuck */
} Sweep;

SweepTables *sweep_tables_new(Grid grid);
void sweep_tables_free(SweepTables *tables);

/* Forgets every component. */
void sweep_tables_reset(SweepTables *tables);

/* Puts the component's groups in the best order found, and subtracts the work from `*steps`. */
void sweep_order_improve(const Frontier *frontier, Component component, int *steps);

/* Takes the component's groups in their present order. Subtracts the steps that it uses from
 * `*steps`, and gives up when none are left. */
SweepResult sweep_forward(SweepTables *tables, const Frontier *frontier, Component component,
                          int *steps, Sweep *sweep);

/* Element k is how many layouts have min_mines + k mines. Before the backward sweep, the caller
 * replaces it with the relative chance of one such layout, which is zero only if it is
 * impossible. */
double *sweep_counts(const SweepTables *tables, Sweep sweep);

/* Sets `mined` and `safe` in each of the component's groups. */
void sweep_backward(SweepTables *tables, Frontier *frontier, Component component, Sweep sweep);

#endif
