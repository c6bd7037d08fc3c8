/* The lines of the files `history` and `scores`, described in docs/files.md. */
#ifndef FORMATS_OWN_SUMMARY_TEXT_H
#define FORMATS_OWN_SUMMARY_TEXT_H

#include "base/buffer.h"
#include "coach/summary.h"
#include "formats/io/text_reader.h"

void history_line_write(const GameSummary *game, Buffer *out);

/* Reads a line of either version, because a file begun as version 1 goes on with version 2. */
bool history_line_parse(TextLine line, GameSummary *game);

/* These are for ranked wins. A score gives a summary that is not complete. */
void score_line_write(const GameSummary *game, Buffer *out);
bool score_line_parse(TextLine line, GameSummary *game);

#endif
