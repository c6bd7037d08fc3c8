/* The page that games, drills and replays share: a status bar, the board, and under it the
 * messages, the prompt and the buttons. */
#ifndef TUI_BOARD_BOARD_PAGE_H
#define TUI_BOARD_BOARD_PAGE_H

#include "tui/board/board_input.h"
#include "tui/widgets/widgets.h"

/* Draws the page for the input controller's `view`. After a game, the buttons become choices.
 * `advice`, unless NULL, is for a new player, and shows while the messages leave room. Where the
 * controller asks no question, the prompt's line is left empty for the caller, and is returned. */
Rect board_page_draw(Canvas *canvas, BoardInput *input, const BoardView *view, PushButton *buttons,
                     int button_count, const char *advice);

/* If the key only moves the cursor to a cell in view, moves it there on the page as last drawn. */
bool board_page_move_cursor(Canvas *canvas, BoardInput *input, const BoardView *view, Key key);

#endif
