/* How to play: the rules, the mouse, the keys and the words. */
#ifndef TUI_HELP_SCREEN_H
#define TUI_HELP_SCREEN_H

#include "host/host.h"
#include "tui/screen.h"

Screen *help_screen_new(Host *host);

#endif
