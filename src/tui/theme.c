#include "tui/theme.h"

#include "text/describe.h"

enum {
    U = COLOUR_USUAL,
    BOLD = STYLE_BOLD,
    DIM = STYLE_DIM,
    REVERSE = STYLE_REVERSE,
    LINE = STYLE_UNDERLINE
};

/* The board brings its own paper, so the classic number colours read on dark and light terminals.
 * Text on the terminal's paper keeps to its ink, or to mid tones that read on both. */
static const struct {
    Style rich;
    Style basic;
    Style mono;
} styles[ROLE_COUNT] = {
    [ROLE_TEXT] = {{U, U, 0}, {U, U, 0}, {U, U, 0}},
    [ROLE_STRONG] = {{U, U, BOLD}, {U, U, BOLD}, {U, U, BOLD}},
    [ROLE_FAINT] = {{244, U, 0}, {U, U, DIM}, {U, U, DIM}},
    [ROLE_LINK] = {{32, U, BOLD}, {U, U, BOLD}, {U, U, BOLD}},
    [ROLE_GOOD] = {{29, U, BOLD}, {2, U, BOLD}, {U, U, BOLD}},
    [ROLE_BAD] = {{167, U, BOLD}, {1, U, BOLD}, {U, U, BOLD}},
    [ROLE_BAR] = {{153, 24, 0}, {7, 4, 0}, {U, U, REVERSE}},
    [ROLE_BAR_STRONG] = {{231, 24, BOLD}, {7, 4, BOLD}, {U, U, REVERSE | BOLD}},
    [ROLE_BUTTON] = {{231, 24, 0}, {7, 4, BOLD}, {U, U, 0}},
    [ROLE_SELECTED] = {{16, 221, BOLD}, {0, 3, 0}, {U, U, REVERSE}},
    [ROLE_FRAME] = {{67, U, 0}, {U, U, 0}, {U, U, 0}},
    [ROLE_COVERED] = {{189, 68, 0}, {6, 4, 0}, {U, U, 0}},
    [ROLE_COVERED_ALT] = {{189, 69, 0}, {6, 4, 0}, {U, U, 0}},
    [ROLE_OPEN] = {{16, 255, 0}, {0, 7, 0}, {U, U, 0}},
    [ROLE_OPEN_ALT] = {{16, 254, 0}, {0, 7, 0}, {U, U, 0}},
    [ROLE_1] = {{21, U, BOLD}, {4, U, 0}, {U, U, BOLD}},
    [ROLE_2] = {{22, U, BOLD}, {0, U, 0}, {U, U, BOLD}},
    [ROLE_3] = {{124, U, BOLD}, {1, U, 0}, {U, U, BOLD}},
    [ROLE_4] = {{18, U, BOLD}, {5, U, 0}, {U, U, BOLD}},
    [ROLE_5] = {{52, U, BOLD}, {1, U, 0}, {U, U, BOLD}},
    [ROLE_6] = {{23, U, BOLD}, {4, U, 0}, {U, U, BOLD}},
    [ROLE_7] = {{16, U, BOLD}, {0, U, 0}, {U, U, BOLD}},
    [ROLE_8] = {{240, U, BOLD}, {5, U, 0}, {U, U, BOLD}},
    [ROLE_FLAG] = {{88, 216, BOLD}, {0, 3, 0}, {U, U, REVERSE}},
    [ROLE_QUESTION] = {{16, 153, BOLD}, {0, 6, 0}, {U, U, BOLD | LINE}},
    [ROLE_MINE] = {{231, 238, BOLD}, {7, 0, BOLD}, {U, U, BOLD}},
    [ROLE_FATAL] = {{231, 160, BOLD}, {7, 1, BOLD}, {U, U, REVERSE | BOLD}},
    [ROLE_WRONG] = {{231, 127, BOLD}, {7, 5, BOLD}, {U, U, REVERSE}},
    [ROLE_CURSOR] = {{16, 221, BOLD}, {0, 2, 0}, {U, U, REVERSE | BOLD}},
    [ROLE_SAFE] = {{16, 114, BOLD}, {0, 2, 0}, {U, U, REVERSE}},
    [ROLE_GUESS] = {{16, 221, BOLD}, {0, 3, 0}, {U, U, REVERSE}},
    [ROLE_CLUE] = {{U, 228, BOLD}, {0, 6, 0}, {U, U, BOLD | LINE}},
    [ROLE_PROVEN_MINE] = {{231, 131, BOLD}, {7, 1, BOLD}, {U, U, BOLD}},
    [ROLE_LOW_RISK] = {{16, 116, 0}, {0, 6, 0}, {U, U, 0}},
    [ROLE_SOME_RISK] = {{16, 153, 0}, {7, 4, 0}, {U, U, 0}},
    [ROLE_HIGH_RISK] = {{16, 175, 0}, {7, 5, 0}, {U, U, 0}},
};

static const struct {
    Rune unicode;
    Rune ascii;
} glyphs[GLYPH_COUNT] = {
    [GLYPH_ACROSS] = {0x2500, '-'},      [GLYPH_DOWN] = {0x2502, '|'},
    [GLYPH_TOP_LEFT] = {0x250C, '+'},    [GLYPH_TOP_RIGHT] = {0x2510, '+'},
    [GLYPH_BOTTOM_LEFT] = {0x2514, '+'}, [GLYPH_BOTTOM_RIGHT] = {0x2518, '+'},
    [GLYPH_MORE_UP] = {0x25B2, '^'},     [GLYPH_MORE_DOWN] = {0x25BC, 'v'},
    [GLYPH_MORE_LEFT] = {0x25C4, '<'},   [GLYPH_MORE_RIGHT] = {0x25BA, '>'},
    [GLYPH_PLAYED] = {0x2501, '='},      [GLYPH_BAR] = {0x2588, '#'},
    [GLYPH_HALF_BAR] = {0x2584, '.'},
};

Theme theme_for(Abilities abilities)
{
    Theme theme;
    for (int role = 0; role < ROLE_COUNT; role++) {
        theme.styles[role] = abilities.colours >= 8 ? styles[role].basic : styles[role].mono;
        if (abilities.colours >= 256)
            theme.styles[role] = styles[role].rich;
    }
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++)
        theme.glyphs[glyph] = abilities.unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii;
    for (int tile = 0; tile < MS_TILE_OFF_BOARD; tile++)
        theme.tiles[tile] = (Rune)tile_symbol((MsTile)tile);
    return theme;
}

Style style_over(Style under, Style over)
{
    if (over.ink == COLOUR_USUAL)
        over.ink = under.ink;
    if (over.paper == COLOUR_USUAL)
        over.paper = under.paper;
    over.effects |= under.effects;
    return over;
}
