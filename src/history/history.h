/* A summary of every finished game. The leaderboard, the statistics, the list of games, the daily
 * streak, the race and the coach are all drawn from it.
 *
 * A game's file is the fact. The files `history` and `scores` only save us from reading them all,
 * and a game that they lack is put back. A line whose game file is gone still counts. */
#ifndef HISTORY_HISTORY_H
#define HISTORY_HISTORY_H

#include "base/progress.h"
#include "coach/summary.h"
#include "store/game_file.h"

/* Imported games are kept apart from those that were played here. */
typedef enum {
    GAMES_ALL,
    GAMES_PLAYED,
    GAMES_IMPORTED
} GameSource;

/* False if a summary file cannot be read; the history then has what the other files give. If
 * `progress` stops the work, some of the games that had to be put back are missing. */
bool history_load(History *history, GameSource source, Progress progress, FileLog *log);
void history_release(History *history);

/* The ending that counts for that game, or NULL. It looks at each game in turn. */
const GameSummary *history_find(const History *history, GameId id);

/* Adds a game in memory only. */
void history_add(History *history, const GameSummary *game);

/* Saves a game that is over, and adds it to the summary files. Returns whether its result is on the
 * disk, in either place. A failure to save the game's own file is an error even then. */
bool history_finish_game(GameFile *file, const Record *record, FileLog *log);

/* Adds games whose files are all in one folder, played or imported, to that folder's summary. */
bool history_store_lines(const GameSummary *games, int count, FileLog *log);

/* Puts a stored game under another name. */
bool history_rename(GameId id, Name name, FileLog *log);

/* Does not read the list. */
bool history_has_imported(void);

#endif
