#include "coach/assessment.h"

#include <math.h>

static double metric_value(const LoggedGame *game, TrendMetric figure)
{
    const Measures measures = game->measures;
    if (figure == METRIC_WINS)
        return measures.status == MS_WON;
    if (figure == METRIC_MISTAKES)
        return verdict_is_mistake(game->fatal);
    if (measures.time < MILLIS_PER_SECOND) /* too short to show a pace */
        return NAN;
    return figure == METRIC_SPEED ? measures_speed(measures)
                                  : measures_efficiency(measures) / 100.0;
}

static Trend follow(const ClickLog *log, TrendMetric figure)
{
    double values[MAX_LOGGED_GAMES] = {0};
    for (int i = 0; i < log->game_count; i++)
        values[i] = metric_value(&log->games[i], figure);
    return trend_of(values, log->game_count, figure != METRIC_MISTAKES);
}

/* In another program's game, even the first click can lose. That is luck too. */
static void count_loss(Verdict fatal, int losses[LOSS_COUNT])
{
    losses[LOSS_FORCED_GUESS] += fatal == VERDICT_FORCED_GUESS || fatal == VERDICT_FIRST;
    losses[LOSS_NEEDLESS_GUESS] += fatal == VERDICT_NEEDLESS_GUESS;
    losses[LOSS_BLUNDER] += fatal == VERDICT_BLUNDER;
}

Assessment assessment_of(const ClickLog *log)
{
    const Pace pace = pace_of(log);
    Assessment assessment = {.games = log->game_count};
    if (log->game_count >= MIN_COACHED_GAMES)
        assessment.advice_count = advice_find(log, &pace, assessment.advice);
    for (int pattern = PATTERN_SINGLE; pattern < PATTERN_COUNT; pattern++)
        assessment.patterns[pattern] = pace_of_pattern(log, &pace, (Pattern)pattern);
    for (int i = 0; i < log->game_count; i++)
        count_loss(log->games[i].fatal, assessment.losses);
    for (int figure = 0; figure < METRIC_COUNT; figure++)
        assessment.trends[figure] = follow(log, (TrendMetric)figure);
    return assessment;
}
