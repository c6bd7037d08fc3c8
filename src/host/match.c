#include "host/match.h"

#include "base/memory.h"
#include "host/machine.h"

#include <stdlib.h>

struct Match {
    Session *session;
    GameFile *file;
    Notes *notes;
    bool is_put_away;
    Outcome outcome;
};

static Match *match_of(ShelvedGame game, Notes *notes)
{
    Match *match = allocate(1, sizeof *match);
    match->session = session_new(game.record);
    match->file = game.file;
    match->notes = notes;
    return match;
}

Match *match_new(Record *record, Notes *notes)
{
    return match_of((ShelvedGame){game_file_new(machine_new_game_id()), record}, notes);
}

Match *match_resume(Notes *notes)
{
    shelf_tidy();
    Fault warning = {0};
    const ShelvedGame game = shelf_take_newest(&warning);
    notes_add_fault(notes, tr("Warning:"), &warning);
    if (!game.record)
        return NULL;
    Match *match = match_of(game, notes);
    match_continue(match);
    return match;
}

void match_free(Match *match)
{
    if (!match)
        return;
    match_pause(match);
    const bool stays_on_shelf = !match->is_put_away && game_file_exists(match->file);
    game_file_free(match->file);
    session_free(match->session);
    free(match);
    if (stays_on_shelf)
        shelf_tidy();
}

static void put_away(Match *match)
{
    const Record *record = session_record(match->session);
    Fault fault = {0};
    match->is_put_away = true;
    shelf_put_away(match->file, record, &match->outcome, &fault);
    const bool score_is_lost = record_is_ranked_win(record) && !match->outcome.is_scored;
    notes_add_fault(
        match->notes,
        score_is_lost ? tr("Could not save the score:") : tr("Could not save the game:"), &fault);
}

static void save(Match *match)
{
    const Record *record = session_record(match->session);
    if (match->is_put_away || record_length(record) == 0)
        return;
    Fault fault = {0};
    if (game_status(session_game(match->session)) != MS_PLAYING)
        put_away(match);
    else if (!game_file_update(match->file, record, &fault))
        notes_add_fault(match->notes, tr("Could not save the game:"), &fault);
}

MsResult match_move(Match *match, Move move)
{
    const MsResult result = session_move(match->session, move, machine_now());
    save(match);
    return result;
}

bool match_flag_the_rest(Match *match)
{
    const bool done = session_flag_the_rest(match->session, machine_now());
    save(match);
    return done;
}

void match_pause(Match *match)
{
    if (!session_clock_runs(match->session))
        return;
    session_pause(match->session, machine_now());
    save(match);
}

void match_continue(Match *match)
{
    session_continue(match->session, machine_now());
}

void match_note_help(Match *match)
{
    if (record_has(session_record(match->session), EVENT_HELP))
        return;
    session_note(match->session, EVENT_HELP, machine_now());
    save(match);
}

void match_abandon(Match *match)
{
    if (match->is_put_away || record_length(session_record(match->session)) == 0)
        return;
    session_note(match->session, EVENT_ABANDON, machine_now());
    put_away(match);
}

const Session *match_session(const Match *match)
{
    return match->session;
}

Millis match_time(const Match *match)
{
    return session_time(match->session, machine_now());
}

const Outcome *match_score(const Match *match)
{
    return match->outcome.is_scored ? &match->outcome : NULL;
}
