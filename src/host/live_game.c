#include "host/live_game.h"

#include "base/memory.h"
#include "report/progress_bar.h"
#include "store/recent.h"
#include "store/saved_games.h"
#include "system/console.h"
#include "system/machine.h"

#include <stdlib.h>

struct LiveGame {
    Session *session;
    GameFile *file; /* NULL once the game is over */
    Messages *messages;
    Millis noted_clock;
    bool is_in_view;
    bool was_saved;
    bool is_scored;
    Win win;
};

static LiveGame *live_game_of(SavedGame game, Messages *messages)
{
    LiveGame *live = allocate(1, sizeof *live);
    live->session = session_new(game.record);
    live->file = game.file;
    live->messages = messages;
    return live;
}

static void notice_review(LiveGame *live)
{
    const Record *record = live_game_record(live);
    if (!live->file || record_kind(record).help != HELP_NONE ||
        !game_file_had_help(game_file_id(live->file)))
        return;
    if (record_is_ranked(record))
        messages_add(
            live->messages, TONE_BAD,
            say("This game had a review or help in another window, so it is now unranked."));
    session_add_event(live->session, EVENT_REVIEW, machine_now());
}

LiveGame *live_game_new(Record *record, Messages *messages)
{
    return live_game_of((SavedGame){game_file_new(machine_new_game_id()), record}, messages);
}

LiveGame *live_game_resume(const GameId *id, Messages *messages)
{
    saved_games_tidy();
    FileLog log = {0};
    const SavedGame game = saved_games_take(id, &log);
    messages_add_log(messages, NULL, &log);
    if (!game.record)
        return NULL;
    record_add(game.record, (Event){.kind = EVENT_RESUME});
    LiveGame *live = live_game_of(game, messages);
    notice_review(live);
    live_game_continue(live);
    return live;
}

void live_game_free(LiveGame *live)
{
    if (!live)
        return;
    live_game_pause(live);
    if (live->file)
        saved_games_close(live->file, live_game_record(live));
    session_free(live->session);
    free(live);
    saved_games_tidy();
}

/* The time to resume from after a kill. A running clock is rounded up to its next second, so that
 * no thinking is free and it needs writing only once a second. */
static Millis clock_after_kill(const LiveGame *live)
{
    const Millis time = live_game_time(live);
    return session_clock_runs(live->session) ? time - time % MILLIS_PER_SECOND + MILLIS_PER_SECOND
                                             : time;
}

static RecentGame listing(LiveGame *live)
{
    live->noted_clock = clock_after_kill(live);
    return (RecentGame){game_file_id(live->file), .clock = live->noted_clock};
}

static History load_history(void)
{
    History history;
    history_load(&history, GAMES_PLAYED, progress_bar_begin(), NULL);
    progress_bar_end();
    return history;
}

static bool is_first_daily_try(const Record *record)
{
    return record_mode(record).origin == ORIGIN_DAILY && !record_mode(record).is_later_try;
}

static void note_known_board(LiveGame *live)
{
    session_add_event(live->session, EVENT_REVIEW, machine_now());
    messages_add(live->messages, TONE_BAD,
                 say("This board was also open in another game, so a win here does not count."));
}

DailyTry load_first_daily_try(const GameSetup *setup)
{
    History history = load_history();
    const DailyTry first = daily_first_try(&history, setup->date, setup->rules);
    history_release(&history);
    return first;
}

/* An old copy of a game's file may come back after the game has ended. A copy that was only given
 * up has shown no mine. */
static void notice_known_board(LiveGame *live, const History *history)
{
    const Record *record = live_game_record(live);
    const GameSummary game = summary_of(game_file_id(live->file), record);
    const GameSummary *other = history_find(history, game.id);
    if (game.worth != TIME_VOID &&
        ((other && other->status != MS_PLAYING) ||
         (is_first_daily_try(record) && daily_was_shown_elsewhere(history, &game))))
        note_known_board(live);
}

static void take_new_id(LiveGame *live)
{
    game_file_free(live->file);
    live->file = game_file_new(machine_new_game_id());
}

static void finish(LiveGame *live)
{
    const Record *record = live_game_record(live);
    const bool is_won = game_status(live_game_board(live)) == MS_WON;
    const bool needs_history =
        is_won && (record_is_ranked(record) || record_mode(record).origin == ORIGIN_DAILY);
    History history = {0};
    if (needs_history) {
        game_file_update(live->file, record, NULL); /* first, in case the history takes long */
        history = load_history();
        notice_known_board(live, &history);
    }

    /* After a backup was put back, another window may have resumed this game and ended it. */
    if (game_file_exists(game_file_final_id(live->file, record)))
        take_new_id(live);

    FileLog log = {0};
    const bool is_ranked_win = is_won && record_is_ranked(record);
    live->is_scored = history_finish_game(live->file, record, &log) && is_ranked_win;
    messages_add_log(live->messages,
                     is_ranked_win && !live->is_scored ? tr("Could not save the score:")
                                                       : tr("Could not save the game:"),
                     &log);
    const GameId id = game_file_final_id(live->file, record);
    if (needs_history) {
        const GameSummary game = summary_of(id, record);
        history_add(&history, &game);
        live->win = (Win){game, standing_of(&history, &game),
                          daily_results_of(&history, machine_date()).streak};
    }
    history_release(&history);

    recent_note_played((RecentGame){id, .clock = record_duration(record)});
    saved_games_close(live->file, record);
    live->file = NULL;
}

