/* grid_neighbours as a table, for inner loops. Every cell has exactly eight entries, so that those
 * loops need no test for the edge: a neighbour off the board is the spare cell, grid_size(grid). */
#ifndef SOLVER_ADJACENCY_H
#define SOLVER_ADJACENCY_H

#include "core/grid.h"

#include <stdint.h>

typedef struct {
    uint16_t cells[MAX_NEIGHBOURS]; /* in reading order, the spare cell last */
} Ring;

/* One for each cell of a grid of up to 255 x 255. Release with free. */
Ring *adjacency_new(Grid grid);

#endif
