/* A game judged: its figures, and lists of moves that open the replay there. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "report/budget_report.h"
#include "report/figures.h"
#include "report/progress_bar.h"
#include "report/review_report.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

#include <stdlib.h>

typedef enum {
    TAB_MISTAKES,
    TAB_GUESSES,
    TAB_HESITATIONS,
    TAB_ALL,
    TAB_BUDGET
} Tab;

enum {
    HESITATIONS_LISTED = 10
};

static const char *const tab_labels[] = {N_("Mistakes"), N_("Guesses"), N_("Longest hesitations"),
                                         N_("All moves"), N_("Time")};

typedef struct {
    Screen screen;
    const Settings *settings;
    Review *review;
    Budget budget;
    Tab tab;
    int *moves; /* the one in each row */
    ListView list;
    bool shows_figures; /* all of them, in place of the rest */
    ListView figures;
} ReviewScreen;

static bool belongs_on(Tab tab, const ReviewedMove *move)
{
    return tab == TAB_ALL || (tab == TAB_MISTAKES ? move_was_mistake(move)
                                                  : verdict_is_guess(move->judgement.verdict));
}

static void show_tab(ReviewScreen *self, Tab tab)
{
    int count = 0;
    if (tab == TAB_HESITATIONS)
        count = review_hesitations(self->review, HESITATIONS_LISTED, self->moves);
    for (int i = 0; i < review_length(self->review) && tab != TAB_HESITATIONS && tab != TAB_BUDGET;
         i++) {
        if (belongs_on(tab, review_move(self->review, i)))
            self->moves[count++] = i;
    }
    self->tab = tab;
    self->list = (ListView){count, .chosen = 0};
}

static Navigation handle_figures(ReviewScreen *self, const UiEvent *event)
{
    self->figures.first += event_vertical_step(event, self->figures.area.height);
    self->shows_figures =
        !event_is_leave(event) && !event_is_key(event, '?') && !event_is_key(event, PRESS_ENTER);
    return STAY;
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    ReviewScreen *self = (ReviewScreen *)screen;
    if (self->shows_figures)
        return handle_figures(self, event);
    self->shows_figures = event_is_key(event, '?');
    if (list_view_handle(&self->list, event))
        return OPEN(replay_screen_at(self->settings, self->review, self->moves[self->list.chosen]));
    const Tab tab = (Tab)event_choose_tab(event, (int)self->tab, COUNT_OF(tab_labels));
    if (tab != self->tab)
        show_tab(self, tab);
    return event_is_leave(event) || event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
}

static void draw_all_figures(ReviewScreen *self, Canvas *canvas)
{
    const PushButton back = back_button(true);
    const Rect body = draw_page(canvas, tr("Figures"), &back, 1);
    const FigureTable figures = figure_table(self->review);
    self->figures.length = figures.table.length;
    list_view_draw(&self->figures, canvas, body, &figures.table);
}

/* Returns how many lines they took. On a low screen the list matters more. */
static int draw_figures(Canvas *canvas, Rect area, const Review *review, const Budget *budget)
{
    const Sentence lines[] = {describe_game(review), describe_leading_figures(review),
                              describe_guesses(review), describe_survival(review)};
    int used = 0;
    for (int i = 0; i < COUNT_OF(lines) && area.height - used > 8; i++)
        used += draw_message(canvas, rect_below(area, used),
                             &(Message){i <= 1 ? TONE_PLAIN : TONE_QUIET, lines[i]});
    if (budget_total(budget) > 0 && area.height - used > 8)
        draw_budget_bar(canvas, rect_below(area, used++), budget, budget_total(budget));
    return used + (used > 0);
}

static void draw(Screen *screen, Canvas *canvas)
{
    ReviewScreen *self = (ReviewScreen *)screen;
    if (self->shows_figures) {
        draw_all_figures(self, canvas);
        return;
    }
    const PushButton buttons[] = {back_button(self->list.length == 0),
                                  {tr("? All figures, explained"), .target = key_target('?')},
                                  {tr("Show on the board"), .target = key_target(PRESS_ENTER)}};
    Rect body = draw_page(canvas, tr("Review"), buttons, self->list.length > 0 ? 3 : 2);
    body = rect_below(body, draw_figures(canvas, body, self->review, &self->budget));
    body = rect_below(
        body, draw_tabs(canvas, body, tab_labels, COUNT_OF(tab_labels), (int)self->tab) + 1);
    const MoveTable moves = move_table(self->review, self->moves, self->list.length);
    const BudgetTable parts = budget_table(&self->budget, NULL);
    if (self->tab == TAB_BUDGET)
        list_view_draw(&(ListView){parts.table.length, .chosen = NO_ROW}, canvas, body,
                       &parts.table);
    else if (self->list.length > 0)
        list_view_draw(&self->list, canvas, body, &moves.table);
    else
        draw_centred(canvas, body, ROLE_GOOD,
                     self->tab == TAB_MISTAKES ? tr("No mistakes in this game.") : tr("None."));
}

static void release(Screen *screen)
{
    ReviewScreen *self = (ReviewScreen *)screen;
    review_free(self->review);
    free(self->moves);
}

Screen *review_screen_new(const Settings *settings, Record *record)
{
    static const ScreenClass class = {handle, draw, .release = release};
    ReviewScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    self->review = review_with_progress_bar(record);
    self->budget = budget_of(self->review);
    self->moves = allocate((size_t)review_length(self->review), sizeof(int));
    self->figures.chosen = NO_ROW;
    show_tab(self, TAB_MISTAKES);
    return &self->screen;
}
