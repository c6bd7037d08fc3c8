/* A position is what the player sees: the open numbers and the total of mines. The solver gets
 * nothing else, so it cannot cheat. Flags are left out, because they may be wrong. */
#ifndef SOLVER_POSITION_H
#define SOLVER_POSITION_H

#include "core/game.h"

#include <stdint.h>

/* An open cell's number, 0 to 8, or one of the values below. Only the solver writes SEEN_MINE and
 * SEEN_SAFE, for a cell that it has proved, or that it assumes for a moment. */
typedef int8_t SeenCell;

enum {
    SEEN_COVERED = -1,
    SEEN_MINE = -2,
    SEEN_SAFE = -3 /* not a mine, but its number is not known */
};

/* A fact is what is certain about a cell. It is proved, and never comes from a rounded chance. */
enum {
    FACT_NONE, /* undecided: covered, and may or may not be a mine */
    FACT_SAFE,
    FACT_MINE, /* also a SEEN_MINE cell */
    FACT_OPEN  /* also a SEEN_SAFE cell */
};
typedef uint8_t Fact;

enum {
    POSITION_MAX_SIDE = 255,
    MINES_UNKNOWN = -1 /* in place of the total: use only the numbers */
};

typedef struct {
    Grid grid;
    int mines; /* the total, including SEEN_MINE cells */
    SeenCell cells[];
} Position;

/* A new position has every cell covered. Release each of these three with position_free. */
Position *position_new(Grid grid, int mines);
Position *position_of_game(const Game *game);
Position *position_copy(const Position *position);
void position_free(Position *position);

Neighbours position_covered_beside(const Position *position, Cell cell);

/* The total, less the SEEN_MINE cells. */
int position_mines_left(const Position *position);

static inline bool is_among(const Cell *cells, int count, Cell cell)
{
    for (int i = 0; i < count; i++) {
        if (cells[i] == cell)
            return true;
    }
    return false;
}

#endif
