#include "solver/explain/knowledge.h"

#include "base/memory.h"

#include <stdlib.h>

static NearCells neighbour_bit(int down, int across)
{
    return (NearCells)1 << ((down + 1) * NEAR_ROW_BITS + across + 1);
}

static NearCells all_neighbours(Grid grid, int row, int col)
{
    const NearCells across = (col > 0 ? neighbour_bit(-1, -1) : 0) | neighbour_bit(-1, 0) |
                             (col < grid.cols - 1 ? neighbour_bit(-1, 1) : 0);
    const NearCells block = (row > 0 ? across : 0) | across << NEAR_ROW_BITS |
                            (row < grid.rows - 1 ? across << 2 * NEAR_ROW_BITS : 0);
    return block & ~neighbour_bit(0, 0);
}

Knowledge knowledge_new(Grid grid, int mines)
{
    const size_t size = (size_t)grid_size(grid);
    Knowledge knowledge = {position_new(grid, mines),
                           allocate(size, sizeof(NearCells)),
                           allocate(size, sizeof(int8_t)),
                           {0}};
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        knowledge.unknown[cell] = all_neighbours(grid, grid_row(grid, cell), grid_col(grid, cell));
    return knowledge;
}

void knowledge_release(Knowledge *knowledge)
{
    position_free(knowledge->position);
    free(knowledge->unknown);
    free(knowledge->mines);
    free(knowledge->changed.at);
}

void knowledge_set(Knowledge *knowledge, Cell cell, SeenCell value)
{
    const Grid grid = knowledge->position->grid;
    const SeenCell old = knowledge->position->cells[cell];
    knowledge->position->cells[cell] = value;
    if (knowledge_is_clue(knowledge, cell))
        cell_list_append(&knowledge->changed, cell);
    if (old == SEEN_SAFE && value >= 0)
        return;
    const int row = grid_row(grid, cell);
    const int col = grid_col(grid, cell);
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const Cell beside = grid_cell(grid, row + down, col + across);
            if (beside == NO_CELL || beside == cell)
                continue;
            if ((old == SEEN_COVERED) != (value == SEEN_COVERED))
                knowledge->unknown[beside] ^= neighbour_bit(-down, -across);
            knowledge->mines[beside] =
                (int8_t)(knowledge->mines[beside] + (value == SEEN_MINE) - (old == SEEN_MINE));
            if (knowledge_is_clue(knowledge, beside))
                cell_list_append(&knowledge->changed, beside);
        }
    }
}

CellList knowledge_clues(const Knowledge *knowledge)
{
    CellList clues = {0};
    for (Cell cell = 0; cell < grid_size(knowledge->position->grid); cell++) {
        if (knowledge_is_clue(knowledge, cell))
            cell_list_append(&clues, cell);
    }
    return clues;
}

static void link_clues_beside(const Knowledge *knowledge, Cell cell, bool *is_met, CellList *clues)
{
    if (is_met[cell])
        return;
    is_met[cell] = true;
    const Neighbours around = grid_neighbours(knowledge->position->grid, cell);
    for (int i = 0; i < around.count; i++) {
        if (knowledge_is_clue(knowledge, around.cells[i]) && !is_met[around.cells[i]]) {
            is_met[around.cells[i]] = true;
            cell_list_append(clues, around.cells[i]);
        }
    }
}

CellList knowledge_linked_clues(const Knowledge *knowledge, Cell cell)
{
    bool *is_met = allocate((size_t)grid_size(knowledge->position->grid), sizeof(bool));
    CellList clues = {0};
    link_clues_beside(knowledge, cell, is_met, &clues);
    for (int next = 0; next < clues.count; next++) {
        const Neighbours covered = position_covered_beside(knowledge->position, clues.at[next]);
        for (int i = 0; i < covered.count; i++)
            link_clues_beside(knowledge, covered.cells[i], is_met, &clues);
    }
    free(is_met);
    return clues;
}
