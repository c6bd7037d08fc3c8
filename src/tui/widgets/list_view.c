#include "tui/widgets/list_view.h"

#include "base/bounds.h"
#include "text/width.h"
#include "tui/widgets/widgets.h"

#include <stdlib.h>

bool list_view_handle(ListView *list, const UiEvent *event)
{
    if (list->length == 0)
        return false;
    const int step = event_vertical_step(event, list->area.height);
    if (step != 0)
        list->chosen = clamp(list->chosen + step, 0, list->length - 1);
    if (event->kind == UI_WHEEL || abs(step) > 1) /* these move the whole list */
        list->first += step;
    if (event_is_key(event, PRESS_HOME) || event_is_key(event, PRESS_END))
        list->chosen = event->key == PRESS_HOME ? 0 : list->length - 1;
    if (ui_event_clicks(event, TARGET_ROW))
        list->chosen = event->target.value;
    return list->chosen != NO_ROW &&
           (ui_event_clicks(event, TARGET_ROW) || event_is_key(event, PRESS_ENTER));
}

static Role role_of_row(const Table *table, int row)
{
    static const Role roles[] = {[ROW_PLAIN] = ROLE_TEXT,
                                 [ROW_FAINT] = ROLE_FAINT,
                                 [ROW_STRONG] = ROLE_STRONG,
                                 [ROW_GOOD] = ROLE_GOOD,
                                 [ROW_BAD] = ROLE_BAD};
    return table->style ? roles[table->style(table, row)] : ROLE_TEXT;
}

void list_view_draw(ListView *list, Canvas *canvas, Rect area, const Table *table)
{
    const Sentence heading = table_line(table, TABLE_HEADING, area.width - 1);
    const Rect place = rect_centred(area, text_width(heading.text) + 1, area.height);
    canvas_text(canvas, (Point){place.x, place.y}, ROLE_FAINT,
                text_fit(heading.text, place.width).text);

    const int rows = max_int(place.height - 1, 1);
    list->area = (Rect){place.x, place.y + 1, place.width, rows};
    if (list->chosen != NO_ROW)
        list->first = clamp(list->first, list->chosen - rows + 1, list->chosen);
    list->first = clamp(list->first, 0, list->length - rows);
    for (int row = list->first; row < min_int(list->length, list->first + rows); row++)
        canvas_link(canvas, (Point){place.x, list->area.y + row - list->first},
                    row == list->chosen ? ROLE_SELECTED : role_of_row(table, row),
                    text_fit(table_line(table, row, area.width - 1).text, place.width).text,
                    (ClickTarget){.kind = TARGET_ROW, .value = row});
    draw_scroll_marks(canvas, list->area, list->first, list->length);
}
