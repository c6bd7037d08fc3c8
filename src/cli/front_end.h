/* Starts and ends the full screen or line mode. */
#ifndef CLI_FRONT_END_H
#define CLI_FRONT_END_H

#include "cli/options.h"
#include "cli/output.h"
#include "tui/tui.h"

typedef struct {
    GameController *controller;
    Tui *tui; /* NULL in line mode */
} FrontEnd;

/* On the full screen, unless the options ask for line mode or the terminal has none. */
FrontEnd front_end_open(const Options *options, NextGame next);

/* For a command that can also just print its answer. False, and nothing open, if it should. */
bool front_end_open_screen(FrontEnd *front_end, const Options *options);

/* Saves, gives the terminal back, and ends the process if a signal asked for that. */
ExitStatus front_end_close(FrontEnd front_end);

/* Opens a front end, plays until the player quits, and closes it. `first` is as for
 * game_controller_start. */
ExitStatus front_end_play(const Options *options, NextGame next, CommandKind first);

#endif
