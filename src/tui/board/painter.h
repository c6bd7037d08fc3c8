/* A painter draws the look of a cell, in one style. board_widget.c chooses which one. */
#ifndef TUI_BOARD_PAINTER_H
#define TUI_BOARD_PAINTER_H

#include "tui/board/cell_look.h"
#include "tui/term/canvas.h"

/* Fills the characters of one tile. */
typedef void Painter(Canvas *canvas, Rect tile, CellLook look);

/* Tiles of one line and two or three characters, told apart by a chequerboard of two shades. */
Painter small_painter;

/* Square tiles of at least 4 x 2 characters. The last column and the bottom edge are in shadow,
 * which gives a tile depth and keeps it apart from its neighbours. */
Painter large_painter;

/* Tiles as real pictures, for a canvas that can hold them. */
Painter picture_painter;

Picture picture_of_cell(CellLook look, const Theme *theme);

/* An empty tile in the theme's colours, for pictures that are not cells of a board. */
Picture picture_of_tile(const Theme *theme, Surface surface);

/* Unicode's half blocks, from which large tiles and the face are made. */
enum {
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584
};

#endif
