/* The full-screen game. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "host/host.h"
#include "tui/screen.h"

typedef struct Tui Tui;

/* NULL where there can be no full screen. The host must outlive it. */
Tui *tui_open(Host *host);
void tui_close(Tui *tui);

/* The one event loop. Takes the screen over, and runs until it closes or the player quits. */
void tui_run(Tui *tui, Screen *first);

#endif
