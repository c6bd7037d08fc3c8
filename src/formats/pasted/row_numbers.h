/* The numbers that may stand beside the rows of a pasted board. */
#ifndef FORMATS_PASTED_ROW_NUMBERS_H
#define FORMATS_PASTED_ROW_NUMBERS_H

#include "formats/pasted/split.h"

/* The row's first word as a number, or -1. */
int row_number(const Rows *rows, int index);

/* How many rows, from the top, begin with their number. */
int count_numbered_rows(const Rows *rows);

/* A first column that counts up to 3 is not cells: a corner beside an open cell is at most 2. */
bool counts_past_two(const Rows *rows);

/* They may stand on both sides. A 0 above them is the ruler's corner. */
void take_off_row_numbers(Rows *rows);

#endif
