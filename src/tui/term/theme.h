/* How things look. Views name a role, and the theme knows its colours on this terminal. */
#ifndef TUI_TERM_THEME_H
#define TUI_TERM_THEME_H

#include "base/unicode.h"
#include "minesweeper/minesweeper.h"

/* One of the terminal's 256. */
typedef int16_t Colour;

enum {
    COLOUR_DEFAULT = -1 /* the terminal's own; in a style laid over another, that other's */
};

enum {
    STYLE_BOLD = 1,
    STYLE_DIM = 2,
    STYLE_REVERSE = 4,
    STYLE_UNDERLINE = 8
};

typedef struct {
    Colour foreground;
    Colour background;
    uint16_t effects;
} Style;

typedef enum {
    ROLE_TEXT,
    ROLE_STRONG,
    ROLE_FAINT,
    ROLE_LINK,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_BAR,
    ROLE_BAR_STRONG,
    ROLE_BUTTON,
    ROLE_SELECTED,
    ROLE_FRAME,
    ROLE_STRIPE, /* every other column number, where each takes two lines */
    ROLE_COVERED,
    ROLE_COVERED_ALT, /* every other cell, so that tiles can be told apart without lines */
    ROLE_OPEN,
    ROLE_OPEN_ALT,
    ROLE_1,
    ROLE_2,
    ROLE_3,
    ROLE_4,
    ROLE_5,
    ROLE_6,
    ROLE_7,
    ROLE_8,
    ROLE_FLAG,
    ROLE_QUESTION,
    ROLE_MINE,
    ROLE_FOUND, /* after a loss, a mine that had its flag */
    ROLE_FATAL,
    ROLE_WRONG,
    ROLE_CURSOR,
    ROLE_HOVER,
    ROLE_SAFE,
    ROLE_GUESS,
    ROLE_CLUE,
    ROLE_PROVEN_MINE,
    ROLE_LOW_RISK,
    ROLE_SOME_RISK,
    ROLE_HIGH_RISK,
    ROLE_COUNT
} Role;

typedef enum {
    GLYPH_ACROSS,
    GLYPH_DOWN,
    GLYPH_TOP_LEFT,
    GLYPH_TOP_RIGHT,
    GLYPH_BOTTOM_LEFT,
    GLYPH_BOTTOM_RIGHT,
    GLYPH_MORE_UP,
    GLYPH_MORE_DOWN,
    GLYPH_MORE_LEFT,
    GLYPH_MORE_RIGHT,
    GLYPH_PLAYED,
    GLYPH_DOT,
    GLYPH_STAR,
    GLYPH_COUNT
} Glyph;

typedef struct {
    Style styles[ROLE_COUNT];
    Rune glyphs[GLYPH_COUNT];
    Rune tiles[MS_TILE_OFF_BOARD];
    bool is_unicode; /* else only ASCII may be drawn */
    bool has_shades; /* the terminal has 256 colours */
} Theme;

/* `over`, with whatever colour it leaves out taken from `under`. */
Style style_over(Style under, Style over);

/* Whether covered tiles have a background colour. If not, characters must say everything. */
bool theme_has_colour(const Theme *theme);

#endif
