#include "store/game_file.h"

#include "base/memory.h"
#include "core/rng.h"
#include "formats/own/record_text.h"
#include "store/file.h"
#include "store/paths.h"
#include "system/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENDED_NOTE ".ended"
#define HELP_NOTE ".helped"

struct GameFile {
    GameId id;
    Path path;
    int descriptor;
    int read_only_error; /* the errno from opening a claimed file for writing, or 0 */
    bool hit_disk_fault;
    RecordProgress written;
    off_t size; /* unless another process has added to the file */
};

static bool path_of(const char *folder, GameId id, const char *ending, Path *path, FileLog *log)
{
    char name[64];
    snprintf(name, sizeof name, "%s/%s%s", folder, id.text, ending);
    return paths_data(name, path, log);
}

bool game_file_path(const char *folder, GameId id, Path *path, FileLog *log)
{
    return path_of(folder, id, RECORD_ENDING, path, log);
}

static const char *final_folder(GameId id)
{
    return game_id_is_imported(&id) ? IMPORTED_FOLDER : FINISHED_FOLDER;
}

bool game_file_final_path(GameId id, Path *path, FileLog *log)
{
    return game_file_path(final_folder(id), id, path, log);
}

/* A note is an empty file beside the games. A sync tool may replace a game's file by an older copy,
 * but it cannot take a note back. */
static bool has_note(const char *folder, GameId id, const char *ending)
{
    Path note;
    return path_of(folder, id, ending, &note, NULL) && access(note.text, F_OK) == 0;
}

static bool write_note(const char *folder, GameId id, const char *ending, FileLog *log)
{
    Path note;
    const int file =
        path_of(folder, id, ending, &note, log) ? file_open_to_append(&note, log) : NO_FILE;
    file_close(file);
    return file != NO_FILE;
}

bool game_file_exists(GameId id)
{
    Path path;
    return game_file_final_path(id, &path, NULL) && access(path.text, F_OK) == 0;
}

bool game_file_has_ended(GameId id)
{
    return game_file_exists(id) || has_note(FINISHED_FOLDER, id, ENDED_NOTE);
}

GameFile *game_file_new(GameId id)
{
    GameFile *file = allocate(1, sizeof *file);
    file->id = id;
    file->descriptor = NO_FILE;
    return file;
}

static bool open_existing(GameFile *file, FileLog *log)
{
    if (!game_file_path(UNFINISHED_FOLDER, file->id, &file->path, log))
        return false;
    file->descriptor = open(file->path.text, O_RDWR | O_APPEND | O_CLOEXEC);
    if (file->descriptor == NO_FILE) {
        file->read_only_error = errno;
        file->descriptor = open(file->path.text, O_RDONLY | O_CLOEXEC);
    }
    if (file->descriptor == NO_FILE && errno != ENOENT)
        file_log_errno(log, file->path.text);
    return file->descriptor != NO_FILE;
}

GameFile *game_file_claim(GameId id, FileLog *log)
{
    GameFile *file = game_file_new(id);
    /* Another process may have moved the file after we opened it and before we locked it. */
    if (open_existing(file, log) && file_try_lock(file->descriptor) &&
        access(file->path.text, F_OK) == 0)
        return file;
    game_file_free(file);
    return NULL;
}

void game_file_free(GameFile *file)
{
    if (!file)
        return;
    file_close(file->descriptor);
    free(file);
}

/* Closes the descriptor. */
static Record *read_record(int descriptor, const Path *path, FileLog *log)
{
    TextReader *reader = file_reader(descriptor);
    Problem problem;
    Record *record = record_text_read(reader, &problem);
    text_reader_free(reader);
    if (!record)
        file_log_fail(log, path->text, problem);
    else if (problem.cause.format)
        file_log_warn(log, path->text, problem);
    return record;
}

Record *game_file_read(GameFile *file, FileLog *log)
{
    file->size = lseek(file->descriptor, 0, SEEK_END);
    if (file->size == 0)
        return NULL; /* created, but never written: no game is lost, so this is no error */
    lseek(file->descriptor, 0, SEEK_SET);
    Record *record = read_record(dup(file->descriptor), &file->path, log);
    if (record)
        file->written = record_text_complete(record);
    return record;
}

static Record *load(const char *folder, GameId id, FileLog *log)
{
    Path path;
    if (!game_file_path(folder, id, &path, log))
        return NULL;
    return read_record(open(path.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC), &path, log);
}

Record *game_file_load(GameId id, FileLog *log)
{
    return load(final_folder(id), id, log);
}

Record *game_file_peek(GameId id)
{
    return load(UNFINISHED_FOLDER, id, NULL);
}

