#include "support/stopwatch.h"

Stopwatch stopwatch_start(void)
{
    Stopwatch watch;
    clock_gettime(CLOCK_MONOTONIC, &watch.start);
    return watch;
}

double stopwatch_millis(Stopwatch watch)
{
    const struct timespec now = stopwatch_start().start;
    return (double)(now.tv_sec - watch.start.tv_sec) * 1e3 +
           (double)(now.tv_nsec - watch.start.tv_nsec) / 1e6;
}
