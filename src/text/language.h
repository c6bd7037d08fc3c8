/* Which language the player reads. */
#ifndef TEXT_LANGUAGE_H
#define TEXT_LANGUAGE_H

#include "play/settings.h"

/* For the whole process, from now on. Without UTF-8 it is English whatever is asked. */
void language_choose(Language language);

/* The player's language for an English string. */
const char *tr(const char *english) __attribute__((format_arg(1)));

#endif