static bool open_to_append(GameFile *file, FileLog *log)
{
    if (file->descriptor != NO_FILE && (file->read_only_error || !file_is_utf16(file->descriptor)))
        return true;
    const int descriptor = game_file_path(UNFINISHED_FOLDER, file->id, &file->path, log)
                               ? file_open_to_append(&file->path, log)
                               : NO_FILE;
    if (descriptor == NO_FILE)
        return false;
    file_close(file->descriptor);
    file->descriptor = descriptor;
    file_lock(descriptor);
    file->size = lseek(descriptor, 0, SEEK_END);
    return true;
}

/* A backup or a sync tool may put another copy in the place of a running game's file. */
static bool was_overwritten(const GameFile *file)
{
    struct stat ours;
    struct stat named;
    if (file->descriptor == NO_FILE || file->read_only_error || fstat(file->descriptor, &ours) != 0)
        return false;
    if (stat(file->path.text, &named) != 0)
        return errno == ENOENT;
    return named.st_ino != ours.st_ino || ours.st_size != file->size;
}

static bool write_anew(GameFile *file, const Record *record, FileLog *log)
{
    Buffer text = {0};
    const RecordProgress progress = record_text_write(record, (RecordProgress){0}, &text);
    const bool is_saved =
        paths_make_folders(&file->path, log) && file_replace(file->path.text, &text, log);
    buffer_release(&text);
    if (is_saved) {
        file->written = progress;
        file_close(file->descriptor);
        file->descriptor = NO_FILE;
    }
    return is_saved;
}

static bool append(GameFile *file, const Record *record, FileLog *log)
{
    Buffer lines = {0};
    const RecordProgress progress = record_text_write(record, file->written, &lines);
    const bool is_saved = lines.length == 0 || file_append(file->descriptor, &lines);
    if (is_saved) {
        file->written = progress;
        file->size += lines.length;
    } else {
        errno = file->read_only_error ? file->read_only_error : errno;
        file_log_errno(log, file->path.text);
    }
    buffer_release(&lines);
    return is_saved;
}

bool game_file_update(GameFile *file, const Record *record, FileLog *log)
{
    if (record_kind(record).help != HELP_NONE && !game_file_had_help(file->id))
        write_note(UNFINISHED_FOLDER, file->id, HELP_NOTE, NULL);
    const bool is_intact = !was_overwritten(file);
    errno = 0;
    const bool is_saved = (is_intact || write_anew(file, record, log)) &&
                          open_to_append(file, log) && append(file, record, log);
    file->hit_disk_fault =
        !is_saved && (errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO);
    return is_saved;
}

bool game_file_hit_disk_fault(const GameFile *file)
{
    return file->hit_disk_fault;
}

bool game_file_holds(const GameFile *file, const Record *record)
{
    return file->written.events == record_length(record);
}

GameId game_file_final_id(const GameFile *file, const Record *record)
{
    Rng mixer = rng_seeded((uint64_t)record_duration(record) << 24 ^
                           (uint64_t)record_length(record) << 2 ^ record_status(record));
    return record_has(record, EVENT_RESUME) ? game_id_of_ending(file->id, rng_next(&mixer))
                                            : file->id;
}

bool game_file_finish(GameFile *file, const Record *record, FileLog *log)
{
    Path target;
    if (file->descriptor == NO_FILE ||
        !game_file_final_path(game_file_final_id(file, record), &target, log) ||
        !paths_make_folders(&target, log))
        return false;
    if (!platform_sync(file->descriptor))
        return file_log_errno(log, file->path.text);
    if (strcmp(target.text, file->path.text) == 0)
        return true;

    const bool is_taken = access(target.text, F_OK) == 0;
    errno = EEXIST;
    if (is_taken || rename(file->path.text, target.text) != 0)
        return file_log_errno(log, target.text);
    file->path = target;
    if (record_has(record, EVENT_RESUME))
        write_note(FINISHED_FOLDER, file->id, ENDED_NOTE, NULL);
    Path help_note;
    if (path_of(UNFINISHED_FOLDER, file->id, HELP_NOTE, &help_note, NULL))
        unlink(help_note.text);
    file_sync_name(&target);
    return true;
}

void game_file_note_review(GameId id, FileLog *log)
{
    Record *record = has_note(UNFINISHED_FOLDER, id, HELP_NOTE) ? NULL : game_file_peek(id);
    FileLog writing = {0};
    if (record && record_layout(record) && !record_is_over(record) &&
        write_note(UNFINISHED_FOLDER, id, HELP_NOTE, &writing) && record_is_ranked(record))
        file_log_warn(
            log, "",
            (Problem){
                0, phrase("this game is unfinished; it can still be played, but is now unranked")});
    file_log_add_as_warnings(log, &writing);
    record_free(record);
}

bool game_file_had_help(GameId id)
{
    return has_note(UNFINISHED_FOLDER, id, HELP_NOTE);
}

GameId game_file_id(const GameFile *file)
{
    return file->id;
}
