#include "coach/click_log.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static bool touches_blank(const Layout *layout, Cell cell)
{
    const Neighbours around = grid_neighbours(layout_grid(layout), cell);
    for (int i = 0; i < around.count; i++) {
        if (!layout_is_mine(layout, around.cells[i]) && layout_number(layout, around.cells[i]) == 0)
            return true;
    }
    return false;
}

static bool has_chord_beside(const Record *record, Cell cell)
{
    for (int i = 0; i < record_length(record); i++) {
        const Move move = record_event(record, i).move;
        if (move.kind == MOVE_CHORD && move.cell != NO_CELL &&
            grid_touches(record_setup(record)->rules.grid, move.cell, cell))
            return true;
    }
    return false;
}

/* A number that a blank would have opened, a flag that served no chord, or a change of mind. */
static bool is_spare(const Record *record, Move move)
{
    const Layout *layout = record_layout(record);
    switch (move.kind) {
    case MOVE_CLICK:
        return layout_number(layout, move.cell) > 0 && touches_blank(layout, move.cell);
    case MOVE_FLAG:
        return record_setup(record)->rules.win == MS_WIN_BY_CLEARING &&
               !has_chord_beside(record, move.cell);
    case MOVE_CHORD: return false;
    default: return true;
    }
}

static double way_between(const Record *record, Event last, Event event)
{
    const PointerPath *way = record_pointer(record);
    const int reached = pointer_path_count_until(way, event.time);
    const bool is_on_cell =
        reached > 0 && pointer_place_cell(way->places[reached - 1],
                                          record_setup(record)->rules.grid) == event.move.cell;
    return is_on_cell ? pointer_path_distance(way, last.time, event.time) : NAN;
}

static LoggedClick measure_click(const Record *record, Event last, Event event, bool is_useful)
{
    const Grid grid = record_setup(record)->rules.grid;
    return (LoggedClick){
        .pause = event.time - last.time,
        .reach = hypot(grid_row(grid, event.move.cell) - grid_row(grid, last.move.cell),
                       grid_col(grid, event.move.cell) - grid_col(grid, last.move.cell)),
        .way = way_between(record, last, event),
        .is_wasted = !is_useful,
        .is_spare = is_useful && is_spare(record, event.move),
    };
}

/* The clicks from `first` on have led to a move that opened something. */
static void tag_longest_pause(ClickLog *log, int first, Pattern pattern)
{
    LoggedClick *last = &log->clicks[log->click_count - 1];
    LoggedClick *longest = last;
    for (int i = first; i < log->click_count; i++) {
        if (log->clicks[i].pause > longest->pause && !log->clicks[i].is_wasted)
            longest = &log->clicks[i];
    }
    longest->pattern = pattern;
    longest->move = last->move;
}

static void add_click(ClickLog *log, LoggedClick click, int move)
{
    click.game = log->game_count;
    click.move = move;
    log->clicks = reserve(log->clicks, &log->capacity, log->click_count + 1, sizeof click);
    log->clicks[log->click_count++] = click;
}

static void add_clicks(ClickLog *log, const Record *record, const Findings *findings)
{
    Game *game = record_game_after(record, 0);
    Event last = {0};
    int since_opening = log->click_count;
    for (int i = 0, move = 0; i < record_length(record) && move < findings->moves; i++) {
        const Event event = record_event(record, i);
        if (event.kind != EVENT_MOVE || event.move.cell == NO_CELL)
            continue;
        const bool is_timed = game_is_started(game);
        const bool is_useful = record_replay_event(record, i, game) == MS_CHANGED;
        if (is_timed)
            add_click(log, measure_click(record, last, event, is_useful), move);
        if (is_timed && is_useful && !move_is_mark(event.move)) {
            tag_longest_pause(log, since_opening, findings->patterns[move]);
            since_opening = log->click_count;
        }
        last = event;
        move++;
    }
    game_free(game);
}

static LoggedGame measure_game(const Record *record, const Findings *findings)
{
    const Rules rules = record_setup(record)->rules;
    const Measures measures = measures_of(record);
    const double played = measures.bbbv > 0 ? (double)measures.solved_bbbv / measures.bbbv : 0;
    const double flagged = measures.status == MS_WON ? 1 : measures.percent_open / 100.0;
    const double flags = rules.win == MS_WIN_BY_FLAGS ? rules.mines * flagged : 0;
    return (LoggedGame){measures, findings->fatal, findings->fewest_clicks * played + flags,
                        measures.solved_bbbv + flags};
}

void click_log_add(ClickLog *log, const Record *record, const Findings *findings)
{
    add_clicks(log, record, findings);
    log->games[log->game_count++] = measure_game(record, findings);
}

void click_log_release(ClickLog *log)
{
    free(log->clicks);
    *log = (ClickLog){0};
}
