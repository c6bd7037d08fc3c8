/* How the player has done at each drill, kept apart from the history. */
#ifndef STORE_PRACTICE_H
#define STORE_PRACTICE_H

#include "base/date_time.h"
#include "play/name.h"
#include "store/journal.h"

/* What is practised: a game's ID and the index of the event that was a mistake, a lesson's name and
 * 0, or a name for a pattern's cases and the number of one. */
typedef struct {
    GameId source;
    int event;
} Exercise;

enum {
    NOT_TIMED = -1
};

typedef struct {
    Exercise exercise;
    bool was_right; /* at the first try, and without a hint */
    Millis time;    /* of a right answer; or NOT_TIMED */
    bool was_slow;
} Attempt;

/* Others may read the members. */
typedef struct {
    EntryReader reader;
    Attempt *attempts; /* the oldest first */
    int length;
    int capacity;
} Practice;

/* Attempts that cannot be read are left out. */
Practice *practice_load(FileLog *log);
void practice_free(Practice *practice);

/* How often in a row it has now been solved, neither wrongly nor slowly. */
int practice_streak(const Practice *practice, Exercise exercise);

/* The median time of the last right answers from this source. NOT_TIMED if there are too few. */
Millis practice_usual_time(const Practice *practice, GameId source);

bool practice_add(Practice *practice, Attempt attempt, FileLog *log);

#endif
