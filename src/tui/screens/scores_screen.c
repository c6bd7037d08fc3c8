/* The leaderboard: a tab for each ranked level, opening on the current game's. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "report/game_tables.h"
#include "report/progress_bar.h"
#include "text/width.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

#include <string.h>

enum {
    ROWS_ABOVE_WIN = 9 /* so that a win among the first ten leaves the best in view */
};

static const Level tab_levels[] = {LEVEL_EASY,     LEVEL_MEDIUM,       LEVEL_HARD,
                                   LEVEL_BEGINNER, LEVEL_INTERMEDIATE, LEVEL_EXPERT};

static const GameOrder orders[] = {ORDER_TIME, ORDER_BBBV, ORDER_SPEED};

typedef struct {
    Screen screen;
    const Settings *settings;
    History history;
    bool is_read;
    Messages warnings;
    GameId just_won; /* or empty */
    Category category;
    bool only_no_flags;
    bool was_asked_for_more;
    int order; /* an index into `orders` */
    GameTable table;
    ListView list;
} ScoresScreen;

static int tab_of(Level level)
{
    for (int tab = 0; tab < COUNT_OF(tab_levels); tab++) {
        if (tab_levels[tab] == level)
            return tab;
    }
    return 0;
}

static bool shows_figures(const ScoresScreen *self)
{
    return self->was_asked_for_more || level_is_competitive(self->category.level);
}

/* The game just won is brought into view, if it is in the list. */
static void fill_table(ScoresScreen *self)
{
    GameFilter filter = filter_of_category(self->category);
    filter.only_no_flags = self->only_no_flags;
    game_table_release(&self->table);
    self->table = score_table(&self->history, filter, orders[self->order]);
    if (!shows_figures(self))
        score_table_hide_figures(&self->table);
    self->table.just_won = self->just_won;
    self->list = (ListView){self->table.list.length, .chosen = NO_ROW};
    for (int row = 0; self->just_won.text[0] && row < self->list.length; row++) {
        if (strcmp(self->table.list.games[row]->id.text, self->just_won.text) == 0)
            self->list.first = row - ROWS_ABOVE_WIN;
    }
}

static GameId chosen_game(const ScoresScreen *self)
{
    return self->table.list.games[max_int(0, self->list.chosen)]->id;
}

static Navigation race_chosen(ScoresScreen *self)
{
    FileLog log = {0};
    Record *rival = history_load_game(&self->history, chosen_game(self), &log);
    Record *race = rival ? race_against(rival) : NULL;
    record_free(rival);
    self->warnings.count = 0;
    messages_add_log(&self->warnings, tr("Could not start a race:"), &log);
    return race ? PLAY(race) : STAY;
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    if (list_view_handle(&self->list, event))
        return replay_screen_open(self->settings, &self->history, chosen_game(self), NO_MOVE,
                                  &self->warnings);
    if (event_is_leave(event) || event_is_key(event, PRESS_ENTER))
        return CLOSE;
    if (event_is_key(event, 'a') && self->list.length > 0)
        return race_chosen(self);

    const Level level =
        tab_levels[event_choose_tab(event, tab_of(self->category.level), COUNT_OF(tab_levels))];
    const bool changes_tab = level != self->category.level;
    if (changes_tab)
        self->category.level = level;
    else if (event_is_key(event, 'g'))
        self->category.no_guess ^= true;
    else if (event_is_key(event, 'f'))
        self->only_no_flags ^= true;
    else if (event_is_key(event, 's'))
        self->order = (self->order + 1) % COUNT_OF(orders);
    else if (event->kind == UI_KEY && event->key >= '1' && event->key < '1' + COUNT_OF(orders))
        self->order = (int)event->key - '1';
    else if (!event_is_key(event, 'm'))
        return STAY;
    self->was_asked_for_more |= !changes_tab;
    fill_table(self);
    return STAY;
}

