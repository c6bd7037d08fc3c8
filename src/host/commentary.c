#include "host/commentary.h"

#include "text/describe.h"
#include "text/describe_sharing.h"

void comment_on_dealing(const Record *record, Messages *messages)
{
    if (record_has(record, EVENT_ORDINARY_BOARD))
        messages_add(
            messages, TONE_BAD,
            say("No no-guess board was found with so many mines: this is an ordinary one."));
    if (record_has(record, EVENT_UNGRADED_BOARD))
        messages_add(messages, TONE_BAD,
                     say("No board of that grade was found: this no-guess board has no grade."));
}

static Sentence opening_remark(const Game *game)
{
    const Rules rules = game_rules(game);
    const Layout *layout = game_layout(game);
    if (layout && layout_start(layout) != NO_CELL)
        return say("Start at %s, which is safe. %s",
                   describe_cell(rules.grid, layout_start(layout)).text, describe_goal(rules.win));
    const Sentence crowding = describe_too_many_mines(rules);
    if (crowding.text[0] && (!layout || game_only_mines_left(game)))
        return crowding;
    return compose("%s", describe_goal(rules.win));
}

void comment_on_position(const Game *game, Messages *messages)
{
    if (!game_is_started(game))
        messages_add(messages, TONE_PLAIN, opening_remark(game));
    else if (game_only_mines_left(game))
        messages_add(messages, TONE_GOOD, say("Only mines are left. Flag them, or type done."));
    else if (game_rules(game).win == MS_WIN_BY_FLAGS && game_mines_left(game) == 0)
        messages_add(messages, TONE_PLAIN,
                     say("There are as many flags as mines, but at least one is wrong."));
}

void comment_on_beginning(const LiveGame *live, Messages *messages)
{
    const Record *record = live_game_record(live);
    comment_on_dealing(record, messages);
    comment_on_position(live_game_board(live), messages);
    if (record_rival(record))
        messages_add(messages, TONE_PLAIN, describe_rival(record_rival(record)));
    if (record_mode(record).is_later_try && record_mode(record).origin == ORIGIN_DAILY)
        messages_add(messages, TONE_PLAIN,
                     say("This is practice: only the first try of the day counts."));
}

static Sentence tell_standing(const Win *win, const char *name_word)
{
    const Standing standing = win->standing;
    const Sentence list = describe_category(summary_category(&win->game));
    if (name_word && standing.is_first_win)
        return say("Rank %d for %s, as %s. Type \"%s\" to change that.", standing.rank, list.text,
                   win->game.player.text, name_word);
    if (standing.is_personal_best && standing.best_other > 0)
        return say("A personal best! Rank %d for %s, and %s s faster than before.", standing.rank,
                   list.text, seconds_from_millis(standing.best_other - win->game.time).text);
    if (standing.is_personal_best)
        return say("A personal best! Rank %d on the leaderboard for %s.", standing.rank, list.text);
    if (level_is_competitive(win->game.kind.rules.level) && win->game.time < standing.best_at_bbbv)
        return say("Rank %d for %s, and your best time for a 3BV of %d.", standing.rank, list.text,
                   win->game.bbbv);
    return say("Rank %d on the leaderboard for %s. Your best is %s s.", standing.rank, list.text,
               seconds_from_millis(standing.best_other).text);
}

static Sentence tell_luck(int times)
{
    if (times == 0)
        return say("No luck was lent in this game.");
    return times == 1 ? say("Luck was lent once: a forced guess would have hit a mine.")
                      : say("Luck was lent %d times: forced guesses would have hit mines.", times);
}

void comment_on_lifted_flags(const Record *record, Move move, Messages *messages)
{
    if (!move_is_mark(move) &&
        record_event(record, record_length(record) - 1).move.kind == MOVE_UNMARK)
        messages_add(messages, TONE_PLAIN,
                     say("Mines moved under some of your flags, so those were taken off."));
}

void comment_on_ending(const LiveGame *live, const char *name_word, Messages *messages)
{
    const Record *record = live_game_record(live);
    const Mode mode = record_mode(record);
    const Win *win = live_game_win(live);
    if (win && mode.origin == ORIGIN_DAILY && !mode.is_later_try)
        messages_add(messages, TONE_PLAIN,
                     win->game.worth == TIME_VOID
                         ? say("This win does not count for your streak (%s).",
                               tr(ranking_of(win->game.kind).remark))
                         : say("Days in a row with a daily board won: %d.", win->daily_streak));
    if (mode.guesses != GUESSES_LUCK)
        messages_add(messages, TONE_PLAIN, tell_luck(record_count(record, EVENT_LUCK_LENT)));
    if (win && live_game_score(live))
        messages_add(messages, TONE_PLAIN, tell_standing(win, name_word));
}

Sentence describe_daily_try(DailyTry first)
{
    switch (first.status) {
    case DAILY_UNFINISHED: return say("unfinished");
    case DAILY_NOT_WON: return say("not won");
    case DAILY_HELPED: return say("won, but not counted");
    case DAILY_WON: return say("won in %s", describe_time(first.time).text);
    case DAILY_UNTRIED: break;
    }
    return (Sentence){""};
}

/* Of several levels, the one that went best is told. */
Sentence describe_daily_results(const DailyResults *results)
{
    int best = 0;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        if (results->today[level].status >= results->today[best].status)
            best = level;
    }
    const bool is_tried = results->today[best].status != DAILY_UNTRIED;
    const Sentence today = is_tried ? say("%s today: %s", level_name((Level)best),
                                          describe_daily_try(results->today[best]).text)
                                    : say("not played today");
    if (results->streak == 0)
        return is_tried ? today : (Sentence){""};
    return say("%s, streak %d", today.text, results->streak);
}
