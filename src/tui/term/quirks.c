#include "tui/term/quirks.h"

#include "base/memory.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define NAMED(name) "P>|" name

/* A row applies if a reply begins as it says, or if all that it says of the environment is true.
 * `term` and `program` are patterns, as in the shell. */
typedef struct {
    Quirks quirks;
    const char *reply;
    const char *term;     /* TERM */
    const char *program;  /* TERM_PROGRAM */
    const char *variable; /* is set */
} KnownTerminal;

static const KnownTerminal known[] = {
    /* These may answer for the terminal outside them, but do not keep its pictures in place. */
    {{.spoils_pictures = true}, NAMED("tmux"), .variable = "TMUX"},
    {{.spoils_pictures = true}, .term = "tmux*"},
    {{.spoils_pictures = true}, .variable = "STY"},
    {{.spoils_pictures = true}, .term = "screen*"},
    {{.spoils_pictures = true}, NAMED("Zellij"), .variable = "ZELLIJ"},

    /* xterm.js rounds the width of a character, and deletes a whole image with one of its places.
     */
    {{.spoils_pictures = true, .keeps_right_button = true}, NAMED("xterm.js"), .program = "vscode"},
    /* Its version 6.0 gives no name, but its add-on for images lists these features. */
    {{.spoils_pictures = true, .keeps_right_button = true}, "[?62;4;9;22c", .program = "vscode"},
    /* The pictures of iTerm2 have not been tried. */
    {{.spoils_pictures = true, .keeps_right_button = true},
     NAMED("iTerm2"),
     .program = "iTerm.app"},

    {{.has_slash_as_f2 = true}, .term = "putty*"},

    /* They have 256 colours, but their usual TERM promises only eight. */
    {{.terminfo = "xterm-256color"}, .term = "xterm", .variable = "XTERM_VERSION"},
    {{.terminfo = "mlterm-256color"}, .term = "mlterm"},
};

static bool allows(const char *pattern, const char *variable)
{
    const char *value = getenv(variable);
    return !pattern || (value && fnmatch(pattern, value, 0) == 0);
}

static void add(Quirks *quirks, Quirks more)
{
    quirks->spoils_pictures |= more.spoils_pictures;
    quirks->keeps_right_button |= more.keeps_right_button;
    quirks->has_slash_as_f2 |= more.has_slash_as_f2;
    quirks->terminfo = more.terminfo ? more.terminfo : quirks->terminfo;
}

Quirks quirks_from_environment(void)
{
    Quirks quirks = {0};
    for (const KnownTerminal *row = known; row < known + COUNT_OF(known); row++) {
        if (allows(row->term, "TERM") && allows(row->program, "TERM_PROGRAM") &&
            (!row->variable || getenv(row->variable)))
            add(&quirks, row->quirks);
    }
    return quirks;
}

void quirks_read_reply(Quirks *quirks, const char *reply)
{
    for (const KnownTerminal *row = known; row < known + COUNT_OF(known); row++) {
        if (row->reply && strncmp(reply, row->reply, strlen(row->reply)) == 0)
            add(quirks, row->quirks);
    }
}
