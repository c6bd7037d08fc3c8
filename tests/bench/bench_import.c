/* Importing, beside `review` on each file; and the game with 100,000 games and their files. */
#include "base/memory.h"
#include "bench/probe.h"
#include "bench/results.h"
#include "bench/samples.h"
#include "core/rng.h"
#include "formats/format.h"
#include "formats/io/calendar.h"
#include "formats/own/summary_text.h"
#include "history/history.h"
#include "play/dealing.h"
#include "store/game_file.h"
#include "support/fatal.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stopwatch.h"
#include "text/translate.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FILES = 1000,
    REVIEWED_FILES = 50,
    STORED_GAMES = 100000,
    LOST_ONE_IN = 10,
    RUNS = 5,
    PATIENCE_MILLIS = 60000,
    INSTANT_MILLIS = 100,
    NEWEST_TIMESTAMP = 1700000000
};

/* Opens the cells in reading order: to win, only the safe ones. */
static Record *expert_game(int seed, bool wins)
{
    const Rules rules = level_rules(LEVEL_EXPERT);
    Record *record =
        record_new(&(GameSetup){.rules = rules,
                                .seed = (uint64_t)seed,
                                .player = {"a"},
                                .date = calendar_from_timestamp((uint64_t)NEWEST_TIMESTAMP)});
    dealing_place_mines(record, 0);
    Game *game = record_game_after(record, 0);
    for (Cell cell = 0; game_status(game) == MS_PLAYING; cell++) {
        if ((wins && layout_is_mine(record_layout(record), cell)) ||
            tile_is_open(game_tile(game, cell)))
            continue;
        const int index = record_length(record);
        record_add(record, (Event){(Millis)index * 300, EVENT_MOVE, {MOVE_CLICK, cell}});
        record_replay_event(record, index, game);
    }
    game_free(game);
    return record;
}

static void write_recordings(Scratch *home)
{
    for (int i = 0; i < FILES; i++) {
        Record *record = expert_game(i, true);
        Buffer file = {0};
        MUST_SUCCEED(format_write_game(format_from_path(".evf"), record, &file, &(Problem){0}));
        scratch_write_bytes(home, compose("in/%d.evf", i).text, file.bytes, file.length);
        buffer_release(&file);
        record_free(record);
    }
}

static double run_millis(const char *const *args)
{
    const Stopwatch watch = stopwatch_start();
    Run *run = run_game(args, NULL);
    MUST_SUCCEED(run_status(run) == 0);
    run_free(run);
    return stopwatch_millis(watch);
}

static void measure_import(Results *results, Scratch *home)
{
    write_recordings(home);
    double review = 0;
    for (int i = 0; i < REVIEWED_FILES; i++)
        review += run_millis(STRINGS("review", scratch_path(home, compose("in/%d.evf", i).text)));
    const double import = run_millis(STRINGS("import", scratch_path(home, "in"))) / FILES;
    MUST_SUCCEED(scratch_count(home, "data/minesweeper/imported/*.msr") == FILES);
    results_add(results, (Result){"import, each expert game", "ms", import, "review",
                                  review / REVIEWED_FILES, TARGET_TIMES_FASTER, 5});
}

static Path path_of(GameId id)
{
    Path path;
    MUST_SUCCEED(game_file_final_path(id, &path, NULL));
    return path;
}

static GameSummary write_game(GameId id, int seed)
{
    Record *record = expert_game(seed, seed % LOST_ONE_IN != 0);
    const Path path = path_of(id);
    Buffer text = {0};
    MUST_SUCCEED(format_write_game(format_from_path(path.text), record, &text, &(Problem){0}));
    FILE *file = paths_make_folders(&path, NULL) ? fopen(path.text, "w") : NULL;
    MUST_SUCCEED(file && fputs(text.bytes, file) >= 0 && fclose(file) == 0);
    const GameSummary game = summary_of(id, record);
    buffer_release(&text);
    record_free(record);
    return game;
}

static void write_summaries(Scratch *home, const GameSummary *games, int count)
{
    Buffer history = {0};
    Buffer scores = {0};
    for (int i = 0; i < count; i++) {
        history_line_write(&games[i], &history);
        if (games[i].worth == TIME_RANKED)
            score_line_write(&games[i], &scores);
    }
    scratch_write(home, "data/minesweeper/history", history.bytes);
    scratch_write(home, "data/minesweeper/scores", scores.bytes);
    buffer_release(&history);
    buffer_release(&scores);
}

/* Most of the files are hard links. Each summary still gets a date and a time of its own, in no
 * order, so that sorting is as much work as it can be. */
static void store_games(Scratch *home, const char *id_start, int count)
{
    Rng rng = rng_seeded(1);
    GameSummary *games = allocate((size_t)count, sizeof *games);
    for (int i = 0; i < count; i++) {
        GameId id;
        snprintf(id.text, sizeof id.text, "%s%016x", id_start, (unsigned)i);
        games[i] = i < FILES ? write_game(id, i) : games[i % FILES];
        if (i >= FILES)
            MUST_SUCCEED(link(path_of(games[i].id).text, path_of(id).text) == 0);
        games[i].id = id;
        games[i].date = calendar_from_timestamp((uint64_t)rng_below(&rng, NEWEST_TIMESTAMP) + 1);
        games[i].time = 40000 + rng_below(&rng, 200000);
    }
    if (games->is_imported)
        MUST_SUCCEED(history_store_lines(games, count, NULL));
    else
        write_summaries(home, games, count);
    free(games);
}

