#include "history/history.h"

#include "base/memory.h"
#include "base/text_set.h"
#include "base/words.h"
#include "formats/own/stored_text.h"
#include "formats/own/summary_text.h"
#include "history/summary_index.h"
#include "store/file.h"
#include "store/journal.h"
#include "store/saved_games.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const JournalKind played_file = {"history", "minesweeper-history", 2};
static const JournalKind imported_file = {IMPORTED_FOLDER "/history", "minesweeper-history", 2};
static const JournalKind score_file = {"scores", "minesweeper-scores", 1};
static const JournalKind name_file = {"names", "minesweeper-names", 1};

static const SummaryIndex played_index = {
    "played.index", {FINISHED_FOLDER, "names", "names.d"}, {"history", "scores"}};
static const SummaryIndex imported_index = {
    "imported.index", {IMPORTED_FOLDER}, {IMPORTED_FOLDER "/history"}};

enum {
    GAMES_PER_STEP = 1000 /* between reports of progress, and between writes while catching up */
};

void history_release(History *history)
{
    free(history->games);
    *history = (History){0};
}

const GameSummary *history_find(const History *history, GameId id)
{
    const GameId game = game_id_without_ending(id);
    const size_t length = strlen(game.text);
    for (int i = history->length - 1; i >= 0; i--) {
        const GameId *other = &history->games[i].id;
        if (memcmp(other->text, game.text, length) == 0 &&
            strcmp(game_id_without_ending(*other).text, game.text) == 0)
            return &history->games[i];
    }
    return NULL;
}

void history_add(History *history, const GameSummary *game)
{
    history->games = reserve(history->games, &history->capacity, history->length + 1, sizeof *game);
    history->games[history->length++] = *game;
}

/* Writing */

bool history_store_lines(const GameSummary *games, int count, FileLog *log)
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

bool history_finish_game(GameFile *file, const Record *record, FileLog *log)
{
    const GameSummary game = summary_of(game_file_final_id(file, record), record);
    /* If another copy may have ended too, only a full reading can choose between the endings. */
    const bool is_new = !record_has(record, EVENT_RESUME) && !game_file_has_ended(game.id);
    const int index = summary_index_begin_change(&played_index);
    const bool has_file = saved_games_finish(file, record, log);

    FileLog summaries = {0};
    const bool has_score = store_scores(&game, 1, NULL, &summaries);
    const bool has_lines = history_store_lines(&game, 1, &summaries) && has_score;
    summary_index_end_change(&played_index, index, has_file && has_lines && is_new ? &game : NULL);
    if (has_file)
        file_log_add_as_warnings(log, &summaries);
    return has_file || has_lines;
}

bool history_rename(GameId id, Name name, FileLog *log)
{
    Buffer line = {0};
    buffer_format(&line, "%s \"%s\"\n", id.text, name.text);
    const bool is_saved = journal_add_file(&name_file, &line, log);
    buffer_release(&line);
    return is_saved;
}

/* Reading one folder's games from the files */

typedef struct {
    EntryReader reader;
    History *history;
    int first;       /* the games before this index are another folder's */
    TextSet ids;     /* of the games from there on, in their order */
    bool *is_scored; /* for each of the games that there were before the scores were read */
    int scorable;
    int files;
    Progress progress;
    FileLog log;
} Loader;

static GameSummary *find(const Loader *loader, const char *id)
{
    const int index = text_set_index(&loader->ids, id);
    return index >= 0 ? &loader->history->games[loader->first + index] : NULL;
}

/* A sync tool may repeat a line, so of several summaries the first complete one counts. */
static void add(Loader *loader, const GameSummary *game)
{
    if (text_set_add(&loader->ids, game->id.text)) {
        history_add(loader->history, game);
        return;
    }
    GameSummary *known = find(loader, game->id.text);
    if (game->is_complete && !known->is_complete)
        *known = *game;
}

static bool read_game(EntryReader *reader, TextLine line)
{
    Loader *loader = (Loader *)reader;
    if (line.number % GAMES_PER_STEP == 0 && line.number < loader->files)
        progress_report(progress_part(loader->progress, 0, 2), line.number, loader->files);
    GameSummary game;
    if (!history_line_parse(line, &game))
        return false;
    add(loader, &game);
    return true;
}

/* A score was announced to the player, so it stands whatever the game's other summary says. */
static bool read_score(EntryReader *reader, TextLine line)
{
    Loader *loader = (Loader *)reader;
    GameSummary score;
    if (!score_line_parse(line, &score))
        return false;
    const int index = text_set_index(&loader->ids, score.id.text);
    if (index < 0)
        add(loader, &score);
    if (index < 0 || index >= loader->scorable || loader->is_scored[index])
        return true;

    loader->is_scored[index] = true;
    GameSummary *game = &loader->history->games[loader->first + index];
    if (game->status != MS_WON || game->time != score.time)
        *game = score;
    game->player = score.player;
    game->worth = TIME_RANKED;
    return true;
}

static bool read_name(EntryReader *reader, TextLine line)
{
    GameId id = {""};
    game_id_parse(words_split(line.text).at[0], &id);
    GameSummary *game = find((Loader *)reader, game_id_without_ending(id).text);
    return stored_name_parse(line.raw, game ? &game->player : &(Name){0});
}

static void read_scores(Loader *loader)
{
    loader->scorable = loader->history->length - loader->first;
    loader->is_scored = allocate((size_t)loader->scorable, sizeof(bool));
    loader->reader.read = read_score;
    journal_read(&score_file, &loader->reader, &loader->log);
    if (loader->scorable > 0)
        store_scores(loader->history->games + loader->first, loader->scorable, loader->is_scored,
                     NULL);
    free(loader->is_scored);
}

