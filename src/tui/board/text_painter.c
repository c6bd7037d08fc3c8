#include "tui/board/painter.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "text/describe.h"
#include "tui/term/palette.h"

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
    CROSS = 0x2717,
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
    LIGHT_SHADE = 0x2591,
    CROSSING = 0x253C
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
    /* Empty tiles need two shades to be told apart, or else the lines that large ones have. */
    const bool is_chequered =
        theme->styles[ROLE_COVERED].background != theme->styles[ROLE_COVERED_ALT].background;
    if (look.tile == MS_TILE_COVERED)
        return is_chequered || (!theme_has_colour(theme) && width > 3) ? ' ' : letter;
    switch (theme->is_unicode ? look.tile : MS_TILE_BLANK) {
    case MS_TILE_FLAG: return FLAG_PICTURE;
    case MS_TILE_WRONG_FLAG: return CROSS;
    case MS_TILE_MINE:
    case MS_TILE_FATAL_MINE: return MINE_PICTURE;
    default: return letter;
    }
}

/* Where there is colour, it says all but the cursor and what is wrong. */
static const char *markers_of(CellLook look, bool has_colour)
{
    if (look.tile == MS_TILE_WRONG_FLAG)
        return has_colour ? "--" : "! ";
    if (look.emphasis == EMPHASIS_CURSOR || look.emphasis == EMPHASIS_WRONG)
        return look.emphasis == EMPHASIS_CURSOR ? "[]" : "! ";
    if (has_colour)
        return "  ";
    if (look.tile == MS_TILE_FATAL_MINE || look.emphasis == EMPHASIS_SAFE ||
        look.emphasis == EMPHASIS_GUESS)
        return "><";
    if (look.emphasis == EMPHASIS_CLUE)
        return "()";
    return look.emphasis == EMPHASIS_PROVEN_MINE ? "# " : "  ";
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
    TileLabel label = {{(Rune)markers[0], symbol_of(look, theme, width), (Rune)markers[1]}};
    if (markers[0] == '-') /* a line through the flag */
        label.runes[0] = label.runes[2] =
            label.runes[1] == CROSS ? ' ' : theme->glyphs[GLYPH_ACROSS];
    return label;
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

/* False, with nothing drawn, if the tile is too small or the symbol has no big form. */
static bool big_symbol_draw(Canvas *canvas, Rect tile, Style style, Rune symbol)
{
    const int scale = (2 * tile.height - 3) / SIDE;
    const char *shape = scale > 0 ? shape_of(symbol) : NULL;
    if (!shape)
        return false;
    const int side = SIDE * scale;
    const int left = tile.x + (tile.width - side) / 2;
    const int margin = (2 * tile.height - side + 1) / 2;
    for (int line = margin / 2; 2 * line < margin + side; line++) {
        const int y = 2 * line - margin;
        for (int x = 0; x < side; x++)
            draw_dots(canvas, (Point){left + x, tile.y + line}, style, has_dot(shape, x, y, scale),
                      has_dot(shape, x, y + 1, scale));
    }
    return true;
}

/* Tiles */

/* Without colour, the edges of a large tile are the lines of a grid. Returns what lies inside. */
static Rect draw_grid_lines(Canvas *canvas, Rect tile)
{
    const Theme *theme = canvas->theme;
    const Style line = theme->styles[ROLE_FAINT];
    const Point corner = {tile.x + tile.width - 1, tile.y + tile.height - 1};
    canvas_fill_with(canvas, (Rect){corner.x, tile.y, 1, tile.height}, line,
                     theme->glyphs[GLYPH_DOWN]);
    canvas_fill_with(canvas, (Rect){tile.x, corner.y, tile.width, 1}, line,
                     theme->glyphs[GLYPH_ACROSS]);
    canvas_put(canvas, corner, line, theme->is_unicode ? CROSSING : '+');
    return (Rect){tile.x, tile.y, tile.width - 1, tile.height - 1};
}

static void draw_label(Canvas *canvas, Rect tile, Style style, CellLook look, TileLabel label)
{
    const Theme *theme = canvas->theme;
    const Point centre = {tile.x + max_int((tile.width - 1) / 2, 1),
                          tile.y + (tile.height - 1) / 2};
    const bool is_big = theme->is_unicode && theme_has_colour(theme) && !look.shows_odds &&
                        big_symbol_draw(canvas, tile, style, label.runes[1]);
    const int reach = is_big ? centre.x - tile.x : 1;
    for (int i = 0; i < min_int(tile.width, 3); i++) {
        if (label.runes[i] != ' ' && !(is_big && i == 1))
            canvas_put(canvas, (Point){centre.x + (i - 1) * reach, centre.y}, style,
                       label.runes[i]);
    }
}

void text_painter(Canvas *canvas, Rect tile, CellLook look)
{
    const Theme *theme = canvas->theme;
    Style style = cell_look_style(look, theme);
    /* The colours of the odds hide the chequerboard, which keeps their figures apart. */
    if (look.shows_odds && !look.is_far && look.is_alternate)
        style.background = (Colour)palette_lighter(style.background);

    const bool has_lines = tile.height > 1 && !theme_has_colour(theme);
    const bool is_shaded = has_lines && look.tile == MS_TILE_COVERED &&
                           look.emphasis == EMPHASIS_NONE && !look.shows_odds;
    const Rune shade = theme->is_unicode ? LIGHT_SHADE : ':';
    const TileLabel label = tile_label(look, theme, tile.width);
    /* ncurses sends both colours whenever either changes, and an empty tile needs only one. */
    if (!is_shaded && !style.effects && label.runes[0] == ' ' && label.runes[1] == ' ')
        style.foreground = COLOUR_DEFAULT;
    canvas_fill_with(canvas, has_lines ? draw_grid_lines(canvas, tile) : tile, style,
                     is_shaded ? shade : ' ');
    draw_label(canvas, tile, style, look, label);
}
