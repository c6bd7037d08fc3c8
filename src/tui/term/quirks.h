/* All that is known about particular terminals. docs/install.md lists those that were tried. */
#ifndef TUI_TERM_QUIRKS_H
#define TUI_TERM_QUIRKS_H

#include <stdbool.h>

/* "What is your name?" Unlike the environment, the reply also comes through ssh. */
#define NAME_QUESTION "\033[>q"

/* A zeroed one is a terminal that does what it says. */
typedef struct {
    bool spoils_pictures;    /* though it says that it can show them */
    bool keeps_right_button; /* for its own menu, or to paste */
    bool has_slash_as_f2;    /* on the numeric keypad */
    const char *terminfo;    /* an entry that describes it better than TERM does; or NULL */
} Quirks;

Quirks quirks_from_environment(void);

/* Adds the quirks of the terminal that gives this reply, if it is a known one. */
void quirks_read_reply(Quirks *quirks, const char *reply);

#endif
