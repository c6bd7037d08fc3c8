/* The lines of a text that belong to its next board. Only what is certain is settled here: a line
 * that may or may not be a row is kept. */
#ifndef FORMATS_PASTED_PASSAGE_H
#define FORMATS_PASTED_PASSAGE_H

#include "formats/pasted/pasted_board.h"
#include "formats/pasted/scanned_line.h"

typedef struct {
    ScannedLine *at;
    int count;
    int capacity;
} Lines;

typedef struct {
    Lines lines;      /* of symbols, and fillers */
    Lines left_out;   /* the words and titles above them, and the words below */
    GridHeading size; /* its line is 0 if there is none, and its mines may be NOT_STATED */
    int last_line;    /* that was read */
    Ruler ruler;
    Captions captions;
    int number; /* that stands alone above the board */
    int number_line;
    MinesKind number_kind;
} Passage;

/* After a size line and plain rows, it reads no further. Release the passage in any case. */
ReadResult passage_read(TextReader *reader, BoardRequest request, Passage *passage,
                        Problem *problem);
void passage_release(Passage *passage);

/* Call it after a board of that size. It looks one line ahead, and refuses a further row. */
bool passage_check_end(TextReader *reader, Grid grid, Problem *problem);

#endif
