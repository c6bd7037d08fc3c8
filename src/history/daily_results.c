#include "history/daily_results.h"

#include "base/memory.h"
#include "formats/io/calendar.h"
#include "store/file.h"
#include "store/game_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    SECONDS_PER_DAY = 24 * 60 * 60
};

typedef struct {
    Rules size;
    int days_ago;
    bool is_later;
    DailyTry result;
} Try;

typedef struct {
    int64_t today; /* in days since 1970 */
    Try *at;
    int count;
    int capacity;
} Tries;

static DailyStatus status_of(const GameSummary *game)
{
    if (game->status != MS_WON)
        return DAILY_NOT_WON;
    return game->worth == TIME_VOID ? DAILY_HELPED : DAILY_WON;
}

static void add_if_daily(Tries *tries, const GameSummary *game, DailyStatus status)
{
    const GameKind *kind = &game->kind;
    if (kind->mode.origin != ORIGIN_DAILY || game->is_imported)
        return;
    tries->at = reserve(tries->at, &tries->capacity, tries->count + 1, sizeof *tries->at);
    tries->at[tries->count++] =
        (Try){rules_for_size(kind->rules.grid, kind->rules.mines),
              (int)(tries->today - calendar_seconds(game->date) / SECONDS_PER_DAY),
              kind->mode.is_later_try,

              {status, game->time, game->id}};
}

static void add_unfinished(Tries *tries, const History *history)
{
    const IdList list = file_list_ids(UNFINISHED_FOLDER, RECORD_ENDING);
    for (int i = 0; i < list.length; i++) {
        Record *record = history_find(history, list.ids[i]) ? NULL : game_file_peek(list.ids[i]);
        if (record && record_setup(record)->mode.origin == ORIGIN_DAILY) {
            const GameSummary game = summary_of(list.ids[i], record);
            add_if_daily(tries, &game, DAILY_UNFINISHED);
        }
        record_free(record);
    }
    free(list.ids);
}

/* Two machines may each have had a first try. The better result stands for the day, so that copying
 * the files never takes away a win that was announced. */
static int compare_tries(const void *first, const void *second)
{
    const Try *a = first;
    const Try *b = second;
    if (a->days_ago != b->days_ago)
        return a->days_ago - b->days_ago;
    if (a->result.status != b->result.status)
        return (int)b->result.status - (int)a->result.status;
    if (a->result.time != b->result.time) /* a quicker win, or a try that got further */
        return (a->result.time < b->result.time) == (a->result.status == DAILY_WON) ? -1 : 1;
    return strcmp(a->result.game.text, b->result.game.text);
}

/* The latest day first. */
static Tries load_tries(const History *history, Date today)
{
    Tries tries = {.today = calendar_seconds(today) / SECONDS_PER_DAY};
    for (int i = 0; i < history->length; i++)
        add_if_daily(&tries, &history->games[i], status_of(&history->games[i]));
    add_unfinished(&tries, history);
    if (tries.count > 0)
        qsort(tries.at, (size_t)tries.count, sizeof *tries.at, compare_tries);
    return tries;
}

static bool is_first_try(const Tries *tries, int index)
{
    const Try *one = &tries->at[index];
    for (int i = index - 1; i >= 0 && tries->at[i].days_ago == one->days_ago; i--) {
        if (!tries->at[i].is_later && rules_have_same_size(tries->at[i].size, one->size))
            return false;
    }
    return !one->is_later;
}

DailyResults daily_results_of(const History *history, Date today)
{
    const Tries tries = load_tries(history, today);
    DailyResults results = {0};
    int last_won = -1; /* days ago */
    for (int i = 0; i < tries.count; i++) {
        const Try *one = &tries.at[i];
        if (!is_first_try(&tries, i))
            continue;
        if (one->days_ago == 0)
            results.today[one->size.level] = one->result;
        const bool goes_on = one->days_ago == last_won + 1 || (one->days_ago == 1 && last_won < 0);
        if (one->result.status == DAILY_WON && goes_on) {
            last_won = one->days_ago;
            results.streak++;
        }
    }
    free(tries.at);
    return results;
}

static bool is_on_board(const Try *one, Rules rules)
{
    return one->days_ago == 0 && rules_have_same_size(one->size, rules);
}

DailyTry daily_first_try(const History *history, Date today, Rules rules)
{
    const Tries tries = load_tries(history, today);
    DailyTry first = {.status = DAILY_UNTRIED};
    for (int i = 0; i < tries.count; i++) {
        if (is_on_board(&tries.at[i], rules) && is_first_try(&tries, i))
            first = tries.at[i].result;
    }
    free(tries.at);
    return first;
}

static bool may_have_shown_mines(const Try *one)
{
    return one->result.status != DAILY_UNFINISHED || one->is_later ||
           game_file_had_help(one->result.game);
}

bool daily_was_shown_elsewhere(const History *history, const GameSummary *game)
{
    const Tries tries = load_tries(history, game->date);
    bool is_found = false;
    for (int i = 0; i < tries.count; i++)
        is_found |= is_on_board(&tries.at[i], game->kind.rules) &&
                    may_have_shown_mines(&tries.at[i]) &&
                    strcmp(tries.at[i].result.game.text, game->id.text) != 0;
    free(tries.at);
    return is_found;
}
