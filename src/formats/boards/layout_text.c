#include "formats/boards/layout_text.h"

#include "base/memory.h"
#include "formats/pasted/legend.h"
#include "formats/pasted/passage.h"
#include "formats/pasted/reading.h"

#include <string.h>

Layout *layout_of_symbols(Grid grid, const char *symbols, const char *mine_symbols)
{
    Layout *layout = abort_if_null(layout_new(grid));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        layout_set_mine(layout, cell, strchr(mine_symbols, symbols[cell]) != NULL);
    return layout;
}

bool layout_text_set_cell(Layout *layout, Cell cell, char symbol)
{
    if (symbol == '*')
        layout_set_mine(layout, cell, true);
    else if ((symbol == 'S' || symbol == 's') && layout_start(layout) == NO_CELL)
        layout_set_start(layout, cell);
    else
        return symbol == '?' || symbol == '.';
    return true;
}

ReadResult layout_text_read(TextReader *reader, int max_side, Layout **layout, Problem *problem)
{
    PastedBoard board;
    const BoardRequest request = {legend_of_layout, max_side, false, NOT_STATED};
    const ReadResult result = pasted_board_read(reader, request, &board, problem);
    *layout = result == READ_ONE ? abort_if_null(layout_new(board.grid)) : NULL;
    for (Cell cell = 0; *layout && cell < board.cells.length; cell++)
        layout_text_set_cell(*layout, cell, board.cells.bytes[cell]);
    buffer_release(&board.cells);
    return result;
}

Layout *layout_text_read_first(TextReader *reader, int max_side, Problem *problem)
{
    Layout *layout = NULL;
    const ReadResult result = layout_text_read(reader, max_side, &layout, problem);
    if (result == READ_END)
        text_reader_refuse_end(reader, problem, phrase("the file is empty: it holds no board"));
    if (result == READ_ONE && passage_check_end(reader, layout_grid(layout), problem))
        return layout;
    layout_free(layout);
    return NULL;
}

static char symbol_of(const Layout *layout, Cell cell)
{
    if (layout_is_mine(layout, cell))
        return '*';
    return cell == layout_start(layout) ? 'S' : '?';
}

void layout_text_write_rows(const Layout *layout, char between, Buffer *out)
{
    const Grid grid = layout_grid(layout);
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (cell > 0 && grid_col(grid, cell) == 0)
            buffer_add_char(out, between);
        buffer_add_char(out, symbol_of(layout, cell));
    }
}

void layout_text_write(const Layout *layout, Buffer *out)
{
    buffer_format(out, "%d %d\n", layout_grid(layout).rows, layout_grid(layout).cols);
    layout_text_write_rows(layout, '\n', out);
    buffer_add_char(out, '\n');
}
