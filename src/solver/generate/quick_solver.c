#include "solver/generate/quick_solver.h"

enum {
    STEPS_PER_CLUE = 8
};

/* A 3 x 3 block in the top left corner of a window, and the bit of the block's centre. */
#define BLOCK ((Window)0x070707)
#define BLOCK_CENTRE (WINDOW_STRIDE + 1)

static void note_change(QuickSolver *solver, int row, RowBits cells)
{
    const uint64_t own = (uint64_t)1 << row;
    solver->dirty_rows |= own << 1 | own | own >> 1;
    cell_set_put_row(&solver->changed, row, cell_set_row(&solver->changed, row) | cells);
}

void quick_solver_prove(QuickSolver *solver, int row, RowBits cells)
{
    const RowBits mines = cells & cell_set_row(&solver->hidden_mines, row);
    const RowBits safe = cells & cell_set_row(&solver->hidden_safe, row);
    if (!(mines | safe))
        return;
    cell_set_toggle(&solver->hidden_mines, row, mines);
    cell_set_toggle(&solver->hidden_safe, row, safe);
    cell_set_toggle(&solver->open, row, safe);
    note_change(solver, row, mines | safe);
    solver->progress++;
}

void quick_solver_start(QuickSolver *solver, Grid grid, const CellSet *mines, RowAndColumn first)
{
    *solver = (QuickSolver){.grid = grid, .mines = *mines, .hidden_mines = *mines};
    for (int row = 0; row < grid.rows; row++)
        cell_set_put_row(&solver->hidden_safe, row,
                         low_mask(grid.cols) & ~cell_set_row(mines, row));
    quick_solver_prove(solver, first.row, bit_at(first.col));
}

void quick_solver_flip_hidden(QuickSolver *solver, RowAndColumn place)
{
    const RowBits cell = bit_at(place.col);
    cell_set_toggle(&solver->mines, place.row, cell);
    cell_set_toggle(&solver->hidden_mines, place.row, cell);
    cell_set_toggle(&solver->hidden_safe, place.row, cell);
    note_change(solver, place.row, cell);
}

void quick_solver_remove_proved(QuickSolver *solver, RowAndColumn place)
{
    const RowBits cell = bit_at(place.col);
    cell_set_toggle(&solver->mines, place.row, cell);
    cell_set_toggle(&solver->open, place.row, cell);
    note_change(solver, place.row, cell);
}

static void use_single_numbers(QuickSolver *solver)
{
    while (solver->dirty_rows) {
        uint64_t rows = solver->dirty_rows;
        solver->dirty_rows = 0;
        for (; rows; solver->steps++) {
            const int row = pop_lowest_bit(&rows);
            const RowBits decisive =
                cell_set_row(&solver->open, row) & ~quick_solver_clues(solver, row);
            const RowBits proved = bits_widened(decisive);
            quick_solver_prove(solver, row - 1, proved);
            quick_solver_prove(solver, row, proved);
            quick_solver_prove(solver, row + 1, proved);
        }
    }
}

static Window window_widened(Window window)
{
    const Window wide = bits_widened(window);
    return wide << WINDOW_STRIDE | wide | wide >> WINDOW_STRIDE;
}

/* Two numbers prove the cells that they do not share exactly when those of one number are all mines
 * and those of the other are all safe. Only then do the numbers differ as much as they can. */
static Window proved_by_pairs(const QuickSolver *solver, RowAndColumn clue)
{
    const Window mines = cell_set_window(&solver->hidden_mines, clue, WINDOW_REACH);
    const Window safe = cell_set_window(&solver->hidden_safe, clue, WINDOW_REACH);
    const Window own = BLOCK << (WINDOW_CENTRE - BLOCK_CENTRE);
    Window partners =
        cell_set_window(&solver->open, clue, 2) & window_widened(own & (mines | safe));
    Window proved = 0;
    while (partners) {
        const Window other = BLOCK << (pop_lowest_bit(&partners) - BLOCK_CENTRE);
        const Window unshared = own ^ other;
        const Window blocks_own_mines = unshared & ((own & safe) | (other & mines));
        const Window blocks_own_safe = unshared & ((own & mines) | (other & safe));
        proved |= blocks_own_mines && blocks_own_safe ? 0 : unshared;
    }
    return proved & (mines | safe);
}

static void prove_window(QuickSolver *solver, RowAndColumn centre, Window cells)
{
    while (cells) {
        const int place = pop_lowest_bit(&cells);
        quick_solver_prove(solver, centre.row + place / WINDOW_STRIDE - WINDOW_REACH,
                           bit_at(centre.col + place % WINDOW_STRIDE - WINDOW_REACH));
    }
}

static void use_pairs(QuickSolver *solver)
{
    const CellSet changed = solver->changed;
    solver->changed = (CellSet){0};
    solver->steps += solver->grid.rows;
    for (int row = 0; row < solver->grid.rows; row++) {
        RowBits pending = cell_set_near(&changed, row);
        while (pending && (pending &= quick_solver_clues(solver, row))) {
            const RowAndColumn clue = {row, pop_lowest_bit(&pending)};
            solver->steps += STEPS_PER_CLUE;
            prove_window(solver, clue, proved_by_pairs(solver, clue));
            use_single_numbers(solver);
        }
    }
}

bool quick_solver_advance(QuickSolver *solver, Grade grade)
{
    use_single_numbers(solver);
    for (int before = -1; grade != GRADE_SINGLE && solver->progress != before;) {
        before = solver->progress;
        use_pairs(solver);
    }
    return cell_set_is_empty(&solver->hidden_safe, solver->grid);
}
