#include "report/game_tables.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "formats/io/json.h"
#include "history/findings_cache.h"
#include "report/progress_bar.h"
#include "report/review_report.h"
#include "store/game_file.h"
#include "text/describe.h"

#include <stdlib.h>

enum {
    LEVEL_WIDTH = 22,
    NOT_COUNTED = NOT_KNOWN - 1,
    GAMES_PRINTED = 20,
    MEDALS = 3
};

/* The columns */

static const GameSummary *game_at(const Table *table, int row)
{
    return ((const GameTable *)table)->list.games[row];
}

static Field rank(const Table *table, int row)
{
    (void)table;
    return count_field(row + 1);
}

static Field level(const Table *table, int row)
{
    return text_field(level_name(game_at(table, row)->kind.rules.level));
}

static Field no_guess(const Table *table, int row)
{
    return bool_field(game_at(table, row)->kind.mode.no_guess);
}

static Field kind(const Table *table, int row)
{
    const GameSummary *game = game_at(table, row);
    return text_field(
        game->is_imported
            ? say("%s, imported", level_name(game->kind.rules.level)).text
            : describe_kind_within(game->kind.rules, game->kind.mode, LEVEL_WIDTH).text);
}

static Field player(const Table *table, int row)
{
    return text_field(game_at(table, row)->player.text);
}

static Field result(const Table *table, int row)
{
    const MsStatus status = game_at(table, row)->status;
    return text_field(status == MS_PLAYING ? tr("abandoned") : describe_result(status));
}

static Field seconds(const Table *table, int row)
{
    return seconds_field(game_at(table, row)->time);
}

static Field time_with_unit(const Table *table, int row)
{
    return text_field(describe_time(game_at(table, row)->time).text);
}

static Field bbbv(const Table *table, int row)
{
    return count_field(game_at(table, row)->bbbv);
}

static Field speed(const Table *table, int row)
{
    return decimal_field(summary_speed(game_at(table, row)));
}

static Field date(const Table *table, int row)
{
    return text_field(game_at(table, row)->date.text);
}

static Field day(const Table *table, int row)
{
    return text_field(describe_date(game_at(table, row)->date).day);
}

static Field time_of_day(const Table *table, int row)
{
    return text_field(describe_date(game_at(table, row)->date).time);
}

static Field mistakes(const Table *table, int row)
{
    return count_field(((const GameTable *)table)->mistakes[row]);
}

static const Column score_columns[] = {
    {level, .key = "level"},
    {no_guess, .key = "no_guess"},
    {rank, "rank", N_("Rank"), .width = 6},
    {player, "name", N_("Name"), 20, .is_left = true},
    {seconds, .key = "seconds"},
    {date, .key = "date"},
    {time_with_unit, .heading = N_("Time"), .width = 11},
    {bbbv, "3bv", "3BV", 6, .is_optional = true},
    {speed, "3bv_per_second", "3BV/s", 8, .is_optional = true},
    {day, .heading = N_("Date"), .width = 10, .is_left = true},
    {time_of_day, .width = 5, .is_optional = true},
};

static const Column game_columns[] = {
    {day, .heading = N_("Date"), .width = 10, .is_left = true},
    {time_of_day, .width = 5, .is_optional = true},
    {kind, .heading = N_("Level"), .width = LEVEL_WIDTH, .is_left = true},
    {result, .heading = N_("Result"), .width = 9, .is_left = true},
    {seconds, .heading = N_("Time"), .width = 10},
    {mistakes, .heading = N_("Mistakes"), .width = 9, .is_optional = true},
};

static RowStyle score_style(const Table *table, int row)
{
    (void)table;
    return row < MEDALS ? ROW_STRONG : ROW_PLAIN;
}

static RowStyle game_style(const Table *table, int row)
{
    return game_at(table, row)->status == MS_WON ? ROW_GOOD : ROW_PLAIN;
}

/* The tables */

GameTable score_table(const History *history, GameFilter filter, GameOrder order)
{
    const GameList list = game_list_new(history, filter, order);
    return (GameTable){
        {score_columns, COUNT_OF(score_columns), list.length, score_style}, list, NULL};
}

GameTable game_table(const History *history, GameFilter filter, GameOrder order)
{
    const GameList list = game_list_new(history, filter, order);
    const GameTable table = {{game_columns, COUNT_OF(game_columns), list.length, game_style},
                             list,
                             allocate((size_t)list.length, sizeof(int))};
    for (int row = 0; row < list.length; row++)
        table.mistakes[row] = NOT_COUNTED;
    return table;
}

void game_table_release(GameTable *table)
{
    game_list_release(&table->list);
    free(table->mistakes);
    *table = (GameTable){0};
}

int score_table_column(GameOrder order)
{
    int column = 0;
    while (score_columns[column].field != time_with_unit)
        column++;
    return column + (int)order - ORDER_TIME;
}

void game_table_count_mistakes(GameTable *table, int first, int end)
{
    const Progress progress = progress_bar_begin();
    for (int row = first; row < end && progress_report(progress, row - first, end - first); row++) {
        if (table->mistakes[row] != NOT_COUNTED)
            continue;
        const GameSummary *game = table->list.games[row];
        const int count =
            findings_cache_mistakes(game->id, progress_part(progress, row - first, end - first));
        table->mistakes[row] = count != NOT_KNOWN ? count : game->stored_mistakes;
    }
    progress_bar_end();
}

/* The reports */

static void write_lists(const History *history, const Level *only, int count, bool as_json,
                        Buffer *out)
{
    const BestTimes best = best_times_of(history, NULL);
    for (int i = 0, lists = 0; i < CATEGORY_COUNT; i++) {
        const Category category = category_from_index(i);
        if (!best.has_win[i] || (only && *only != category.level))
            continue;
        GameTable list = score_table(history, filter_of_category(category), ORDER_TIME);
        list.table.length = min_int(list.table.length, count);
        if (!as_json)
            buffer_format(out, "%s%s\n", lists++ > 0 ? "\n" : "", describe_category(category).text);
        (as_json ? table_write_json : table_write_text)(&list.table, out);
        game_table_release(&list);
    }
}

void score_report_text(const History *history, const Level *only, int count, Buffer *out)
{
    const int before = out->length;
    write_lists(history, only, count, false, out);
    if (out->length == before)
        buffer_format(out, "%s\n", tr("No wins yet."));
}

void score_report_json(const History *history, const Level *only, int count, Buffer *out)
{
    json_open(out, '[');
    write_lists(history, only, count, true, out);
    buffer_add(out, "]\n");
}

/* The newest comes last, where it stays in view. */
void games_report_text(const History *history, Buffer *out)
{
    GameTable games = game_table(history, (GameFilter){0}, ORDER_DATE);
    const int count = min_int(games.table.length, GAMES_PRINTED);
    game_table_count_mistakes(&games, 0, count);
    if (count > 0)
        table_write_line(&games.table, TABLE_HEADING, out);
    else
        buffer_format(out, "%s\n", tr("No games yet."));
    for (int row = count - 1; row >= 0; row--) {
        Path path;
        table_write_line(&games.table, row, out);
        if (game_file_final_path(games.list.games[row]->id, &path, NULL))
            buffer_format(out, "  %s\n", path.text);
    }
    game_table_release(&games);
}
