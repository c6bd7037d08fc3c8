/* The full-screen game: one event loop, and a stack of screens. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "tui/screens/screens.h"

typedef struct Tui Tui;

/* NULL where there can be no full screen. The controller must outlive it. */
Tui *tui_open(GameController *controller);
void tui_close(Tui *tui);

/* Runs until the player quits. */
void tui_play(Tui *tui);

/* Takes the screen over. Runs until the player closes it or, if a game was started from it, quits
 * that. */
void tui_show(Tui *tui, Screen *first);

#endif
