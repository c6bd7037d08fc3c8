/* What the coach makes of a player's timings. docs/coach.md gives the rules. */
#ifndef COACH_ASSESSMENT_H
#define COACH_ASSESSMENT_H

#include "coach/timings.h"

enum {
    MIN_COACHED_GAMES = 5,
    MAX_ADVICE = 3
};

typedef enum {
    TREND_STEADY, /* any change could well be chance */
    TREND_BETTER,
    TREND_WORSE
} Trend;

typedef struct {
    Part part;
    Pattern pattern;  /* for PART_PATTERN */
    DelayKind delay;  /* for PART_STALL and PART_POINTER: the kind that costs most */
    Deed deed;        /* the same for PART_WASTED_CLICKS */
    double seconds;   /* what it costs in an average game */
    double error;     /* of that, by chance */
    double times;     /* how often that kind happens in an average game */
    double all_times; /* the same for all moves of the part */
    int rank;         /* from 1; pieces that are too close to tell apart share one */
    Trend trend;
    Moment example;
} Advice;

typedef struct {
    int games;
    double bbbv;       /* of an average game */
    Budget budget;     /* of an average game */
    Budget reference;  /* of the games compared with, at that 3BV */
    double rival_bbbv; /* of the rival's average game, as it was played */
    int seen[PATTERN_COUNT];
    double medians[PATTERN_COUNT];
    Advice advice[MAX_ADVICE]; /* the costliest first */
    int advice_count;          /* 0 with fewer than MIN_COACHED_GAMES */
} Assessment;

/* Compares with a rival's games, or with NULL with the player's own best ones. */
Assessment assessment_of(Timings *own, const Timings *rival);

/* Whether two costs are so close that neither should be called the larger. */
bool costs_are_tied(double larger, double smaller);

#endif
