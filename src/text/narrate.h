/* The board in sentences, for those who listen to it rather than look. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "base/buffer.h"
#include "core/game.h"
#include "text/translate.h"

/* What a move that changed the board did. `targets` are its game_targets from before it, and
 * `opened` counts the safe cells that it opened. */
Sentence narrate_move(const Game *game, Move move, Neighbours targets, int opened);

/* A cell, and its neighbours by their places. */
Sentence narrate_cell(const Game *game, Cell cell);

/* The row of a cell, with like cells taken together. A wide row is more than a Sentence holds. */
void narrate_row(const Game *game, Cell cell, Buffer *out);

#endif
