#include "tui/board/painter.h"

#include "base/bounds.h"
#include "text/describe.h"
#include "tui/term/palette.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    Rgb ink;
    Rgb ground;
} Colours;

static Colours colours_of(Style style)
{
    const Rgb ground = (Rgb)palette_rgb(max_int(style.background, 0));
    const Rgb readable = rgb_lightness(ground) > 0.5F ? RGB_BLACK : RGB_WHITE;
    const Rgb ink =
        style.foreground == COLOUR_DEFAULT ? readable : (Rgb)palette_rgb(style.foreground);
    return style.effects & STYLE_REVERSE ? (Colours){ground, ink} : (Colours){ink, ground};
}

static Colours colours_of_role(const Theme *theme, Role role)
{
    return colours_of(style_over(theme->styles[ROLE_OPEN], theme->styles[role]));
}

/* A role's two colours are meant for a whole tile. A figure on another ground takes one of them. */
static Rgb clearer_on(Rgb ground, Colours colours)
{
    const float light = rgb_lightness(ground);
    const bool is_ink =
        fabsf(rgb_lightness(colours.ink) - light) > fabsf(rgb_lightness(colours.ground) - light);
    return is_ink ? colours.ink : colours.ground;
}

static int strongest_channel(Rgb colour)
{
    return max_int(rgb_channel(colour, 0), max_int(rgb_channel(colour, 1), rgb_channel(colour, 2)));
}

static int colourfulness(Rgb colour)
{
    return strongest_channel(colour) + strongest_channel(colour ^ RGB_WHITE);
}

/* The more colourful of the two, at full strength: text has to be dark, but a flag does not. */
static Rgb cloth_colour(Colours colours)
{
    const Rgb hue =
        colourfulness(colours.ink) >= colourfulness(colours.ground) ? colours.ink : colours.ground;
    const int peak = max_int(strongest_channel(hue), 1);
    Rgb cloth = 0;
    for (int i = 0; i < RGB_CHANNELS; i++)
        cloth = cloth << 8 | (Rgb)(rgb_channel(hue, i) * max_int(peak, 0xE0) / peak);
    return cloth;
}

Picture picture_of_tile(const Theme *theme, Surface surface)
{
    const Role role = surface == SURFACE_FLAT ? ROLE_OPEN : ROLE_COVERED;
    return (Picture){surface, .colour = colours_of_role(theme, role).ground};
}

static Figure character(char symbol, Rgb colour)
{
    return (Figure){FIGURE_CHARACTER, colour, {symbol}};
}

static Figure mine_figure(CellLook look, Rgb colour)
{
    return look.uses_letters ? character('X', colour) : (Figure){FIGURE_MINE, .colour = colour};
}

static Figure covered_figure(CellLook look, Colours colours)
{
    const Rgb soft_ink = rgb_mix(colours.ink, colours.ground, 0.25F);
    const Fact fact = look.shows_odds ? look.fact : FACT_NONE;
    if (look.emphasis == EMPHASIS_SAFE || look.emphasis == EMPHASIS_WAS_SAFE || fact == FACT_SAFE)
        return (Figure){FIGURE_TICK, .colour = soft_ink};
    if (look.emphasis == EMPHASIS_PROVEN_MINE || fact != FACT_NONE)
        return (Figure){FIGURE_MINE, .colour = rgb_mix(colours.ground, RGB_BLACK, 0.7F)};
    if (look.emphasis == EMPHASIS_GUESS)
        return (Figure){FIGURE_TARGET, .colour = soft_ink};
    if (look.shows_odds) {
        /* Far cells all have the same chance, and must not drown the few that matter. */
        Figure odds = {FIGURE_PERCENTAGE,
                       .colour = rgb_mix(colours.ink, colours.ground, look.is_far ? 0.15F : 0)};
        snprintf(odds.text, sizeof odds.text, "%d", clamp((int)lround(100 * look.chance), 1, 99));
        return odds;
    }
    if (look.tile == MS_TILE_QUESTION)
        return character('?', colours.ink);
    return (Figure){look.uses_letters ? FIGURE_STAR : FIGURE_NONE,
                    .colour = rgb_mix(colours.ink, colours.ground, 0.5F)};
}

