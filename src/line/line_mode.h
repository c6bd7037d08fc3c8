/* The dialogue as plain lines, with no escape codes: for scripts, bots and screen readers. */
#ifndef LINE_LINE_MODE_H
#define LINE_LINE_MODE_H

#include "host/host.h"

/* Plays until the player quits, the input ends or the output fails. */
void line_mode_run(Host *host);

#endif
