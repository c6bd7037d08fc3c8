#include "play/session.h"

#include "base/memory.h"
#include "play/dealing.h"
#include "play/fair_play.h"

#include <stdlib.h>

struct Session {
    Record *record;
    Game *game;
    Cell pointed; /* or NO_CELL */
    bool clock_runs;
    Millis clock_zero; /* while it runs, the game's time is the caller's time minus this */
};

Session *session_new(Record *record)
{
    Session *session = allocate(1, sizeof *session);
    session->record = record;
    session->pointed = NO_CELL;
    session->game = record_game_after(record, record_length(record));
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    game_free(session->game);
    record_free(session->record);
    free(session);
}

static void record_pointed_cell(Session *session, Millis now)
{
    const Grid grid = game_rules(session->game).grid;
    if (session->clock_runs && session->pointed != NO_CELL)
        record_add_pointer(session->record,
                           pointer_place_on(grid, session->pointed, session_time(session, now)));
}

void session_point(Session *session, Cell cell, Millis now)
{
    if (cell == session->pointed)
        return;
    session->pointed = cell;
    record_pointed_cell(session, now);
}

/* Flags stay where they are when mines move, unless they would then win. In that case those that
 * were wrong are taken off. */
static void lift_winning_flags(Session *session, const Layout *before, Millis time)
{
    Game *game = session->game;
    if (game_status(game) != MS_PLAYING || !game_flags_win(game))
        return;
    for (Cell cell = 0; cell < grid_size(layout_grid(before)); cell++) {
        if (game_is_flagged(game, cell) && !layout_is_mine(before, cell)) {
            game_apply(game, (Move){MOVE_UNMARK, cell});
            record_add(session->record, (Event){time, EVENT_MOVE, {MOVE_UNMARK, cell}});
        }
    }
}

/* A fatal move is always the last event. */
static MsResult apply_on_new_layout(Session *session, Event event, const Layout *layout)
{
    game_place_mines(session->game, layout);
    const MsResult result = game_apply_without_flag_win(session->game, event.move);
    const bool is_fatal = game_status(session->game) == MS_LOST;
    if (is_fatal)
        record_add(session->record, (Event){event.time, .kind = EVENT_MINES_MOVED});
    record_add(session->record, event);
    if (!is_fatal)
        record_add(session->record, (Event){event.time, .kind = EVENT_LUCK_LENT});
    lift_winning_flags(session, record_layout(session->record), event.time);
    record_set_layout(session->record, layout);
    return result;
}

static bool is_recorded(MsResult result)
{
    return result == MS_CHANGED || result == MS_UNCHANGED;
}

static MsResult apply_and_record(Session *session, Event event)
{
    const GameSetup *setup = record_setup(session->record);
    /* The same seed and moves give the same game, also after `resume`. */
    Rng rng = rng_seeded(~setup->seed + (uint64_t)game_opened_count(session->game));
    Layout *redrawn = fair_play_redraw(session->game, event.move, setup->mode.guesses, &rng);
    if (redrawn) {
        const MsResult result = apply_on_new_layout(session, event, redrawn);
        layout_free(redrawn);
        return result;
    }
    const MsResult result = game_apply(session->game, event.move);
    if (is_recorded(result))
        record_add(session->record, event);
    return result;
}

MsResult session_move(Session *session, Move move, Millis now)
{
    if (game_needs_mines(session->game, move)) {
        dealing_place_mines(session->record, move.cell);
        game_place_mines(session->game, record_layout(session->record));
    }
    const MsResult result =
        apply_and_record(session, (Event){session_time(session, now), EVENT_MOVE, move});
    if (!is_recorded(result))
        return result;
    session_continue(session, now);
    if (move.cell == session->pointed) /* the first click begins the pointer's path */
        record_pointed_cell(session, now);
    if (game_status(session->game) != MS_PLAYING)
        session->clock_runs = false;
    return result;
}

bool session_flag_the_rest(Session *session, Millis now)
{
    if (!game_only_mines_left(session->game))
        return false;
    for (Cell cell = 0; cell < grid_size(game_rules(session->game).grid); cell++) {
        const MsTile tile = game_tile(session->game, cell);
        if (tile == MS_TILE_COVERED || tile == MS_TILE_QUESTION)
            session_move(session, (Move){MOVE_FLAG, cell}, now);
    }
    return true;
}

/* A stopped clock shows the time of the last event, so a pause must add an event. */
void session_pause(Session *session, Millis now)
{
    if (session->clock_runs)
        session_add_event(session, EVENT_PAUSE, now);
    session->clock_runs = false;
}

void session_continue(Session *session, Millis now)
{
    if (session->clock_runs || !game_is_started(session->game) ||
        game_status(session->game) != MS_PLAYING)
        return;
    session->clock_runs = true;
    session->clock_zero = now - record_duration(session->record);
}

void session_add_event(Session *session, EventKind kind, Millis now)
{
    record_add(session->record, (Event){.time = session_time(session, now), .kind = kind});
}

bool session_clock_runs(const Session *session)
{
    return session->clock_runs;
}

Millis session_time(const Session *session, Millis now)
{
    return session->clock_runs ? now - session->clock_zero : record_duration(session->record);
}

const Game *session_game(const Session *session)
{
    return session->game;
}

const Record *session_record(const Session *session)
{
    return session->record;
}
