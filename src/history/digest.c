#include "history/digest.h"

#include "base/bounds.h"

#include <string.h>

Digest digest_of(const History *history, Name player, Date today)
{
    Digest digest = {daily_results_of(history, today), best_times_of(history, &player),
                     .last.rules = level_rules(LEVEL_EASY), .has_imported = history_has_imported()};
    int games[LEVEL_COUNT] = {0};
    bool has_win[LEVEL_COUNT] = {false};
    const char *last_id = "";
    for (int i = 0; i < history->length; i++) {
        const GameSummary *game = &history->games[i];
        const Level level = game->kind.rules.level;
        if (!summary_is_listed(game))
            continue;
        digest.games++;
        digest.most_on_a_level = max_int(digest.most_on_a_level, ++games[level]);
        has_win[level] |= game->status == MS_WON;
        digest.knows_the_controls |= game->status == MS_WON || game->flags == FLAGS_SET;
        if (strcmp(game->id.text, last_id) > 0) { /* an ID begins with its game's date */
            last_id = game->id.text;
            digest.last = game->kind;
        }
    }
    digest.has_win_on_last_level = has_win[digest.last.rules.level];
    return digest;
}
