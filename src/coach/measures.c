#include "coach/measures.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* An opening is an area of connected blanks, which one click opens with the numbers around it. It
 * is solved if the player opened all its blanks. Clicking in this order takes the fewest clicks. */
typedef enum {
    UNSOLVED_OPENINGS,
    SOLVED_OPENINGS,
    LONE_NUMBERS /* numbers that touch no blank */
} Pass;

static bool belongs_to(Pass pass, const Layout *layout, Cell cell, bool is_solved)
{
    if (layout_is_mine(layout, cell))
        return false;
    if (layout_number(layout, cell) > 0)
        return pass == LONE_NUMBERS;
    return pass == (is_solved ? SOLVED_OPENINGS : UNSOLVED_OPENINGS);
}

/* With every opening open, the safe cells that are still covered form the islands. */
static int count_islands(const Game *game)
{
    const Grid grid = game_rules(game).grid;
    bool *is_uncounted = allocate((size_t)grid_size(grid), sizeof(bool));
    Cell *stack = allocate((size_t)grid_size(grid) + 1, sizeof(Cell));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        is_uncounted[cell] =
            !layout_is_mine(game_layout(game), cell) && !tile_is_open(game_tile(game, cell));
    int islands = 0;
    for (Cell first = 0; first < grid_size(grid); first++) {
        int count = is_uncounted[first];
        islands += count;
        for (stack[0] = first; count > 0;) {
            const Neighbours around = grid_neighbours(grid, stack[--count]);
            for (int i = 0; i < around.count; i++) {
                if (is_uncounted[around.cells[i]])
                    stack[count++] = around.cells[i];
                is_uncounted[around.cells[i]] = false;
            }
        }
    }
    free(stack);
    free(is_uncounted);
    return islands;
}

/* Clears a fresh copy of the board, and counts the clicks that it takes. */
static void measure_bbbv(const Game *played, Measures *measures)
{
    const Layout *layout = game_layout(played);
    Rules rules = game_rules(played);
    rules.win = MS_WIN_BY_CLEARING;
    Game *fresh = abort_if_null(game_new(rules));
    game_place_mines(fresh, layout);
    for (Pass pass = UNSOLVED_OPENINGS; pass <= LONE_NUMBERS; pass++) {
        if (pass == LONE_NUMBERS) {
            measures->openings = measures->bbbv;
            measures->islands = count_islands(fresh);
        }
        for (Cell cell = 0; cell < grid_size(rules.grid); cell++) {
            const bool is_solved = tile_is_open(game_tile(played, cell));
            if (belongs_to(pass, layout, cell, is_solved) &&
                game_apply(fresh, (Move){MOVE_CLICK, cell}) == MS_CHANGED) {
                measures->bbbv++;
                measures->solved_bbbv += is_solved;
            }
        }
    }
    game_free(fresh);
}

Measures measures_of(const Record *record)
{
    Measures measures = {0};
    Game *game = record_game_after(record, 0);
    for (int i = 0; i < record_length(record) && game_status(game) == MS_PLAYING; i++) {
        const Event event = record_event(record, i);
        const bool has_changed = record_replay_event(record, i, game) == MS_CHANGED;
        measures.time = event.time;
        if (event.kind != EVENT_MOVE)
            continue;
        measures.left_clicks += event.move.kind == MOVE_CLICK;
        measures.right_clicks += move_is_mark(event.move);
        measures.chords += event.move.kind == MOVE_CHORD;
        measures.wasted_clicks += !has_changed;
        measures.has_opened |= has_changed && !move_is_mark(event.move);
        measures.has_flagged |= has_changed && event.move.kind == MOVE_FLAG;
    }
    measures.status = game_status(game);
    const PointerPath *pointer = record_pointer(record);
    measures.path = pointer->length > 0 ? pointer_path_distance(pointer, -1, measures.time) : NAN;
    const int safe_cells = grid_size(game_rules(game).grid) - game_rules(game).mines;
    measures.percent_open = safe_cells > 0 ? 100 * game_opened_count(game) / safe_cells : 0;
    if (game_layout(game))
        measure_bbbv(game, &measures);
    game_free(game);
    return measures;
}

int measures_clicks(Measures measures)
{
    return measures.left_clicks + measures.right_clicks + measures.chords;
}

double measures_speed(Measures measures)
{
    return measures.time > 0 ? 1000.0 * measures.solved_bbbv / (double)measures.time : 0;
}

int measures_efficiency(Measures measures)
{
    const int clicks = measures_clicks(measures);
    return clicks > 0 ? (200 * measures.solved_bbbv + clicks) / (2 * clicks) : 0;
}

Millis measures_estimated_time(Measures measures)
{
    return measures.solved_bbbv > 0 ? measures.time * measures.bbbv / measures.solved_bbbv : 0;
}

static double ratio(double above, double below)
{
    return below > 0 ? above / below : NAN;
}

double measures_correctness(Measures measures)
{
    return ratio(measures_clicks(measures) - measures.wasted_clicks, measures_clicks(measures));
}

double measures_throughput(Measures measures)
{
    return ratio(measures.solved_bbbv, measures_clicks(measures) - measures.wasted_clicks);
}

double measures_rqp(Measures measures)
{
    return ratio((double)measures.time / MILLIS_PER_SECOND, measures_speed(measures));
}

double measures_stnb(Measures measures, Level level)
{
    static const double factors[LEVEL_COUNT] = {
        [LEVEL_BEGINNER] = 36, [LEVEL_INTERMEDIATE] = 162, [LEVEL_EXPERT] = 435};
    if (!level_is_competitive(level))
        return NAN;
    const double seconds = (double)measures.time / MILLIS_PER_SECOND;
    return factors[level] * ratio(measures.solved_bbbv, pow(seconds, 1.7)) *
           sqrt(ratio(measures.solved_bbbv, measures.bbbv));
}
