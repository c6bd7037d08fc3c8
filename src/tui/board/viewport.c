#include "tui/board/viewport.h"

#include "base/bounds.h"
#include "tui/widgets/widgets.h"

enum {
    MAX_TILE_HEIGHT = 8,
    TOP_LINES = 3,    /* the title and two for the column numbers, so that all boards begin alike */
    MIN_FOOTER = 2,   /* the closing line and the question */
    USUAL_FOOTER = 5, /* three lines of messages, the prompt and the buttons */
    PAIR_GAP = 4,
    PANEL_GAP = 2,
    MIN_PANEL_WIDTH = 13,
    MAX_PANEL_WIDTH = 20,
    CELLS_PER_NOTCH = 3
};

void viewport_set_grid(Viewport *viewport, Grid grid)
{
    const Grid before = viewport->geometry.grid;
    if (before.rows != grid.rows || before.cols != grid.cols)
        viewport->zoom = 0;
    viewport->geometry = (Geometry){.grid = grid};
    viewport->label_width = grid.rows > 99 ? 3 : 2;
    viewport->wanted = NO_CELL;
}

/* The columns left of the cells: the row numbers, a space, and the side of the frame. */
static int left_margin(const Viewport *viewport)
{
    return viewport->label_width + 2;
}

/* A character is about twice as high as it is wide, so a square tile is twice as wide as high. */
static int largest_tile_height(const Viewport *viewport, Rect screen)
{
    const Grid grid = viewport->geometry.grid;
    const int across = (screen.width - left_margin(viewport)) / (2 * grid.cols);
    const int down =
        (screen.height - TOP_LINES - USUAL_FOOTER - viewport->extra_footer) / grid.rows;
    return clamp(min_int(across, down), 1, MAX_TILE_HEIGHT);
}

/* Pictures are made as square as the font allows. In text, an odd width centres the symbol. */
static int tile_width(int height, Point pixels, int max_width)
{
    const int best = pixels.x > 0 ? (height * pixels.y + pixels.x / 2) / pixels.x : 2 * height + 1;
    return best <= max_width ? max_int(best, 2 * height) : 2 * height;
}

static int number_lines(const Geometry *geometry)
{
    return geometry_stacks_numbers(geometry) ? 2 : 1;
}

static void fit_across(Viewport *viewport, Rect screen, const Canvas *canvas)
{
    Geometry *geometry = &viewport->geometry;
    const Grid grid = geometry->grid;
    const int height = viewport->zoom > 0 ? viewport->zoom : viewport->usual_height;
    const int room = screen.width - left_margin(viewport);
    geometry->tile =
        (Point){tile_width(height, canvas->character_pixels, (room - 1) / grid.cols), height};

    const bool fits = grid.cols * geometry->tile.x <= room &&
                      1 + number_lines(geometry) + grid.rows * height + MIN_FOOTER <= screen.height;
    viewport->has_frame =
        !fits || (height == 1 && (viewport->stays_small || !theme_has_colour(canvas->theme)));
    geometry->shown.cols = clamp((room - viewport->has_frame) / geometry->tile.x, 1, grid.cols);

    const int width = geometry_area(geometry).width;
    geometry->origin.x = max_int((screen.width - width) / 2, left_margin(viewport));
    viewport->panel.x = geometry->origin.x + width + PANEL_GAP;
    const int beside = screen.width - 1 - viewport->panel.x;
    viewport->panel.width =
        beside < MIN_PANEL_WIDTH || viewport->stays_small || viewport->wants_pair
            ? 0
            : min_int(beside, MAX_PANEL_WIDTH);
}

/* The part of the screen that one board may take: half, if two are wanted and both fit whole. */
static Rect room_for_board(const Viewport *viewport, Rect screen)
{
    const int min_width = left_margin(viewport) + 2 * viewport->geometry.grid.cols + 1;
    if (viewport->wants_pair && 2 * min_width <= screen.width)
        screen.width /= 2;
    return screen;
}

