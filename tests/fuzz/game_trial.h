/* Doing with a game all that the program can do with one. */
#ifndef FUZZ_GAME_TRIAL_H
#define FUZZ_GAME_TRIAL_H

#include "formats/format.h"

/* Summarises it, reviews it if it is small, and writes it in every format and reads that back. */
void game_trial(const Record *record);

/* The same for the game in a file, if it is not refused. */
void game_trial_of_file(const char *name, Document *document);

#endif
