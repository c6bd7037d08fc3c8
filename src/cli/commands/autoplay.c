/* minesweeper autoplay LEVEL [--games N] [--seed N] [--first-click safe|blank] [--jobs N] [--json]
 */
#include "cli/subcommand.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "formats/io/json.h"
#include "report/progress_bar.h"
#include "solver/guess/autoplayer.h"
#include "system/machine.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    DEFAULT_GAMES = 1000,
    MAX_GAMES = 1000000000,
    MAX_JOBS = 256
};

/* The games to play, shared by the threads. A game depends only on the seed and its number, so the
 * result is the same however the threads divide them. */
typedef struct {
    Rules rules;
    FirstClick first_click;
    uint64_t seed;
    int games;
    int jobs;
    atomic_int taken;
    atomic_int played;
    atomic_int wins;
} Series;

static bool read_series(const Options *options, Series *series)
{
    int safe_start = false;
    series->seed = machine_random_seed();
    series->games = DEFAULT_GAMES;
    series->jobs = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS);
    if (!options_parse_sized_level(options->operands[0], &series->rules) ||
        !options_seed(options, &series->seed) ||
        !options_number(options, OPTION_GAMES, 1, MAX_GAMES, &series->games) ||
        !options_number(options, OPTION_JOBS, 1, MAX_JOBS, &series->jobs) ||
        !options_choice(options, OPTION_FIRST_CLICK, first_click_names, COUNT_OF(first_click_names),
                        &safe_start))
        return false;
    series->first_click = safe_start ? FIRST_CLICK_SAFE : FIRST_CLICK_BLANK;
    return true;
}

/* Plays until no game is left. */
static void play_games(Series *series, Progress progress)
{
    Autoplayer *player = autoplayer_new(series->rules, series->first_click);
    for (int index = series->taken++; index < series->games; index = series->taken++) {
        progress_report(progress, series->played, series->games);
        series->wins += autoplayer_wins(player, series->seed, index);
        series->played++;
    }
    autoplayer_free(player);
}

static void *run_thread(void *series)
{
    play_games(series, NO_PROGRESS);
    return NULL;
}

/* This thread plays too, so a thread that cannot be started only costs time. */
static void play_series(Series *series)
{
    pthread_t threads[MAX_JOBS];
    int started = 0;
    while (started + 1 < min_int(series->jobs, series->games) &&
           pthread_create(&threads[started], NULL, run_thread, series) == 0)
        started++;
    play_games(series, progress_bar_begin());
    while (started > 0)
        pthread_join(threads[--started], NULL);
    progress_bar_end();
}

/* One end of Wilson's confidence interval, which stays accurate with few games and at rates near 0
 * or 1. `z` is negative for the lower end. */
static double interval_end(double rate, double games, double z)
{
    const double centre = rate + z * z / (2 * games);
    const double margin = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games));
    const double end = (centre + margin) / (1 + z * z / games);
    return end > 0 ? end : 0;
}

static Sentence percent(double share)
{
    return compose("%.2f%%", 100 * share);
}

static void write_text(const Series *series, Millis time, Buffer *out)
{
    const double z_for_95_percent = 1.959964;
    const int wins = series->wins;
    const double rate = (double)wins / series->games;
    const Sentence low = percent(interval_end(rate, series->games, -z_for_95_percent));
    const Sentence high = percent(interval_end(rate, series->games, z_for_95_percent));
    write_sentence(say("Won %d of %d: %s", wins, series->games, percent(rate).text), out);
    write_sentence(say("%s confidence interval: %s to %s", "95%", low.text, high.text), out);
    write_sentence(say("Time: %s s", seconds_from_millis(time).text), out);
}

static void write_json(const Series *series, Millis time, Buffer *out)
{
    json_open(out, '{');
    json_int(json_key(out, "games"), series->games);
    json_int(json_key(out, "wins"), series->wins);
    json_seconds(json_key(out, "seconds"), time);
    json_close(out, '}');
    buffer_add_char(out, '\n');
}

ExitStatus run_autoplay(const Options *options)
{
    Series series = {0};
    if (!read_series(options, &series))
        return EXIT_USAGE;
    const Millis start = machine_now();
    play_series(&series);
    const Millis time = machine_now() - start;

    Buffer result = {0};
    if (options_has(options, OPTION_JSON))
        write_json(&series, time, &result);
    else
        write_text(&series, time, &result);
    return output_result(&result);
}
