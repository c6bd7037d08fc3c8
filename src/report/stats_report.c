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

static const LevelStats *row_at(const Table *table, int row)
{
    return &((const StatsTable *)table)->rows[row];
}

static Sentence row_name(const LevelStats *stats)
{
    return stats->size.mines > 0
               ? compose("  %s", describe_dimensions(stats->size).text)
               : describe_kind_within((Rules){.level = stats->level}, stats->mode, CATEGORY_WIDTH);
}

static Field name(const Table *table, int row)
{
    return text_field(row_name(row_at(table, row)).text);
}

/* A script may know a row by `level` and `no_guess` alone. So a row that those two do not describe
 * has the words of its mode in `level` too, as in "expert+fair". */
static Field level(const Table *table, int row)
{
    const LevelStats *stats = row_at(table, row);
    const ModeWords words = mode_is_plain(stats->mode) ? (ModeWords){0} : mode_words(stats->mode);
    Sentence text = compose("%s", level_name(stats->level));
    for (int i = 0; i < words.count; i++)
        text = compose("%s+%s", text.text, words.at[i]);
    return text_field(text.text);
}

static Field no_guess(const Table *table, int row)
{
    return bool_field(row_at(table, row)->mode.no_guess);
}

static Field base_level(const Table *table, int row)
{
    return text_field(level_name(row_at(table, row)->level));
}

static Field origin(const Table *table, int row)
{
    return text_field(origins[row_at(table, row)->mode.origin].word);
}

static Field logic(const Table *table, int row)
{
    return text_field(grade_names[row_at(table, row)->mode.grade]);
}

static Field first_click(const Table *table, int row)
{
    return text_field(first_click_names[row_at(table, row)->mode.safe_start]);
}

static Field guesses(const Table *table, int row)
{
    return text_field(guesses_names[row_at(table, row)->mode.guesses]);
}

static Field games(const Table *table, int row)
{
    return count_field(row_at(table, row)->games);
}

static Field wins(const Table *table, int row)
{
    return count_field(row_at(table, row)->wins);
}

/* Never rounds to 100% unless every game was won, or to 0% unless none was. */
static Field win_rate(const Table *table, int row)
{
    const LevelStats *stats = row_at(table, row);
    const int rounded = (int)lround(100.0 * stats->wins / stats->games);
    return text_field(compose("%d%%", clamp(rounded, stats->wins > 0 ? 1 : 0,
                                            stats->wins < stats->games ? 99 : 100))
                          .text);
}

static Field streak(const Table *table, int row)
{
    return count_field(row_at(table, row)->streak);
}

static Field best_streak(const Table *table, int row)
{
    return count_field(row_at(table, row)->best_streak);
}

static Field best(const Table *table, int row)
{
    return seconds_field(row_at(table, row)->best);
}

static Field median(const Table *table, int row)
{
    return seconds_field(row_at(table, row)->median);
}

static Field best_speed(const Table *table, int row)
{
    return decimal_field(row_at(table, row)->best_speed);
}

static Field best_no_flag(const Table *table, int row)
{
    return seconds_field(row_at(table, row)->best_no_flag);
}

static const Column columns[] = {
    {name, .heading = N_("Level"), .width = CATEGORY_WIDTH, .is_left = true},
    {level, .key = "level"},
    {no_guess, .key = "no_guess"},
    {games, "games", N_("Games"), .width = 6},
    {wins, "wins", N_("Wins"), .width = 6},
    {win_rate, .heading = N_("Rate"), .width = 5},
    {streak, "streak", N_("Streak"), 6, .is_optional = true},
    {best_streak, "best_streak", N_("Longest"), 7, .is_optional = true},
    {best, "best_seconds", N_("Best"), .width = 9},
    {median, "median_seconds", N_("Median"), .width = 9},
    {best_speed, .key = "best_3bv_per_second"},
    {best_no_flag, .key = "best_no_flag_seconds"},
    {base_level, .key = "base_level"},
    {origin, .key = "origin"},
    {logic, .key = "logic"},
    {first_click, .key = "first_click"},
    {guesses, .key = "guesses"},
};

StatsTable stats_table(const Stats *stats)
{
    return (StatsTable){{columns, COUNT_OF(columns), stats->count, NULL}, stats->levels};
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
