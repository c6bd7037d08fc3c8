/* The title line above a board: what is being played, the counters and the face. */
#ifndef TUI_BOARD_STATUS_BAR_H
#define TUI_BOARD_STATUS_BAR_H

#include "host/board_view.h"
#include "tui/term/canvas.h"

typedef enum {
    MOOD_NONE, /* there is no face */
    MOOD_SMILING,
    MOOD_TENSE, /* a mouse button is held on a cell */
    MOOD_WON,
    MOOD_LOST
} Mood;

/* `note` stands after the subject and the remark, if there is room. A picture of the face may take
 * up to `face_lines` lines. */
void status_bar_draw(Canvas *canvas, const BoardView *view, Sentence note, Mood mood,
                     int face_lines);

#endif
