#include "tui/board/cell_look.h"

#include "text/describe.h"
#include "text/explain.h"
#include "tui/term/palette.h"

static bool is_pressed(const Game *game, Move move, Cell cell, MsTile tile)
{
    if (move.cell == NO_CELL || (tile != MS_TILE_COVERED && tile != MS_TILE_QUESTION))
        return false;
    if (move.kind == MOVE_CLICK)
        return cell == move.cell;
    return tile_is_open(game_tile(game, move.cell)) &&
           grid_touches(game_rules(game).grid, cell, move.cell);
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

static bool is_far(const BoardView *view, Cell cell)
{
    return view->highlights.odds->facts[cell] == FACT_NONE &&
           !game_touches_open_cell(view->game, cell);
}

/* The band runs along a diagonal, and crosses from the top left corner to the bottom right. */
static bool is_in_band(const BoardView *view, Cell cell)
{
    const Grid grid = game_rules(view->game).grid;
    const int width = 1 + (grid.rows + grid.cols) / 12;
    const int front = (int)(view->celebration * (grid.rows + grid.cols + width));
    const int behind = front - grid_row(grid, cell) - grid_col(grid, cell);
    return behind > 0 && behind <= width;
}

static Emphasis emphasis_of(const BoardView *view, Cell cursor, Cell cell, MsTile tile)
{
    const Highlights *highlights = &view->highlights;
    if (tile == MS_TILE_FATAL_MINE || tile == MS_TILE_WRONG_FLAG) /* these stand out already */
        return EMPHASIS_NONE;
    if (view->celebration > 0 && is_in_band(view, cell))
        return EMPHASIS_CELEBRATION;
    if (cell == cursor)
        return EMPHASIS_CURSOR;
    if (cell == highlights->safe || is_start(view->game, cell))
        return game_status(view->game) == MS_LOST ? EMPHASIS_WAS_SAFE : EMPHASIS_SAFE;
    if (cell == highlights->guess)
        return EMPHASIS_GUESS;
    if (highlights->reason && cell_list_has(&highlights->reason->whole.mines, cell))
        return EMPHASIS_PROVEN_MINE;
    const CellList *clues =
        highlights->reason ? &highlights->reason->whole.clues : view->lit_numbers;
    if (clues && cell_list_has(clues, cell))
        return EMPHASIS_CLUE;
    const bool is_wrong_flag =
        highlights->odds && tile == MS_TILE_FLAG && highlights->odds->facts[cell] == FACT_SAFE;
    return is_wrong_flag || has_too_many_flags(view->game, cell, tile) ? EMPHASIS_WRONG
                                                                       : EMPHASIS_NONE;
}

CellLook cell_look(const BoardView *view, Selection selection, Cell cell)
{
    const Grid grid = game_rules(view->game).grid;
    const MsTile tile = game_tile(view->game, cell);
    CellLook look = {
        .tile = MS_TILE_BLANK,
        .is_alternate = (grid_row(grid, cell) + grid_col(grid, cell)) % 2 == 1,
        .uses_letters = selection.uses_letters,
        .is_pressed = is_pressed(view->game, selection.pressed, cell, tile),
    };
    if (look.is_pressed)
        return look;
    look.tile = tile;
    /* A lit number would look like a part of the proof. */
    const bool may_be_lit =
        view->lit_cells && !(view->highlights.reason && tile >= MS_TILE_1 && tile_is_open(tile));
    look.is_hovered =
        cell == selection.hovered || (may_be_lit && cell_list_has(view->lit_cells, cell));
    look.was_flagged = look.tile == MS_TILE_MINE && game_is_flagged(view->game, cell);
    look.emphasis = emphasis_of(view, selection.cursor, cell, tile);
    const Odds *odds = view->highlights.odds;
    look.shows_odds = odds && look.emphasis == EMPHASIS_NONE &&
                      (look.tile == MS_TILE_COVERED || look.tile == MS_TILE_QUESTION);
    if (look.shows_odds) {
        look.fact = odds->facts[cell];
        look.chance = odds->chance[cell];
        look.is_far = is_far(view, cell);
    }
    return look;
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

static Role odds_role(CellLook look)
{
    if (look.fact != FACT_NONE)
        return look.fact == FACT_SAFE ? ROLE_SAFE : ROLE_PROVEN_MINE;
    if (look.chance < 0.15)
        return ROLE_LOW_RISK;
    return look.chance < 0.35 ? ROLE_SOME_RISK : ROLE_HIGH_RISK;
}

Style cell_look_style(CellLook look, const Theme *theme)
{
    static const Role emphasis_roles[] = {
        [EMPHASIS_CURSOR] = ROLE_CURSOR, [EMPHASIS_SAFE] = ROLE_SAFE,
        [EMPHASIS_WAS_SAFE] = ROLE_SAFE, [EMPHASIS_GUESS] = ROLE_GUESS,
        [EMPHASIS_CLUE] = ROLE_CLUE,     [EMPHASIS_PROVEN_MINE] = ROLE_PROVEN_MINE,
        [EMPHASIS_WRONG] = ROLE_WRONG,   [EMPHASIS_CELEBRATION] = ROLE_SELECTED,
    };
    const Role ground = (tile_is_open(look.tile) ? ROLE_OPEN : ROLE_COVERED) + look.is_alternate;
    Style style = style_over(theme->styles[ground],
                             theme->styles[look.was_flagged ? ROLE_FOUND : role_of(look.tile)]);
    if (look.emphasis != EMPHASIS_NONE) {
        style.effects = 0; /* bold would turn black to grey */
        return style_over(style, theme->styles[emphasis_roles[look.emphasis]]);
    }
    if (look.shows_odds && !look.is_far)
        style = style_over(style, theme->styles[odds_role(look)]);
    if (look.is_hovered &&
        (tile_is_open(look.tile) || !theme->has_shades || !theme_has_colour(theme)))
        return style_over(style, theme->styles[ROLE_HOVER]);
    if (look.is_hovered)
        style.background = (Colour)palette_lighter(style.background);
    return style;
}

Sentence odds_caption(const BoardView *view, Selection selection, int width)
{
    const Odds *odds = view->highlights.odds;
    if (!odds)
        return (Sentence){""};
    const char *title =
        odds->kind == ODDS_EXACT ? tr("Chance of a mine") : tr("Approximate chance");
    const Cell cell = selected_cell(selection);
    if (cell != NO_CELL && odds->facts[cell] != FACT_OPEN)
        return say("%s at %s: %s", title, describe_cell(game_rules(view->game).grid, cell).text,
                   explain_chance(odds->chance[cell], 2).text);
    if (width == 0)
        return say("%s in %%. Point at a cell for more.", title);
    if (width >= 3)
        return say("%s in %%: + is safe, # is a mine. Point at a cell for more.", title);
    for (Cell other = 0; other < grid_size(game_rules(view->game).grid); other++) {
        if (is_far(view, other))
            return say("%s: .2 is 20%%, + is safe, # is a mine, a plain tile %s.", title,
                       explain_chance(odds->chance[other], 1).text);
    }
    return say("%s: .2 is 20%%, + is safe, # is a mine. Point for more.", title);
}
