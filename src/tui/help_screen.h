/* How to play: the rules, the mouse, the keys and the words. */
#ifndef TUI_HELP_SCREEN_H
#define TUI_HELP_SCREEN_H

#include "tui/screen.h"

Screen *help_screen_new(void);

#endif
