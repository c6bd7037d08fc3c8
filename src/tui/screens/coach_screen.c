/* What costs the player most time, how games are lost, and what is getting better. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "report/coach_report.h"
#include "report/progress_bar.h"
#include "system/console.h"
#include "text/width.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

enum {
    INDENT = 4,
    TRENDS_LEFT = 32,  /* the column of the second table */
    TABLES_WIDTH = 77, /* of the two side by side */
    ADVICE_LINES = 4,
    DRILL_KEY = 'd',
    IMPORTED_KEY = 'i'
};

typedef struct {
    Screen screen;
    const Settings *settings;
    CoachQuery query;
    Coaching coaching;
    Messages warnings;
    int chosen; /* among the advice */
} CoachScreen;

static void load(CoachScreen *self)
{
    FileLog log = {0};
    coaching_load(&self->coaching, self->query, progress_bar_begin(), &log);
    progress_bar_end();
    self->warnings.count = 0;
    messages_add_log(&self->warnings, NULL, &log);
    self->chosen = 0;
}

/* Between the games played here and the imported ones. */
static bool can_switch(const CoachScreen *self)
{
    return self->query.source == GAMES_IMPORTED || self->coaching.omits_imported;
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    CoachScreen *self = (CoachScreen *)screen;
    const Assessment *assessment = &self->coaching.assessment;
    if (event_is_leave(event))
        return CLOSE;
    if (event_is_key(event, IMPORTED_KEY) && can_switch(self)) {
        self->query.source = self->query.source == GAMES_PLAYED ? GAMES_IMPORTED : GAMES_PLAYED;
        load(self);
    }
    if (assessment->advice_count == 0)
        return event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
    if (ui_event_clicks(event, TARGET_ROW))
        self->chosen = event->target.value;
    self->chosen =
        clamp(self->chosen + event_vertical_step(event, 1), 0, assessment->advice_count - 1);
    const Advice *advice = &assessment->advice[self->chosen];
    if (event_is_key(event, PRESS_ENTER))
        return replay_screen_open(self->settings, self->coaching.examples[self->chosen],
                                  advice->move, &self->warnings);
    if (event_is_key(event, DRILL_KEY))
        return OPEN(drill_screen_new(self->settings, advice_drill(advice)));
    return STAY;
}

/* Left out if it does not fit. */
static void draw_trend(Canvas *canvas, Point at, TrendKind trend)
{
    static const Role roles[] = {
        [TREND_STEADY] = ROLE_FAINT, [TREND_BETTER] = ROLE_GOOD, [TREND_WORSE] = ROLE_BAD};
    if (at.x + 2 + text_width(describe_trend(trend)) <= canvas_bounds(canvas).width)
        canvas_text(canvas, (Point){at.x + 2, at.y}, roles[trend], describe_trend(trend));
}

/* Returns how many lines it took. */
static int draw_advice(const CoachScreen *self, Canvas *canvas, Rect area, int index, bool is_whole)
{
    if (area.height < 1)
        return 0;
    const Advice *advice = &self->coaching.assessment.advice[index];
    const AdviceText text = describe_advice(advice);
    const Sentence name = text_fit(text.name.text, min_int(area.width - 22, 44));
    const Sentence title =
        compose(" %d. %s%s ", index + 1, name.text, text_pad_left(text.cost.text, 17).text);
    const Role role = index == self->chosen ? ROLE_SELECTED : ROLE_STRONG;
    draw_trend(canvas, canvas_text(canvas, (Point){area.x, area.y}, role, title.text),
               advice->trend);
    const Rect details = {area.x + INDENT, area.y, area.width - INDENT, area.height};
    int lines = 1;
    if (is_whole) {
        lines += draw_wrapped(canvas, rect_below(details, lines), ROLE_TEXT, text.evidence.text);
        lines += draw_wrapped(canvas, rect_below(details, lines), ROLE_FAINT, text.remedy);
    }
    canvas_add_target(canvas, (Rect){area.x, area.y, area.width, min_int(lines, area.height)},
                      (ClickTarget){.kind = TARGET_ROW, .value = index});
    return lines + is_whole;
}

/* Where room is short the tables give way, and only the chosen advice has its details. */
static void draw_assessment(const CoachScreen *self, Canvas *canvas, Rect area)
{
    const Assessment *assessment = &self->coaching.assessment;
    const bool has_room =
        area.width >= TABLES_WIDTH && area.height >= ADVICE_LINES * assessment->advice_count;
    if (assessment->advice_count == 0)
        area = rect_below(area, draw_wrapped(canvas, area, ROLE_GOOD, describe_no_advice()) + 1);
    for (int i = 0; i < assessment->advice_count; i++)
        area = rect_below(area, draw_advice(self, canvas, area, i, has_room || i == self->chosen));
    if (area.height <= METRIC_COUNT)
        return;
    area = rect_below(area, area.height > METRIC_COUNT + 1);
    const CoachTable losses = loss_table(assessment);
    const CoachTable trends = trend_table(assessment);
    draw_table(canvas, (Point){area.x + 1, area.y}, area.width, &losses.table);
    if (area.width >= TABLES_WIDTH)
        draw_table(canvas, (Point){area.x + TRENDS_LEFT, area.y}, area.width, &trends.table);
    else if (area.height >= LOSS_COUNT + METRIC_COUNT + 2)
        draw_table(canvas, (Point){area.x + 1, area.y + LOSS_COUNT + 1}, area.width, &trends.table);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const CoachScreen *self = (CoachScreen *)screen;
    const Assessment *assessment = &self->coaching.assessment;
    const bool has_advice = assessment->advice_count > 0;
    const PushButton buttons[] = {
        back_button(!has_advice),
        {has_advice ? tr("Show an example") : NULL, .target = key_target(PRESS_ENTER)},
        {has_advice ? tr("Drill") : NULL, .target = key_target(DRILL_KEY)},
        {can_switch(self) ? tr("Imported games") : NULL, key_target(IMPORTED_KEY),
         .is_on = self->query.source == GAMES_IMPORTED},
    };
    Rect body = draw_page(canvas, tr("Coach"), buttons, COUNT_OF(buttons));
    body = rect_below(body, draw_messages(canvas, body, &self->warnings));
    const Sentence games = describe_coached_games(self->coaching.level, assessment->games);
    body = rect_below(body, draw_wrapped(canvas, body, ROLE_TEXT, games.text) + 1);
    if (assessment->games >= MIN_COACHED_GAMES)
        draw_assessment(self, canvas, body);
}

Screen *coach_screen_new(const Settings *settings, CoachQuery query)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    CoachScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    self->query = query;
    load(self);
    return &self->screen;
}
