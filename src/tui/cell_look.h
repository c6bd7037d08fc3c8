/* How one cell looks. Whatever colour says, a marker beside the symbol says too. */
#ifndef TUI_CELL_LOOK_H
#define TUI_CELL_LOOK_H

#include "core/game.h"
#include "tui/theme.h"

/* A board, and what is laid over it. */
typedef struct {
    const Game *game;
    Cell cursor;  /* or NO_CELL */
    Move pressed; /* what a held button would do; its cell may be NO_CELL */
} Scene;

/* In a cell two characters wide, `right` is left out. */
typedef struct {
    Rune left;
    Rune symbol;
    Rune right;
    Style style;
} CellLook;

/* The board alone. */
Scene scene_of(const Game *game);

CellLook cell_look(const Scene *scene, const Theme *theme, Cell cell);

/* The look of a tile by itself. `alternate` picks the other shade of the chequerboard. */
CellLook tile_look(MsTile tile, const Theme *theme, bool alternate);

#endif
