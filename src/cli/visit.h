/* Running a front end: what playing, replay, review and drill share. */
#ifndef CLI_VISIT_H
#define CLI_VISIT_H

#include "cli/command.h"
#include "tui/tui.h"

typedef struct {
    Host *host;
    Tui *tui; /* NULL in line mode */
} Visit;

/* The player's settings, as the options change them. Reports wrong usage. */
bool visit_settings(const Options *options, Settings *settings);

/* On the full screen unless --plain is given or there can be none. */
Visit visit_begin(const Options *options, const Launch *launch);

/* Saves, gives the terminal back, and ends the process if a signal asked for that. */
ExitStatus visit_end(Visit visit);

#endif
