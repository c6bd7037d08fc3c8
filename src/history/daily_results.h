/* How the player has done on the daily boards. Only the first try at each board counts. */
#ifndef HISTORY_DAILY_RESULTS_H
#define HISTORY_DAILY_RESULTS_H

#include "history/history.h"

/* From the worst to the best. */
typedef enum {
    DAILY_UNTRIED,
    DAILY_UNFINISHED,
    DAILY_HELPED, /* won, but with help, or after another try had shown the mines */
    DAILY_NOT_WON,
    DAILY_WON
} DailyStatus;

typedef struct {
    DailyStatus status;
    Millis time;
    GameId game;
} DailyTry;

typedef struct {
    DailyTry today[LEVEL_COUNT]; /* under `customized`, the first try on any such board */
    int streak; /* days in a row with DAILY_WON on some level, up to today or yesterday */
} DailyResults;

/* These also read the unfinished games. A try begins with its first move, even a mark, because from
 * then on there is a file that shows the mines. */
DailyResults daily_results_of(const History *history, Date today);
DailyTry daily_first_try(const History *history, Date today, Rules rules);

/* Whether another try at this game's daily board may have shown its mines. The first try of another
 * machine has not, for as long as it is unfinished and without help. */
bool daily_was_shown_elsewhere(const History *history, const GameSummary *game);

#endif
