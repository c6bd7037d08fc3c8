/* Keeping integers within limits. */
#ifndef BASE_BOUNDS_H
#define BASE_BOUNDS_H

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline int most(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the limits cross. */
static inline int clamp(int value, int low, int high)
{
    return most(low, least(value, high));
}

#endif
