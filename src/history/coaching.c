#include "history/coaching.h"

#include "base/bounds.h"
#include "base/unicode.h"

/* Of two that were played equally often, the one played last. */
static Level most_played_level(GameList newest_first)
{
    int counts[LEVEL_COUNT] = {0};
    Level most = LEVEL_EASY;
    for (int i = newest_first.length - 1; i >= 0; i--) {
        const Level level = newest_first.games[i]->kind.rules.level;
        if (++counts[level] >= counts[most])
            most = level;
    }
    return most;
}

/* A shorter game says little about a player's pace. */
static bool got_half_way(const GameSummary *game)
{
    return game->status == MS_WON || (game->bbbv > 0 && 2 * game->solved_bbbv >= game->bbbv);
}

/* In another program's game, even the first click can lose. That is luck too. */
static void count_loss(const Review *review, int losses[LOSS_COUNT])
{
    const ReviewedMove *fatal = review_move(review, review_length(review) - 1);
    if (!move_was_mistake(fatal))
        losses[LOSS_FORCED_GUESS]++;
    else
        losses[fatal->judgement.verdict == VERDICT_BLUNDER ? LOSS_BLUNDER : LOSS_NEEDLESS_GUESS]++;
}

static Review *review_of(const GameSummary *game, Progress progress, FileLog *log)
{
    FileLog reading = {0};
    Record *record = game_file_load(game->id, &reading);
    if (!record && log && log->warning_count == 0)
        file_log_add_as_warnings(log, &reading);
    return record ? review_new(record, progress) : NULL;
}

/* Fills in the timings and the counts, and leaves only the timed games in the list. */
static void study(GameList *list, Timings *timings, Coaching *counts, Progress progress,
                  FileLog *log)
{
    const int expected = min_int(list->length, MAX_TIMED_GAMES);
    for (int i = 0; i < list->length && timings->games < MAX_TIMED_GAMES; i++) {
        const GameSummary *game = list->games[i];
        const bool is_recent = counts->games < MAX_TIMED_GAMES;
        const Progress part = progress_part(progress, timings->games, expected);
        Review *review = is_recent || got_half_way(game) ? review_of(game, part, log) : NULL;
        if (!progress_report(part, 1, 1)) {
            review_free(review);
            break;
        }
        if (review && got_half_way(game)) {
            list->games[timings->games] = game;
            timings_add(timings, game->id, review);
        }
        if (review && is_recent) {
            counts->games++;
            counts->early_ends += !got_half_way(game);
            if (review_measures(review).status == MS_LOST)
                count_loss(review, counts->losses);
        }
        review_free(review);
    }
    list->length = timings->games;
}

/* A game that fits both is the rival's. But a rival who is named within the player's own name is
 * the same person in other years, or someone with a shorter name. */
static bool is_rivals(const GameSummary *game, const GameFilter *own, Name rival)
{
    return game->is_imported && utf8_contains(game->player.text, rival.text) &&
           !(utf8_contains(own->player.text, rival.text) && filter_keeps(own, game));
}

/* Leaves in the list the rival's games on the filter's level, or else the player's. */
static void keep_one_side(GameList *list, const GameFilter *own, Name rival, bool keeps_rivals)
{
    int kept = 0;
    for (int i = 0; i < list->length; i++) {
        const GameSummary *game = list->games[i];
        if (game->kind.rules.level == own->rules.level &&
            is_rivals(game, own, rival) == keeps_rivals)
            list->games[kept++] = game;
    }
    list->length = kept;
}

Coaching coaching_of(const History *history, GameFilter filter, Name rival, Progress progress,
                     FileLog *log)
{
    const bool has_rival = rival.text[0] != '\0';
    GameList list = game_list_new(history, filter, ORDER_DATE);
    Coaching coaching = {.level = filter.has_level ? filter.rules.level : most_played_level(list)};
    filter.rules.level = coaching.level;
    keep_one_side(&list, &filter, rival, false);
    Timings own = {0};
    study(&list, &own, &coaching, progress_part(progress, 0, 1 + has_rival), log);
    coaching.players = players_of(list);
    game_list_release(&list);

    Timings rivals = {0};
    if (has_rival) {
        const GameFilter named = {GAMES_IMPORTED, true, filter.rules, .player = rival};
        list = game_list_new(history, named, ORDER_DATE);
        keep_one_side(&list, &filter, rival, true);
        study(&list, &rivals, &(Coaching){.games = MAX_TIMED_GAMES}, progress_part(progress, 1, 2),
              log);
        coaching.rivals = players_of(list);
        coaching.rival_games = rivals.games;
        if (rivals.games == 0 && coaching.games > 0)
            file_log_fail(
                log, "",
                (Problem){0, phrase("no other imported game of %s has \"%s\" in its player's name",
                                    level_name(coaching.level), rival.text)});
        game_list_release(&list);
    }
    coaching.assessment = assessment_of(&own, rivals.games > 0 ? &rivals : NULL);
    timings_release(&own);
    timings_release(&rivals);
    return coaching;
}