static void centre_pair(Viewport *viewport, Rect screen)
{
    const int width = geometry_area(&viewport->geometry).width;
    viewport->pair_shift = min_int(width + left_margin(viewport) + PAIR_GAP, screen.width / 2);
    viewport->geometry.origin.x =
        viewport->pair_shift +
        max_int((screen.width - viewport->pair_shift - width) / 2, left_margin(viewport));
}

static void fit_down(Viewport *viewport, Rect column)
{
    Geometry *geometry = &viewport->geometry;
    const int lines = geometry->grid.rows * geometry->tile.y;
    const int above = 1 + number_lines(geometry) + viewport->has_frame;
    const int spare = column.height - above - lines - USUAL_FOOTER;
    const bool is_tight = spare < 0 && spare + viewport->has_frame + USUAL_FOOTER >= MIN_FOOTER;
    viewport->numbers_on_frame = is_tight && viewport->has_frame;
    geometry->shown.rows = spare >= 0 || is_tight ? geometry->grid.rows
                                                  : max_int(1, (lines + spare) / geometry->tile.y);
    geometry->origin.y = spare > 0 ? max_int(above, TOP_LINES) : above - viewport->numbers_on_frame;

    const Rect cells = geometry_area(geometry);
    viewport->panel.y = cells.y;
    viewport->panel.height = cells.height;
    viewport->footer = rect_below(column, cells.y + cells.height);
}

/* The first row or column to show, so that `place` is in view. A place near the edge scrolls just
 * enough to show its neighbour too. One that was out of view comes to the middle. */
static int scrolled_to(int first, int shown, int place)
{
    if (place < first || place >= first + shown)
        return place - shown / 2;
    const int margin = shown > 2;
    return clamp(first, place + margin - shown + 1, place - margin);
}

static void scroll_by(Geometry *geometry, int cols, int rows)
{
    geometry->first.x =
        clamp(geometry->first.x + cols, 0, geometry->grid.cols - geometry->shown.cols);
    geometry->first.y =
        clamp(geometry->first.y + rows, 0, geometry->grid.rows - geometry->shown.rows);
}

void viewport_fit(Viewport *viewport, const Canvas *canvas)
{
    const Rect screen = canvas->bounds;
    const Rect room = room_for_board(viewport, screen);
    viewport->usual_height = viewport->stays_small ? 1 : largest_tile_height(viewport, room);
    fit_across(viewport, room, canvas);
    viewport->pair_shift = 0;
    if (room.width < screen.width)
        centre_pair(viewport, screen);
    fit_down(viewport, page_column(canvas));
    Geometry *geometry = &viewport->geometry;
    const Cell wanted = viewport->wanted;
    if (wanted != NO_CELL)
        geometry->first = (Point){
            scrolled_to(geometry->first.x, geometry->shown.cols, grid_col(geometry->grid, wanted)),
            scrolled_to(geometry->first.y, geometry->shown.rows, grid_row(geometry->grid, wanted))};
    viewport->wanted = NO_CELL;
    scroll_by(geometry, 0, 0);
}

/* Back at the usual size, the tiles follow the window again. */
void viewport_zoom(Viewport *viewport, int way)
{
    const int now = viewport->zoom > 0 ? viewport->zoom : viewport->usual_height;
    const int height = clamp(now + way, 1, MAX_TILE_HEIGHT);
    viewport->zoom = height == viewport->usual_height ? 0 : height;
}

void viewport_scroll(Viewport *viewport, Point turn)
{
    const Grid shown = viewport->geometry.shown;
    if (shown.rows == viewport->geometry.grid.rows)
        turn.x += turn.y;
    scroll_by(&viewport->geometry, turn.x * min_int(CELLS_PER_NOTCH, shown.cols),
              turn.y * min_int(CELLS_PER_NOTCH, shown.rows));
}

void viewport_scroll_half(Viewport *viewport, Key arrow)
{
    const Grid shown = viewport->geometry.shown;
    scroll_by(&viewport->geometry,
              ((arrow == PRESS_RIGHT) - (arrow == PRESS_LEFT)) * (shown.cols + 1) / 2,
              ((arrow == PRESS_DOWN) - (arrow == PRESS_UP)) * (shown.rows + 1) / 2);
}
