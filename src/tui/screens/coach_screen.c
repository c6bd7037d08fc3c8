/* Where the player's time goes, beside better games, and what to do about it. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "report/budget_report.h"
#include "report/coach_report.h"
#include "report/progress_bar.h"
#include "text/width.h"
#include "tui/widgets/filter_bar.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

enum {
    INDENT = 4,
    ADVICE_LINES = 3,
    DRILL_KEY = 'd',
    TABLE_KEY = 't',
    RIVAL_KEY = 'a'
};

typedef struct {
    Screen screen;
    const Settings *settings;
    FilterBar bar;
    GameFilter rivals; /* its player is empty for the player's own best games */
    bool can_have_rival;
    int history_warnings;
    Coaching coaching;
    bool shows_table;
    int chosen; /* among the advice */
} CoachScreen;

static void assess(CoachScreen *self)
{
    FileLog log = {0};
    GameFilter filter = self->bar.filter;
    self->coaching =
        coaching_of(&self->bar.history, filter, self->rivals.player, progress_bar_begin(), &log);
    progress_bar_end();
    self->bar.warnings.count = self->history_warnings;
    messages_add_log(&self->bar.warnings, NULL, &log);
    filter.has_level = true;
    filter.rules.level = self->coaching.level;
    filter_bar_set(&self->bar, filter);
    self->rivals = (GameFilter){GAMES_IMPORTED, true, filter.rules, .player = self->rivals.player};
    self->can_have_rival =
        filter.source == GAMES_IMPORTED
            ? filter_has_choice(&self->bar.history, self->rivals, FACET_PLAYER)
            : filter_next(&self->bar.history, self->rivals, FACET_PLAYER).player.text[0] ||
                  self->rivals.player.text[0];
    self->chosen = 0;
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    CoachScreen *self = (CoachScreen *)screen;
    const Assessment *assessment = &self->coaching.assessment;
    if (event_is_leave(event))
        return CLOSE;
    self->shows_table ^= event_is_key(event, TABLE_KEY);
    if (event_is_key(event, RIVAL_KEY) && self->can_have_rival) {
        do { /* nobody is their own rival */
            self->rivals = filter_next(&self->bar.history, self->rivals, FACET_PLAYER);
            assess(self);
        } while ((assessment->games == 0 || self->coaching.rival_games == 0) &&
                 self->rivals.player.text[0]);
    } else if (filter_bar_handle(&self->bar, event)) {
        if (event->key == 'l' && !self->bar.filter.has_level) /* the coach takes one at a time */
            filter_bar_handle(&self->bar, event);
        assess(self);
        if (self->coaching.rival_games == 0 && self->rivals.player.text[0]) {
            self->rivals.player = (Name){""};
            assess(self);
        }
    }
    if (assessment->advice_count == 0 || self->shows_table)
        return event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
    if (ui_event_clicks(event, TARGET_ROW))
        self->chosen = event->target.value;
    self->chosen =
        clamp(self->chosen + event_vertical_step(event, 1), 0, assessment->advice_count - 1);
    const Advice *advice = &assessment->advice[self->chosen];
    if (event_is_key(event, PRESS_ENTER))
        return replay_screen_open(self->settings, &self->bar.history, advice->example.game,
                                  advice->example.move, &self->bar.warnings);
    if (event_is_key(event, DRILL_KEY) && advice_drill(advice) != PATTERN_NONE)
        return OPEN(drill_screen_new(self->settings, advice_drill(advice)));
    return STAY;
}

/* Returns how many lines it took. */
static int draw_advice(const CoachScreen *self, Canvas *canvas, Rect area, int index, bool is_whole)
{
    if (area.height < 1)
        return 0;
    const AdviceText text = describe_advice(&self->coaching, index);
    const Sentence title =
        text_fit(text.title.text, max_int(area.width - text_width(text.cost.text) - 3, 1));
    canvas_text(canvas, (Point){area.x, area.y},
                index == self->chosen ? ROLE_SELECTED : ROLE_STRONG,
                compose(" %s %s ", title.text, text.cost.text).text);
    const Rect details = {area.x + INDENT, area.y, area.width - INDENT, area.height};
    int lines = 1;
    if (is_whole) {
        lines += draw_wrapped(canvas, rect_below(details, lines), ROLE_TEXT, text.evidence.text);
        lines += draw_wrapped(canvas, rect_below(details, lines), ROLE_FAINT, text.remedy);
    }
    canvas_add_target(canvas, (Rect){area.x, area.y, area.width, min_int(lines, area.height)},
                      (ClickTarget){.kind = TARGET_ROW, .value = index});
    return lines;
}

