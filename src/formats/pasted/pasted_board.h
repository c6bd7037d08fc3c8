/* Reads a board as people paste it, in four steps:
 *
 *   passage.h   finds the lines that belong to the board, and what is said around them;
 *   reading.h   lists the few ways in which those lines can be rows;
 *   split.h     lists the few ways in which those rows can be cells;
 *   legend.h    gives the symbols a meaning, and rejects a board that cannot be.
 *
 * There is an answer only if exactly one board is left, and no line that was left out looks like
 * one of its rows (lookalike.h). */
#ifndef FORMATS_PASTED_PASTED_BOARD_H
#define FORMATS_PASTED_PASTED_BOARD_H

#include "base/buffer.h"
#include "formats/io/grid_text.h"
#include "formats/pasted/caption.h"

typedef struct {
    Grid grid;
    Buffer cells; /* a Symbol for each; the legend turns them into this game's own */
    int total;    /* of mines, or NOT_STATED; the legend takes it from the captions if it must */
    Captions captions;
    bool has_size_line;
    bool has_total_in_size_line;
    int first_line;
    int row_lines[GRID_MAX_SIDE];
} PastedBoard;

typedef enum {
    FIT_NONE,     /* no such board can be */
    FIT_IN_DOUBT, /* it can be, but the text does not say enough */
    FIT_WHOLE
} Fit;

/* Fills in the problem unless the fit is whole. */
typedef Fit Legend(PastedBoard *board, Problem *problem);

typedef struct {
    Legend *legend;
    int max_side;
    bool needs_total;
    int total; /* what the user gave apart from the text, or NOT_STATED */
} BoardRequest;

#endif
