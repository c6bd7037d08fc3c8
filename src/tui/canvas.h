/* One frame: the characters on the screen, and what a click on each would mean. Views register a
 * spot as they draw it, so what is clickable cannot drift from what is shown. */
#ifndef TUI_CANVAS_H
#define TUI_CANVAS_H

#include "tui/input.h"
#include "tui/theme.h"

typedef struct Canvas Canvas;

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

typedef struct {
    Rune rune; /* 0 in the right half of a wide character */
    Style style;
} Dab;

typedef enum {
    SPOT_NONE,
    SPOT_CELL,   /* value: a Cell */
    SPOT_KEY,    /* value: the Key that it stands for */
    SPOT_WORD,   /* word: an answer to the question */
    SPOT_NUMBER, /* value: an answer to the question */
    SPOT_STEP,   /* value: what to add to the number being chosen */
    SPOT_SCROLL, /* value: the arrow key that points its way */
    SPOT_MOMENT, /* value: how many moves of a replay are made by then */
    SPOT_TAB,    /* value: its index */
    SPOT_ROW     /* value: its index */
} SpotKind;

typedef struct {
    SpotKind kind;
    int value;
    const char *word;
} Spot;

/* The theme must outlive the canvas. */
Canvas *canvas_new(const Theme *theme);
void canvas_free(Canvas *canvas);

/* Starts a frame: blank, with no spots and no caret. */
void canvas_begin(Canvas *canvas, int width, int height);

Rect canvas_bounds(const Canvas *canvas);
const Theme *canvas_theme(const Canvas *canvas);
Style canvas_style(const Canvas *canvas, Role role);

/* These clip to the screen, and return the point after what they drew. */
Point canvas_put(Canvas *canvas, Point at, Style style, Rune rune);
Point canvas_text(Canvas *canvas, Point at, Role role, const char *text);
Point canvas_glyph(Canvas *canvas, Point at, Role role, Glyph glyph);

/* Text that can be clicked. */
Point canvas_link(Canvas *canvas, Point at, Role role, const char *text, Spot spot);

void canvas_fill(Canvas *canvas, Rect area, Role role);

/* Of overlapping spots the later wins. */
void canvas_add_spot(Canvas *canvas, Rect area, Spot spot);
Spot canvas_spot_at(const Canvas *canvas, Point at);

/* Shows the spot under a held button as pressed. */
void canvas_press(Canvas *canvas, Point at);

/* Where typing goes. Off the screen when there is none. */
void canvas_set_caret(Canvas *canvas, Point at);
Point canvas_caret(const Canvas *canvas);

const Dab *canvas_line(const Canvas *canvas, int y);

bool rect_contains(Rect rect, Point point);

#endif
