/* Where a player's time goes: each habit's cost in seconds, with the evidence for it. */
#ifndef COACH_ADVICE_H
#define COACH_ADVICE_H

#include "coach/click_log.h"
#include "coach/trend.h"

enum {
    MAX_ADVICE = 3,
    REACH_CLASSES = 4 /* under 2 cells from the click before, under 4, under 8, and farther */
};

/* How many seconds a player's clicks usually take. These are medians, so that one long break
 * changes nothing. */
typedef struct {
    double click;                 /* any useful click */
    double single[REACH_CLASSES]; /* a move that needs only one number */
} Pace;

typedef struct {
    int seen;
    double median;
    double delay; /* the median of how much longer it takes than a single number as far away */
    bool is_slow; /* by a wide margin, and so often that it is not chance */
} PatternPace;

/* A comment says what the two numbers of the evidence are. */
typedef enum {
    CAUSE_WASTED_CLICKS, /* wasted clicks in a game, and all clicks */
    CAUSE_EXTRA_CLICKS,  /* useful clicks in a game, and the fewest */
    CAUSE_PATTERN,       /* seconds for the pattern, and for a single number */
    CAUSE_DETOURS,       /* cells that the pointer goes in a game, and in straight lines */
    CAUSE_FAR_CLICKS     /* seconds for a far cell, and for a near one */
} Cause;

typedef struct {
    Cause cause;
    Pattern pattern; /* for CAUSE_PATTERN */
    double seconds;  /* what it costs in an average game */
    double actual;   /* the evidence */
    double compared;
    TrendKind trend;
    int game; /* a moment that shows it */
    int move;
} Advice;

Pace pace_of(const ClickLog *log);
PatternPace pace_of_pattern(const ClickLog *log, const Pace *pace, Pattern pattern);

/* Gives only what is clear and worth the player's effort, the costliest first. Returns how many. */
int advice_find(const ClickLog *log, const Pace *pace, Advice advice[MAX_ADVICE]);

#endif
