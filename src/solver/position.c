#include "solver/position.h"

#include "base/memory.h"

#include <string.h>

Position *position_new(Grid grid, int mines)
{
    Position *position = allocate(1, sizeof *position + (size_t)grid_size(grid));
    position->grid = grid;
    position->mines = mines;
    memset(position->cells, SEEN_COVERED, (size_t)grid_size(grid));
    return position;
}

Position *position_of_game(const Game *game)
{
    Position *position = position_new(game_rules(game).grid, game_rules(game).mines);
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        const MsTile tile = game_tile(game, cell);
        if (tile_is_open(tile))
            position->cells[cell] = (SeenCell)tile;
    }
    return position;
}

Position *position_copy(const Position *position)
{
    Position *copy = position_new(position->grid, position->mines);
    memcpy(copy->cells, position->cells, (size_t)grid_size(position->grid));
    return copy;
}

void position_free(Position *position)
{
    deallocate(position);
}

Neighbours position_covered_beside(const Position *position, Cell cell)
{
    const Neighbours around = grid_neighbours(position->grid, cell);
    Neighbours covered = {0};
    for (int i = 0; i < around.count; i++) {
        if (position->cells[around.cells[i]] == SEEN_COVERED)
            covered.cells[covered.count++] = around.cells[i];
    }
    return covered;
}

int position_mines_left(const Position *position)
{
    int count = position->mines;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++)
        count -= position->cells[cell] == SEEN_MINE;
    return count;
}
