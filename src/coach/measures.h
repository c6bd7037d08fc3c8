/* The figures by which players compare games. */
#ifndef COACH_MEASURES_H
#define COACH_MEASURES_H

#include "play/record.h"

typedef struct {
    MsStatus status;
    Millis time;
    int bbbv;        /* 3BV: the fewest left clicks that clear the board, without chords */
    int solved_bbbv; /* the part of the 3BV that the player has done */
    int left_clicks; /* these three include clicks that changed nothing */
    int right_clicks;
    int chords;
    int wasted_clicks; /* those that changed nothing */
    int openings;      /* areas of connected blanks */
    int islands;       /* areas of connected numbers that touch no blank */
    double path;       /* the pointer's path in cell widths; NAN if it was not recorded */
    int percent_open;  /* of the safe cells, rounded down */
    bool has_opened;   /* at least one cell */
    bool has_flagged;  /* even if the flag was removed later */
} Measures;

Measures measures_of(const Record *record);
int measures_clicks(Measures measures);

/* The 3BV that was solved in each second; 0 if no time has passed. */
double measures_speed(Measures measures);

/* The solved 3BV as a percentage of the clicks. */
int measures_efficiency(Measures measures);

/* How long the whole board would have taken at the same speed; 0 if nothing was solved. */
Millis measures_estimated_time(Measures measures);

/* The rest are NAN where they have no value, such as after no time or no click. */

/* The share of the clicks that changed the board, and the solved 3BV for each of those. */
double measures_correctness(Measures measures);
double measures_throughput(Measures measures);

/* Two scores of the competitive scene. STNB exists only for its three levels. */
double measures_rqp(Measures measures);
double measures_stnb(Measures measures, Level level);

#endif