static Rect draw_bars(const Coaching *coaching, Canvas *canvas, Rect area)
{
    for (int is_reference = 0; is_reference <= 1 && area.height > 0; is_reference++) {
        const Point at = canvas_text(canvas, (Point){area.x, area.y}, ROLE_TEXT,
                                     describe_bar(coaching, is_reference).text);
        draw_budget_bar(canvas, (Rect){at.x, at.y, area.x + area.width - at.x, 1},
                        is_reference ? &coaching->assessment.reference
                                     : &coaching->assessment.budget,
                        coaching_bar_seconds(coaching));
        area = rect_below(area, 1);
    }
    return area;
}

/* Where room is short, only the chosen advice has its details. */
static void draw_assessment(const CoachScreen *self, Canvas *canvas, Rect area)
{
    const Assessment *assessment = &self->coaching.assessment;
    const int count = assessment->advice_count;
    area = draw_bars(&self->coaching, canvas, area);
    if (self->shows_table) {
        const BudgetTable parts = budget_table(&assessment->budget, &assessment->reference);
        area = rect_below(area, area.height > parts.table.length + 1);
        ListView rows = {parts.table.length, .chosen = NO_ROW};
        list_view_draw(&rows, canvas, area, &parts.table);
        return;
    }
    area = rect_below(
        area, draw_wrapped(canvas, area, ROLE_TEXT, describe_gap(&self->coaching).text) + 1);
    const bool has_room = area.width >= COLUMN_WIDTH && area.height >= ADVICE_LINES * count;
    const int gap = area.height >= (ADVICE_LINES + 1) * count + 2;
    if (count == 0)
        area = rect_below(area, draw_wrapped(canvas, area, ROLE_GOOD, describe_no_advice()) + 1);
    for (int i = 0; i < count; i++)
        area = rect_below(area,
                          draw_advice(self, canvas, area, i, has_room || i == self->chosen) + gap);
    draw_wrapped(canvas, area, ROLE_FAINT, describe_losses(&self->coaching).text);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const CoachScreen *self = (CoachScreen *)screen;
    const Assessment *assessment = &self->coaching.assessment;
    const bool has_games = assessment->games >= MIN_COACHED_GAMES;
    const bool has_advice = assessment->advice_count > 0 && !self->shows_table;
    const bool has_drill =
        has_advice && advice_drill(&assessment->advice[self->chosen]) != PATTERN_NONE;
    const PushButton buttons[] = {
        back_button(!has_advice),
        {has_games ? tr("Every second (t)") : NULL, key_target(TABLE_KEY),
         .is_on = self->shows_table},
        {self->can_have_rival ? tr("Compare (a)") : NULL, .target = key_target(RIVAL_KEY)},
        {has_advice ? tr("Show an example") : NULL, .target = key_target(PRESS_ENTER)},
        {has_drill ? tr("Drill") : NULL, .target = key_target(DRILL_KEY)},
    };
    Rect body = filter_bar_draw(&self->bar, canvas,
                                draw_page(canvas, tr("Coach"), buttons, COUNT_OF(buttons)));
    body = rect_below(
        body,
        draw_wrapped(canvas, body, ROLE_STRONG, describe_coached_games(&self->coaching).text) + 1);
    if (has_games)
        draw_assessment(self, canvas, body);
    else
        draw_wrapped(canvas, body, ROLE_TEXT, describe_losses(&self->coaching).text);
}

static void release(Screen *screen)
{
    history_release(&((CoachScreen *)screen)->bar.history);
}

Screen *coach_screen_new(const Settings *settings, GameFilter filter, Name rival)
{
    static const ScreenClass class = {handle, draw, .release = release};
    CoachScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    self->rivals.player = rival;
    filter_bar_open(&self->bar, filter);
    self->history_warnings = self->bar.warnings.count;
    assess(self);
    return &self->screen;
}
