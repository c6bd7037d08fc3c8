#include "history/history.h"

#include "base/memory.h"
#include "base/words.h"
#include "formats/own/stored_text.h"
#include "formats/own/summary_text.h"
#include "store/file.h"
#include "store/saved_games.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static const JournalKind played_file = {"history", "minesweeper-history", 2};
static const JournalKind imported_file = {IMPORTED_FOLDER "/history", "minesweeper-history", 2};
static const JournalKind score_file = {"scores", "minesweeper-scores", 1};
static const JournalKind name_file = {"names", "minesweeper-names", 1};

enum {
    GAMES_PER_WRITE = 1000 /* while catching up, so that a kill does not undo it all */
};

void history_release(History *history)
{
    free(history->games);
    text_set_release(&history->ids);
    *history = (History){0};
}

const GameSummary *history_find(const History *history, GameId id)
{
    const int index = text_set_index(&history->ids, id.text);
    return index >= 0 ? &history->games[index] : NULL;
}

/* A sync tool may repeat a line, so of several summaries the first complete one counts. */
static int add(History *history, const GameSummary *game)
{
    if (text_set_add(&history->ids, game->id.text)) {
        history->games =
            reserve(history->games, &history->capacity, history->length + 1, sizeof *game);
        history->games[history->length] = *game;
        return history->length++;
    }
    const int index = text_set_index(&history->ids, game->id.text);
    if (game->is_complete && !history->games[index].is_complete)
        history->games[index] = *game;
    return index;
}

const GameSummary *history_add(History *history, const GameSummary *game)
{
    const int index = add(history, game);
    return &history->games[index];
}

/* Writing */

static bool store_lines(const GameSummary *games, int count, FileLog *log)
{
    Buffer lines = {0};
    for (int i = 0; i < count; i++)
        history_line_write(&games[i], &lines);
    const bool is_stored =
        count == 0 ||
        journal_append(games->is_imported ? &imported_file : &played_file, &lines, log);
    buffer_release(&lines);
    return is_stored;
}

/* Leaves out the games that are marked in `is_scored`, which may be NULL. */
static bool store_scores(const GameSummary *games, int count, const bool *is_scored, FileLog *log)
{
    Buffer lines = {0};
    for (int i = 0; i < count; i++) {
        if (!(is_scored && is_scored[i]) && games[i].worth == TIME_RANKED)
            score_line_write(&games[i], &lines);
    }
    const bool is_stored = journal_append(&score_file, &lines, log);
    buffer_release(&lines);
    return is_stored;
}

bool history_store(const GameSummary *games, int count, FileLog *log)
{
    const bool has_scores = store_scores(games, count, NULL, log);
    return store_lines(games, count, log) && has_scores;
}

bool history_rename(GameId id, Name name, FileLog *log)
{
    Buffer line = {0};
    buffer_format(&line, "%s \"%s\"\n", id.text, name.text);
    const bool is_saved = journal_add_file(&name_file, &line, log);
    buffer_release(&line);
    return is_saved;
}

/* Reading the summary files */

typedef struct {
    EntryReader reader;
    History *history;
    bool *is_scored; /* for each game that there was before the scores were read */
    int games_before;
} HistoryReader;

static bool read_game(EntryReader *reader, TextLine line)
{
    GameSummary game;
    if (!history_line_parse(line, &game))
        return false;
    add(((HistoryReader *)reader)->history, &game);
    return true;
}

/* A score was announced to the player, so it stands whatever the game's other summary says. */
static bool read_score(EntryReader *reader, TextLine line)
{
    const HistoryReader *self = (HistoryReader *)reader;
    GameSummary score;
    if (!score_line_parse(line, &score))
        return false;
    const int index = add(self->history, &score);
    if (index >= self->games_before || self->is_scored[index])
        return true;

    self->is_scored[index] = true;
    GameSummary *game = &self->history->games[index];
    if (game->status != MS_WON || game->time != score.time)
        *game = score;
    game->player = score.player;
    game->worth = TIME_RANKED;
    return true;
}

