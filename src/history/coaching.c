#include "history/coaching.h"

#include "base/bounds.h"
#include "history/findings_cache.h"
#include "store/game_file.h"

/* Of two that were played equally often, the one played last. */
static Level most_played_level(const History *history, GameFilter filter)
{
    GameList list = game_list_new(history, filter, ORDER_DATE);
    int counts[LEVEL_COUNT] = {0};
    Level most = LEVEL_EASY;
    for (int i = list.length - 1; i >= 0; i--) {
        const Level level = list.games[i]->kind.rules.level;
        if (++counts[level] >= counts[most])
            most = level;
    }
    game_list_release(&list);
    return most;
}

static bool log_game(ClickLog *clicks, GameId id, Progress progress, FileLog *log)
{
    FileLog reading = {0};
    Record *record = game_file_load(id, &reading);
    Findings findings;
    const bool is_logged = record && findings_cache_get(id, true, progress, &findings);
    if (is_logged) {
        click_log_add(clicks, record, &findings);
        findings_release(&findings);
    }
    if (!record && log && log->warning_count == 0)
        file_log_add_as_warnings(log, &reading);
    record_free(record);
    return is_logged;
}

bool coaching_load(Coaching *coaching, CoachQuery query, Progress progress, FileLog *log)
{
    History history;
    const bool is_read = history_load(&history, query.source, progress_part(progress, 0, 2), log);
    if (!query.filter.has_level)
        query.filter.rules = (Rules){.level = most_played_level(&history, query.filter)};
    query.filter.has_level = true;
    GameList list = game_list_new(&history, query.filter, ORDER_DATE);

    const Progress reviewing = progress_part(progress, 1, 2);
    const int count = min_int(list.length, MAX_LOGGED_GAMES);
    ClickLog clicks = {0};
    GameId logged[MAX_LOGGED_GAMES] = {0};
    for (int i = 0; i < count && progress_report(reviewing, i, count); i++) {
        const GameId id = list.games[count - 1 - i]->id;
        if (log_game(&clicks, id, progress_part(reviewing, i, count), log))
            logged[clicks.game_count - 1] = id;
    }

    *coaching = (Coaching){.level = query.filter.rules.level,
                           .omits_imported = query.source == GAMES_PLAYED && history_has_imported(),
                           .assessment = assessment_of(&clicks)};
    for (int i = 0; i < coaching->assessment.advice_count; i++)
        coaching->examples[i] = logged[coaching->assessment.advice[i].game];
    click_log_release(&clicks);
    game_list_release(&list);
    history_release(&history);
    return is_read;
}
