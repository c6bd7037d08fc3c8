#include "coach/advice.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    MIN_CLICKS = 10 /* for a median that can be trusted */
};

/* A slow pattern takes this many times as long as a single number, and this many seconds more. */
static const double slow_ratio = 1.5;
static const double min_delay = 0.1;

/* A habit of clicking or pointing is named if it costs this share of the time. */
static const double min_share = 0.04;

/* Nobody can find the fewest clicks without seeing the mines. So extra clicks are named only for a
 * player who takes this many times the clicks that the board needs even without chords. */
static const double many_clicks = 1.35;

/* A longer pause is a break, and not a habit. */
static const double max_seconds = 5;

typedef struct {
    const ClickLog *log;
    const Pace *pace;
    Advice best[MAX_ADVICE];
    int count;
} Search;

/* ---- The usual pace ---- */

typedef struct {
    double *at;
    int count;
    int capacity;
} Values;

static void values_add(Values *values, double value)
{
    values->at = reserve(values->at, &values->capacity, values->count + 1, sizeof value);
    values->at[values->count++] = value;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Frees the values. With fewer than `needed`, which is at least 1, the result is `otherwise`. */
static double take_median(Values *values, int needed, double otherwise)
{
    const int count = values->count;
    double median = otherwise;
    if (count >= needed) {
        qsort(values->at, (size_t)count, sizeof(double), compare_doubles);
        median = (values->at[(count - 1) / 2] + values->at[count / 2]) / 2;
    }
    free(values->at);
    return median;
}

static double click_seconds(const LoggedClick *click)
{
    return (double)click->pause / MILLIS_PER_SECOND;
}

static int reach_class(const LoggedClick *click)
{
    return (click->reach >= 2) + (click->reach >= 4) + (click->reach >= 8);
}

Pace pace_of(const ClickLog *log)
{
    Values useful = {0};
    Values singles = {0};
    Values by_reach[REACH_CLASSES] = {{0}};
    for (int i = 0; i < log->click_count; i++) {
        const LoggedClick *click = &log->clicks[i];
        if (!click->is_wasted && click->pause > 0) /* `done` sets many flags in no time */
            values_add(&useful, click_seconds(click));
        if (click->pattern == PATTERN_SINGLE) {
            values_add(&singles, click_seconds(click));
            values_add(&by_reach[reach_class(click)], click_seconds(click));
        }
    }
    Pace pace = {.click = take_median(&useful, 1, 0)};
    double nearer = take_median(&singles, 1, pace.click);
    for (int i = 0; i < REACH_CLASSES; i++)
        nearer = pace.single[i] = take_median(&by_reach[i], MIN_CLICKS, nearer);
    return pace;
}

/* What the click would usually take if it needed only one number. */
static double pace_usual(const Pace *pace, const LoggedClick *click)
{
    return pace->single[reach_class(click)];
}

/* If a pattern were no slower than a single number, about half its cases would take longer. Chance
 * gives as many as this asks for about once in a hundred times. */
static bool is_mostly_slower(int slower, int seen)
{
    return slower > seen / 2.0 + 1.15 * sqrt(seen);
}

PatternPace pace_of_pattern(const ClickLog *log, const Pace *pace, Pattern pattern)
{
    Values times = {0};
    Values delays = {0};
    int slower = 0;
    for (int i = 0; i < log->click_count; i++) {
        const LoggedClick *click = &log->clicks[i];
        if (click->pattern != pattern)
            continue;
        values_add(&times, click_seconds(click));
        values_add(&delays, click_seconds(click) - pace_usual(pace, click));
        slower += click_seconds(click) > pace_usual(pace, click);
    }
    PatternPace result = {.seen = times.count};
    result.median = take_median(&times, 1, 0);
    result.delay = take_median(&delays, 1, 0);
    result.is_slow = is_mostly_slower(slower, result.seen) && result.delay >= min_delay &&
                     result.median >= slow_ratio * (result.median - result.delay);
    return result;
}

/* ---- What one click costs, in seconds ---- */

/* Some of a long pause before a wasted click was thinking, which had to be done anyway. */
static double cost_of_waste(const Pace *pace, const LoggedClick *click)
{
    return click->is_wasted ? fmin(click_seconds(click), 2 * pace->click) : 0;
}

/* No hand moves quite straight, and over a hard pattern the pointer wanders while the eye works. */
static double cost_of_detour(const LoggedClick *click)
{
    const double allowed = 1.5 * click->reach + 2;
    if (isnan(click->way) || click->way <= allowed || click->pattern > PATTERN_SINGLE)
        return 0;
    return fmin(click_seconds(click), max_seconds) * (1 - allowed / click->way);
}

static double cost_of_reach(const Pace *pace, const LoggedClick *click)
{
    const double usual = pace_usual(pace, click);
    if (isnan(click->way) || usual < 2 * pace->single[0])
        return 0;
    return fmax(fmin(usual, click_seconds(click)) - pace->single[0], 0);
}

/* For extra clicks, this only picks an example: they are counted for a whole game. */
static double cost_of(const Pace *pace, const Advice *advice, const LoggedClick *click)
{
    const double seconds = fmin(click_seconds(click), max_seconds);
    switch (advice->cause) {
    case CAUSE_WASTED_CLICKS: return cost_of_waste(pace, click);
    case CAUSE_EXTRA_CLICKS: return click->is_spare ? pace->click : 0;
    case CAUSE_DETOURS: return cost_of_detour(click);
    case CAUSE_FAR_CLICKS: return cost_of_reach(pace, click);
    case CAUSE_PATTERN: break;
    }
    return click->pattern == advice->pattern ? seconds - pace_usual(pace, click) : 0;
}

/* Adds up the costs of the clicks, and takes the costliest as the example; of equals, the latest.
 * The trend is of the cost for each click, so that longer games do not look worse. */
static Advice add_up(const Search *search, Cause cause, Pattern pattern)
{
    const ClickLog *log = search->log;
    Advice advice = {.cause = cause, .pattern = pattern};
    double costs[MAX_LOGGED_GAMES] = {0};
    int counts[MAX_LOGGED_GAMES] = {0};
    double worst = 0;
    for (int i = 0; i < log->click_count; i++) {
        const LoggedClick *click = &log->clicks[i];
        const double cost = cost_of(search->pace, &advice, click);
        advice.seconds += cost / log->game_count;
        costs[click->game] += cost;
        counts[click->game] += cause != CAUSE_PATTERN || click->pattern == pattern;
        if (cost > 0 && cost >= worst) {
            worst = cost;
            advice.game = click->game;
            advice.move = click->move;
        }
    }
    for (int i = 0; i < log->game_count; i++)
        costs[i] = counts[i] > 0 ? costs[i] / counts[i] : NAN;
    advice.trend = trend_of(costs, log->game_count, false).kind;
    return advice;
}

/* ---- The causes ---- */

static void keep(Search *search, Advice advice)
{
    int place = search->count;
    for (; place > 0 && search->best[place - 1].seconds < advice.seconds; place--) {
        if (place < MAX_ADVICE)
            search->best[place] = search->best[place - 1];
    }
    if (place < MAX_ADVICE) {
        search->best[place] = advice;
        search->count += search->count < MAX_ADVICE;
    }
}

static void keep_if_costly(Search *search, Advice advice)
{
    double seconds = 0;
    for (int i = 0; i < search->log->game_count; i++)
        seconds += (double)search->log->games[i].measures.time / MILLIS_PER_SECOND;
    if (advice.seconds > min_share * seconds / search->log->game_count)
        keep(search, advice);
}

static void consider_wasted_clicks(Search *search)
{
    const ClickLog *log = search->log;
    Advice advice = add_up(search, CAUSE_WASTED_CLICKS, PATTERN_NONE);
    for (int i = 0; i < log->game_count; i++) {
        advice.actual += (double)log->games[i].measures.wasted_clicks / log->game_count;
        advice.compared += (double)measures_clicks(log->games[i].measures) / log->game_count;
    }
    keep_if_costly(search, advice);
}

static void consider_extra_clicks(Search *search)
{
    const ClickLog *log = search->log;
    Advice advice = add_up(search, CAUSE_EXTRA_CLICKS, PATTERN_NONE);
    double ratios[MAX_LOGGED_GAMES] = {0};
    double plain_clicks = 0;
    for (int i = 0; i < log->game_count; i++) {
        const LoggedGame *game = &log->games[i];
        const double useful = measures_clicks(game->measures) - game->measures.wasted_clicks -
                              (game->measures.status == MS_LOST);
        advice.actual += useful / log->game_count;
        advice.compared += game->fewest_clicks / log->game_count;
        plain_clicks += game->plain_clicks / log->game_count;
        ratios[i] = game->fewest_clicks > 0 ? useful / game->fewest_clicks : NAN;
    }
    advice.seconds = (advice.actual - advice.compared) * search->pace->click;
    advice.trend = trend_of(ratios, log->game_count, false).kind;
    if (advice.actual > many_clicks * plain_clicks)
        keep_if_costly(search, advice);
}

static void consider_pattern(Search *search, Pattern pattern)
{
    const PatternPace pace = pace_of_pattern(search->log, search->pace, pattern);
    if (!pace.is_slow)
        return;
    Advice advice = add_up(search, CAUSE_PATTERN, pattern);
    advice.seconds = pace.delay * pace.seen / search->log->game_count;
    advice.actual = pace.median;
    advice.compared = pace.median - pace.delay;
    keep(search, advice);
}

/* A detour and a far click can be the same seconds, so only the costlier of the two is named. */
static void consider_pointer(Search *search)
{
    const ClickLog *log = search->log;
    Advice detours = add_up(search, CAUSE_DETOURS, PATTERN_NONE);
    for (int i = 0; i < log->click_count; i++) {
        if (!isnan(log->clicks[i].way)) {
            detours.actual += log->clicks[i].way / log->game_count;
            detours.compared += log->clicks[i].reach / log->game_count;
        }
    }
    Advice far = add_up(search, CAUSE_FAR_CLICKS, PATTERN_NONE);
    far.compared = search->pace->single[0];
    for (int i = 1; i < REACH_CLASSES; i++)
        far.actual = fmax(far.actual, search->pace->single[i]);
    keep_if_costly(search, far.seconds > detours.seconds ? far : detours);
}

int advice_find(const ClickLog *log, const Pace *pace, Advice advice[MAX_ADVICE])
{
    Search search = {.log = log, .pace = pace};
    consider_wasted_clicks(&search);
    consider_extra_clicks(&search);
    for (int pattern = PATTERN_SINGLE + 1; pattern < PATTERN_COUNT; pattern++)
        consider_pattern(&search, (Pattern)pattern);
    consider_pointer(&search);
    for (int i = 0; i < search.count; i++)
        advice[i] = search.best[i];
    return search.count;
}
