/* All that the coach has to say about a player's recent games. */
#ifndef COACH_ASSESSMENT_H
#define COACH_ASSESSMENT_H

#include "coach/advice.h"

enum {
    MIN_COACHED_GAMES = 5
};

typedef enum {
    LOSS_FORCED_GUESS,
    LOSS_NEEDLESS_GUESS,
    LOSS_BLUNDER,
    LOSS_COUNT
} Loss;

/* The figures whose trends are followed. */
typedef enum {
    METRIC_WINS,     /* the share of games won */
    METRIC_MISTAKES, /* the share of games lost to a mistake */
    METRIC_SPEED,
    METRIC_EFFICIENCY,
    METRIC_COUNT
} TrendMetric;

typedef struct {
    int games;
    Advice advice[MAX_ADVICE];
    int advice_count; /* 0 with fewer than MIN_COACHED_GAMES */
    PatternPace patterns[PATTERN_COUNT];
    int losses[LOSS_COUNT];
    Trend trends[METRIC_COUNT];
} Assessment;

Assessment assessment_of(const ClickLog *log);

#endif
