/* A leaderboard's list as lines of text, the same on the screen and on standard output. */
#ifndef TEXT_SCORE_TABLE_H
#define TEXT_SCORE_TABLE_H

#include "formats/score_text.h"
#include "text/translate.h"

Sentence score_table_heading(void);
Sentence score_table_row(int rank, const Score *score);

#endif
