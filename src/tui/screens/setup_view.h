/* The game screen's picture during set-up: the question on the first line, and under it every
 * answer as something to click. */
#ifndef TUI_SCREENS_SETUP_VIEW_H
#define TUI_SCREENS_SETUP_VIEW_H

#include "host/game_controller.h"
#include "tui/widgets/prompt.h"

void setup_view_draw(Canvas *canvas, const GameController *controller, const Prompt *prompt);

#endif
