/* The settings file, described in the manual page. */
#ifndef FORMATS_OWN_SETTINGS_TEXT_H
#define FORMATS_OWN_SETTINGS_TEXT_H

#include "base/buffer.h"
#include "formats/io/assignment.h"
#include "play/settings.h"

/* Applies every valid line. Returns the number of the line that set the theme, or 0, because only
 * the caller can check that the theme exists. */
int settings_text_read(TextReader *reader, Settings *settings, Warnings *warnings);

/* Copies the file with one setting changed, and every other line as it was. False if the file
 * could not be read to its end. */
bool settings_text_change(TextReader *reader, const Setting *setting, const char *value,
                          Buffer *out, Problem *problem);

#endif
