#include "tui/board/board_widget.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "tui/board/painter.h"

/* Most tiles look like an earlier one, and to copy that is much quicker than to paint it again. */
static void draw_cells(Canvas *canvas, const Geometry *geometry, const BoardView *view,
                       Selection selection)
{
    Painter *paint = painter_for(canvas);
    Rect painted[MS_TILE_OFF_BOARD][2] = {0};
    const Point end = geometry_end(geometry);
    for (int row = geometry->first.y; row < end.y; row++) {
        for (int col = geometry->first.x; col < end.x; col++) {
            const CellLook look = cell_look(view, selection, grid_cell(geometry->grid, row, col));
            const Rect tile = geometry_tile(geometry, row, col);
            Rect *twin = paint == text_painter && cell_look_is_plain(&look)
                             ? &painted[look.tile][look.is_alternate]
                             : NULL;
            if (twin && twin->width > 0)
                canvas_copy(canvas, *twin, (Point){tile.x, tile.y});
            else
                paint(canvas, tile, look);
            if (twin && twin->width == 0)
                *twin = tile;
        }
    }
    canvas_add_board(canvas, geometry_area(geometry), geometry->tile,
                     grid_cell(geometry->grid, geometry->first.y, geometry->first.x),
                     geometry->grid.cols);
}

/* The cell whose row and column numbers light up, and their style. */
typedef struct {
    Cell cell;
    Role role;
} LitCell;

static LitCell lit_cell(const BoardView *view, Selection selection)
{
    if (selected_cell(selection) != NO_CELL)
        return (LitCell){selected_cell(selection), ROLE_SELECTED};
    const bool is_lost = game_status(view->game) == MS_LOST;
    for (Cell cell = 0; is_lost && cell < grid_size(game_rules(view->game).grid); cell++) {
        if (game_tile(view->game, cell) == MS_TILE_FATAL_MINE)
            return (LitCell){cell, ROLE_FATAL};
    }
    return (LitCell){highlighted_cell(view->highlights), ROLE_SELECTED};
}

/* A space if the number has no digit at that place. */
static char digit_of(int number, int place)
{
    return (char)(number < place ? ' ' : '0' + number / place % 10);
}

static void draw_row_number(Canvas *canvas, const Viewport *viewport, LitCell lit, int row)
{
    const Geometry *geometry = &viewport->geometry;
    const bool is_lit = lit.cell != NO_CELL && grid_row(geometry->grid, lit.cell) == row;
    const Rect tile = geometry_tile(geometry, row, geometry->first.x);
    const Point at = {tile.x - viewport->label_width - 1 - viewport->has_frame,
                      tile.y + (tile.height - 1) / 2};
    const char digits[] = {digit_of(row + 1, 100), digit_of(row + 1, 10), digit_of(row + 1, 1), ' ',
                           '\0'};
    canvas_text(canvas, at, is_lit ? lit.role : ROLE_FAINT, digits + 3 - viewport->label_width);
}

static void draw_column_number(Canvas *canvas, const Viewport *viewport, LitCell lit, int col)
{
    const Geometry *geometry = &viewport->geometry;
    const int y = geometry->origin.y - 1 - (viewport->has_frame && !viewport->numbers_on_frame);
    const bool is_lit = lit.cell != NO_CELL && grid_col(geometry->grid, lit.cell) == col;
    const bool is_striped = geometry_stacks_numbers(geometry) && col % 2 == 1;
    const Role plain = is_striped ? ROLE_STRIPE : ROLE_FAINT;
    const Role role = is_lit ? lit.role : plain;
    const char tens = digit_of(col + 1, 10);
    const char units = digit_of(col + 1, 1);
    const Rect tile = geometry_tile(geometry, 0, col);
    const int left = tile.x + max_int(tile.width - 3, 0) / 2;
    if (tile.width >= 3) {
        canvas_text(canvas, (Point){left, y}, role, (char[]){tens, units, ' ', '\0'});
    } else {
        if (geometry_stacks_numbers(geometry))
            canvas_text(canvas, (Point){left, y - 1}, role, (char[]){' ', tens, '\0'});
        canvas_text(canvas, (Point){left, y}, role, (char[]){' ', units, '\0'});
    }
}

