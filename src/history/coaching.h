/* Chooses the stored games that the coach looks at, and assesses them. */
#ifndef HISTORY_COACHING_H
#define HISTORY_COACHING_H

#include "coach/assessment.h"
#include "history/game_list.h"

/* Zeroed, it asks for the most played level of the games that were played here. */
typedef struct {
    GameSource source;
    GameFilter filter;
} CoachQuery;

typedef struct {
    Level level;
    bool omits_imported; /* there are imported games, and they are not counted here */
    Assessment assessment;
    GameId examples[MAX_ADVICE]; /* the game that shows each piece of advice */
} Coaching;

/* Takes the last MAX_LOGGED_GAMES by date, and passes over those that cannot be read. False if the
 * history cannot be read. */
bool coaching_load(Coaching *coaching, CoachQuery query, Progress progress, FileLog *log);

#endif
