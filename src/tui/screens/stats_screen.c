/* The history summed up, with a chart of the chosen level's recent times. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "report/progress_bar.h"
#include "report/stats_report.h"
#include "system/console.h"
#include "text/width.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/time_chart.h"
#include "tui/widgets/widgets.h"

#include <math.h>
#include <stdlib.h>

enum {
    MIN_CHART_LINES = 12, /* with its captions */
    MIN_FOR_COMPARISON = 6,
    STEADY_PERCENT = 3
};

typedef struct {
    Screen screen;
    GameSource source;
    Stats stats;
    Messages warnings;
    ListView list;
} StatsScreen;

static void show(StatsScreen *self, GameSource source)
{
    FileLog log = {0};
    self->source = source;
    stats_release(&self->stats);
    stats_load(&self->stats, source, progress_bar_begin(), &log);
    progress_bar_end();
    self->warnings.count = 0;
    messages_add_log(&self->warnings, NULL, &log);
    self->list = list_view_new(self->stats.count, 0);
}

/* NULL for a player who has imported nothing. */
static const char *switch_label(const StatsScreen *self)
{
    if (self->source == GAMES_IMPORTED)
        return tr("Played here (i)");
    return self->stats.omits_imported ? tr("Imported (i)") : NULL;
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    StatsScreen *self = (StatsScreen *)screen;
    if (event_is_key(event, 'i') && switch_label(self))
        show(self, self->source == GAMES_PLAYED ? GAMES_IMPORTED : GAMES_PLAYED);
    list_view_handle(&self->list, event);
    return event_is_leave(event) || event_is_key(event, PRESS_ENTER) ? CLOSE : STAY;
}

/* Compares the later half of the recent wins with the half before it. */
static Sentence describe_trend(const LevelStats *stats)
{
    if (stats->recent_count < MIN_FOR_COMPARISON)
        return say("Times of recent wins; lower is quicker.");
    const int half = stats->recent_count / 2;
    double later = 0;
    double earlier = 0;
    for (int i = stats->recent_count - half; i < stats->recent_count; i++) {
        later += (double)stats->recent[i];
        earlier += (double)stats->recent[i - half];
    }
    const int percent = (int)lround(fmin(100 * (later - earlier) / fmax(earlier, 1), 9999));
    if (abs(percent) < STEADY_PERCENT)
        return say("Your last %d wins took about as long as those before.", half);
    return percent < 0
               ? say("Your last %d wins took %d%% less time than those before.", half, -percent)
               : say("Your last %d wins took %d%% more time than those before.", half, percent);
}

static void draw_bests(Canvas *canvas, Rect line, const LevelStats *stats)
{
    const SecondsText latest = seconds_from_millis(stats->recent[stats->recent_count - 1]);
    const Sentence figures[] = {
        say("Best: %s s", seconds_from_millis(stats->best).text),
        say("Latest: %s s", latest.text),
        stats->best_speed >= 0 ? say("Best 3BV/s: %s", compose("%.2f", stats->best_speed).text)
                               : (Sentence){""},
        stats->best_no_flag >= 0
            ? say("No flags: %s s", seconds_from_millis(stats->best_no_flag).text)
            : (Sentence){""},
    };
    Point at = {line.x, line.y};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (figures[i].text[0] && at.x + text_width(figures[i].text) <= line.x + line.width)
            at.x = canvas_text(canvas, at, i == 0 ? ROLE_GOOD : ROLE_TEXT, figures[i].text).x + 3;
    }
}

static void draw_times(Canvas *canvas, Rect area, const LevelStats *stats)
{
    if (stats->recent_count == 0) {
        draw_centred(canvas, area, ROLE_FAINT, tr("No times to chart yet."));
        return;
    }
    if (area.height < 2)
        return;
    canvas_text(canvas, (Point){area.x, area.y}, ROLE_LINK,
                text_fit(describe_trend(stats).text, area.width).text);
    const int gap = area.height > MIN_CHART_LINES;
    time_chart_draw(
        canvas, (Rect){area.x, area.y + 1 + gap, area.width, area.height - 2 - 2 * gap},
        (TimeSeries){stats->recent, stats->recent_count, stats->timed_wins, stats->best});
    draw_bests(canvas, rect_below(area, area.height - 1), stats);
}

static void draw(Screen *screen, Canvas *canvas)
{
    StatsScreen *self = (StatsScreen *)screen;
    const PushButton buttons[] = {back_button(self->stats.count == 0),
                                  {switch_label(self), .target = key_target('i')}};
    const char *title =
        self->source == GAMES_PLAYED ? tr("Statistics") : tr("Statistics of imported games");
    Rect body = draw_page(canvas, title, buttons, COUNT_OF(buttons));
    body = rect_below(body, draw_messages(canvas, body, &self->warnings));
    if (self->stats.count == 0) {
        if (self->warnings.count == 0)
            draw_centred(canvas, body, ROLE_FAINT, tr("No games yet."));
        return;
    }
    Rect table = body;
    table.height =
        min_int(self->stats.count + 1, max_int(body.height / 3, body.height - MIN_CHART_LINES - 1));
    const StatsTable rows = stats_table(&self->stats);
    list_view_draw(&self->list, canvas, table, &rows.table);
    draw_times(canvas, rect_below(body, table.height + 1), &self->stats.levels[self->list.chosen]);
}

static void release(Screen *screen)
{
    stats_release(&((StatsScreen *)screen)->stats);
}

Screen *stats_screen_new(void)
{
    static const ScreenClass class = {handle, draw, release, NULL};
    StatsScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    show(self, GAMES_PLAYED);
    return &self->screen;
}
