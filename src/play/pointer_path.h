/* Where the mouse pointer was during a game. It has no effect on the game itself. */
#ifndef PLAY_POINTER_PATH_H
#define PLAY_POINTER_PATH_H

#include "base/date_time.h"
#include "core/grid.h"

enum {
    POINTER_LIMIT = 1 << 20,    /* on the size of x, y and cell_pixels */
    POINTER_MAX_PLACES = 200000 /* so that the path cannot make a file too large to open */
};

typedef struct {
    Millis time; /* on the game's clock */
    int x;       /* pixels from the top left corner of the board; may be off the board */
    int y;
    int cell_pixels; /* the width of a cell, at least 1 */
} PointerPlace;

/* Times never decrease. A zeroed path is empty. */
typedef struct {
    PointerPlace *places;
    int length;
    int capacity;
} PointerPath;

/* A terminal reports only the tile, so this game's own places are the centres of cells. */
PointerPlace pointer_place_on(Grid grid, Cell cell, Millis time);

/* NO_CELL if the place is off the board. */
Cell pointer_place_cell(PointerPlace place, Grid grid);

/* Does nothing if the pointer is there already, or the path is full. A time earlier than the last
 * is raised to that. */
void pointer_path_add(PointerPath *path, PointerPlace place);
void pointer_path_release(PointerPath *path);

/* How many of the places were reached at or before `time`. */
int pointer_path_count_until(const PointerPath *path, Millis time);

/* How far the pointer moved after `from` and until `to`, in cell widths. */
double pointer_path_distance(const PointerPath *path, Millis from, Millis to);

#endif
