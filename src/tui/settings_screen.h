/* The settings. Each change applies and is saved at once. */
#ifndef TUI_SETTINGS_SCREEN_H
#define TUI_SETTINGS_SCREEN_H

#include "host/host.h"
#include "tui/screen.h"

Screen *settings_screen_new(Host *host);

#endif
