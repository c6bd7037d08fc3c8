/* A theme file: a line `role = style` or `tile-symbol = character` for whatever it changes.
 * data/themes/default.theme names them all. */
#ifndef TUI_THEME_TEXT_H
#define TUI_THEME_TEXT_H

#include "formats/assignment.h"
#include "tui/theme.h"

/* Lays every line that is right over `theme`. */
void theme_text_read(TextReader *reader, Theme *theme, Complaints *complaints);

#endif
