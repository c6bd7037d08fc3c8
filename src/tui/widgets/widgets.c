#include "tui/widgets/widgets.h"

#include "base/bounds.h"
#include "report/budget_report.h"
#include "text/width.h"

#include <limits.h>

Rect rect_centred(Rect around, int width, int height)
{
    width = min_int(width, around.width);
    height = min_int(height, around.height);
    return (Rect){around.x + (around.width - width) / 2, around.y + (around.height - height) / 2,
                  width, height};
}

Rect rect_below(Rect area, int lines)
{
    return (Rect){area.x, area.y + lines, area.width, area.height - lines};
}

Rect page_column(const Canvas *canvas)
{
    const Rect screen = canvas->bounds;
    return rect_centred(screen, min_int(COLUMN_WIDTH, screen.width - 2), screen.height);
}

Point draw_title_line(Canvas *canvas, const char *title)
{
    const Theme *theme = canvas->theme;
    canvas_fill_with(canvas, (Rect){0, 0, canvas->bounds.width, 1},
                     style_over(theme->styles[ROLE_BAR], theme->styles[ROLE_FRAME]),
                     theme->glyphs[GLYPH_ACROSS]);
    const Point at = {page_column(canvas).x, 0};
    return *title ? canvas_text(canvas, at, ROLE_BAR_STRONG, compose(" %s ", title).text) : at;
}

Rect draw_page(Canvas *canvas, const char *title, const PushButton *buttons, int count)
{
    draw_title_line(canvas, title);
    draw_buttons(canvas, buttons, count);
    Rect body = rect_below(page_column(canvas), 2);
    body.height -= 2;
    return body;
}

static void draw_button(Canvas *canvas, Point at, const PushButton *button)
{
    canvas_link(canvas, at, button->stands_out ? ROLE_SELECTED : ROLE_BUTTON,
                compose("[%s]", button->label).text, button->target);
    if (button->is_on)
        canvas_restyle_target(canvas, at,
                              (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, STYLE_REVERSE | STYLE_BOLD});
}

void draw_buttons(Canvas *canvas, const PushButton *buttons, int count)
{
    enum {
        WIDEST_GAP = 2
    };
    int width = 0;
    int gaps = -1;
    int late_width = 0;
    for (int i = 0; i < count; i++) {
        width += buttons[i].label ? text_width(buttons[i].label) + 2 : 0;
        gaps += buttons[i].label != NULL;
        if (buttons[i].label && buttons[i].joins_late)
            late_width += text_width(buttons[i].label) + 2 + WIDEST_GAP;
    }
    const Rect column = page_column(canvas);
    const int gap = clamp((column.width - width) / max_int(gaps, 1), 0, WIDEST_GAP);
    width += gap * gaps;
    const int last_start = column.x + max_int(column.width - width, 0);
    Point at = {min_int(rect_centred(column, width - late_width, 1).x, last_start),
                column.height - 1};
    for (int i = 0; i < count; i++) {
        const int end = buttons[i].label ? at.x + text_width(buttons[i].label) + 2 : INT_MAX;
        if (end <= column.x + column.width) {
            draw_button(canvas, at, &buttons[i]);
            at.x = end + gap;
        }
    }
}

PushButton back_button(bool is_only_choice)
{
    return (PushButton){tr("Back"), key_target(PRESS_ESCAPE), .stands_out = is_only_choice};
}

void draw_centred(Canvas *canvas, Rect area, Role role, const char *text)
{
    const Rect line = rect_centred(area, text_width(text), 1);
    canvas_text(canvas, (Point){line.x, line.y}, role, text_fit(text, line.width).text);
}

int draw_wrapped(Canvas *canvas, Rect area, Role role, const char *text)
{
    int lines = 0;
    for (; *text; lines++) {
        const Sentence line = text_take_line(&text, area.width);
        if (lines < area.height)
            canvas_text(canvas, (Point){area.x, area.y + lines}, role, line.text);
    }
    return lines;
}

int draw_message(Canvas *canvas, Rect area, const Message *message)
{
    static const Role roles[] = {
        [TONE_PLAIN] = ROLE_TEXT, [TONE_QUIET] = ROLE_FAINT, [TONE_GOOD] = ROLE_GOOD,
        [TONE_BAD] = ROLE_BAD,    [TONE_WARNING] = ROLE_BAD,
    };
    int lines = 0;
    for (const char *rest = message->sentence.text; *rest; lines++) {
        const char *start = rest;
        Sentence line = text_take_line(&rest, area.width);
        if (*rest && lines == area.height - 1)
            line = compose("%s...", text_take_line(&start, max_int(area.width - 3, 1)).text);
        if (lines < area.height)
            draw_centred(canvas, (Rect){area.x, area.y + lines, area.width, 1},
                         roles[message->tone], line.text);
    }
    return lines;
}

int draw_messages(Canvas *canvas, Rect area, const Messages *messages)
{
    int lines = 0;
    for (int i = 0; i < messages->count; i++)
        lines += draw_message(canvas, rect_below(area, lines), &messages->at[i]);
    return lines;
}

/* The chosen tab is underlined, since the highlight belongs to what Enter takes. */
int draw_tabs(Canvas *canvas, Rect area, const char *const *labels, int count, int chosen)
{
    int width = -1;
    for (int i = 0; i < count; i++)
        width += text_width(tr(labels[i])) + 3;
    Point at = {rect_centred(area, width, 1).x, area.y};
    for (int i = 0; i < count; i++) {
        const Sentence face = compose(" %s ", tr(labels[i]));
        if (at.x > area.x && at.x + text_width(face.text) > area.x + area.width)
            at = (Point){area.x, at.y + 1};
        const Point end = canvas_link(canvas, at, i == chosen ? ROLE_STRONG : ROLE_BUTTON,
                                      face.text, (ClickTarget){.kind = TARGET_TAB, .value = i});
        if (i == chosen)
            canvas_restyle_target(canvas, at,
                                  (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, STYLE_UNDERLINE});
        at.x = end.x + 1;
    }
    return at.y - area.y + 1;
}

/* Time that could be saved has the colours of a risk. */
void draw_budget_bar(Canvas *canvas, Rect line, const Budget *budget, double seconds)
{
    static const Role roles[2][2] = {{ROLE_COVERED, ROLE_LOW_RISK},
                                     {ROLE_HIGH_RISK, ROLE_SOME_RISK}};
    Point at = {line.x, line.y};
    int drawn = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        Sentence stretch = budget_bar_part(budget, part, seconds, line.width);
        if (stretch.text[0] && theme_has_colour(canvas->theme))
            stretch.text[0] = ' ';
        at = canvas_text(canvas, at, roles[part >= PART_STALL][drawn % 2], stretch.text);
        drawn += stretch.text[0] != '\0';
    }
}

static void draw_scroll_mark(Canvas *canvas, Point at, Glyph glyph, Key key)
{
    canvas_glyph(canvas, at, ROLE_LINK, glyph);
    canvas_add_target(canvas, (Rect){at.x, at.y, 1, 1}, key_target(key));
}

void draw_scroll_marks(Canvas *canvas, Rect area, int first, int length)
{
    const int x = area.x + area.width;
    if (first > 0)
        draw_scroll_mark(canvas, (Point){x, area.y}, GLYPH_MORE_UP, PRESS_PAGE_UP);
    if (first + area.height < length)
        draw_scroll_mark(canvas, (Point){x, area.y + area.height - 1}, GLYPH_MORE_DOWN,
                         PRESS_PAGE_DOWN);
}
