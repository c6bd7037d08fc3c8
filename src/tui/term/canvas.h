/* One frame: the characters on the screen, and what a click on each would mean. Views register a
 * target as they draw it, so what is clickable cannot drift from what is shown. */
#ifndef TUI_TERM_CANVAS_H
#define TUI_TERM_CANVAS_H

#include "play/command.h"
#include "tui/pictures/picture_layer.h"
#include "tui/term/input.h"
#include "tui/term/theme.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

enum {
    MAX_COMBINING = 3,
    /* A no-break space. It shows nothing, but ncurses will not erase it along with real spaces. */
    UNDER_PICTURE = 0xA0
};

typedef struct {
    Rune rune; /* 0 in the right half of a wide character */
    Style style;
    uint16_t combining[MAX_COMBINING]; /* accents, which take no column; then zeros */
} ScreenCell;

typedef enum {
    TARGET_NONE,
    TARGET_CELL,     /* value: a Cell */
    TARGET_COMMAND,  /* command */
    TARGET_TIMELINE, /* command, which is also run while the button is held */
    TARGET_KEY,      /* value: the Key that it stands for */

    TARGET_SCROLL, /* value: the arrow key that points its way */
    TARGET_FLAG_SWITCH,
    TARGET_TAB, /* value: its index */
    TARGET_ROW  /* value: its index */
} TargetKind;

/* What a click on a part of the screen means. */
typedef struct {
    TargetKind kind;
    int value;
    Command command;
} ClickTarget;

typedef struct Region Region;

/* Others may use the first group of members. */
typedef struct {
    const Theme *theme;
    Rect bounds;
    Point caret;             /* where typing goes; or NOWHERE */
    Point character_pixels;  /* the size of one, or 0 by 0 if the canvas can hold no pictures */
    bool lacks_right_button; /* the terminal keeps it, so advice must name another way */
    uint64_t changed_lines;  /* a bit for every 64th line; clear it once the frame is shown */

    ScreenCell *cells;
    int cell_capacity;
    Region *regions;
    int region_count;
    int region_capacity;
    Placement *pictures;
    int picture_count;
    int picture_capacity;
} Canvas;

/* The theme must outlive the canvas. */
Canvas *canvas_new(const Theme *theme);
void canvas_free(Canvas *canvas);

/* Starts a frame: blank, with no targets and no caret. */
void canvas_begin(Canvas *canvas, int width, int height);

Style canvas_style(const Canvas *canvas, Role role);

bool canvas_takes_pictures(const Canvas *canvas);

/* These clip to the screen, and return the point after what they drew. */
Point canvas_put(Canvas *canvas, Point at, Style style, Rune rune);
Point canvas_text(Canvas *canvas, Point at, Role role, const char *text);
Point canvas_glyph(Canvas *canvas, Point at, Role role, Glyph glyph);

/* Text that can be clicked. */
Point canvas_link(Canvas *canvas, Point at, Role role, const char *text, ClickTarget target);

/* The rune is one column wide. */
void canvas_fill_with(Canvas *canvas, Rect area, Style style, Rune rune);

/* For plain text on the screen, onto a blank part of it that is no further up. */
void canvas_copy(Canvas *canvas, Rect from, Point to);

/* Only if the canvas takes pictures. Text that is later drawn over any part of it removes it. */
void canvas_picture(Canvas *canvas, Rect area, Picture picture);
Placements canvas_pictures(const Canvas *canvas);

/* Of overlapping targets the later wins. */
void canvas_add_target(Canvas *canvas, Rect area, ClickTarget target);

/* A target for each tile in the area. `first` is the top left cell, of a board `cols` wide. */
void canvas_add_board(Canvas *canvas, Rect area, Point tile, Cell first, int cols);

ClickTarget canvas_target_at(const Canvas *canvas, Point at);

/* Lays a style over the button or link at a point, to show that the mouse is there. */
void canvas_restyle_target(Canvas *canvas, Point at, Style style);

/* NULL if nothing was drawn on that line since the frame was last shown. */
const ScreenCell *canvas_changed_line(const Canvas *canvas, int y);

bool rect_contains(Rect rect, Point point);

#endif
