/* What a line of words beside a board may hide: a row with a remark or with letters that name its
 * cells, or another meaning for a symbol. */
#ifndef FORMATS_PASTED_LOOKALIKE_H
#define FORMATS_PASTED_LOOKALIKE_H

#include "formats/pasted/scanned_line.h"

/* Whether some part of the line is written like `row`, which has `cols` cells. */
bool looks_like_row(const ScannedLine *line, const char *row, int cols);

/* The symbol that the line calls a mine, as in "o = mine", unless it is one anyway; or NO_SYMBOL.
 */
Symbol symbol_called_mine(const ScannedLine *line);

#endif
