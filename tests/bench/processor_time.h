/* Processor time, in milliseconds. */
#ifndef BENCH_PROCESSOR_TIME_H
#define BENCH_PROCESSOR_TIME_H

#include <sys/resource.h>
#include <time.h>

/* Of this process, since an earlier clock(). */
double processor_millis_since(clock_t start);

/* User and system together. */
double processor_millis_in(const struct rusage *usage);

#endif
