/* What the symbols of a pasted board mean. Each of these is a Legend. */
#ifndef FORMATS_PASTED_LEGEND_H
#define FORMATS_PASTED_LEGEND_H

#include "formats/pasted/pasted_board.h"
#include "formats/pasted/symbol.h"

/* Leaves * for a mine, S for the start and . for any other cell. */
Fit legend_of_layout(PastedBoard *board, Problem *problem);

/* The cause for a symbol that may be a mine or a safe cell. */
Phrase layout_doubt(Symbol symbol);

/* Leaves a digit for an open cell and * for any other, and finds the total. */
Fit legend_of_position(PastedBoard *board, Problem *problem);

#endif
