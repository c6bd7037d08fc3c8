#include "tui/cell_look.h"

#include "base/bounds.h"
#include "text/describe.h"
#include "text/explain.h"

#include <math.h>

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

static bool touches_number(const Game *game, Cell cell)
{
    const Neighbours around = grid_neighbours(game_rules(game).grid, cell);
    for (int i = 0; i < around.count; i++) {
        if (tile_is_open(game_tile(game, around.cells[i])))
            return true;
    }
    return false;
}

/* Cells away from the numbers all have the same chance, and keep their quiet tiles. */
static Role odds_role(const Scene *scene, Cell cell)
{
    const Odds *odds = scene->pointing.odds;
    if (odds->facts[cell] != FACT_NONE)
        return odds->facts[cell] == FACT_SAFE ? ROLE_SAFE : ROLE_PROVEN_MINE;
    if (!touches_number(scene->game, cell))
        return ROLE_TEXT;
    if (odds->chance[cell] < 0.15)
        return ROLE_LOW_RISK;
    return odds->chance[cell] < 0.35 ? ROLE_SOME_RISK : ROLE_HIGH_RISK;
}

/* A percent sign, or in two characters a point before the tenths, keeps odds apart from numbers. */
static Sentence odds_label(const Odds *odds, Cell cell, int width)
{
    const double chance = odds->chance[cell];
    if (odds->facts[cell] != FACT_NONE)
        return compose(" %c ", odds->facts[cell] == FACT_SAFE ? '+' : '#');
    if (width == 2)
        return compose(".%d ", least((int)lround(10 * chance), 9));
    return compose("%2d%%", clamp((int)lround(100 * chance), 1, 99));
}

static CellLook with_odds(CellLook look, const Scene *scene, const Theme *theme, Cell cell,
                          int width)
{
    const Sentence label = odds_label(scene->pointing.odds, cell, width);
    return (CellLook){(Rune)label.text[0], (Rune)label.text[1], (Rune)label.text[2],
                      style_over(look.style, theme->styles[odds_role(scene, cell)])};
}

static CellLook with_pointing(CellLook look, const Pointing *pointing, const Theme *theme,
                              Cell cell)
{
    const Reason *reason = pointing->reason;
    if (cell == pointing->safe || cell == pointing->guess)
        return marked(look, "><", theme->styles[cell == pointing->safe ? ROLE_SAFE : ROLE_GUESS]);
    if (!reason)
        return look;
    if (cells_contain(&reason->mines, cell))
        return marked(look, "# ", theme->styles[ROLE_PROVEN_MINE]);
    /* Counting leans on every certain mine, and lighting up all their numbers would say nothing. */
    if (cells_contain(&reason->keys, cell) ||
        (reason->rule != RULE_COUNT && cells_contain(&reason->supports, cell)))
        return marked(look, "()", theme->styles[ROLE_CLUE]);
    return look;
}

CellLook cell_look(const Scene *scene, const Theme *theme, Cell cell, int width)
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
    look = with_pointing(look, &scene->pointing, theme, cell);
    if (cell == scene->cursor)
        return marked(look, "[]", theme->styles[ROLE_CURSOR]);
    const Odds *odds = scene->pointing.odds;
    if (!odds || look.left != ' ' || tile_is_open(tile))
        return look;
    if (tile != MS_TILE_FLAG)
        return with_odds(look, scene, theme, cell, width);
    return odds->facts[cell] == FACT_SAFE ? marked(look, "! ", theme->styles[ROLE_WRONG]) : look;
}

Sentence scene_odds_caption(const Scene *scene, int width)
{
    const Odds *odds = scene->pointing.odds;
    if (!odds)
        return (Sentence){""};
    const char *title =
        odds->kind == ODDS_EXACT ? tr("Chance of a mine") : tr("Approximate chance");
    const Cell cell = scene->cursor != NO_CELL ? scene->cursor : scene->pressed.cell;
    if (cell != NO_CELL && odds->facts[cell] != FACT_OPEN)
        return say("%s at %s: %s", title, describe_cell(game_rules(scene->game).grid, cell).text,
                   explain_chance(odds->chance[cell], 2).text);
    return width == 3 ? say("%s: + is safe, # is a mine. Arrows give exact figures.", title)
                      : say("%s: .2 is 20%%, + is safe, # is a mine. Arrows give more.", title);
}
