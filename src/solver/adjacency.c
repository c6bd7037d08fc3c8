#include "solver/adjacency.h"

#include "base/memory.h"

Ring *adjacency_new(Grid grid)
{
    Ring *rings = allocate((size_t)grid_size(grid), sizeof *rings);
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const Neighbours around = grid_neighbours(grid, cell);
        for (int i = 0; i < MAX_NEIGHBOURS; i++)
            rings[cell].cells[i] = (uint16_t)(i < around.count ? around.cells[i] : grid_size(grid));
    }
    return rings;
}
