#include "tui/board/painter.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "text/describe.h"

#include <math.h>

/* The characters in the middle of a tile */

/* A symbol with a marker on each side, or a chance in percent. */
typedef struct {
    Rune runes[3];
} TileLabel;

/* All of these are one column wide in every terminal. */
enum {
    FLAG_PICTURE = 0x2691,
    MINE_PICTURE = 0x2739,
    TICK = 0x2713,
    CROSS = 0x2717
};

static TileLabel label_of(const char *text)
{
    return (TileLabel){{(Rune)text[0], (Rune)text[1], (Rune)text[2]}};
}

/* A percent sign, or a point before the tenths, tells a chance from a number of the board. In three
 * characters, two digits go without the sign, to leave a gap before the next cell's. */
static TileLabel odds_label(CellLook look, int width)
{
    const int percent = clamp((int)lround(100 * look.chance), 1, 99);
    if (look.fact != FACT_NONE)
        return label_of(look.fact == FACT_SAFE ? " + " : " # ");
    if (width == 2)
        return label_of(compose(".%d ", clamp((int)lround(10 * look.chance), 1, 9)).text);
    if (width == 3)
        return label_of(compose(percent < 10 ? "%d%% " : "%d ", percent).text);
    return label_of(compose("%2d%%", percent).text);
}

static Rune symbol_of(CellLook look, const Theme *theme, int width)
{
    const Rune letter = theme->tiles[look.tile];
    const bool is_themes_own = letter != (Rune)tile_symbol(look.tile);
    if (look.uses_letters || is_themes_own)
        return letter;
    /* A large tile without colour is shaded, but a small one would be empty. */
    if (look.tile == MS_TILE_COVERED)
        return theme_has_colour(theme) || width > 3 ? ' ' : letter;
    switch (theme->is_unicode ? look.tile : MS_TILE_BLANK) {
    case MS_TILE_FLAG: return FLAG_PICTURE;
    case MS_TILE_WRONG_FLAG: return CROSS;
    case MS_TILE_MINE:
    case MS_TILE_FATAL_MINE: return MINE_PICTURE;
    default: return letter;
    }
}

/* After a loss there is much to point out, so markers appear only if colour cannot say it. */
static const char *markers_of(CellLook look, bool has_colour)
{
    if (look.tile == MS_TILE_FATAL_MINE)
        return has_colour ? "  " : "><";
    if (look.tile == MS_TILE_WRONG_FLAG)
        return has_colour ? "  " : "! ";
    switch (look.emphasis) {
    case EMPHASIS_CURSOR: return "[]";
    case EMPHASIS_SAFE:
    case EMPHASIS_GUESS: return "><";
    case EMPHASIS_CLUE: return "()";
    case EMPHASIS_PROVEN_MINE: return "# ";
    case EMPHASIS_WRONG: return "! ";
    default: return "  ";
    }
}

/* `width` is that of the tile. At 2, the last rune will not be drawn. */
static TileLabel tile_label(CellLook look, const Theme *theme, int width)
{
    /* In a narrow tile, a far cell's chance is left to the caption. */
    if (look.shows_odds && !(look.is_far && width == 2))
        return odds_label(look, width);
    if (look.emphasis == EMPHASIS_WAS_SAFE)
        return (TileLabel){{' ', theme->is_unicode ? TICK : '+', ' '}};
    const char *markers = markers_of(look, theme_has_colour(theme));
    return (TileLabel){{(Rune)markers[0], symbol_of(look, theme, width), (Rune)markers[1]}};
}

/* Small tiles */

void small_painter(Canvas *canvas, Rect tile, CellLook look)
{
    const Theme *theme = canvas_theme(canvas);
    const TileLabel label = tile_label(look, theme, tile.width);
    Style style = cell_look_style(look, theme);
    /* The colours of the odds hide the chequerboard, which keeps their figures apart. */
    if (look.shows_odds && !look.is_far && look.is_alternate)
        style.background = colour_shade(style.background, 1);
    for (int i = 0; i < min_int(tile.width, 3); i++)
        canvas_put(canvas, (Point){tile.x + i, tile.y}, style, label.runes[i]);
}

