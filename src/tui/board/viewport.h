/* The size of the tiles, where the board and its surroundings stand on the screen, and which part
 * of the board shows. None of this depends on the messages or on the state of the game, so the
 * board never moves under the pointer. */
#ifndef TUI_BOARD_VIEWPORT_H
#define TUI_BOARD_VIEWPORT_H

#include "core/grid.h"
#include "tui/term/canvas.h"

/* Which characters of the screen each cell of a board takes, for any size of tile. Labels, the
 * mouse and scrolling use only this, and know nothing of how a cell is painted. */
typedef struct {
    Grid grid;    /* the whole board */
    Grid shown;   /* how many of its rows and columns show */
    Point first;  /* the column and row at the top left */
    Point origin; /* where on the screen that cell begins */
    Point tile;   /* the width and height of one cell, in characters */
} Geometry;

/* Whether the two digits of a column's number must stand one above the other. */
static inline bool geometry_stacks_numbers(const Geometry *geometry)
{
    return geometry->tile.x < 3 && geometry->grid.cols >= 10;
}

/* The characters of all the cells that show. */
static inline Rect geometry_area(const Geometry *geometry)
{
    return (Rect){geometry->origin.x, geometry->origin.y, geometry->shown.cols * geometry->tile.x,
                  geometry->shown.rows * geometry->tile.y};
}

/* The characters of one cell. They lie outside the area if the cell is scrolled out of view. */
static inline Rect geometry_tile(const Geometry *geometry, int row, int col)
{
    const Point tile = geometry->tile;
    return (Rect){geometry->origin.x + (col - geometry->first.x) * tile.x,
                  geometry->origin.y + (row - geometry->first.y) * tile.y, tile.x, tile.y};
}

/* The column and row just past the last ones that show. */
static inline Point geometry_end(const Geometry *geometry)
{
    return (Point){geometry->first.x + geometry->shown.cols,
                   geometry->first.y + geometry->shown.rows};
}

typedef struct {
    /* What is asked for. */
    int zoom;         /* the height of a tile, or 0 for the largest at which the board fits */
    bool stays_small; /* with a zoom of 0, tiles are one line high */

    bool wants_pair;  /* a second board of the same size, on the left */
    int extra_footer; /* lines to keep free for long messages, where smaller tiles allow it */
    Cell wanted;      /* to be brought into view by the next viewport_fit */

    /* What viewport_fit made of that. */
    Geometry geometry;
    Rect panel;     /* beside the board; without width if there is no room */
    Rect footer;    /* the column under the cells; a frame takes its first line, if there is room */
    int pair_shift; /* how far to the left the second board stands; 0 if it has no room */
    int label_width;       /* of a row's number */
    int usual_height;      /* of a tile, with a zoom of 0 */
    bool has_frame;        /* if the board scrolls, or colour does not show its edge */
    bool numbers_on_frame; /* to save a line, the column numbers stand in the frame's top line */
} Viewport;

/* Starts again at the top left. The zoom stays if the grid is the same as before. */
void viewport_set_grid(Viewport *viewport, Grid grid);

/* Lays the board out on the canvas, and scrolls to the cell that was last asked for. */
void viewport_fit(Viewport *viewport, const Canvas *canvas);

/* One size larger, or with a `way` of -1 smaller. */
void viewport_zoom(Viewport *viewport, int way);

/* By notches of the wheel. A board that only scrolls sideways takes the ordinary wheel for that. */
void viewport_scroll(Viewport *viewport, Point turn);

/* By half of what shows, the way that an arrow key points. */
void viewport_scroll_half(Viewport *viewport, Key arrow);

#endif
