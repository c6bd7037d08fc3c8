/* The ways to cut rows into cells. */
#ifndef FORMATS_PASTED_SPLIT_H
#define FORMATS_PASTED_SPLIT_H

#include "formats/pasted/pasted_board.h"
#include "formats/pasted/scanned_line.h"

typedef struct {
    const ScannedLine *line;
    char *text; /* the line's, with spaces in place of a row number */
} Row;

typedef struct {
    Row *at;
    int count;
    int cols;    /* as the size line or the ruler gives them, or 0 */
    Ruler ruler; /* if the cells can stand under it */
    bool has_numbers;
} Rows;

typedef enum {
    SPLIT_BY_FIELDS, /* a cell between each two separators; an empty one is a space */
    SPLIT_IN_FRAME,  /* a cell at every few characters from the left bar */
    SPLIT_BY_RULER,  /* a cell under each column number */
    SPLIT_BY_SYMBOLS /* a cell for each symbol; spaces only separate */
} SplitKind;

typedef struct {
    SplitKind kind;
    int cols;
    int first; /* the place of the first cell, counted in fields or in characters */
    int step;
} Split;

enum {
    MAX_SPLITS = 20
};

/* All the ways that the rows' separators, frame and ruler suggest. Returns how many there are. */
int splits_of(const Rows *rows, Split splits[MAX_SPLITS]);

/* Sets the board's grid and cells. It fills in the problem only for a split by symbols. */
bool split_apply(Split split, const Rows *rows, PastedBoard *board, Problem *problem);

/* The cause for rows whose spaces may be cells. */
Phrase split_doubt(void);

#endif
