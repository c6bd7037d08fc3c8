/* The settings file, overridden by the options. */
#ifndef CLI_PREFERENCES_H
#define CLI_PREFERENCES_H

#include "cli/options.h"

/* Fills in the options' config. Returns what is wrong with an option's value, if anything. */
Phrase preferences_load(Options *options);

#endif