/* One side of the frame, between the corners. `arrow` is the key that points that way. */
static void draw_side(Canvas *canvas, Rect line, Key arrow, bool hides_more)
{
    const Glyph mark = (Glyph)(GLYPH_MORE_UP + arrow - PRESS_UP); /* they are in the same order */
    const bool across = arrow == PRESS_UP || arrow == PRESS_DOWN;
    const int length = across ? line.width : line.height;
    const int spacing = across ? 12 : 4;
    for (int i = 0; i < length; i++) {
        const Point at = {line.x + (across ? i : 0), line.y + (across ? 0 : i)};
        if (hides_more && (i - length / 2) % spacing == 0)
            canvas_glyph(canvas, at, ROLE_LINK, mark);
        else
            canvas_glyph(canvas, at, ROLE_FRAME, across ? GLYPH_ACROSS : GLYPH_DOWN);
    }
    if (hides_more)
        canvas_add_target(canvas, line, (ClickTarget){.kind = TARGET_SCROLL, .value = (int)arrow});
}

static void draw_frame(Canvas *canvas, const Geometry *geometry, bool has_bottom)
{
    const Rect cells = geometry_area(geometry);
    const Point low = {cells.x - 1, cells.y - 1};
    const Point high = {cells.x + cells.width, cells.y + cells.height};
    const Point first = geometry->first;
    const bool more_right = geometry_end(geometry).x < geometry->grid.cols;
    const bool more_below = geometry_end(geometry).y < geometry->grid.rows;
    draw_side(canvas, (Rect){cells.x, low.y, cells.width, 1}, PRESS_UP, first.y > 0);
    draw_side(canvas, (Rect){low.x, cells.y, 1, cells.height}, PRESS_LEFT, first.x > 0);
    draw_side(canvas, (Rect){high.x, cells.y, 1, cells.height}, PRESS_RIGHT, more_right);
    canvas_glyph(canvas, low, ROLE_FRAME, GLYPH_TOP_LEFT);
    canvas_glyph(canvas, (Point){high.x, low.y}, ROLE_FRAME, GLYPH_TOP_RIGHT);
    if (has_bottom) {
        draw_side(canvas, (Rect){cells.x, high.y, cells.width, 1}, PRESS_DOWN, more_below);
        canvas_glyph(canvas, (Point){low.x, high.y}, ROLE_FRAME, GLYPH_BOTTOM_LEFT);
        canvas_glyph(canvas, high, ROLE_FRAME, GLYPH_BOTTOM_RIGHT);
    } else if (more_below) { /* the marks then go at the lower ends of the sides */
        draw_side(canvas, (Rect){low.x, high.y - 1, 1, 1}, PRESS_DOWN, true);
        draw_side(canvas, (Rect){high.x, high.y - 1, 1, 1}, PRESS_DOWN, true);
    }
}

void board_widget_draw(Canvas *canvas, const Viewport *viewport, const BoardView *view,
                       Selection selection, bool has_bottom)
{
    if (viewport->has_frame)
        draw_frame(canvas, &viewport->geometry, has_bottom);
    const LitCell lit = lit_cell(view, selection);
    const Geometry *geometry = &viewport->geometry;
    for (int col = geometry->first.x; col < geometry_end(geometry).x; col++)
        draw_column_number(canvas, viewport, lit, col);
    for (int row = geometry->first.y; row < geometry_end(geometry).y; row++)
        draw_row_number(canvas, viewport, lit, row);
    draw_cells(canvas, geometry, view, selection);
}

void board_widget_move_cursor(Canvas *canvas, const Viewport *viewport, const BoardView *view,
                              Selection selection, Cell before)
{
    const Cell cells[] = {before, selection.cursor};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        const int row = grid_row(viewport->geometry.grid, cells[i]);
        const int col = grid_col(viewport->geometry.grid, cells[i]);
        draw_column_number(canvas, viewport, lit_cell(view, selection), col);
        draw_row_number(canvas, viewport, lit_cell(view, selection), row);
        painter_for(canvas)(canvas, geometry_tile(&viewport->geometry, row, col),
                            cell_look(view, selection, cells[i]));
    }
}
