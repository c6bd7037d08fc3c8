/* A set of up to 64 things, one bit for each. */
#ifndef SOLVER_BITS_H
#define SOLVER_BITS_H

#include <stdint.h>

typedef uint64_t Bits;

enum {
    BITS_SIZE = 64
};

static inline Bits bit_at(int index)
{
    return (Bits)1 << index;
}

/* The lowest `count` bits, from 1 to 64. */
static inline Bits low_mask(int count)
{
    return ~(Bits)0 >> (BITS_SIZE - count);
}

/* Its index. The set must not be empty. */
static inline int lowest_bit(Bits bits)
{
    return __builtin_ctzll(bits);
}

/* Removes the lowest bit, which must exist, and returns its index. */
static inline int pop_lowest_bit(Bits *bits)
{
    const int index = lowest_bit(*bits);
    *bits &= *bits - 1;
    return index;
}

/* Written out, because the builtin is a slow call unless the build is for a known processor. */
static inline int bits_count(Bits bits)
{
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)((bits * 0x0101010101010101U) >> 56);
}

#endif