/* Digits, letters, flags and mines for the largest text tiles. They are made of square dots, two to
 * a character, one above the other. */

enum {
    SIDE = 5 /* of a symbol, in dots */
};

/* The rows of each symbol, from the top. */
static const struct {
    Rune symbol;
    const char *rows;
} shapes[] = {
    {U'1', "..#.. .##.. ..#.. ..#.. .###."}, {U'2', ".###. ...#. .###. .#... .###."},
    {U'3', ".###. ...#. ..##. ...#. .###."}, {U'4', ".#.#. .#.#. .###. ...#. ...#."},
    {U'5', ".###. .#... .###. ...#. .###."}, {U'6', ".###. .#... .###. .#.#. .###."},
    {U'7', ".###. ...#. ...#. ..#.. ..#.."}, {U'8', ".###. .#.#. .###. .#.#. .###."},
    {U'?', ".###. ...#. ..##. ..... ..#.."}, {U'F', ".###. .#... .###. .#... .#..."},
    {U'X', "#...# .#.#. ..#.. .#.#. #...#"}, {U'⚑', ".#### .#### .#... .#... ###.."},
    {U'✹', "#.#.# .###. ##### .###. #.#.#"}, {U'✓', "..... ....# ...#. #.#.. .#..."},
    {U'✗', "#...# .#.#. ..#.. .#.#. #...#"},
};

static const char *shape_of(Rune symbol)
{
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (shapes[i].symbol == symbol)
            return shapes[i].rows;
    }
    return NULL;
}

static bool has_dot(const char *shape, int x, int y, int scale)
{
    return y >= 0 && y / scale < SIDE && shape[y / scale * (SIDE + 1) + x / scale] == '#';
}

/* Two dots are a space on their colour, since a full block leaves seams in many fonts. */
static void draw_dots(Canvas *canvas, Point at, Style style, bool upper, bool lower)
{
    const Style dots = {style.foreground, upper && lower ? style.foreground : style.background, 0};
    canvas_put(canvas, at, dots, upper == lower ? ' ' : (upper ? UPPER_HALF : LOWER_HALF));
}

/* The face of a tile is a square of `tile.width - 1` dots, of which the outer ones stay free.
 * False, with nothing drawn, if the tile is too small or the symbol has no big form. */
static bool big_symbol_draw(Canvas *canvas, Rect tile, Style style, Rune symbol)
{
    const int scale = (tile.width - 3) / SIDE;
    const char *shape = scale > 0 ? shape_of(symbol) : NULL;
    if (!shape)
        return false;
    const int side = SIDE * scale;
    const int margin = (tile.width - 1 - side) / 2;
    for (int line = margin / 2; 2 * line < margin + side; line++) {
        const int y = 2 * line - margin;
        for (int x = 0; x < side; x++)
            draw_dots(canvas, (Point){tile.x + margin + x, tile.y + line}, style,
                      has_dot(shape, x, y, scale), has_dot(shape, x, y + 1, scale));
    }
    return true;
}

/* Large tiles */

enum {
    LOWER_QUARTER = 0x2582,
    LOWER_THREE_QUARTERS = 0x2586,
    LIGHT_SHADE = 0x2591,
    CROSSING = 0x253C
};

static Rect right_edge(Rect tile)
{
    return (Rect){tile.x + tile.width - 1, tile.y, 1, tile.height};
}

static Rect line_of_face(Rect tile, int line)
{
    return (Rect){tile.x, tile.y + line, tile.width - 1, 1};
}

/* With an odd height the symbol is on the middle line, so the edge is split between the top and the
 * bottom. Terminals with few colours often lack the quarter blocks for that. */
