#include "coach/assessment.h"

#include <math.h>

enum {
    MIN_SEEN = 5 /* for a median that can be trusted */
};

static const double min_share = 0.03;     /* of the time, for a cost to be worth advice */
static const double min_gap_share = 0.01; /* the same, if the best games clearly have less of it */
static const double cost_errors = 2;      /* standard errors, for a cost to be clear */
static const double trend_errors = 3;     /* the same for a change */
static const double tie_share = 0.15;     /* of the larger cost */
static const double slow_ratio = 2;       /* of one pattern to the player's other patterns */
static const double fading_share = 0.4;   /* of the games are only partly among the best */

bool costs_are_tied(double larger, double smaller)
{
    return larger - smaller <= tie_share * larger;
}

/* The games compared with */

/* The time that the player needs for a 3BV: a straight line through their games. Few games give a
 * wild slope, so it is held between level and proportional. */
typedef struct {
    double bbbv;
    double seconds;
    double slope;
} Line;

static Line fit_line(const Timings *own, const Assessment *assessment)
{
    Line line = {assessment->bbbv, budget_total(&assessment->budget), 0};
    double squares = 0;
    for (int i = 0; i < own->games; i++) {
        const double distance = own->bbbvs[i] - line.bbbv;
        line.slope += distance * (budget_total(&own->budgets[i]) - line.seconds);
        squares += distance * distance;
    }
    const double proportional = line.seconds / fmax(line.bbbv, 1);
    line.slope = squares > 0 ? fmin(fmax(line.slope / squares, 0), proportional) : proportional;
    return line;
}

/* What a game's times must be multiplied by, to stand for a game of average 3BV. */
static double scale_of(Line line, double bbbv)
{
    const double expected = line.seconds + line.slope * (bbbv - line.bbbv);
    return expected > 0 ? line.seconds / expected : 1;
}

/* The quicker half. Its limit is soft, because a sharp one would let one game move the figures. */
static double weight_among_best(const Timings *own, Line line, int game)
{
    const double time = budget_total(&own->budgets[game]) * scale_of(line, own->bbbvs[game]);
    int better = 0;
    for (int i = 0; i < own->games; i++)
        better += budget_total(&own->budgets[i]) * scale_of(line, own->bbbvs[i]) < time;
    return fmin(1, fmax(0, 0.5 + (0.5 - (double)better / own->games) / fading_share));
}

static Budget reference_of(const Timings *own, const Timings *rival, Line line)
{
    const Timings *games = rival ? rival : own;
    Budget sum = {0};
    double weights = 0;
    for (int i = 0; i < games->games; i++) {
        const double weight = rival ? 1 : weight_among_best(own, line, i);
        weights += weight;
        for (Part part = 0; part < PART_COUNT; part++)
            sum.seconds[part] +=
                weight * scale_of(line, games->bbbvs[i]) * games->budgets[i].seconds[part];
    }
    for (Part part = 0; part < PART_COUNT; part++)
        sum.seconds[part] /= weights;
    return sum;
}

/* Advice */

typedef struct {
    double mean;
    double error;
} Estimate;

static Estimate estimate(const Timings *timings, Part part, int first, int end, Line line)
{
    Sample sample = {0};
    for (int i = first; i < end; i++)
        sample_add(&sample, timings->budgets[i].seconds[part] * scale_of(line, timings->bbbvs[i]));
    const Estimate result = {sample_mean(&sample), sample_error(&sample)};
    sample_release(&sample);
    return result;
}

static Trend trend_of(const Timings *own, Part part, Line line)
{
    const Estimate lately = estimate(own, part, 0, own->games / 2, line);
    const Estimate earlier = estimate(own, part, own->games / 2, own->games, line);
    if (own->games < 2 * MIN_SEEN ||
        fabs(lately.mean - earlier.mean) <= trend_errors * hypot(lately.error, earlier.error))
        return TREND_STEADY;
    return lately.mean < earlier.mean ? TREND_BETTER : TREND_WORSE;
}

/* The index of the tally from `first` to `last` that cost most. */
static int costliest(const Tally *tallies, int first, int last)
{
    int most = first;
    for (int i = first; i <= last; i++)
        most = tallies[i].seconds > tallies[most].seconds ? i : most;
    return most;
}

static Advice advice_on(const Timings *own, Part part, Pattern pattern, Line line)
{
    Advice advice = {part, pattern, .error = estimate(own, part, 0, own->games, line).error,
                     .trend = trend_of(own, part, line)};
    const Tally *tally = part == PART_PATTERN ? &own->patterns[pattern] : &own->parts[part];
    if (part == PART_STALL || part == PART_POINTER) {
        advice.delay = part == PART_STALL
                           ? DELAY_STALL
                           : (DelayKind)costliest(own->delays, DELAY_JUMP, DELAY_DETOUR);
        tally = &own->delays[advice.delay];
    } else if (part == PART_WASTED_CLICKS) {
        advice.deed = (Deed)costliest(own->deeds, DEED_NOTHING_ON_OPEN, DEED_NOTHING_BY_MISS);
        tally = &own->deeds[advice.deed];
    }
    advice.times = (double)tally->count / own->games;
    advice.all_times = (double)own->parts[part].count / own->games;
    advice.example = tally->example;
    return advice;
}

