/* The history summed up, with a chart of the chosen level's recent times. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "report/game_tables.h"
#include "report/stats_report.h"
#include "text/width.h"
#include "tui/widgets/filter_bar.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/time_chart.h"
#include "tui/widgets/widgets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MIN_CHART_LINES = 12, /* with its captions */
    MIN_FOR_COMPARISON = 6,
    STEADY_PERCENT = 3,
    MIN_MONTHS = 3
};

static const char *const view_labels[] = {[BY_LEVEL] = N_("Recent wins (b)"),
                                          [BY_MONTH] = N_("By month (b)"),
                                          [BY_BBBV] = N_("By 3BV (b)")};

typedef struct {
    Screen screen;
    FilterBar bar;
    Stats stats;
    ListView list;
    Grouping view; /* of the chosen row; BY_LEVEL charts its recent wins */
    bool has_chosen_view;
    Stats groups;
    ListView group_list;
} StatsScreen;

/* A history of several months is first shown as a whole. */
static void show_chosen_row(StatsScreen *self)
{
    stats_release(&self->groups);
    if (self->stats.count > 0)
        self->groups = stats_grouped(&self->bar.history, self->bar.filter,
                                     &self->stats.rows[self->list.chosen],
                                     self->view == BY_BBBV ? BY_BBBV : BY_MONTH);
    if (!self->has_chosen_view)
        self->view = self->groups.count >= MIN_MONTHS ? BY_MONTH : BY_LEVEL;
    self->group_list = (ListView){self->groups.count, .chosen = NO_ROW};
}

static void sum_up(StatsScreen *self)
{
    stats_release(&self->stats);
    self->stats = stats_of(&self->bar.history, self->bar.filter);
    self->list = (ListView){self->stats.count, .chosen = 0};
    show_chosen_row(self);
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    StatsScreen *self = (StatsScreen *)screen;
    const int chosen = self->list.chosen;
    if (filter_bar_handle(&self->bar, event)) {
        sum_up(self);
    } else if (event_is_key(event, 'b')) {
        self->view = (Grouping)(((int)self->view + 1) % COUNT_OF(view_labels));
        self->has_chosen_view = true;
        show_chosen_row(self);
    } else if (self->view == BY_BBBV) {
        self->group_list.first += event_vertical_step(event, self->group_list.area.height);
    } else {
        list_view_handle(&self->list, event);
        if (self->list.chosen != chosen)
            show_chosen_row(self);
    }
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

static int month_number(const LevelStats *month)
{
    return 12 * (int)strtol(month->month, NULL, 10) +
           (int)strtol(month->month + strlen("2022-"), NULL, 10);
}

/* A dot for each month's best time, and a line for the medians. */
static void chart_months(Canvas *canvas, Rect area, const Stats *months)
{
    ChartPoint *points = allocate((size_t)months->count, sizeof *points);
    TimeSeries series = {points, 0, {""}, {""}};
    for (const LevelStats *row = months->rows; row < months->rows + months->count; row++) {
        if (row->timed_wins == 0)
            continue;
        series.last_label = compose("%s", row->month);
        series.first_label = series.count == 0 ? series.last_label : series.first_label;
        points[series.count++] = (ChartPoint){month_number(row), row->best, row->median,
                                              row->timed_wins, row->has_record};
    }
    time_chart_draw(canvas, area, &series);
    free(points);
}

static void chart_recent_wins(Canvas *canvas, Rect area, const LevelStats *stats)
{
    ChartPoint points[RECENT_WINS];
    for (int i = 0; i < stats->recent_count; i++)
        points[i] =
            (ChartPoint){i, stats->recent[i], stats->recent[i], 1, stats->recent[i] == stats->best};
    time_chart_draw(canvas, area,
                    &(TimeSeries){points, stats->recent_count,
                                  say("win %d", stats->timed_wins - stats->recent_count + 1),
                                  say("win %d", stats->timed_wins)});
}

static void draw_times(const StatsScreen *self, Canvas *canvas, Rect area)
{
    const LevelStats *stats = &self->stats.rows[self->list.chosen];
    if (stats->recent_count == 0) {
        draw_centred(canvas, area, ROLE_FAINT, tr("No times to chart yet."));
        return;
    }
    if (area.height < 3)
        return;
    const bool is_by_month = self->view == BY_MONTH;
    const Sentence verdict = is_by_month ? describe_progress(&self->groups) : describe_trend(stats);
    canvas_text(canvas, (Point){area.x, area.y}, ROLE_LINK,
                text_fit(verdict.text, area.width).text);
    const int gap = is_by_month || area.height > MIN_CHART_LINES;
    const Rect chart = {area.x, area.y + 1 + gap, area.width, area.height - 2 - gap};
    if (is_by_month) {
        canvas_text(
            canvas, (Point){area.x, area.y + 1}, ROLE_FAINT,
            tr("The line is the smoothed median, a dot the month's best, and a star a record."));
        chart_months(canvas, chart, &self->groups);
    } else {
        chart_recent_wins(canvas, chart, stats);
    }
    draw_bests(canvas, rect_below(area, area.height - 1), stats);
}

static void draw(Screen *screen, Canvas *canvas)
{
    StatsScreen *self = (StatsScreen *)screen;
    const int count = self->stats.count;
    const PushButton buttons[] = {back_button(count == 0),
                                  {tr(view_labels[self->view]), .target = key_target('b')}};
    const Sentence title =
        self->stats.players.count > 1 || (count > 0 && self->bar.filter.source == GAMES_IMPORTED)
            ? say("Statistics of %s", describe_players(self->stats.players).text)
            : say("Statistics");
    const Rect body = filter_bar_draw(&self->bar, canvas,
                                      draw_page(canvas, title.text, buttons, 1 + (count > 0)));
    if (count == 0) {
        if (self->bar.warnings.count == 0)
            draw_centred(canvas, body, ROLE_FAINT, tr("No games found."));
        return;
    }
    Rect table = body;
    table.height =
        self->view == BY_BBBV
            ? 2
            : min_int(count + 1, max_int(body.height / 3, body.height - MIN_CHART_LINES - 1));
    const StatsTable rows = stats_table(&self->stats);
    const StatsTable groups = stats_table(&self->groups);
    list_view_draw(&self->list, canvas, table, &rows.table);
    if (self->view == BY_BBBV)
        list_view_draw(&self->group_list, canvas, rect_below(body, table.height + 1),
                       &groups.table);
    else
        draw_times(self, canvas, rect_below(body, table.height + 1));
}

static void release(Screen *screen)
{
    StatsScreen *self = (StatsScreen *)screen;
    stats_release(&self->stats);
    stats_release(&self->groups);
    history_release(&self->bar.history);
}

Screen *stats_screen_new(void)
{
    static const ScreenClass class = {handle, draw, .release = release};
    StatsScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    filter_bar_open(&self->bar, (GameFilter){.source = GAMES_PLAYED});
    sum_up(self);
    return &self->screen;
}
