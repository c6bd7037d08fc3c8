#include "solver/guess/autoplayer.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "core/deal.h"
#include "solver/guess/move_chooser.h"

enum {
    BLANK_START = 3 /* row and column, from 0 */
};

struct Autoplayer {
    Rules rules;
    FirstClick first_click;
    LayoutCounter *counter;
    MoveChooser *chooser;
};

Autoplayer *autoplayer_new(Rules rules, FirstClick first_click)
{
    rules.win = MS_WIN_BY_CLEARING;
    Autoplayer *player = allocate(1, sizeof *player);
    *player = (Autoplayer){
        .rules = rules,
        .first_click = first_click,
        .counter = layout_counter_new(rules.grid),
        .chooser = move_chooser_new(rules.grid),
    };
    return player;
}

void autoplayer_free(Autoplayer *player)
{
    if (!player)
        return;
    layout_counter_free(player->counter);
    move_chooser_free(player->chooser);
    deallocate(player);
}

/* Returns the first click. */
static Cell lay_mines(const Autoplayer *player, Layout *layout, Rng *rng)
{
    const Grid grid = player->rules.grid;
    if (player->first_click == FIRST_CLICK_BLANK) {
        const Cell first = grid_cell(grid, min_int(BLANK_START, grid.rows - 1),
                                     min_int(BLANK_START, grid.cols - 1));
        deal_blank_start(layout, player->rules.mines, first, rng);
        return first;
    }
    while (layout_mines(layout) < player->rules.mines)
        layout_set_mine(layout, 1 + rng_below(rng, grid_size(grid) - 1), true);
    return 0;
}

Game *autoplayer_deal(Autoplayer *player, uint64_t seed, int index)
{
    Game *game = abort_if_null(game_new(player->rules));
    if (game_layout(game)) /* all mines: there is nothing to deal, or to click */
        return game;
    /* The seed is scrambled first, so that neighbouring seeds share no games. */
    Rng series = rng_seeded(seed);
    Rng rng = rng_seeded(rng_next(&series) + (uint64_t)index);
    Layout *layout = abort_if_null(layout_new(player->rules.grid));
    const Cell first = lay_mines(player, layout, &rng);
    game_place_mines(game, layout);
    layout_free(layout);
    game_apply(game, (Move){MOVE_CLICK, first});
    return game;
}

/* Playing. Most moves follow from one number, and are found much faster without a count. */

/* The cell may be open already, because a click on a blank opens other cells too. */
static void open_cell(Game *game, Position *position, Cell cell)
{
    game_apply(game, (Move){MOVE_CLICK, cell});
    const MsTile tile = game_tile(game, cell);
    if (tile_is_open(tile))
        position->cells[cell] = (SeenCell)tile;
}

/* Decides the number's covered neighbours if they must be all safe or all mines, and returns
 * whether they must. The number then has nothing more to say, so it is hidden. */
static bool use_number(Game *game, Position *position, Cell number)
{
    SeenCell *seen = position->cells;
    const Neighbours around = grid_neighbours(position->grid, number);
    int need = (int)seen[number];
    int covered = 0;
    for (int i = 0; i < around.count; i++) {
        need -= seen[around.cells[i]] == SEEN_MINE;
        covered += seen[around.cells[i]] == SEEN_COVERED;
    }
    if (need > 0 && need < covered)
        return false;
    seen[number] = SEEN_SAFE;
    for (int i = 0; i < around.count && covered > 0; i++) {
        if (seen[around.cells[i]] != SEEN_COVERED)
            continue;
        if (need == 0)
            open_cell(game, position, around.cells[i]);
        else
            seen[around.cells[i]] = SEEN_MINE;
    }
    return true;
}

static bool use_single_numbers(Game *game, Position *position)
{
    bool is_used = false;
    for (Cell cell = 0, size = grid_size(position->grid); cell < size; cell++)
        is_used |= position->cells[cell] >= 0 && use_number(game, position, cell);
    return is_used;
}

/* Opens every safe cell, or guesses if there is none. */
static void use_odds(Autoplayer *player, Game *game, Position *position)
{
    const Odds odds = layout_counter_odds(player->counter, position, EFFORT_THOROUGH);
    if (odds.safe_count == 0)
        open_cell(game, position, move_chooser_best_move(player->chooser, position, &odds));
    for (Cell cell = 0, size = grid_size(position->grid); cell < size; cell++) {
        if (odds.facts[cell] == FACT_SAFE)
            open_cell(game, position, cell);
        else if (odds.facts[cell] == FACT_MINE)
            position->cells[cell] = SEEN_MINE;
    }
}

bool autoplayer_finish(Autoplayer *player, Game *game)
{
    Position *position = position_of_game(game);
    while (game_status(game) == MS_PLAYING && !game_only_mines_left(game)) {
        if (!use_single_numbers(game, position))
            use_odds(player, game, position);
    }
    position_free(position);
    return game_status(game) != MS_LOST;
}

bool autoplayer_wins(Autoplayer *player, uint64_t seed, int index)
{
    Game *game = autoplayer_deal(player, seed, index);
    const bool is_won = autoplayer_finish(player, game);
    game_free(game);
    return is_won;
}
