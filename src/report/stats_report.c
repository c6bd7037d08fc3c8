#include "report/stats_report.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "formats/io/json.h"
#include "text/describe.h"
#include "text/locale.h"
#include "text/width.h"

#include <math.h>

enum {
    CATEGORY_WIDTH = 22,
    CHARTED_WINS = 24,
    LOWEST_BLOCK = 0x2581
};

/* The columns */

static Sentence row_name(const LevelStats *stats)
{
    return stats->size.mines > 0
               ? compose("  %s", describe_dimensions(stats->size).text)
               : describe_kind_within((Rules){.level = stats->level}, stats->mode, CATEGORY_WIDTH);
}

/* A script may know a row by `level` and `no_guess` alone. So a row that those two do not describe
 * has the words of its mode in `level` too, as in "expert+fair". */
static Field level_for_json(const LevelStats *stats)
{
    const ModeWords words = mode_is_plain(stats->mode) ? (ModeWords){0} : mode_words(stats->mode);
    Sentence text = compose("%s", level_name(stats->level));
    for (int i = 0; i < words.count; i++)
        text = compose("%s+%s", text.text, words.at[i]);
    return text_field(text.text);
}

/* Never rounds to 100% unless every game was won, or to 0% unless none was. */
static Field win_rate(const LevelStats *stats)
{
    const int rounded = (int)lround(100.0 * stats->wins / stats->games);
    return text_field(compose("%d%%", clamp(rounded, stats->wins > 0 ? 1 : 0,
                                            stats->wins < stats->games ? 99 : 100))
                          .text);
}

typedef enum {
    COLUMN_NAME,
    COLUMN_LEVEL,
    COLUMN_NO_GUESS,
    COLUMN_BASE_LEVEL,
    COLUMN_ORIGIN,
    COLUMN_LOGIC,
    COLUMN_FIRST_CLICK,
    COLUMN_GUESSES,
    COLUMN_GAMES,
    COLUMN_WINS,
    COLUMN_WIN_RATE,
    COLUMN_STREAK,
    COLUMN_BEST_STREAK,
    COLUMN_BEST,
    COLUMN_MEDIAN,
    COLUMN_BEST_SPEED,
    COLUMN_BEST_NO_FLAG
} StatsColumn;

static Field field(const Table *table, int row, int column)
{
    const LevelStats *stats = &((const StatsTable *)table)->rows[row];
    switch ((StatsColumn)column) {
    case COLUMN_NAME: return text_field(row_name(stats).text);
    case COLUMN_LEVEL: return level_for_json(stats);
    case COLUMN_NO_GUESS: return bool_field(stats->mode.no_guess);
    case COLUMN_BASE_LEVEL: return text_field(level_name(stats->level));
    case COLUMN_ORIGIN: return text_field(origins[stats->mode.origin].word);
    case COLUMN_LOGIC: return text_field(grade_names[stats->mode.grade]);
    case COLUMN_FIRST_CLICK: return text_field(first_click_names[stats->mode.safe_start]);
    case COLUMN_GUESSES: return text_field(guesses_names[stats->mode.guesses]);
    case COLUMN_GAMES: return count_field(stats->games);
    case COLUMN_WINS: return count_field(stats->wins);
    case COLUMN_WIN_RATE: return win_rate(stats);
    case COLUMN_STREAK: return count_field(stats->streak);
    case COLUMN_BEST_STREAK: return count_field(stats->best_streak);
    case COLUMN_BEST: return seconds_field(stats->best);
    case COLUMN_MEDIAN: return seconds_field(stats->median);
    case COLUMN_BEST_SPEED: return decimal_field(stats->best_speed);
    case COLUMN_BEST_NO_FLAG: return seconds_field(stats->best_no_flag);
    }
    return (Field){0};
}

static const Column columns[] = {
    {COLUMN_NAME, .heading = N_("Level"), .width = CATEGORY_WIDTH, .is_left = true},
    {COLUMN_LEVEL, .key = "level"},
    {COLUMN_NO_GUESS, .key = "no_guess"},
    {COLUMN_GAMES, "games", N_("Games"), .width = 6},
    {COLUMN_WINS, "wins", N_("Wins"), .width = 6},
    {COLUMN_WIN_RATE, .heading = N_("Rate"), .width = 5},
    {COLUMN_STREAK, "streak", N_("Streak"), 6, .is_optional = true},
    {COLUMN_BEST_STREAK, "best_streak", N_("Longest"), 7, .is_optional = true},
    {COLUMN_BEST, "best_seconds", N_("Best"), .width = 9},
    {COLUMN_MEDIAN, "median_seconds", N_("Median"), .width = 9},
    {COLUMN_BEST_SPEED, .key = "best_3bv_per_second"},
    {COLUMN_BEST_NO_FLAG, .key = "best_no_flag_seconds"},
    {COLUMN_BASE_LEVEL, .key = "base_level"},
    {COLUMN_ORIGIN, .key = "origin"},
    {COLUMN_LOGIC, .key = "logic"},
    {COLUMN_FIRST_CLICK, .key = "first_click"},
    {COLUMN_GUESSES, .key = "guesses"},
};

StatsTable stats_table(const Stats *stats)
{
    return (StatsTable){{columns, COUNT_OF(columns), stats->count, field, NULL}, stats->levels};
}

/* The reports */

/* From 1, to `tallest` for the slowest win from `first` on. */
static int bar_height(const LevelStats *stats, int first, int index, int tallest)
{
    Millis slowest = 1;
    for (int i = first; i < stats->recent_count; i++)
        slowest = stats->recent[i] > slowest ? stats->recent[i] : slowest;
    return max_int(1, (int)((stats->recent[index] * tallest + slowest / 2) / slowest));
}

static void write_chart(const LevelStats *stats, bool ascii, Buffer *out)
{
    const int first = max_int(0, stats->recent_count - CHARTED_WINS);
    buffer_format(out, "%s ", text_fit(row_name(stats).text, CATEGORY_WIDTH).text);
    for (int i = first; i < stats->recent_count; i++) {
        const int step = bar_height(stats, first, i, 8) - 1;
        buffer_add(out,
                   utf8_encode(ascii ? (Rune) "_.-:=+*#"[step] : LOWEST_BLOCK + (Rune)step).text);
    }
    buffer_format(out, " %s\n", describe_time(stats->recent[stats->recent_count - 1]).text);
}

void stats_report_text(const Stats *stats, bool ascii, Buffer *out)
{
    const StatsTable table = stats_table(stats);
    if (stats->count > 0)
        table_write_text(&table.table, out);
    else
        buffer_format(out, "%s\n", tr("No games yet."));

    int charts = 0;
    for (int i = 0; i < stats->count; i++) {
        if (stats->levels[i].timed_wins == 0)
            continue;
        if (charts++ == 0)
            buffer_format(out, "\n%s\n",
                          tr("Times of recent wins, the latest last; lower is quicker"));
        write_chart(&stats->levels[i], ascii || !locale_is_utf8(), out);
    }
    if (stats->omits_imported)
        buffer_format(out, "\n%s\n", tr("For imported games, see 'minesweeper stats --imported'."));
}

void stats_report_json(const Stats *stats, Buffer *out)
{
    json_open(out, '[');
    for (int i = 0; i < stats->count; i++) {
        const StatsTable row = stats_table(&(Stats){&stats->levels[i], .count = 1});
        if (stats->levels[i].size.mines == 0)
            table_write_json(&row.table, out);
    }
    buffer_add(out, "]\n");
}
