#include "play/record.h"

#include "base/memory.h"

#include <stdlib.h>

struct Record {
    GameSetup setup;
    Layout *layout;
    int layouts_set;
    int mines_moved_at; /* the last event that says so, or 0 */
    Event *events;
    int length;
    int capacity;
    int counts[EVENT_KIND_COUNT];
    PointerPath pointer;
    Racer rival;
};

Record *record_new(const GameSetup *setup)
{
    Record *record = allocate(1, sizeof *record);
    record->setup = *setup;
    return record;
}

Record *record_copy(const Record *record)
{
    Record *copy = record_new(&record->setup);
    copy->rival = racer_copy(&record->rival);
    if (record->layout)
        record_set_layout(copy, record->layout);
    for (int i = 0; i < record->length; i++)
        record_add(copy, record->events[i]);
    for (int i = 0; i < record->pointer.length; i++)
        record_add_pointer(copy, record->pointer.places[i]);
    return copy;
}

/* The retry is played on the last layout, which the flags of that moment may happen to fit. */
static void keep_flags_from_winning(Record *retry)
{
    record_add(retry, (Event){.kind = EVENT_MINES_MOVED});
    Game *game = record_game_after(retry, retry->length);
    for (int i = retry->length - 1; i >= 0 && game_flags_win(game); i--) {
        const Move unmark = {MOVE_UNMARK, retry->events[i].move.cell};
        if (retry->events[i].move.kind == MOVE_FLAG && game_apply(game, unmark) == MS_CHANGED)
            record_add(retry, (Event){0, EVENT_MOVE, unmark});
    }
    game_free(game);
}

Record *record_retry(const Record *record, int events)
{
    const Mode mode = {ORIGIN_RETRY, .guesses = record->setup.mode.guesses};
    Record *retry = record_new(&(GameSetup){record->setup.rules, .mode = mode});
    record_set_layout(retry, record->layout);
    Game *game = record_game_after(retry, 0);
    /* Always include the first click: the mines are now fixed, so a new one could hit a mine. */
    for (int i = 0; i < record->length && (i < events || !game_is_started(game)); i++) {
        /* Leave out a move that ends the game, so that the player can choose another. */
        if (record_replay_event(record, i, game) == MS_CHANGED && game_status(game) == MS_PLAYING)
            record_add(retry, (Event){0, EVENT_MOVE, record->events[i].move});
    }
    if (record->mines_moved_at > 0)
        keep_flags_from_winning(retry);
    game_free(game);
    return retry;
}

Record *record_restart(const Record *record)
{
    Record *restart = record_new(&record->setup);
    restart->setup.mode.is_later_try = true;
    restart->rival = racer_copy(&record->rival);
    record_set_layout(restart, record->layout);
    return restart;
}

void record_sign(Record *record, Name player, Date date)
{
    record->setup.player = player;
    record->setup.date = date;
}

void record_free(Record *record)
{
    if (!record)
        return;
    layout_free(record->layout);
    pointer_path_release(&record->pointer);
    racer_release(&record->rival);
    free(record->events);
    free(record);
}

void record_set_layout(Record *record, const Layout *layout)
{
    layout_free(record->layout);
    record->layout = abort_if_null(layout_copy(layout));
    record->layouts_set++;
}

void record_add(Record *record, Event event)
{
    if (event.time < record_duration(record))
        event.time = record_duration(record);
    record->events = reserve(record->events, &record->capacity, record->length + 1, sizeof event);
    if (event.kind == EVENT_LUCK_LENT || event.kind == EVENT_MINES_MOVED)
        record->mines_moved_at = record->length;
    record->events[record->length++] = event;
    record->counts[event.kind]++;
}

void record_add_pointer(Record *record, PointerPlace place)
{
    pointer_path_add(&record->pointer, place);
}

const PointerPath *record_pointer(const Record *record)
{
    return &record->pointer;
}

const Racer *record_rival(const Record *record)
{
    return record->rival.count > 0 ? &record->rival : NULL;
}

Racer *record_rival_to_fill(Record *record)
{
    return &record->rival;
}

Cell record_start(const Record *record)
{
    if (!record->layout)
        return NO_CELL;
    Cell start = layout_start(record->layout);
    Game *game = record_game_after(record, 0);
    for (int i = 0; i < record->length && start == NO_CELL; i++) {
        record_replay_event(record, i, game);
        if (game_opened_count(game) > 0)
            start = record->events[i].move.cell;
    }
    game_free(game);
    return start != NO_CELL && !layout_is_mine(record->layout, start) ? start : NO_CELL;
}

const GameSetup *record_setup(const Record *record)
{
    return &record->setup;
}

const Layout *record_layout(const Record *record)
{
    return record->layout;
}

int record_layouts_set(const Record *record)
{
    return record->layouts_set;
}

int record_length(const Record *record)
{
    return record->length;
}

Event record_event(const Record *record, int index)
{
    return record->events[index];
}

bool record_has(const Record *record, EventKind kind)
{
    return record->counts[kind] > 0;
}

int record_count(const Record *record, EventKind kind)
{
    return record->counts[kind];
}

Millis record_duration(const Record *record)
{
    return record->length > 0 ? record->events[record->length - 1].time : 0;
}

GameKind record_kind(const Record *record)
{
    const GameMode recorded = record->setup.recorded_mode;
    GameKind kind = {record->setup.rules, record_mode(record), HELP_NONE};
    if (recorded == GAME_MODE_KNOWN_BOARD)
        kind.mode.origin = ORIGIN_BOARD;
    if (record_has(record, EVENT_HELP) || recorded == GAME_MODE_HELPED ||
        recorded > GAME_MODE_LAST_PLAYABLE)
        kind.help |= HELP_HINT;
    if (record_has(record, EVENT_REVIEW))
        kind.help |= HELP_REVIEW;
    if (record_has(record, EVENT_PAUSE_IN_VIEW))
        kind.help |= HELP_PAUSE;
    return kind;
}

bool record_is_ranked(const Record *record)
{
    return ranking_of(record_kind(record)).worth == TIME_RANKED;
}

Category record_category(const Record *record)
{
    return (Category){record->setup.rules.level, record_mode(record).no_guess};
}

Mode record_mode(const Record *record)
{
    Mode mode = record->setup.mode;
    mode.no_guess &= !record_has(record, EVENT_ORDINARY_BOARD);
    if (!mode.no_guess || record_has(record, EVENT_UNGRADED_BOARD))
        mode.grade = GRADE_ANY;
    return mode;
}

MsStatus record_status(const Record *record)
{
    Game *game = record_game_after(record, record->length);
    const MsStatus status = game_status(game);
    game_free(game);
    return status;
}

bool record_is_over(const Record *record)
{
    return record_has(record, EVENT_ABANDON) || record_status(record) != MS_PLAYING;
}

Game *record_game_after(const Record *record, int events)
{
    Game *game = abort_if_null(game_new(record->setup.rules));
    if (record->layout && origins[record->setup.mode.origin].is_fixed)
        game_place_mines(game, record->layout);
    for (int i = 0; i < events; i++)
        record_replay_event(record, i, game);
    return game;
}

MsResult record_replay_event(const Record *record, int index, Game *game)
{
    const Event event = record->events[index];
    if (event.kind != EVENT_MOVE)
        return MS_UNCHANGED;
    /* Wait for the first click, or flags placed before it could win the game too early. */
    if (record->layout && game_needs_mines(game, event.move))
        game_place_mines(game, record->layout);
    return index < record->mines_moved_at ? game_apply_without_flag_win(game, event.move)
                                          : game_apply(game, event.move);
}