/* On a pale tile, where the flag stands out. */
static Picture flag_picture(CellLook look, const Theme *theme, Colours colours)
{
    const Colours flag = colours_of_role(theme, ROLE_FLAG);
    Picture picture = picture_of_tile(theme, SURFACE_RAISED);
    picture.figure = look.uses_letters ? character('F', clearer_on(RGB_WHITE, flag))
                                       : (Figure){FIGURE_FLAG, .colour = cloth_colour(flag)};
    /* A letter is easier to miss than a flag, so its tile has a colour of its own. */
    picture.colour = look.uses_letters ? flag.ground : rgb_mix(picture.colour, RGB_WHITE, 0.42F);
    if (look.tile == MS_TILE_WRONG_FLAG || look.emphasis == EMPHASIS_WRONG) {
        picture.colour = rgb_mix(RGB_WHITE, colours.ground, 0.22F);
        picture.overlay = (Figure){FIGURE_SLASH, .colour = clearer_on(picture.colour, colours)};
    } else if (look.emphasis != EMPHASIS_NONE) {
        picture.colour = rgb_mix(colours.ground, RGB_WHITE, 0.3F);
    }
    return picture;
}

/* After a loss. A mine that was found keeps a raised tile, and gets a tick. */
static Picture mine_picture(CellLook look, const Theme *theme)
{
    if (look.was_flagged) {
        const Colours colours = colours_of_role(theme, ROLE_FOUND);
        return (Picture){SURFACE_RAISED, colours.ground,
                         .figure = mine_figure(look, rgb_mix(colours.ink, RGB_BLACK, 0.3F)),
                         .badge = {FIGURE_TICK, .colour = colours.ink}};
    }
    Picture picture = picture_of_tile(theme, SURFACE_FLAT);
    const Rgb iron = clearer_on(picture.colour, colours_of_role(theme, ROLE_MINE));
    picture.colour = rgb_mix(picture.colour, iron, 0.15F);
    picture.figure = mine_figure(look, rgb_mix(iron, RGB_BLACK, 0.4F));
    return picture;
}

static Picture contents(CellLook look, const Theme *theme)
{
    const Colours colours = colours_of(cell_look_style(look, theme));
    Picture picture = {SURFACE_FLAT, .colour = colours.ground};
    switch (look.tile) {
    case MS_TILE_FLAG:
    case MS_TILE_WRONG_FLAG: return flag_picture(look, theme, colours);
    case MS_TILE_MINE: return mine_picture(look, theme);
    case MS_TILE_BLANK: break;
    case MS_TILE_COVERED:
    case MS_TILE_QUESTION:
        picture.surface = SURFACE_RAISED;
        picture.figure = covered_figure(look, colours);
        break;
    case MS_TILE_FATAL_MINE:
        picture.figure = look.uses_letters ? character('X', colours.ink)
                                           : (Figure){FIGURE_EXPLOSION, .colour = RGB_BLACK};
        break;
    default: picture.figure = character(tile_symbol(look.tile), colours.ink);
    }
    return picture;
}

static void light_up(Picture *picture)
{
    picture->colour = rgb_mix(picture->colour, RGB_WHITE, 0.28F);
    if (picture->figure.kind == FIGURE_STAR) /* it is pale already, and would vanish */
        picture->figure.colour = rgb_mix(picture->figure.colour, RGB_WHITE, 0.5F);
}

static void add_outline(Picture *picture, Rgb colour)
{
    picture->has_outline = true;
    picture->outline = colour;
    if (picture->surface == SURFACE_FLAT) { /* it is pale, so the outline must be deeper */
        picture->colour = rgb_mix(picture->colour, colour, 0.35F);
        picture->outline = rgb_mix(colour, RGB_BLACK, 0.2F);
    }
}

Picture picture_of_cell(CellLook look, const Theme *theme)
{
    if (look.is_pressed) {
        Picture sunk = picture_of_tile(theme, SURFACE_SUNK);
        sunk.colour = rgb_mix(sunk.colour, picture_of_tile(theme, SURFACE_FLAT).colour, 0.55F);
        return sunk;
    }
    /* Text has only colour for these. A picture has edges, and light. */
    const bool is_outlined = look.emphasis == EMPHASIS_CURSOR || look.emphasis == EMPHASIS_CLUE;
    const bool is_lit = look.is_hovered && !tile_is_open(look.tile);
    CellLook plain = look;
    plain.is_alternate = false;
    plain.is_hovered = look.is_hovered && !is_lit;
    plain.emphasis = is_outlined ? EMPHASIS_NONE : look.emphasis;

    Picture picture = contents(plain, theme);
    if (is_lit)
        light_up(&picture);
    if (is_outlined)
        add_outline(&picture, colours_of(cell_look_style(look, theme)).ground);
    return picture;
}

void picture_painter(Canvas *canvas, Rect tile, CellLook look)
{
    canvas_picture(canvas, tile, picture_of_cell(look, canvas->theme));
}
