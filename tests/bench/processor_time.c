#include "bench/processor_time.h"

double processor_millis_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static double millis_of(struct timeval time)
{
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

double processor_millis_in(const struct rusage *usage)
{
    return millis_of(usage->ru_utime) + millis_of(usage->ru_stime);
}
