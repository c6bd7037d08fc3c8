/* The state of one board, and the only code that changes it. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/layout.h"
#include "core/level.h"

typedef struct Game Game;

/* A mark is named by its result, so a move means the same whatever the player's settings. */
typedef enum {
    MOVE_CLICK,
    MOVE_CHORD,
    MOVE_FLAG,
    MOVE_QUESTION,
    MOVE_UNMARK
} MoveKind;

typedef struct {
    MoveKind kind;
    Cell cell;
} Move;

static inline bool move_is_mark(Move move)
{
    return move.kind != MOVE_CLICK && move.kind != MOVE_CHORD;
}

static inline bool tile_is_open(MsTile tile)
{
    return tile <= MS_TILE_8;
}

/* A game whose mines are still to be laid. NULL when memory runs out. */
Game *game_new(Rules rules);
void game_free(Game *game);

/* Whether `move` is the first click, which cannot be applied before game_lay. */
bool game_awaits_mines(const Game *game, Move move);

/* Copies in a layout that has the grid and number of mines of the game's rules. */
void game_lay(Game *game, const Layout *layout);

MsResult game_apply(Game *game, Move move);

/* The cells that a click or chord would open, before any spreading. */
Neighbours game_targets(const Game *game, Move move);

/* The moves that the left and right buttons stand for on a cell as it is now. */
Move game_click_move(const Game *game, Cell cell);
Move game_mark_move(const Game *game, Cell cell, bool question_marks);

Rules game_rules(const Game *game);
MsStatus game_status(const Game *game);
MsTile game_tile(const Game *game, Cell cell);

/* NULL until the mines are laid. */
const Layout *game_layout(const Game *game);

/* Whether a click has opened anything yet. */
bool game_is_started(const Game *game);
int game_safe_open(const Game *game);
int game_mines_left(const Game *game);
int game_flags_beside(const Game *game, Cell cell);

/* Whether the game goes on although every safe cell is open. */
bool game_only_mines_left(const Game *game);

#endif
