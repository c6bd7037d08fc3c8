/* The dialogue as plain lines, with no escape codes: for scripts, bots and screen readers. */
#ifndef LINE_LINE_MODE_H
#define LINE_LINE_MODE_H

#include "host/game_controller.h"

/* These go on until the player quits, the input ends or the output fails. */
void line_mode_play(GameController *main_controller);
void line_mode_drill(GameController *main_controller, Pattern pattern);

#endif
