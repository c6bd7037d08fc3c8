/* The terminal modes that ncurses does not manage for us: mouse reports, bracketed paste and flow
 * control. While they are on, even a crash puts the terminal back as it was. */
#ifndef TUI_TERM_TTY_MODES_H
#define TUI_TERM_TTY_MODES_H

#include "base/buffer.h"

/* Synchronized output. A terminal that lacks it ignores these. */
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"

/* Call before ncurses changes anything. */
void tty_modes_remember(void);

/* The caller then sends `codes`. `reset_codes` is what else a crash must send, to leave the
 * alternate screen and the like. */
void tty_modes_on(Buffer *codes, const char *reset_codes);
void tty_modes_off(void);

/* Writes to the terminal at once, and not through ncurses. */
void tty_send(const char *text);

#endif
