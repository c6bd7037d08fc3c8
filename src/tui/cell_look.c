#include "tui/cell_look.h"

#include "text/describe.h"

Scene scene_of(const Game *game)
{
    return (Scene){.game = game, .cursor = NO_CELL, .pressed = {MOVE_CLICK, NO_CELL}};
}

static Role role_of(MsTile tile)
{
    switch (tile) {
    case MS_TILE_BLANK:
    case MS_TILE_COVERED: return ROLE_TEXT;
    case MS_TILE_FLAG: return ROLE_FLAG;
    case MS_TILE_QUESTION: return ROLE_QUESTION;
    case MS_TILE_MINE: return ROLE_MINE;
    case MS_TILE_FATAL_MINE: return ROLE_FATAL;
    case MS_TILE_WRONG_FLAG: return ROLE_WRONG;
    default: return (Role)(ROLE_1 + tile - MS_TILE_1);
    }
}

CellLook tile_look(MsTile tile, const Theme *theme, bool alternate)
{
    const Style ground = theme->styles[(tile_is_open(tile) ? ROLE_OPEN : ROLE_COVERED) + alternate];
    return (CellLook){(Rune)tile_marker(tile), theme->tiles[tile],
                      tile == MS_TILE_FATAL_MINE ? '<' : ' ',
                      style_over(ground, theme->styles[role_of(tile)])};
}

static CellLook marked(CellLook look, const char markers[2], Style style)
{
    return (CellLook){(Rune)markers[0], look.symbol, (Rune)markers[1],
                      style_over(look.style, style)};
}

static bool is_pressed(const Scene *scene, Cell cell, MsTile tile)
{
    const Move move = scene->pressed;
    if (move.cell == NO_CELL || (tile != MS_TILE_COVERED && tile != MS_TILE_QUESTION))
        return false;
    if (move.kind == MOVE_CLICK)
        return cell == move.cell;
    return tile_is_open(game_tile(scene->game, move.cell)) &&
           grid_touches(game_rules(scene->game).grid, cell, move.cell);
}

static bool has_too_many_flags(const Game *game, Cell cell, MsTile tile)
{
    return tile != MS_TILE_BLANK && tile_is_open(tile) && game_status(game) == MS_PLAYING &&
           game_flags_beside(game, cell) > (int)tile;
}

static bool is_start(const Game *game, Cell cell)
{
    return !game_is_started(game) && game_layout(game) && layout_start(game_layout(game)) == cell;
}

CellLook cell_look(const Scene *scene, const Theme *theme, Cell cell)
{
    const Game *game = scene->game;
    const Grid grid = game_rules(game).grid;
    const MsTile tile = game_tile(game, cell);
    const bool alternate = (grid_row(grid, cell) + grid_col(grid, cell)) % 2 == 1;
    if (is_pressed(scene, cell, tile))
        return tile_look(MS_TILE_BLANK, theme, alternate);
    CellLook look = tile_look(tile, theme, alternate);
    if (has_too_many_flags(game, cell, tile))
        look = marked(look, "! ", theme->styles[ROLE_WRONG]);
    if (is_start(game, cell))
        look = marked(look, "><", theme->styles[ROLE_SAFE]);
    return cell == scene->cursor ? marked(look, "[]", theme->styles[ROLE_CURSOR]) : look;
}
