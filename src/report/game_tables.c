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
#include <string.h>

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

typedef enum {
    COLUMN_RANK,
    COLUMN_LEVEL,
    COLUMN_NO_GUESS,
    COLUMN_KIND,
    COLUMN_PLAYER,
    COLUMN_RESULT,
    COLUMN_SECONDS,
    COLUMN_TIME_WITH_UNIT,
    COLUMN_BBBV,
    COLUMN_SPEED,
    COLUMN_DATE,
    COLUMN_DAY,
    COLUMN_TIME_OF_DAY,
    COLUMN_MISTAKES
} GameColumn;

static Field field(const Table *table, int row, int column)
{
    const GameSummary *game = game_at(table, row);
    switch ((GameColumn)column) {
    case COLUMN_RANK: return count_field(row + 1);
    case COLUMN_LEVEL: return text_field(level_name(game->kind.rules.level));
    case COLUMN_NO_GUESS: return bool_field(game->kind.mode.no_guess);
    case COLUMN_KIND:
        return text_field(
            game->is_imported
                ? say("%s, imported", level_name(game->kind.rules.level)).text
                : describe_kind_within(game->kind.rules, game->kind.mode, LEVEL_WIDTH).text);
    case COLUMN_PLAYER: return text_field(game->player.text);
    case COLUMN_RESULT:
        return text_field(game->status == MS_PLAYING ? tr("abandoned")
                                                     : describe_result(game->status));
    case COLUMN_SECONDS: return seconds_field(game->time);
    case COLUMN_TIME_WITH_UNIT: return text_field(describe_time(game->time).text);
    case COLUMN_BBBV: return count_field(game->bbbv);
    case COLUMN_SPEED: return decimal_field(summary_speed(game));
    case COLUMN_DATE: return text_field(game->date.text);
    case COLUMN_DAY: return text_field(describe_date(game->date).day);
    case COLUMN_TIME_OF_DAY: return text_field(describe_date(game->date).time);
    case COLUMN_MISTAKES: return count_field(((const GameTable *)table)->mistakes[row]);
    }
    return (Field){0};
}

static const Column score_columns[] = {
    {COLUMN_LEVEL, .key = "level"},
    {COLUMN_NO_GUESS, .key = "no_guess"},
    {COLUMN_RANK, "rank", N_("Rank"), .width = 6},
    {COLUMN_PLAYER, "name", N_("Name"), 20, .is_left = true},
    {COLUMN_SECONDS, .key = "seconds"},
    {COLUMN_DATE, .key = "date"},
    {COLUMN_TIME_WITH_UNIT, .heading = N_("Time"), .width = 11},
    {COLUMN_BBBV, "3bv", "3BV", 6, .is_optional = true},
    {COLUMN_SPEED, "3bv_per_second", "3BV/s", 8, .is_optional = true},
    {COLUMN_DAY, .heading = N_("Date"), .width = 10, .is_left = true},
    {COLUMN_TIME_OF_DAY, .width = 5, .is_optional = true},
};

static const Column plain_score_columns[] = {
    {COLUMN_RANK, .heading = N_("Rank"), .width = 6},
    {COLUMN_PLAYER, .heading = N_("Name"), .width = 20, .is_left = true},
    {COLUMN_TIME_WITH_UNIT, .heading = N_("Time"), .width = 11},
    {COLUMN_DAY, .heading = N_("Date"), .width = 10, .is_left = true},
};

static const Column game_columns[] = {
    {COLUMN_DAY, .heading = N_("Date"), .width = 10, .is_left = true},
    {COLUMN_TIME_OF_DAY, .width = 5, .is_optional = true},
    {COLUMN_KIND, .heading = N_("Level"), .width = LEVEL_WIDTH, .is_left = true},
    {COLUMN_RESULT, .heading = N_("Result"), .width = 9, .is_left = true},
    {COLUMN_SECONDS, .heading = N_("Time"), .width = 10},
    {COLUMN_MISTAKES, .heading = N_("Mistakes"), .width = 9, .is_optional = true},
};

static RowStyle score_style(const Table *table, int row)
{
    const char *just_won = ((const GameTable *)table)->just_won.text;
    if (*just_won && strcmp(game_at(table, row)->id.text, just_won) == 0)
        return ROW_GOOD;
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
    return (GameTable){{score_columns, COUNT_OF(score_columns), list.length, field, score_style},
                       .list = list};
}

void score_table_hide_figures(GameTable *table)
{
    table->table.columns = plain_score_columns;
    table->table.column_count = COUNT_OF(plain_score_columns);
}

GameTable game_table(const History *history, GameFilter filter, GameOrder order)
{
    const GameList list = game_list_new(history, filter, order);
    const GameTable table = {{game_columns, COUNT_OF(game_columns), list.length, field, game_style},
                             list,
                             .mistakes = allocate((size_t)list.length, sizeof(int))};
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
    static const int ids[] = {[ORDER_DATE] = COLUMN_DAY,
                              [ORDER_TIME] = COLUMN_TIME_WITH_UNIT,
                              [ORDER_BBBV] = COLUMN_BBBV,
                              [ORDER_SPEED] = COLUMN_SPEED};
    int column = 0;
    while (score_columns[column].id != ids[order])
        column++;
    return column;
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
        if (!as_json && !level_is_competitive(category.level))
            score_table_hide_figures(&list);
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
