/* A layout as text: a line ROWS COLS, then rows of * (mine), ? or . (safe) and S (start).
 * It is also read in the other ways that people paste it. */
#ifndef FORMATS_BOARDS_LAYOUT_TEXT_H
#define FORMATS_BOARDS_LAYOUT_TEXT_H

#include "base/buffer.h"
#include "core/layout.h"
#include "formats/io/grid_text.h"

/* Reads the next layout, and no line after it if it has a size line. The caller frees it. */
ReadResult layout_text_read(TextReader *reader, int max_side, Layout **layout, Problem *problem);

/* Reads the first layout of a file that must have one. NULL on failure. */
Layout *layout_text_read_first(TextReader *reader, int max_side, Problem *problem);

/* The layout with a mine wherever a cell's symbol is one of `mine_symbols`. */
Layout *layout_of_symbols(Grid grid, const char *symbols, const char *mine_symbols);

/* Sets a cell from its symbol. False for an unknown one, or for a second start. */
bool layout_text_set_cell(Layout *layout, Cell cell, char symbol);

void layout_text_write(const Layout *layout, Buffer *out);

/* Writes only the rows, separated by the character `between`. */
void layout_text_write_rows(const Layout *layout, char between, Buffer *out);

#endif
