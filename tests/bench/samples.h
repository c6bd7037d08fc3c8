/* Repeated measurements of one thing. A zeroed Samples is empty. */
#ifndef BENCH_SAMPLES_H
#define BENCH_SAMPLES_H

enum {
    SAMPLES_MAX = 1001
};

typedef struct {
    int count;
    double values[SAMPLES_MAX];
} Samples;

void samples_add(Samples *samples, double value);
double samples_median(Samples *samples);

#endif
