/* The history summed up, with a chart of the chosen level's recent times. */
#ifndef TUI_STATS_SCREEN_H
#define TUI_STATS_SCREEN_H

#include "tui/screen.h"

Screen *stats_screen_new(void);

#endif