static void keep(Assessment *assessment, Advice advice)
{
    Advice *best = assessment->advice;
    int place = assessment->advice_count;
    for (; place > 0 && best[place - 1].seconds < advice.seconds; place--) {
        if (place < MAX_ADVICE)
            best[place] = best[place - 1];
    }
    if (place < MAX_ADVICE) {
        best[place] = advice;
        assessment->advice_count += assessment->advice_count < MAX_ADVICE;
    }
}

/* Against a rival, a part costs what the rival saves on it. Otherwise only the parts that could be
 * saved altogether are named, since one's own best games are partly luck. */
static void consider_part(Assessment *assessment, const Timings *own, const Timings *rival,
                          Part part, Line line)
{
    const Pattern slowest = (Pattern)costliest(own->patterns, PATTERN_1_1, PATTERN_COUNT - 1);
    Advice advice = advice_on(own, part, part == PART_PATTERN ? slowest : PATTERN_NONE, line);
    const double gap = assessment->budget.seconds[part] - assessment->reference.seconds[part];
    advice.seconds = rival ? gap : assessment->budget.seconds[part];
    if (rival)
        advice.error = hypot(advice.error, estimate(rival, part, 0, rival->games, line).error);
    const double clear = cost_errors * advice.error;
    const double share = !rival && gap > clear ? min_gap_share : min_share;
    if ((rival || part >= PART_STALL) && advice.seconds > fmax(share * line.seconds, clear))
        keep(assessment, advice);
}

/* Everyone is slower at a pattern than at a single number. So a pattern is named only if it costs
 * much, or is far slower than the player's other patterns. */
static void consider_pattern(Assessment *assessment, const Timings *own, Pattern pattern, Line line)
{
    Sample others = {0};
    for (Pattern other = PATTERN_1_1; other <= PATTERN_COUNTING; other++) {
        for (int i = 0; i < own->pattern_seconds[other].count && other != pattern; i++)
            sample_add(&others, own->pattern_seconds[other].at[i]);
    }
    const double single = assessment->medians[PATTERN_SINGLE];
    const double usual = others.count >= MIN_SEEN ? fmax(sample_median(&others), single) : single;
    sample_release(&others);
    const double median = assessment->medians[pattern];
    Advice advice = advice_on(own, PART_PATTERN, pattern, line);
    advice.seconds = (median - single) * advice.times;
    advice.error = 0;
    const bool is_frequent = assessment->seen[pattern] >= fmax(MIN_SEEN, own->games / 4.0);
    if (is_frequent && median > slow_ratio * single &&
        (advice.seconds > min_share * line.seconds || median > slow_ratio * usual))
        keep(assessment, advice);
}

static void rank_advice(Assessment *assessment)
{
    const Advice *leader = assessment->advice;
    for (int i = 0; i < assessment->advice_count; i++) {
        Advice *advice = &assessment->advice[i];
        if (!costs_are_tied(leader->seconds, advice->seconds) &&
            leader->seconds - advice->seconds > hypot(leader->error, advice->error))
            leader = advice;
        advice->rank = (int)(leader - assessment->advice) + 1;
    }
}

Assessment assessment_of(Timings *own, const Timings *rival)
{
    Assessment assessment = {.games = own->games};
    if (own->games == 0)
        return assessment;
    for (int i = 0; i < own->games; i++) {
        assessment.bbbv += own->bbbvs[i] / own->games;
        for (Part part = 0; part < PART_COUNT; part++)
            assessment.budget.seconds[part] += own->budgets[i].seconds[part] / own->games;
    }
    for (int pattern = PATTERN_SINGLE; pattern < PATTERN_COUNT; pattern++) {
        assessment.seen[pattern] = own->pattern_seconds[pattern].count;
        assessment.medians[pattern] = sample_median(&own->pattern_seconds[pattern]);
    }
    for (int i = 0; rival && i < rival->games; i++)
        assessment.rival_bbbv += rival->bbbvs[i] / rival->games;
    const Line line = fit_line(own, &assessment);
    assessment.reference = reference_of(own, rival, line);
    if (own->games < MIN_COACHED_GAMES)
        return assessment;

    for (Part part = 0; part < PART_COUNT; part++)
        consider_part(&assessment, own, rival, part, line);
    for (Pattern pattern = PATTERN_1_1; pattern <= PATTERN_COUNTING && !rival; pattern++)
        consider_pattern(&assessment, own, pattern, line);
    rank_advice(&assessment);
    return assessment;
}