static void read_names(Loader *loader)
{
    FileLog names = {0};
    loader->reader.read = read_name;
    journal_read(&name_file, &loader->reader, &names);
    file_log_add_as_warnings(&loader->log, &names);
}

/* Leaves in the list only the games that have no complete summary. */
static void keep_missing(const Loader *loader, IdList *files)
{
    int kept = 0;
    for (int i = 0; i < files->length; i++) {
        const GameSummary *game = find(loader, files->ids[i].text);
        if (!game || !game->is_complete)
            files->ids[kept++] = files->ids[i];
    }
    files->length = kept;
}

/* A game that is not over may be one that a sync tool is still copying. But an older release stored
 * imported games that way. */
static bool summarize_file(GameId id, bool is_old_import, GameSummary *game, FileLog *log)
{
    FileLog reading = {0};
    Record *record = game_file_load(id, &reading);
    const bool is_over = record && (is_old_import || record_is_over(record));
    if (is_over)
        *game = summary_of(id, record);
    file_log_add_as_warnings(log, &reading);
    record_free(record);
    return is_over;
}

/* Returns whether it found them all. The newest come first, in case the work is stopped. */
static bool catch_up(Loader *loader, IdList missing)
{
    id_list_sort(missing);
    const Progress progress = progress_part(loader->progress, 1, 2);
    History found = {0};
    int count = 0;
    for (int i = 0; i < missing.length && progress_report(progress, i, missing.length); i++) {
        GameSummary game;
        const GameId id = missing.ids[missing.length - 1 - i];
        if (!summarize_file(id, game_id_is_imported(&id) && find(loader, id.text), &game,
                            &loader->log))
            continue;
        add(loader, &game);
        history_add(&found, &game);
        if (++count % GAMES_PER_STEP == 0) {
            history_store_lines(found.games, found.length, NULL);
            found.length = 0;
        }
    }
    history_store_lines(found.games, found.length, NULL);
    history_release(&found);
    return count == missing.length;
}

static bool is_better_ending(const GameSummary *a, const GameSummary *b)
{
    if (a->status != b->status)
        return a->status == MS_WON || b->status == MS_PLAYING;
    if (a->worth != b->worth)
        return a->worth > b->worth;
    return a->time != b->time ? a->time < b->time : strcmp(a->id.text, b->id.text) < 0;
}

/* A game that was ended on two machines counts once. From here on, the loader knows it by its ID
 * without any ending. */
static void keep_best_endings(Loader *loader)
{
    History *history = loader->history;
    const int first = loader->first;
    GameSummary *games = history->games;
    TextSet seen = {0};
    int kept = first;
    for (int i = first; i < history->length; i++) {
        const GameId game = game_id_without_ending(games[i].id);
        const bool is_new = text_set_add(&seen, game.text);
        const int place = is_new ? kept++ : first + text_set_index(&seen, game.text);
        if (is_new || is_better_ending(&games[i], &games[place]))
            games[place] = games[i];
    }
    history->length = kept;
    text_set_release(&loader->ids);
    loader->ids = seen;
}

static int compare_dates(const void *first, const void *second)
{
    return strcmp(((const GameSummary *)first)->date.text,
                  ((const GameSummary *)second)->date.text);
}

/* The index cannot repeat a warning, so a history with one is read from the files each time. */
static bool load(History *history, const SummaryIndex *index, Progress progress, FileLog *log)
{
    if (summary_index_read(index, history))
        return true;

    const int64_t stamp = summary_index_stamp(index);
    IdList files = file_list_ids(index->facts[0], RECORD_ENDING);
    Loader loader = {
        {read_game}, history, history->length, .files = files.length, .progress = progress};
    journal_read(index == &played_index ? &played_file : &imported_file, &loader.reader,
                 &loader.log);
    keep_missing(&loader, &files);
    const bool is_whole = catch_up(&loader, files);
    if (index == &played_index) {
        read_scores(&loader);
        keep_best_endings(&loader);
        read_names(&loader);
    }
    free(files.ids);
    text_set_release(&loader.ids);

    const int count = history->length - loader.first;
    if (is_whole && !file_log_has_error(&loader.log) && loader.log.warning_count == 0 &&
        count > 0) {
        /* Most lists are by date, and are then much quicker to go through. */
        qsort(history->games + loader.first, (size_t)count, sizeof(GameSummary), compare_dates);
        summary_index_write(index, stamp, history->games + loader.first, count);
    }
    for (int i = 0; i < loader.log.warning_count; i++)
        file_log_warn(log, loader.log.warnings[i].path, loader.log.warnings[i].problem);
    return !file_log_has_error(&loader.log) ||
           file_log_fail(log, loader.log.error.path, loader.log.error.problem);
}

bool history_load(History *history, GameSource source, Progress progress, FileLog *log)
{
    *history = (History){0};
    const int parts = source == GAMES_ALL ? 2 : 1;
    bool is_read = true;
    if (source != GAMES_IMPORTED) {
        saved_games_tidy();
        is_read = load(history, &played_index, progress_part(progress, 0, parts), log);
    }
    if (source != GAMES_PLAYED)
        is_read &= load(history, &imported_index, progress_part(progress, parts - 1, parts), log);
    return is_read;
}

bool history_has_imported(void)
{
    Path path;
    return paths_data(imported_file.name, &path, NULL) && access(path.text, F_OK) == 0;
}
