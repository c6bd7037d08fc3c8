#include "tui/board/face.h"

#include "base/bounds.h"
#include "tui/board/painter.h"

static void draw_as_picture(Canvas *canvas, Rect area, Mood mood)
{
    static const FigureKind faces[] = {[MOOD_SMILING] = FIGURE_SMILING_FACE,
                                       [MOOD_TENSE] = FIGURE_TENSE_FACE,
                                       [MOOD_WON] = FIGURE_WINNING_FACE,
                                       [MOOD_LOST] = FIGURE_LOSING_FACE};
    const Point pixels = canvas_character_pixels(canvas);
    const int width = clamp((area.height * pixels.y + pixels.x / 2) / pixels.x, 1, area.width);
    Picture picture = picture_of_tile(canvas_theme(canvas), SURFACE_RAISED);
    picture.figure.kind = faces[mood];
    canvas_picture(
        canvas, (Rect){area.x + (area.width - width + 1) / 2, area.y, width, area.height}, picture);
}

static void draw_as_text(Canvas *canvas, Rect area, Mood mood)
{
    static const char *const faces[] = {
        [MOOD_SMILING] = "^_^", [MOOD_TENSE] = "o_o", [MOOD_WON] = "^o^", [MOOD_LOST] = "x_x"};
    const int middle = area.y + area.height / 2;
    canvas_fill(canvas, (Rect){area.x, middle, area.width, 1}, ROLE_SELECTED);
    canvas_text(canvas, (Point){area.x + area.width / 2 - 1, middle}, ROLE_SELECTED, faces[mood]);
    if (area.height == 1 || !canvas_theme(canvas)->is_unicode)
        return;
    const Style edge = {canvas_style(canvas, ROLE_SELECTED).background, COLOUR_DEFAULT, 0};
    for (int x = area.x + 1; x < area.x + area.width - 1; x++) {
        canvas_put(canvas, (Point){x, middle - 1}, edge, LOWER_HALF);
        canvas_put(canvas, (Point){x, middle + 1}, edge, UPPER_HALF);
    }
}

void face_draw(Canvas *canvas, Rect area, Mood mood)
{
    if (canvas_takes_pictures(canvas))
        draw_as_picture(canvas, area, mood);
    else
        draw_as_text(canvas, area, mood);
}
