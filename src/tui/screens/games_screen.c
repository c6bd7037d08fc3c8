/* The recent games, each of which opens its replay. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "report/game_tables.h"
#include "report/progress_bar.h"
#include "system/console.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

typedef struct {
    Screen screen;
    const Settings *settings;
    History history;
    GameTable table;
    Messages warnings;
    ListView list;
} GamesScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    GamesScreen *self = (GamesScreen *)screen;
    if (list_view_handle(&self->list, event))
        return replay_screen_open(self->settings, self->table.list.games[self->list.chosen]->id,
                                  NO_MOVE, &self->warnings);
    return event_is_leave(event) || event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
}

static void draw(Screen *screen, Canvas *canvas)
{
    GamesScreen *self = (GamesScreen *)screen;
    const PushButton buttons[] = {back_button(self->list.length == 0),
                                  {tr("Replay"), .target = key_target(PRESS_ENTER)}};
    Rect body = draw_page(canvas, tr("Recent games"), buttons, self->list.length > 0 ? 2 : 1);
    body = rect_below(body, draw_messages(canvas, body, &self->warnings));
    if (self->list.length == 0) {
        if (self->warnings.count == 0)
            draw_centred(canvas, body, ROLE_FAINT, tr("No games yet."));
        return;
    }
    const int end = list_view_scroll(&self->list, body);
    game_table_count_mistakes(&self->table, self->list.first, end);
    list_view_draw(&self->list, canvas, body, &self->table.table);
}

static void release(Screen *screen)
{
    game_table_release(&((GamesScreen *)screen)->table);
    history_release(&((GamesScreen *)screen)->history);
}

Screen *games_screen_new(const Settings *settings)
{
    static const ScreenClass class = {handle, draw, release, NULL};
    GamesScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    FileLog log = {0};
    history_load(&self->history, GAMES_ALL, progress_bar_begin(), &log);
    progress_bar_end();
    messages_add_log(&self->warnings, NULL, &log);
    self->table = game_table(&self->history, (GameFilter){0}, ORDER_DATE);
    self->list = list_view_new(self->table.list.length, self->table.list.length > 0 ? 0 : NO_ROW);
    return &self->screen;
}
