/* The picture of one tile, as a small value that says what it shows. Frames are compared by these
 * values, and each is drawn only when it is first needed. */
#ifndef TUI_PICTURES_PICTURE_H
#define TUI_PICTURES_PICTURE_H

#include "tui/pictures/pen.h"

#include <stdbool.h>

/* What stands on a tile: a number, a flag, a mine, a face. */
typedef enum {
    FIGURE_NONE,
    FIGURE_CHARACTER,  /* the text, large and bold */
    FIGURE_PERCENTAGE, /* the text's one or two digits, small */
    FIGURE_STAR,
    FIGURE_FLAG,
    FIGURE_MINE,
    FIGURE_EXPLOSION, /* a mine in flames */
    FIGURE_TICK,
    FIGURE_SLASH,
    FIGURE_TARGET,
    FIGURE_SMILING_FACE,
    FIGURE_TENSE_FACE,
    FIGURE_WINNING_FACE,
    FIGURE_LOSING_FACE
} FigureKind;

typedef struct {
    FigureKind kind;
    Rgb colour; /* of its main part; a face is always yellow */
    char text[4];
} Figure;

/* It stays within 42 units of the pen's origin each way. */
void figure_draw(Pen pen, Figure figure);

typedef enum {
    SURFACE_RAISED,
    SURFACE_FLAT,
    SURFACE_SUNK
} Surface;

typedef struct {
    Surface surface;
    Rgb colour;
    bool has_outline;
    Rgb outline;
    Figure figure;
    Figure overlay; /* drawn over the figure */
    Figure badge;   /* small, in a corner */
} Picture;

bool picture_equals(const Picture *a, const Picture *b);

/* Release it with image_release. */
Image picture_draw(const Picture *picture, Size size);

#endif
