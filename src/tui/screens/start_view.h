/* The game screen's first picture: the title and the first question. */
#ifndef TUI_SCREENS_START_VIEW_H
#define TUI_SCREENS_START_VIEW_H

#include "host/game_controller.h"
#include "tui/widgets/prompt.h"

void start_view_draw(Canvas *canvas, const GameController *controller, const Prompt *prompt);

/* The title as a small board, in the middle of the area, if it fits. It also shows off a theme. */
void draw_emblem(Canvas *canvas, Rect area);

#endif
