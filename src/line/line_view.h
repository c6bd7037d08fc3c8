/* What line mode prints. */
#ifndef LINE_LINE_VIEW_H
#define LINE_LINE_VIEW_H

#include "host/game_controller.h"

/* The status line, the board and, at the end, the closing line. */
void line_view_print(const BoardView *view, bool with_board);

void line_view_board(const Game *game);

/* What stands before a question when there is nothing else to say: its range or further answers. */
Sentence line_view_further_answers(const GameController *controller);

void line_view_odds(const Game *game, const Odds *odds);

void line_view_help(void);

#endif
