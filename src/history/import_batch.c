#include "history/import_batch.h"

#include "base/memory.h"
#include "base/text_set.h"
#include "formats/format.h"
#include "formats/recordings/fingerprint.h"
#include "history/game_list.h"
#include "store/file.h"
#include "store/game_file.h"
#include "system/platform.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    GAMES_PER_SYNC = 2000,
    COARSE_MILLIS = 10 /* some formats keep only hundredths of a second */
};

struct ImportBatch {
    int lock;
    TextSet ids;
    History waiting; /* the games whose files are written, but not yet synced */
    bool has_added;
    History played;
    GameList played_by_time; /* to find a game that was played here and exported */
};

/* Preparing */

static GameId id_for(uint64_t fingerprint, Millis time)
{
    GameId id;
    snprintf(id.text, sizeof id.text, IMPORTED_ID_START "%016" PRIx64,
             fingerprint_add(fingerprint, time));
    return id;
}

/* A recording may stop before its game ends. Unless the file says so, it looks half copied. */
static bool write_as_ended(const Record *record, Buffer *text, Problem *problem)
{
    Record *ended = record_copy(record);
    if (!record_is_over(ended))
        record_add(ended, (Event){.kind = EVENT_ABANDON});
    const bool is_written =
        format_write_game(format_from_path(RECORD_ENDING), ended, text, problem);
    record_free(ended);
    return is_written;
}

bool new_game_prepare(NewGame *game, const Record *record, Problem *problem)
{
    /* The copy would show the mines of a game that could still be won and ranked. */
    if (record_setup(record)->mode.origin != ORIGIN_IMPORT && !record_is_over(record))
        return refuse(problem, 0, phrase("the game is not finished"));
    if (!record_layout(record) || record_length(record) == 0)
        return refuse(problem, 0, phrase("the game has no moves"));

    *game = (NewGame){fingerprint_of(record), summary_of((GameId){IMPORTED_ID_START}, record), {0}};
    game->summary.id = id_for(game->fingerprint, game->summary.time);
    return write_as_ended(record, &game->text, problem);
}

void new_game_release(NewGame *game)
{
    buffer_release(&game->text);
}

/* Knowing a game again */

/* One of the two files may have rounded the time, up or down. A game whose file was deleted can be
 * imported again. */
static bool was_imported(const ImportBatch *batch, const NewGame *game)
{
    const Millis time = game->summary.time;
    for (Millis other = time - COARSE_MILLIS + 1; other < time + COARSE_MILLIS; other++) {
        if (other != time && other % COARSE_MILLIS != 0 && time % COARSE_MILLIS != 0)
            continue;
        const GameId id = id_for(game->fingerprint, other);
        if (text_set_index(&batch->ids, id.text) >= 0 && game_file_exists(id))
            return true;
    }
    return false;
}

/* Reads the played game's file only if its summary leaves the question open. */
static bool is_same_game(const GameSummary *played, const NewGame *game)
{
    if (played->bbbv != game->summary.bbbv)
        return false;
    Record *record = game_file_load(played->id, NULL);
    const bool is_same =
        record && record_layout(record) && fingerprint_of(record) == game->fingerprint;
    record_free(record);
    return is_same;
}

/* As in ORDER_TIME, where all wins come first. */
static bool comes_before(const GameSummary *a, const GameSummary *b)
{
    const bool a_is_won = a->status == MS_WON;
    return a_is_won != (b->status == MS_WON) ? a_is_won : a->time < b->time;
}

static bool was_played_here(GameList by_time, const NewGame *game)
{
    int first = 0;
    for (int end = by_time.length; first < end;) {
        const int middle = first + (end - first) / 2;
        if (comes_before(by_time.games[middle], &game->summary))
            first = middle + 1;
        else
            end = middle;
    }
    for (int i = first; i < by_time.length && by_time.games[i]->time == game->summary.time; i++) {
        if (is_same_game(by_time.games[i], game))
            return true;
    }
    return false;
}

/* Adding */

static void release(ImportBatch *batch)
{
    file_close(batch->lock);
    text_set_release(&batch->ids);
    history_release(&batch->waiting);
    game_list_release(&batch->played_by_time);
    history_release(&batch->played);
    free(batch);
}

ImportBatch *import_batch_open(Progress progress, FileLog *log)
{
    Path path;
    if (!paths_data(IMPORTED_FOLDER "/history", &path, log) || !paths_make_folders(&path, log))
        return NULL;
    ImportBatch *batch = allocate(1, sizeof *batch);
    batch->lock = file_lock_beside(&path);
    History imported;
    const bool is_read =
        history_load(&imported, GAMES_IMPORTED, progress_part(progress, 0, 2), log);
    for (int i = 0; i < imported.length; i++)
        text_set_add(&batch->ids, imported.games[i].id.text);
    history_release(&imported);
    if (!is_read) {
        release(batch);
        return NULL;
    }
    history_load(&batch->played, GAMES_PLAYED, progress_part(progress, 1, 2), NULL);
    batch->played_by_time = game_list_new(&batch->played, (GameFilter){0}, ORDER_TIME);
    return batch;
}

/* A file that is already there is one that a killed import left incomplete. */
static bool write_file(const NewGame *game, FileLog *log)
{
    Path path;
    if (!game_file_path(IMPORTED_FOLDER, game->summary.id, &path, log))
        return false;
    const int file = open(path.text, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK | O_CLOEXEC, 0666);
    const bool is_written = file != NO_FILE && file_write(file, &game->text);
    if (!is_written)
        file_log_errno(log, path.text);
    if (!is_written && file != NO_FILE)
        unlink(path.text);
    file_close(file);
    return is_written;
}

/* Syncing each file alone would take far longer than reading it. */
static bool store_summaries(ImportBatch *batch, FileLog *log)
{
    const int count = batch->waiting.length;
    batch->waiting.length = 0;
    if (count > 0)
        platform_sync_disk(batch->lock);
    return history_store_lines(batch->waiting.games, count, log);
}

ImportResult import_batch_add(ImportBatch *batch, const NewGame *game, FileLog *log)
{
    if (was_imported(batch, game) || was_played_here(batch->played_by_time, game))
        return IMPORT_DUPLICATE;
    if (batch->waiting.length == GAMES_PER_SYNC && !store_summaries(batch, log))
        return IMPORT_NOT_SAVED;
    if (!write_file(game, log))
        return IMPORT_NOT_SAVED;
    text_set_add(&batch->ids, game->summary.id.text);
    history_add(&batch->waiting, &game->summary);
    batch->has_added = true;
    return IMPORT_ADDED;
}

bool import_batch_close(ImportBatch *batch, FileLog *log)
{
    const bool is_saved = store_summaries(batch, log);
    if (batch->has_added) { /* this renews the index, so that the next screen need not */
        history_release(&batch->waiting);
        history_load(&batch->waiting, GAMES_IMPORTED, NO_PROGRESS, NULL);
    }
    release(batch);
    return is_saved;
}
