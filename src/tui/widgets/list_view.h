/* A list whose rows scroll, and of which one may be chosen. */
#ifndef TUI_WIDGETS_LIST_VIEW_H
#define TUI_WIDGETS_LIST_VIEW_H

#include "report/table.h"
#include "tui/widgets/event.h"

enum {
    NO_ROW = -1
};

typedef struct {
    int length;
    int chosen; /* or NO_ROW */
    int first;
    Rect area;
} ListView;

/* Follows arrows, page keys, Home, End and the wheel. Returns whether the event opens the chosen
 * row, as a click on it or Enter does. */
bool list_view_handle(ListView *list, const UiEvent *event);

/* Draws the table's heading in the middle of the area's first line, and the rows under it, scrolled
 * so that the chosen one shows. */
void list_view_draw(ListView *list, Canvas *canvas, Rect area, const Table *table);

#endif
