#include "tui/term/canvas.h"

#include "base/memory.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

struct Region {
    Rect area;
    ClickTarget target;
    Point tile; /* of a board, whose top left cell is the target's; else 0 by 0 */
    int cols;
};

Canvas *canvas_new(const Theme *theme)
{
    Canvas *canvas = allocate(1, sizeof *canvas);
    canvas->theme = theme;
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->regions);
    free(canvas->pictures);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height)
{
    canvas->bounds = (Rect){0, 0, width, height};
    canvas->cells =
        reserve(canvas->cells, &canvas->cell_capacity, width * height, sizeof(ScreenCell));
    const ScreenCell blank = {.rune = ' ', .style = canvas_style(canvas, ROLE_TEXT)};
    for (int i = 0; i < width * height; i++)
        canvas->cells[i] = blank;
    canvas->changed_lines = UINT64_MAX;
    canvas->region_count = 0;
    canvas->picture_count = 0;
    canvas->caret = NOWHERE;
}

Style canvas_style(const Canvas *canvas, Role role)
{
    return canvas->theme->styles[role];
}

bool canvas_takes_pictures(const Canvas *canvas)
{
    return canvas->character_pixels.x > 0;
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static ScreenCell *screen_cell_at(const Canvas *canvas, Point at)
{
    return &canvas->cells[at.y * canvas->bounds.width + at.x];
}

static void combine(Canvas *canvas, Point at, Rune accent)
{
    if (!rect_contains(canvas->bounds, at))
        return;
    ScreenCell *base = screen_cell_at(canvas, at);
    base -= base->rune == 0;
    int count = 0;
    while (count < MAX_COMBINING && base->combining[count])
        count++;
    if (count < MAX_COMBINING && accent <= UINT16_MAX)
        base->combining[count] = (uint16_t)accent;
}

static void remove_picture_at(Canvas *canvas, Point at)
{
    int kept = 0;
    for (int i = 0; i < canvas->picture_count; i++) {
        const Placement *placement = &canvas->pictures[i];
        const Size size = placement->characters;
        if (!rect_contains((Rect){placement->x, placement->y, size.width, size.height}, at))
            canvas->pictures[kept++] = *placement;
    }
    canvas->picture_count = kept;
}

static uint64_t line_bit(int y)
{
    return (uint64_t)1 << y % 64;
}

static void place(Canvas *canvas, Point at, ScreenCell character, int width)
{
    if (!rect_contains(canvas->bounds, at) || at.x + width > canvas->bounds.width)
        return;
    canvas->changed_lines |= line_bit(at.y);
    ScreenCell *screen_cell = screen_cell_at(canvas, at);
    for (int i = 0; i < width; i++) {
        if (screen_cell[i].rune == UNDER_PICTURE)
            remove_picture_at(canvas, (Point){at.x + i, at.y});
    }
    /* Half of a wide character cannot stay behind. */
    if (screen_cell->rune == 0)
        screen_cell[-1] = (ScreenCell){.rune = ' ', .style = screen_cell[-1].style};
    if (at.x + width < canvas->bounds.width && screen_cell[width].rune == 0)
        screen_cell[width].rune = ' ';
    screen_cell[0] = character;
    if (width == 2)
        screen_cell[1] = (ScreenCell){.style = character.style};
}

Point canvas_put(Canvas *canvas, Point at, Style style, Rune rune)
{
    const bool is_plain = rune >= ' ' && rune <= '~';
    const int width = is_plain ? 1 : rune_width(rune);
    if (width == 0)
        combine(canvas, (Point){at.x - 1, at.y}, rune);
    else
        place(canvas, at,
              (ScreenCell){is_plain || rune_is_showable(rune) ? rune : '?', .style = style}, width);
    return (Point){at.x + width, at.y};
}

Point canvas_text(Canvas *canvas, Point at, Role role, const char *text)
{
    while (*text)
        at = canvas_put(canvas, at, canvas_style(canvas, role), utf8_next(&text));
    return at;
}

Point canvas_glyph(Canvas *canvas, Point at, Role role, Glyph glyph)
{
    return canvas_put(canvas, at, canvas_style(canvas, role), canvas->theme->glyphs[glyph]);
}

Point canvas_link(Canvas *canvas, Point at, Role role, const char *text, ClickTarget target)
{
    const Point after = canvas_text(canvas, at, role, text);
    canvas_add_target(canvas, (Rect){at.x, at.y, after.x - at.x, 1}, target);
    return after;
}

void canvas_fill_with(Canvas *canvas, Rect area, Style style, Rune rune)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            place(canvas, (Point){x, y}, (ScreenCell){rune, .style = style}, 1);
    }
}

