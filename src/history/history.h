/* A summary of every finished game. The leaderboard, the statistics, the list of games, the daily
 * streak, the race and the coach are all drawn from it.
 *
 * A game's file is the fact. The files `history` and `scores` only save us from reading them all,
 * and a game that they lack is put back. A line whose game file is gone still counts. */
#ifndef HISTORY_HISTORY_H
#define HISTORY_HISTORY_H

#include "base/progress.h"
#include "base/text_set.h"
#include "coach/summary.h"
#include "store/journal.h"

/* Imported games are kept apart from those that were played here. */
typedef enum {
    GAMES_PLAYED,
    GAMES_IMPORTED,
    GAMES_ALL
} GameSource;

/* Zeroed, it is empty. */
typedef struct {
    GameSummary *games; /* in no order; see game_list.h */
    int length;
    int capacity;
    TextSet ids; /* the index of an ID is that of its game */
} History;

/* False if a summary file cannot be read; the history then has what the other files give. If
 * `progress` stops the work, some of the games that had to be put back are missing. */
bool history_load(History *history, GameSource source, Progress progress, FileLog *log);
void history_release(History *history);

/* NULL if the game is not there. */
const GameSummary *history_find(const History *history, GameId id);

/* Adds a game in memory only, and returns the summary that counts for its ID. */
const GameSummary *history_add(History *history, const GameSummary *game);

/* Adds games, all played or all imported, to the summary files. */
bool history_store(const GameSummary *games, int count, FileLog *log);

/* Puts a stored game under another name. */
bool history_rename(GameId id, Name name, FileLog *log);

/* Does not read the list. */
bool history_has_imported(void);

#endif
