#include "solver/clicks/fewest.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "solver/clicks/chains.h"
#include "solver/clicks/line_up.h"
#include "solver/clicks/search.h"
#include "solver/clicks/strike_out.h"

#include <string.h>

/* Work is counted in comparisons of plans. */
enum {
    STANDARD_MAX_WORK = 200000000, /* far more than a dealt expert board needs */
    LARGE_MAX_WORK = 10000000,
    BAND_MAX_WORK_PER_CELL = 300,
    BAND_WIDTH = 10
};

static int max_work_for(Grid grid)
{
    const Grid expert = level_rules(LEVEL_EXPERT).grid;
    const bool is_standard = min_int(grid.rows, grid.cols) <= expert.rows &&
                             max_int(grid.rows, grid.cols) <= expert.cols;
    return is_standard ? STANDARD_MAX_WORK : LARGE_MAX_WORK;
}

/* Chooses the best chords within the area, given those outside it. If that is too much work, it
 * changes nothing and returns false. */
static bool choose_chords(const Layout *layout, Area area, int64_t max_work, bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    bool *chosen = allocate((size_t)grid_size(grid), sizeof(bool));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        chosen[cell] = is_chorded[cell] && !area_holds(area, grid, cell);
    Candidates candidates = candidates_find(layout, chosen, area);
    strike_out_needless(&candidates);
    line_up(&candidates, area);
    const bool is_done = search_best_chords(&candidates, max_work, chosen);
    if (is_done)
        memcpy(is_chorded, chosen, (size_t)grid_size(grid) * sizeof(bool));
    candidates_release(&candidates);
    deallocate(chosen);
    return is_done;
}

/* The bands overlap by half, so that each can mend the edge of the one before. */
static void choose_chords_in_bands(const Layout *layout, bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    const int64_t work_per_line = (int64_t)BAND_MAX_WORK_PER_CELL * BAND_WIDTH;
    for (int top = 0; top < grid.rows; top += BAND_WIDTH / 2)
        choose_chords(layout, (Area){top, 0, top + BAND_WIDTH, grid.cols},
                      work_per_line * grid.cols, is_chorded);
    for (int left = 0; left < grid.cols; left += BAND_WIDTH / 2)
        choose_chords(layout, (Area){0, left, grid.rows, left + BAND_WIDTH},
                      work_per_line * grid.rows, is_chorded);
}

/* A move that would change nothing, such as a click on an open cell, is left out. */
static void play(Game *game, Move move, Fewest *fewest)
{
    if (game_apply(game, move) == MS_CHANGED)
        fewest->moves[fewest->clicks++] = move;
}

static void flag_and_chord(Game *game, Cell cell, Fewest *fewest)
{
    const Layout *layout = game_layout(game);
    const Neighbours around = grid_neighbours(layout_grid(layout), cell);
    for (int i = 0; i < around.count; i++) {
        if (layout_is_mine(layout, around.cells[i]))
            play(game, (Move){MOVE_FLAG, around.cells[i]}, fewest);
    }
    play(game, (Move){MOVE_CHORD, cell}, fewest);
}

/* Plays each chain, and then clicks what is left. Returns the number of moves. */
static int play_all(const Layout *layout, const bool *is_chorded, Fewest *fewest)
{
    Game *game = fewest_game_after(layout, fewest, 0);
    Chains chains = chains_find(layout, is_chorded);
    fewest->clicks = 0;
    for (int i = 0; i < chains.length; i++) {
        play(game, (Move){MOVE_CLICK, chains.walk[i]}, fewest);
        if (is_chorded[chains.walk[i]])
            flag_and_chord(game, chains.walk[i], fewest);
    }
    for (Cell cell = 0; cell < grid_size(layout_grid(layout)); cell++) {
        if (!layout_is_mine(layout, cell))
            play(game, (Move){MOVE_CLICK, cell}, fewest);
    }
    chains_release(&chains);
    game_free(game);
    return fewest->clicks;
}

Fewest fewest_clicks(const Layout *layout)
{
    const Grid grid = layout_grid(layout);
    bool *is_chorded = allocate((size_t)grid_size(grid), sizeof(bool));
    /* No cell takes more than a click and a chord. */
    Fewest fewest = {.moves = allocate(2 * (size_t)grid_size(grid), sizeof(Move))};
    fewest.bbbv = play_all(layout, is_chorded, &fewest);
    fewest.is_exact =
        choose_chords(layout, (Area){0, 0, grid.rows, grid.cols}, max_work_for(grid), is_chorded);
    if (!fewest.is_exact)
        choose_chords_in_bands(layout, is_chorded);
    play_all(layout, is_chorded, &fewest);
    deallocate(is_chorded);
    return fewest;
}

void fewest_release(Fewest *fewest)
{
    deallocate(fewest->moves);
    *fewest = (Fewest){0};
}

Game *fewest_game_after(const Layout *layout, const Fewest *fewest, int count)
{
    Rules rules = rules_customized(layout_grid(layout), layout_mines(layout));
    rules.win = MS_WIN_BY_CLEARING;
    Game *game = abort_if_null(game_new(rules));
    game_place_mines(game, layout);
    for (int i = 0; i < count; i++)
        game_apply(game, fewest->moves[i]);
    return game;
}
