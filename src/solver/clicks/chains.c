#include "solver/clicks/chains.h"

#include "base/memory.h"

enum {
    NOT_YET_FOUND = -2
};

/* Depth first, so that one move tends to be near the last. */
static void walk_chain(Chains *chains, Grid grid, Cell first, Cell *stack)
{
    int height = 0;
    stack[height++] = first;
    chains->chain_of[first] = chains->count;
    while (height > 0) {
        const Cell cell = stack[--height];
        chains->walk[chains->length++] = cell;
        const Neighbours around = grid_neighbours(grid, cell);
        for (int i = 0; i < around.count; i++) {
            if (chains->chain_of[around.cells[i]] == NOT_YET_FOUND) {
                chains->chain_of[around.cells[i]] = chains->count;
                stack[height++] = around.cells[i];
            }
        }
    }
    chains->count++;
}

Chains chains_find(const Layout *layout, const bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    const size_t size = (size_t)grid_size(grid);
    Chains chains = {.chain_of = allocate(size, sizeof(int)), .walk = allocate(size, sizeof(Cell))};
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const bool is_blank = !layout_is_mine(layout, cell) && layout_number(layout, cell) == 0;
        chains.chain_of[cell] = is_blank || is_chorded[cell] ? NOT_YET_FOUND : NO_CHAIN;
    }
    Cell *stack = allocate(size, sizeof(Cell));
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (chains.chain_of[cell] == NOT_YET_FOUND)
            walk_chain(&chains, grid, cell, stack);
    }
    deallocate(stack);
    return chains;
}

void chains_release(Chains *chains)
{
    deallocate(chains->chain_of);
    deallocate(chains->walk);
}
