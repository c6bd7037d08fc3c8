/* The history summed up, for each level and mode. */
#ifndef HISTORY_STATS_H
#define HISTORY_STATS_H

#include "history/history.h"

enum {
    RECENT_WINS = 64,
    SIZES_KEPT = 8 /* of each customized row: those played last */
};

typedef struct {
    Level level;
    Mode mode;
    Rules size; /* `mines` is 0 unless only customized games of this size are counted */
    int games;
    int wins;
    int streak;
    int best_streak;

    /* The times leave out the wins whose time is void. */
    int timed_wins;
    Millis best; /* these three may be NOT_KNOWN */
    Millis median;
    Millis best_no_flag;
    double best_speed;          /* 3BV a second, or NAN */
    Millis recent[RECENT_WINS]; /* the latest last */
    int recent_count;
} LevelStats;

/* Only the levels and modes that have been played. After a customized one come its sizes. */
typedef struct {
    LevelStats *levels;
    int count;
    int capacity;
    bool omits_imported; /* there are imported games, and they are not counted here */
} Stats;

/* Reports as history_load does. After an error the result is empty. */
bool stats_load(Stats *stats, GameSource source, Progress progress, FileLog *log);
void stats_release(Stats *stats);

#endif
