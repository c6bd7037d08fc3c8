/* The figures beside a game. During play it shows nothing that depends on the hidden mines. */
#ifndef TUI_BOARD_SIDE_PANEL_H
#define TUI_BOARD_SIDE_PANEL_H

#include "host/board_view.h"
#include "tui/board/cell_look.h"
#include "tui/term/canvas.h"

/* An area without width draws nothing. */
void side_panel_draw(Canvas *canvas, Rect area, const BoardView *view, Selection selection);

#endif
