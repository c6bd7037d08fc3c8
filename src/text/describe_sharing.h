/* Texts about a race, and a game's result to send to a friend. */
#ifndef TEXT_DESCRIBE_SHARING_H
#define TEXT_DESCRIBE_SHARING_H

#include "base/buffer.h"
#include "coach/race.h"
#include "text/translate.h"

#define SHARE_COMMAND "minesweeper --code "

/* One line to paste into a chat, ending in the command that plays the same board. The game has
 * ended, with its mines placed. */
void describe_to_share(const Record *record, Buffer *out);

/* A recording need not have a name. */
const char *rival_name(const Racer *rival);

/* What there is to beat. */
Sentence describe_rival(const Racer *rival);

/* As in "1.2 s ahead". */
Sentence describe_lead(const Race *race);

/* Both racers' progress, and the lead. */
Sentence describe_race(const Race *race);

/* For a game that has ended. */
Sentence describe_race_end(const Race *race);
Sentence describe_stages(const Race *race);

/* As in "25-50%", and in "+1.2 s" for time that was won. */
Sentence describe_stage(Stage stage);
Sentence describe_gain(Millis gain);

#endif
