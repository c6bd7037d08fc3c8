/* A row with a remark, or with letters that name its cells, reads as words. It must not be lost. */
#ifndef FORMATS_PASTED_LOOKALIKE_H
#define FORMATS_PASTED_LOOKALIKE_H

#include "formats/pasted/scanned_line.h"

/* Whether some part of the line is written like `row`, which has `cols` cells. */
bool looks_like_row(const ScannedLine *line, const char *row, int cols);

#endif
