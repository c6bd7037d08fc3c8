#include "tui/board/picture_emblem.h"

#include "base/bounds.h"
#include "tui/board/painter.h"
#include "tui/widgets/widgets.h"

enum {
    ROWS = 2,
    COLS = 9,
    MAX_TILE_HEIGHT = 3,
    LETTER_COLOURS = 4 /* those of the first numbers */
};

static void draw_tile(Canvas *canvas, Rect tile, char symbol, int col)
{
    switch (symbol) {
    case '*': picture_painter(canvas, tile, (CellLook){.tile = MS_TILE_COVERED}); break;
    case 'f': picture_painter(canvas, tile, (CellLook){.tile = MS_TILE_FLAG}); break;
    case 'x': picture_painter(canvas, tile, (CellLook){.tile = MS_TILE_MINE}); break;
    default: {
        const CellLook number = {.tile = (MsTile)(MS_TILE_1 + (col - 1) % LETTER_COLOURS)};
        Picture picture = picture_of_cell(number, canvas_theme(canvas));
        picture.figure.text[0] = symbol;
        canvas_picture(canvas, tile, picture);
    }
    }
}

void picture_emblem_draw(Canvas *canvas, Rect area)
{
    static const char symbols[ROWS][COLS + 1] = {"*MINEx*f*", "fSWEEPER*"};
    const int height =
        clamp(min_int(area.height / ROWS, area.width / (2 * COLS)), 1, MAX_TILE_HEIGHT);
    const int width = 2 * height;
    const Rect place = rect_centred(area, width * COLS, height * ROWS);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            const Rect tile = {place.x + col * width, place.y + row * height, width, height};
            draw_tile(canvas, tile, symbols[row][col], col);
        }
    }
}