static void draw_coloured_tile(Canvas *canvas, Rect tile, Colour face, bool is_raised)
{
    const Theme *theme = canvas_theme(canvas);
    const Colour shadow = colour_shade(is_raised ? face : theme->styles[ROLE_OPEN].background, -1);
    const Colour light = is_raised ? colour_shade(face, 1) : shadow;
    const bool splits_edge = tile.height % 2 == 1 && theme->is_unicode && theme->has_shades;
    const Rune bottom = splits_edge ? LOWER_QUARTER : LOWER_HALF;
    canvas_fill_with(canvas, (Rect){tile.x, tile.y, tile.width - 1, tile.height - 1},
                     (Style){shadow, face, 0}, ' ');
    canvas_fill_with(canvas, right_edge(tile), (Style){shadow, shadow, 0}, ' ');
    canvas_fill_with(canvas, line_of_face(tile, tile.height - 1), (Style){shadow, face, 0},
                     theme->is_unicode ? bottom : '_');
    if (splits_edge)
        canvas_fill_with(canvas, line_of_face(tile, 0), (Style){face, light, 0},
                         LOWER_THREE_QUARTERS);
}

/* Without colour the edges are the lines of a grid, and a covered tile is shaded. */
static void draw_plain_tile(Canvas *canvas, Rect tile, Style style, Rune shade)
{
    const Theme *theme = canvas_theme(canvas);
    const Style line = theme->styles[ROLE_FAINT];
    canvas_fill_with(canvas, (Rect){tile.x, tile.y, tile.width - 1, tile.height - 1}, style, shade);
    canvas_fill_with(canvas, right_edge(tile), line, theme->glyphs[GLYPH_DOWN]);
    canvas_fill_with(canvas, line_of_face(tile, tile.height - 1), line,
                     theme->glyphs[GLYPH_ACROSS]);
    canvas_put(canvas, (Point){tile.x + tile.width - 1, tile.y + tile.height - 1}, line,
               theme->is_unicode ? CROSSING : '+');
}

static void draw_label(Canvas *canvas, Rect tile, Style style, CellLook look)
{
    const Theme *theme = canvas_theme(canvas);
    const TileLabel label = tile_label(look, theme, tile.width);
    const Point centre = {tile.x + (tile.width - 2) / 2, tile.y + (tile.height - 1) / 2};
    const bool is_big = theme->is_unicode && theme_has_colour(theme) && !look.shows_odds &&
                        big_symbol_draw(canvas, tile, style, label.runes[1]);
    for (int i = 0; i < 3; i++) {
        if (label.runes[i] != ' ' && !(is_big && i == 1))
            canvas_put(canvas,
                       (Point){centre.x + (i - 1) * (is_big ? centre.x - tile.x : 1), centre.y},
                       style, label.runes[i]);
    }
}

static bool is_plain_cover(CellLook look)
{
    return look.tile == MS_TILE_COVERED && look.emphasis == EMPHASIS_NONE && !look.shows_odds;
}

void large_painter(Canvas *canvas, Rect tile, CellLook look)
{
    const Theme *theme = canvas_theme(canvas);
    look.is_alternate = false;
    Style style = cell_look_style(look, theme);
    if (!theme_has_colour(theme)) {
        const Rune shade = theme->is_unicode ? LIGHT_SHADE : ':';
        draw_plain_tile(canvas, tile, style, is_plain_cover(look) ? shade : ' ');
    } else {
        if (look.is_pressed && theme->has_shades)
            style.background = colour_shade(style.background, -1);
        draw_coloured_tile(canvas, tile, style.background, !tile_is_open(look.tile));
    }
    /* A quiet * reads as the pattern of a tile. A bright one would look like a mine. */
    if (is_plain_cover(look) && theme->has_shades && style.background >= 16)
        style.foreground = colour_shade(style.background, 1);
    draw_label(canvas, tile, style, look);
}
