/* Adds games to the folder of imported games, each only once. An import may be killed at any time,
 * and the next one does what is missing. */
#ifndef HISTORY_IMPORT_BATCH_H
#define HISTORY_IMPORT_BATCH_H

#include "base/buffer.h"
#include "history/history.h"

/* A game that is ready to be added. */
typedef struct {
    uint64_t fingerprint;
    GameSummary summary;
    Buffer text; /* of its file */
} NewGame;

typedef enum {
    IMPORT_ADDED,
    IMPORT_DUPLICATE, /* it was imported before, or played here */
    IMPORT_NOT_SAVED
} ImportResult;

typedef struct ImportBatch ImportBatch;

/* This is most of the work, and several threads may do it at once. It refuses a game that has not
 * begun, and one of our own that can still be played. */
bool new_game_prepare(NewGame *game, const Record *record, Problem *problem);
void new_game_release(NewGame *game);

/* Waits until no other import runs. NULL on failure. */
ImportBatch *import_batch_open(Progress progress, FileLog *log);
ImportResult import_batch_add(ImportBatch *batch, const NewGame *game, FileLog *log);

/* Puts the last games on the disk, and frees the batch. */
bool import_batch_close(ImportBatch *batch, FileLog *log);

#endif
