/* A list of games that can be filtered and sorted. Each opens its replay. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "report/game_tables.h"
#include "tui/widgets/filter_bar.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

static const char *const order_labels[] = {[ORDER_DATE] = N_("Newest first (s)"),
                                           [ORDER_TIME] = N_("By time (s)"),
                                           [ORDER_BBBV] = N_("By 3BV (s)"),
                                           [ORDER_SPEED] = N_("By speed (s)"),
                                           [ORDER_EFFICIENCY] = N_("By efficiency (s)")};

typedef struct {
    Screen screen;
    const Settings *settings;
    FilterBar bar;
    GameOrder order;
    GameTable table;
    ListView list;
} GamesScreen;

static void fill_table(GamesScreen *self)
{
    game_table_release(&self->table);
    self->table = game_table(&self->bar.history, self->bar.filter, self->order);
    self->list = (ListView){self->table.list.length, .chosen = 0};
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    GamesScreen *self = (GamesScreen *)screen;
    if (list_view_handle(&self->list, event))
        return replay_screen_open(self->settings, &self->bar.history,
                                  self->table.list.games[self->list.chosen]->id, NO_MOVE,
                                  &self->bar.warnings);
    if (event_is_key(event, 's'))
        self->order = (GameOrder)(((int)self->order + 1) % COUNT_OF(order_labels));
    if (event_is_key(event, 's') || filter_bar_handle(&self->bar, event))
        fill_table(self);
    return event_is_leave(event) || event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
}

static void draw(Screen *screen, Canvas *canvas)
{
    GamesScreen *self = (GamesScreen *)screen;
    const PushButton buttons[] = {back_button(self->list.length == 0),
                                  {tr("Replay"), .target = key_target(PRESS_ENTER)},
                                  {tr(order_labels[self->order]), .target = key_target('s')}};
    const Sentence title =
        self->list.length == 0
            ? say("List of games")
            : say("Games of %s: %d", describe_players(self->table.players).text, self->list.length);
    const Rect page =
        draw_page(canvas, title.text, buttons, self->list.length > 0 ? COUNT_OF(buttons) : 1);
    const Rect body = filter_bar_draw(&self->bar, canvas, page);
    if (self->list.length > 0)
        list_view_draw(&self->list, canvas, body, &self->table.table);
    else if (self->bar.warnings.count == 0)
        draw_centred(canvas, body, ROLE_FAINT, tr("No games found."));
}

static void release(Screen *screen)
{
    game_table_release(&((GamesScreen *)screen)->table);
    history_release(&((GamesScreen *)screen)->bar.history);
}

Screen *games_screen_new(const Settings *settings, GameFilter filter, GameOrder order)
{
    static const ScreenClass class = {handle, draw, .release = release};
    GamesScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    self->order = order;
    filter_bar_open(&self->bar, filter);
    fill_table(self);
    return &self->screen;
}
