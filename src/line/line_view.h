/* What line mode prints. */
#ifndef LINE_LINE_VIEW_H
#define LINE_LINE_VIEW_H

#include "host/host.h"

/* The status line, the board and, at the end, the closing line. */
void line_view_game(const Match *match);

/* The question, under the line that goes with it. */
void line_view_question(const Host *host);

void line_view_odds(const Game *game, const Odds *odds);

void line_view_help(void);

#endif
