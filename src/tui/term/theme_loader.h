/* Finds themes, shipped or the player's own, and fits them to the terminal. */
#ifndef TUI_TERM_THEME_LOADER_H
#define TUI_TERM_THEME_LOADER_H

#include "formats/io/assignment.h"
#include "host/messages.h"
#include "play/name.h"
#include "tui/term/theme.h"

/* What the terminal can show. */
typedef struct {
    int colours;
    bool unicode;
} TerminalAbilities;

enum {
    THEMES_MAX = 64
};

typedef struct {
    int count;
    Name names[THEMES_MAX];
} ThemeList;

/* A shipped theme or the player's own, fitted to the terminal; for an unknown name, the default. */
Theme theme_load(const char *name, TerminalAbilities abilities, Messages *warnings);

bool theme_exists(const char *name);

/* The shipped ones, then the player's. */
ThemeList theme_list(void);

/* A theme file has a line `role = style` or `tile-symbol = character` for whatever it changes.
 * data/themes/default.theme names them all. This lays every line that is right over `theme`. */
void theme_text_read(TextReader *reader, Theme *theme, Warnings *warnings);

#endif
