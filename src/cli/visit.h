/* Running a front end: what playing, replay, review and drill share. */
#ifndef CLI_VISIT_H
#define CLI_VISIT_H

#include "cli/command.h"
#include "tui/tui.h"

typedef struct {
    Host *host;
    Tui *tui; /* NULL in line mode */
} Visit;

/* On the full screen, unless the options ask for line mode or there can be none. */
Visit visit_begin(const Options *options, const Launch *launch);

/* Saves, gives the terminal back, and ends the process if a signal asked for that. */
ExitStatus visit_end(Visit visit);

#endif