typedef enum {
    AT_QUESTION,
    AT_QUESTION_WITH_IMPORTS,
    ON_BOARD
} Start;

static const struct {
    const char *work;
    Start start;
    const char *before; /* typed first, and not timed */
    const char *keys;   /* NULL to time the start */
    const char *shown;
} steps[] = {
    {"start", AT_QUESTION, .shown = "Start a new game"},
    {"first board", ON_BOARD, .shown = "Enter an operation"},
    {"a win", ON_BOARD, "1 1 click\r1 4 mark", "\r", "You win"},
    {"list of games", AT_QUESTION, "games", "\r", "Games of"},
    {"their list", AT_QUESTION_WITH_IMPORTS, "games\r", "i", "100000"},
    {"stats", AT_QUESTION, "stats", "\r", "Statistics"},
    {"their stats", AT_QUESTION_WITH_IMPORTS, "stats\r", "i", "100000"},
    {"leaderboard", AT_QUESTION, "scores", "\r", "Leaderboard"},
    {"drill", AT_QUESTION, "drill", "\r", "1 of "},
};

static double step_millis(int step, const char *board, double *peak_megabytes)
{
    const Launch on_board = {.args = STRINGS("--board", board, "--win=flags", "--name=a")};
    Launch launch = steps[step].start == ON_BOARD ? on_board : (Launch){0};
    launch.rows = 30;
    launch.cols = 100;
    Samples samples = {0};
    for (int i = 0; i < RUNS; i++) {
        Probe *probe = probe_start(launch, " : ");
        if (steps[step].before)
            probe_type(probe, steps[step].before);
        samples_add(&samples, steps[step].keys ? probe_type(probe, steps[step].keys)
                                               : probe_first_frame(probe));
        probe_find(probe, steps[step].shown);
        *peak_megabytes = fmax(*peak_megabytes, probe_peak_megabytes(probe));
        probe_free(probe);
    }
    return samples_median(&samples);
}

static void measure_screens(Results *results, Scratch *home, bool has_imported)
{
    const char *stored = has_imported ? "100,000 imported" : "100,000 played";
    const char *board = scratch_write(home, "board.txt", "2 5\n...*.\n.....\n");
    double peak_megabytes = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (has_imported || steps[i].start != AT_QUESTION_WITH_IMPORTS)
            results_add(results, (Result){compose("%s: %s", stored, steps[i].work).text, "ms",
                                          step_millis(i, board, &peak_megabytes),
                                          .target = TARGET_AT_MOST, .limit = INSTANT_MILLIS});
    }
    results_add(results, (Result){compose("%s: peak memory", stored).text, "MB", peak_megabytes,
                                  .target = TARGET_AT_MOST, .limit = 100});
}

/* A Probe would wait until the game is quiet, which it is not while it reads every file. */
static double millis_until_shown(Launch launch, const char *text)
{
    Display *display = display_new(launch.rows, launch.cols);
    const Stopwatch watch = stopwatch_start();
    Job *job = job_start(&launch);
    while (!display_shows(display, text)) {
        if (stopwatch_millis(watch) > PATIENCE_MILLIS)
            fatal("no \"%s\" on the display:\n%s", text, display_text(display));
        char bytes[BUFSIZ];
        job_await(job, PATIENCE_MILLIS);
        display_feed(display, bytes, job_read(job, bytes, sizeof bytes));
    }
    const double millis = stopwatch_millis(watch);
    job_free(job);
    display_free(display);
    return millis;
}

static double millis_without_summaries(Scratch *home, const char *const *args, const char *shown)
{
    Samples samples = {0};
    for (int i = 0; i < RUNS; i++) {
        unlink(scratch_path(home, "data/minesweeper/history"));
        unlink(scratch_path(home, "data/minesweeper/scores"));
        samples_add(&samples,
                    millis_until_shown((Launch){.args = args, .rows = 30, .cols = 100}, shown));
    }
    return samples_median(&samples);
}

static void measure_commands(Results *results)
{
    results_add(results, (Result){"100,000 played: sorted and filtered list", "ms",
                                  run_millis(STRINGS("games", "expert", "--sort=speed",
                                                     "--result=won", "--since=2001")),
                                  .target = TARGET_AT_MOST, .limit = INSTANT_MILLIS});
    results_add(results, (Result){"100,000 played: coach", "ms", run_millis(STRINGS("coach")),
                                  .target = TARGET_AT_MOST, .limit = 1000});
}

static void measure_first_frames(Results *results, Scratch *home)
{
    results_add(results, (Result){"100,000 played, no summaries: start", "ms",
                                  millis_without_summaries(home, NULL, "Start a new game"),
                                  .target = TARGET_AT_MOST, .limit = INSTANT_MILLIS});
    results_add(results,
                (Result){"100,000 played, no summaries: first board", "ms",
                         millis_without_summaries(home, STRINGS("expert"), "Enter an operation"),
                         .target = TARGET_AT_MOST, .limit = INSTANT_MILLIS});
}

int main(void)
{
    Results results = results_begin("Imported games (elapsed time)");
    Scratch *home = scratch_new();
    measure_import(&results, home);
    store_games(home, IMPORTED_ID_START, STORED_GAMES - FILES);
    measure_screens(&results, home, true);
    scratch_free(home);

    home = scratch_new();
    store_games(home, "20200101-0", STORED_GAMES);
    measure_screens(&results, home, false);
    measure_commands(&results);
    measure_first_frames(&results, home);
    scratch_free(home);
    return results_end(&results);
}