static void save(LiveGame *live)
{
    const Record *record = live_game_record(live);
    if (!live->file || record_length(record) == 0)
        return;
    saved_games_retry(NULL);
    const bool is_first = !live->was_saved;
    live->was_saved = true;
    if (is_first && !record_has(record, EVENT_RESUME)) {
        take_new_id(live); /* so that IDs order the first moves */
        /* Two windows may both show the daily board before either has a move. */
        if (is_first_daily_try(record) &&
            load_first_daily_try(record_setup(record)).status != DAILY_UNTRIED)
            note_known_board(live);
    }
    if (game_status(live_game_board(live)) != MS_PLAYING || record_has(record, EVENT_ABANDON)) {
        finish(live);
        return;
    }
    FileLog log = {0};
    if (game_file_update(live->file, record, &log) && is_first)
        saved_games_reserve_room();
    messages_add_log(live->messages, tr("Could not save the game:"), &log);
    recent_note_played(listing(live));
}

Millis live_game_tick(LiveGame *live)
{
    if (!live->file || !session_clock_runs(live->session))
        return WAIT_FOREVER;
    if (clock_after_kill(live) != live->noted_clock)
        recent_note_clock(listing(live));
    const Millis left = live->noted_clock - live_game_time(live);
    return left > 0 ? left : 1;
}

static bool time_counts(const LiveGame *live)
{
    return ranking_of(record_kind(live_game_record(live))).worth != TIME_VOID;
}

/* A kill leaves the board on the terminal, and gives no chance to note that. */
static void note_if_in_view(LiveGame *live)
{
    if (live->is_in_view && !record_has(live_game_record(live), EVENT_IN_VIEW) && time_counts(live))
        session_add_event(live->session, EVENT_IN_VIEW, machine_now());
}

MsResult live_game_move(LiveGame *live, Move move)
{
    if (game_targets(live_game_board(live), move).count > 0 && !move_is_mark(move))
        note_if_in_view(live);
    notice_review(live);
    const MsResult result = session_move(live->session, move, machine_now());
    save(live);
    return result;
}

bool live_game_flag_the_rest(LiveGame *live)
{
    notice_review(live);
    const bool done = session_flag_the_rest(live->session, machine_now());
    save(live);
    return done;
}

void live_game_point(LiveGame *live, Cell cell)
{
    session_point(live->session, cell, machine_now());
}

void live_game_keep_in_view(LiveGame *live)
{
    live->is_in_view = true;
    if (game_is_started(live_game_board(live))) {
        note_if_in_view(live);
        save(live);
    }
}

bool live_game_pause(LiveGame *live)
{
    if (!live->file || !session_clock_runs(live->session))
        return false;
    const bool costs_rank = live->is_in_view && time_counts(live);
    /* A game that has had other help has nothing left to lose, and keeps that as its reason. */
    if (live->is_in_view && record_kind(live_game_record(live)).help == HELP_NONE)
        session_add_event(live->session, EVENT_PAUSE_IN_VIEW, machine_now());
    session_pause(live->session, machine_now());
    save(live);
    return costs_rank;
}

void live_game_continue(LiveGame *live)
{
    session_continue(live->session, machine_now());
}

void live_game_note_help(LiveGame *live)
{
    if (record_has(live_game_record(live), EVENT_HELP))
        return;
    session_add_event(live->session, EVENT_HELP, machine_now());
    save(live);
}

void live_game_abandon(LiveGame *live)
{
    if (!live->file || record_length(live_game_record(live)) == 0)
        return;
    session_add_event(live->session, EVENT_ABANDON, machine_now());
    save(live);
}

const Game *live_game_board(const LiveGame *live)
{
    return session_game(live->session);
}

const Record *live_game_record(const LiveGame *live)
{
    return session_record(live->session);
}

Millis live_game_time(const LiveGame *live)
{
    return session_time(live->session, machine_now());
}

bool live_game_rename(LiveGame *live, Name name, FileLog *log)
{
    if (!history_rename(live->win.game.id, name, log))
        return false;
    live->win.game.player = name;
    History history;
    history_load(&history, GAMES_PLAYED, progress_unnoticed(), NULL);
    live->win.standing = standing_of(&history, &live->win.game);
    history_release(&history);
    return true;
}

const Win *live_game_win(const LiveGame *live)
{
    return game_status(live_game_board(live)) == MS_WON ? &live->win : NULL;
}

const Win *live_game_score(const LiveGame *live)
{
    return live->is_scored ? &live->win : NULL;
}
