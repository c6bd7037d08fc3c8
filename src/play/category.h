/* Which list of the leaderboard a game belongs on. */
#ifndef PLAY_CATEGORY_H
#define PLAY_CATEGORY_H

#include "core/level.h"

typedef struct {
    Level level;
    bool no_guess;
} Category;

enum {
    CATEGORY_COUNT = 2 * LEVEL_COUNT
};

/* Numbered from 0, a level's ordinary boards just before its no-guess ones. */
static inline int category_number(Category category)
{
    return 2 * (int)category.level + category.no_guess;
}

static inline Category category_numbered(int number)
{
    return (Category){(Level)(number / 2), number % 2 == 1};
}

#endif
