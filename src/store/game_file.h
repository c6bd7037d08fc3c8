/* The file of one game. Whoever has an unfinished one open holds its lock, so no two processes play
 * the same game. */
#ifndef STORE_GAME_FILE_H
#define STORE_GAME_FILE_H

#include "play/name.h"
#include "play/record.h"
#include "store/paths.h"

#define UNFINISHED_FOLDER "unfinished"
#define FINISHED_FOLDER "games"
#define IMPORTED_FOLDER "imported"
#define RECORD_ENDING ".msr"

typedef struct GameFile GameFile;

/* Nothing reaches the disk before the first update. */
GameFile *game_file_new(GameId id);

/* Opens and locks an existing file. NULL if a running game holds the lock, or if the file cannot be
 * opened; only the second case is logged. */
GameFile *game_file_claim(GameId id, FileLog *log);

/* Leaves the file where it is. */
void game_file_free(GameFile *file);

/* The record in a claimed file. NULL on failure. */
Record *game_file_read(GameFile *file, FileLog *log);

/* The record of an unfinished game, even one that is being played; or NULL. It takes no lock. */
Record *game_file_peek(GameId id);

/* Appends the part of the record that is not yet in the file, even after a failed write. */
bool game_file_update(GameFile *file, const Record *record, FileLog *log);

/* Whether all of the record has been written. */
bool game_file_holds(const GameFile *file, const Record *record);

/* Whether the last update failed because the disk had no room, or another fault, and not because
 * there is no folder that may be written. */
bool game_file_hit_disk_fault(const GameFile *file);

/* Another machine may play its own copy of an unfinished game to an end. So only the process that
 * began the game ends it under its first ID, and no ending's file can replace that of another. */
GameId game_file_final_id(const GameFile *file, const Record *record);

/* Syncs the file, and moves it to the finished games. It never replaces another file. */
bool game_file_finish(GameFile *file, const Record *record, FileLog *log);

/* Notes that an unfinished game was reviewed, even while another process plays it. If that costs
 * the game its rank, or fails, a warning says so. */
void game_file_note_review(GameId id, FileLog *log);

/* Whether the game was reviewed, or any copy of it had help. */
bool game_file_had_help(GameId id);

GameId game_file_id(const GameFile *file);

/* Whether a game that is over has its file. The second also takes the ID that it had before. */
bool game_file_exists(GameId id);
bool game_file_has_ended(GameId id);

bool game_file_path(const char *folder, GameId id, Path *path, FileLog *log);

/* For a game that is over: one that was played here, or an imported one. */
bool game_file_final_path(GameId id, Path *path, FileLog *log);

/* That game's record. NULL on failure. */
Record *game_file_load(GameId id, FileLog *log);

#endif
