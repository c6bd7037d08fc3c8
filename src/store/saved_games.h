/* The folder of unfinished games: choosing one to resume, and moving out those that are over. */
#ifndef STORE_SAVED_GAMES_H
#define STORE_SAVED_GAMES_H

#include "store/game_file.h"

typedef struct {
    GameFile *file;
    Record *record;
} SavedGame;

/* Claims the game with that ID, or without an ID the newest that no running game holds. Both
 * members are NULL if there is none. A file that cannot be read is skipped with a warning. */
SavedGame saved_games_take(const GameId *id, FileLog *log);

enum {
    RESUMABLE_GAMES = 10
};

/* The games that could be taken, the last played first. */
typedef struct {
    int count;
    struct {
        GameId id;
        GameKind kind;
        Millis time;
        Date date;
    } at[RESUMABLE_GAMES];
} Resumables;

Resumables saved_games_list(void);

/* Sets aside some room on the disk, so that a game can be saved even when the disk is full. */
void saved_games_reserve_room(void);

/* Saves a game that is over, and moves its file to the finished games. */
bool saved_games_finish(GameFile *file, const Record *record, FileLog *log);

/* Frees the file. If it lacks part of the record, both are kept in memory for saved_games_retry. */
void saved_games_close(GameFile *file, const Record *record);

typedef enum {
    SAVED_ALL,
    SAVED_NOWHERE, /* there is no folder that may be written */
    SAVED_NOT_ALL  /* the disk is full or faulty */
} SaveResult;

/* Writes the games that are kept in memory. It costs nothing if there are none. */
SaveResult saved_games_retry(FileLog *log);

/* Completes what a failure or a kill left undone, and abandons all unfinished games except the
 * newest ten. */
void saved_games_tidy(void);

#endif