/* A click on one of these headings sorts by it, and the one in use has an arrow. */
static void draw_sorting(const ScoresScreen *self, Canvas *canvas)
{
    const Table *table = &self->table.table;
    const Rect list = self->list.area;
    for (int i = 0; i < COUNT_OF(orders); i++) {
        const int column = score_table_column(orders[i]);
        const int end = table_column_end(table, column, list.width - 1);
        const char *heading = tr(table->columns[column].heading);
        const Point at = {list.x + end - text_width(heading), list.y - 1};
        if (end > 0)
            canvas_link(canvas, at, i == self->order ? ROLE_STRONG : ROLE_LINK, heading,
                        key_target((Key)('1' + i)));
        if (end > 0 && i == self->order)
            canvas_glyph(canvas, (Point){at.x - 2, at.y}, ROLE_STRONG,
                         orders[i] == ORDER_TIME ? GLYPH_MORE_UP : GLYPH_MORE_DOWN);
    }
}

static Rect draw_frame(const ScoresScreen *self, Canvas *canvas)
{
    const PushButton buttons[] = {
        back_button(self->list.chosen == NO_ROW),
        {self->category.no_guess ? tr("Ordinary boards (g)") : tr("No-guess boards (g)"),
         .target = key_target('g')},
        {tr("No flags (f)"), key_target('f'), .is_on = self->only_no_flags},
        {tr("Sort (s)"), .target = key_target('s')},
        {self->list.chosen != NO_ROW ? tr("Replay") : NULL, .target = key_target(PRESS_ENTER)},
        {self->list.length > 0 ? tr("Race (a)") : NULL, .target = key_target('a')},
    };
    const PushButton few[] = {buttons[0], buttons[4], {tr("More"), .target = key_target('m')}};
    const char *lists =
        self->category.no_guess ? tr("Leaderboard, no-guess boards") : tr("Leaderboard");
    const Sentence title =
        self->only_no_flags ? say("%s, without flags", lists) : compose("%s", lists);
    return shows_figures(self) ? draw_page(canvas, title.text, buttons, COUNT_OF(buttons))
                               : draw_page(canvas, title.text, few, COUNT_OF(few));
}

static void draw(Screen *screen, Canvas *canvas)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    Rect body = draw_frame(self, canvas);
    const char *labels[COUNT_OF(tab_levels)];
    for (int tab = 0; tab < COUNT_OF(tab_levels); tab++)
        labels[tab] = level_name(tab_levels[tab]);
    const int tab = tab_of(self->category.level);
    body = rect_below(body, draw_tabs(canvas, body, labels, COUNT_OF(labels), tab) + 1);
    body = rect_below(body, draw_messages(canvas, body, &self->warnings));
    draw_centred(
        canvas, (Rect){body.x, body.y + body.height, body.width, 1}, ROLE_FAINT,
        self->list.length > 0 && shows_figures(self)
            ? tr("3BV: the clicks that clear a board. 3BV/s: how many you did in a second.")
            : tr("A win is not listed after a hint, on a known board or on a customized one."));
    if (self->list.length > 0) {
        list_view_draw(&self->list, canvas, body, &self->table.table);
        if (shows_figures(self))
            draw_sorting(self, canvas);
    } else if (self->is_read) {
        draw_centred(canvas, body, ROLE_FAINT,
                     self->only_no_flags ? tr("No wins without flags.") : tr("No wins yet."));
    }
}

static void release(Screen *screen)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    game_table_release(&self->table);
    history_release(&self->history);
}

/* The first that has a win, or else the first of all. */
static Category first_category(const History *history)
{
    const BestTimes best = best_times_of(history, NULL);
    int first = 0;
    while (first < CATEGORY_COUNT && !best.has_win[first])
        first++;
    return category_from_index(first % CATEGORY_COUNT);
}

Screen *scores_screen_new(const Settings *settings, const LiveGame *live)
{
    static const ScreenClass class = {handle, draw, .release = release};
    ScoresScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;

    FileLog log = {0};
    self->is_read = history_load(&self->history, GAMES_PLAYED, progress_bar_begin(), &log);
    progress_bar_end();
    messages_add_log(&self->warnings, NULL, &log);

    const bool has_list = live && level_is_ranked(game_rules(live_game_board(live)).level);
    self->category =
        has_list ? record_category(live_game_record(live)) : first_category(&self->history);
    if (live && live_game_score(live))
        self->just_won = live_game_score(live)->game.id;
    fill_table(self);
    return &self->screen;
}
