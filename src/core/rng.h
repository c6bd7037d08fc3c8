/* Seeded random numbers (SplitMix64). A seed stands for a layout in every release, so the
 * sequence must never change; libc's would differ from machine to machine. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

Rng rng_seeded(uint64_t seed);
uint64_t rng_next(Rng *rng);

/* Uniform over 0..limit-1. */
int rng_below(Rng *rng, int limit);

#endif
