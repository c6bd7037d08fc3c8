/* Elapsed time, for deadlines and measurements. */
#ifndef SUPPORT_STOPWATCH_H
#define SUPPORT_STOPWATCH_H

#include <time.h>

typedef struct {
    struct timespec start;
} Stopwatch;

Stopwatch stopwatch_start(void);
double stopwatch_millis(Stopwatch watch);

#endif
