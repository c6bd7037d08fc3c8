/* The title line above a board: what is being played, the counters and the face. */
#ifndef TUI_BOARD_STATUS_BAR_H
#define TUI_BOARD_STATUS_BAR_H

#include "host/board_view.h"
#include "tui/term/canvas.h"

/* `note` stands after the subject and the remark, if there is room. `face` may be FIGURE_NONE. A
 * picture of it may take up to `face_lines` lines. */
void status_bar_draw(Canvas *canvas, const BoardView *view, Sentence note, FigureKind face,
                     int face_lines);

#endif