void canvas_copy(Canvas *canvas, Rect from, Point to)
{
    const Point corner = {to.x + from.width - 1, to.y + from.height - 1};
    for (int y = 0; y < from.height && rect_contains(canvas->bounds, corner); y++)
        memcpy(screen_cell_at(canvas, (Point){to.x, to.y + y}),
               screen_cell_at(canvas, (Point){from.x, from.y + y}),
               (size_t)from.width * sizeof(ScreenCell));
}

void canvas_picture(Canvas *canvas, Rect area, Picture picture)
{
    /* Not on the last line, where a sixel image would scroll the screen. */
    const Point corner = {area.x + area.width - 1, area.y + area.height};
    if (area.x < 0 || area.y < 0 || !rect_contains(canvas->bounds, corner))
        return;
    const ScreenCell reserved = {.rune = UNDER_PICTURE, .style = canvas_style(canvas, ROLE_TEXT)};
    for (Point at = {.y = area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            ScreenCell *screen_cell = screen_cell_at(canvas, at);
            if (screen_cell->rune != ' ') /* it may be part of something larger, which must go */
                canvas_put(canvas, at, reserved.style, ' ');
            *screen_cell = reserved;
        }
    }
    canvas->pictures = reserve(canvas->pictures, &canvas->picture_capacity,
                               canvas->picture_count + 1, sizeof(Placement));
    canvas->pictures[canvas->picture_count++] =
        (Placement){area.x, area.y, {area.width, area.height}, picture};
}

Placements canvas_pictures(const Canvas *canvas)
{
    return (Placements){canvas->pictures, canvas->picture_count};
}

void canvas_add_target(Canvas *canvas, Rect area, ClickTarget target)
{
    canvas->regions = reserve(canvas->regions, &canvas->region_capacity, canvas->region_count + 1,
                              sizeof(Region));
    canvas->regions[canvas->region_count++] = (Region){area, .target = target};
}

void canvas_add_board(Canvas *canvas, Rect area, Point tile, Cell first, int cols)
{
    canvas_add_target(canvas, area, (ClickTarget){TARGET_CELL, .value = first});
    canvas->regions[canvas->region_count - 1].tile = tile;
    canvas->regions[canvas->region_count - 1].cols = cols;
}

static Region region_at(const Canvas *canvas, Point at)
{
    for (int i = canvas->region_count - 1; i >= 0 && rect_contains(canvas->bounds, at); i--) {
        if (rect_contains(canvas->regions[i].area, at))
            return canvas->regions[i];
    }
    return (Region){0};
}

ClickTarget canvas_target_at(const Canvas *canvas, Point at)
{
    Region region = region_at(canvas, at);
    if (region.target.kind == TARGET_CELL)
        region.target.value += (at.y - region.area.y) / region.tile.y * region.cols +
                               (at.x - region.area.x) / region.tile.x;
    return region.target;
}

static bool has_picture(const Canvas *canvas, Rect line)
{
    const Point middle = {line.x + line.width / 2, line.y};
    return rect_contains(canvas->bounds, middle) &&
           screen_cell_at(canvas, middle)->rune == UNDER_PICTURE;
}

void canvas_restyle_target(Canvas *canvas, Point at, Style style)
{
    const Region region = region_at(canvas, at);
    if (region.target.kind == TARGET_CELL || region.target.kind == TARGET_NONE ||
        region.area.height != 1 || has_picture(canvas, region.area))
        return;
    for (Point point = {region.area.x, at.y}; rect_contains(region.area, point); point.x++) {
        if (rect_contains(canvas->bounds, point))
            screen_cell_at(canvas, point)->style =
                style_over(screen_cell_at(canvas, point)->style, style);
    }
}

const ScreenCell *canvas_changed_line(const Canvas *canvas, int y)
{
    return canvas->changed_lines & line_bit(y) ? screen_cell_at(canvas, (Point){0, y}) : NULL;
}