static bool read_name(EntryReader *reader, TextLine line)
{
    const History *history = ((HistoryReader *)reader)->history;
    const int index = text_set_index(&history->ids, words_split(line.text).at[0]);
    Name unused;
    return stored_name_parse(line.raw, index >= 0 ? &history->games[index].player : &unused);
}

static bool read_scores_and_names(History *history, FileLog *log)
{
    HistoryReader scores = {
        {read_score}, history, allocate((size_t)history->length, sizeof(bool)), history->length};
    const bool is_read = journal_read(&score_file, &scores.reader, log);
    store_scores(history->games, scores.games_before, scores.is_scored, NULL);
    free(scores.is_scored);

    HistoryReader names = {{read_name}, .history = history};
    FileLog names_log = {0};
    journal_read(&name_file, &names.reader, &names_log);
    file_log_add_as_warnings(log, &names_log);
    return is_read;
}

/* Catching up with the games' files */

/* Leaves in the list only the games that have no complete summary. */
static void keep_missing(const History *history, IdList *files)
{
    int kept = 0;
    for (int i = 0; i < files->length; i++) {
        const GameSummary *game = history_find(history, files->ids[i]);
        if (!game || !game->is_complete)
            files->ids[kept++] = files->ids[i];
    }
    files->length = kept;
}

/* A game that is not over may be one that a sync tool is still copying. */
static bool summarize_file(GameId id, GameSummary *game, FileLog *log)
{
    FileLog reading = {0};
    Record *record = game_file_load(id, &reading);
    const bool is_over = record && record_is_over(record);
    if (is_over)
        *game = summary_of(id, record);
    file_log_add_as_warnings(log, &reading);
    record_free(record);
    return is_over;
}

/* The newest games come first, because they matter most if the work is stopped. */
static void catch_up(History *history, IdList missing, Progress progress, FileLog *log)
{
    id_list_sort(missing);
    GameSummary *found = allocate(missing.length > 0 ? GAMES_PER_WRITE : 0, sizeof *found);
    int count = 0;
    for (int i = 0; i < missing.length && progress_report(progress, i, missing.length); i++) {
        if (summarize_file(missing.ids[missing.length - 1 - i], &found[count], log))
            add(history, &found[count++]);
        if (count == GAMES_PER_WRITE) {
            store_lines(found, count, NULL);
            count = 0;
        }
    }
    store_lines(found, count, NULL);
    free(found);
}

typedef struct {
    const char *folder;
    IdList files;
} Listing;

static void *list_folder(void *argument)
{
    Listing *listing = argument;
    listing->files = file_list_ids(listing->folder, RECORD_ENDING);
    return NULL;
}

/* A large folder takes as long to list as its summary takes to read, so both are done at once. */
static bool load_folder(History *history, const JournalKind *kind, const char *folder,
                        Progress progress, FileLog *log)
{
    Listing listing = {.folder = folder};
    pthread_t thread;
    const bool has_thread = pthread_create(&thread, NULL, list_folder, &listing) == 0;
    HistoryReader games = {{read_game}, .history = history};
    const bool is_read = journal_read(kind, &games.reader, log);
    if (has_thread)
        pthread_join(thread, NULL);
    else
        list_folder(&listing);

    keep_missing(history, &listing.files);
    catch_up(history, listing.files, progress, log);
    free(listing.files.ids);
    return is_read;
}

bool history_load(History *history, GameSource source, Progress progress, FileLog *log)
{
    *history = (History){0};
    const int parts = source == GAMES_ALL ? 2 : 1;
    bool is_read = true;
    if (source != GAMES_IMPORTED) {
        saved_games_tidy();
        is_read = load_folder(history, &played_file, FINISHED_FOLDER,
                              progress_part(progress, 0, parts), log);
        is_read &= read_scores_and_names(history, log);
    }
    if (source != GAMES_PLAYED)
        is_read &= load_folder(history, &imported_file, IMPORTED_FOLDER,
                               progress_part(progress, parts - 1, parts), log);
    return is_read;
}

bool history_has_imported(void)
{
    Path path;
    return paths_data(imported_file.name, &path, NULL) && access(path.text, F_OK) == 0;
}
