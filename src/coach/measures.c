#include "coach/measures.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static bool is_blank(const Layout *layout, Cell cell)
{
    return layout_number(layout, cell) == 0 && !layout_is_mine(layout, cell);
}

/* An opening is an area of connected blanks, which one click opens with the numbers around it. The
 * other numbers form the islands. So no two areas touch, whatever their kinds. */
static bool is_in_area(const Layout *layout, Cell cell)
{
    if (layout_is_mine(layout, cell))
        return false;
    if (is_blank(layout, cell))
        return true;
    const Neighbours around = grid_neighbours(layout_grid(layout), cell);
    for (int i = 0; i < around.count; i++) {
        if (is_blank(layout, around.cells[i]))
            return false;
    }
    return true;
}

/* Lists the cells of the area that holds `first`, and returns how many there are. */
static int take_area(Grid grid, Cell first, bool *is_uncounted, Cell *area)
{
    int size = 0;
    area[size++] = first;
    is_uncounted[first] = false;
    for (int next = 0; next < size; next++) {
        const Neighbours around = grid_neighbours(grid, area[next]);
        for (int i = 0; i < around.count; i++) {
            if (is_uncounted[around.cells[i]])
                area[size++] = around.cells[i];
            is_uncounted[around.cells[i]] = false;
        }
    }
    return size;
}

/* An island takes a click for each cell. An opening takes one, and is solved if the player opened
 * all its blanks. */
static void measure_bbbv(const Game *played, Measures *measures)
{
    const Layout *layout = game_layout(played);
    const Grid grid = layout_grid(layout);
    bool *is_uncounted = allocate((size_t)grid_size(grid), sizeof(bool));
    Cell *area = allocate((size_t)grid_size(grid), sizeof(Cell));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        is_uncounted[cell] = is_in_area(layout, cell);
    for (Cell first = 0; first < grid_size(grid); first++) {
        if (!is_uncounted[first])
            continue;
        const int size = take_area(grid, first, is_uncounted, area);
        int opened = 0;
        for (int i = 0; i < size; i++)
            opened += tile_is_open(game_tile(played, area[i]));
        const bool is_opening = is_blank(layout, first);
        measures->openings += is_opening;
        measures->islands += !is_opening;
        measures->bbbv += is_opening ? 1 : size;
        measures->solved_bbbv += is_opening ? opened == size : opened;
    }
    free(area);
    free(is_uncounted);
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
