#include "tui/board/status_bar.h"

#include "base/bounds.h"
#include "text/width.h"
#include "tui/board/painter.h"
#include "tui/widgets/widgets.h"

enum {
    FACE_WIDTH = 5
};

/* As in "Mines 6". The figure is padded, so that nothing moves as it grows. */
static Point draw_counter(Canvas *canvas, Point at, const char *label, Millis figure)
{
    at = canvas_text(canvas, at, ROLE_BAR, compose(" %s ", label).text);
    return canvas_text(canvas, at, ROLE_STRONG, compose("%-3lld ", (long long)figure).text);
}

static int counter_width(const char *label, Millis figure)
{
    return text_width(compose(" %s %-3lld ", label, (long long)figure).text);
}

static void draw_face(Canvas *canvas, Rect area, FigureKind face)
{
    static const char *const texts[] = {[FIGURE_SMILING_FACE] = " ^_^ ",
                                        [FIGURE_TENSE_FACE] = " o_o ",
                                        [FIGURE_WINNING_FACE] = " ^o^ ",
                                        [FIGURE_LOSING_FACE] = " x_x "};
    const ClickTarget again = command_target((Command){.kind = COMMAND_AGAIN});
    const bool is_picture = canvas_takes_pictures(canvas);
    canvas_link(canvas, (Point){area.x, 0}, ROLE_BAR_STRONG, is_picture ? "     " : texts[face],
                again);
    if (!is_picture)
        return;
    Picture picture = picture_of_tile(canvas->theme, SURFACE_RAISED);
    picture.figure.kind = face;
    canvas_picture(canvas, rect_centred(area, 2 * area.height, area.height), picture);
    canvas_add_target(canvas, area, again);
}

static Sentence with_gap(Sentence text, Sentence more)
{
    return more.text[0] ? compose("%s  %s", text.text, more.text) : text;
}

/* Where room is short, the title is left out first, then the note, and then the remark is cut. */
static void draw_title(Canvas *canvas, int room, const BoardView *view, Sentence note)
{
    Sentence about = with_gap(view->subject, view->remark);
    if (text_width(with_gap(about, note).text) + 2 <= room)
        about = with_gap(about, note);
    const bool has_title = text_width(view->title) + text_width(about.text) + 4 <= room;
    const Point at = draw_title_line(canvas, has_title ? view->title : "");
    const Sentence shown = compose(" %s ", about.text);
    canvas_text(canvas, at, ROLE_BAR,
                text_fit(shown.text, min_int(text_width(shown.text), room)).text);
}

void status_bar_draw(Canvas *canvas, const BoardView *view, Sentence note, FigureKind face,
                     int face_lines)
{
    const int mines = game_mines_left(view->game);
    const Millis seconds = view->time / MILLIS_PER_SECOND;
    const int width = counter_width(tr("Mines"), mines) + (face == FIGURE_NONE ? 0 : FACE_WIDTH) +
                      (view->time == NO_CLOCK ? 0 : counter_width(tr("Time"), seconds));
    const Rect column = page_column(canvas);
    draw_title(canvas, max_int(column.width - width, 0), view, note);

    Point at =
        draw_counter(canvas, (Point){column.x + column.width - width, 0}, tr("Mines"), mines);
    if (face != FIGURE_NONE) {
        draw_face(canvas, (Rect){at.x, 0, FACE_WIDTH, face_lines}, face);
        at.x += FACE_WIDTH;
    }
    if (view->time != NO_CLOCK)
        draw_counter(canvas, at, tr("Time"), seconds);
}
