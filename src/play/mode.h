/* The way a game is played: all that sets it apart, other than its Rules. A Mode of all zeros is
 * the ordinary game. Files, titles and statistics know a mode only by its words. */
#ifndef PLAY_MODE_H
#define PLAY_MODE_H

#include "core/level.h"
#include "solver/generate/grade.h"

#include <stdbool.h>

/* Where the layout came from. Each has a row in the table in mode.c. */
typedef enum {
    ORIGIN_RANDOM,
    ORIGIN_SEED,
    ORIGIN_BOARD,
    ORIGIN_DAILY,
    ORIGIN_RETRY,  /* copied from another game, to play again from one of its moves */
    ORIGIN_IMPORT, /* another program's recording */
    ORIGIN_CODE,
    ORIGIN_RACE,
    ORIGIN_COUNT
} Origin;

/* What the time of a win is good for. */
typedef enum {
    TIME_VOID,     /* nothing: the board was known, or the player had help */
    TIME_UNRANKED, /* the statistics */
    TIME_RANKED    /* the leaderboard too */
} TimeWorth;

typedef struct {
    const char *word;
    TimeWorth worth;     /* at best */
    const char *remark;  /* why it is unranked, in English */
    bool is_fixed;       /* the mines are placed before the game begins */
    bool is_shared;      /* several players get this board. It is named in titles and statistics. */
    const char *meaning; /* if it is set, the word is also an option that asks for such a game */
} OriginInfo;

typedef enum {
    GUESSES_LUCK,
    GUESSES_FAIR,  /* a forced guess is always safe */
    GUESSES_STRICT /* that, and a needless guess is always a mine */
} Guesses;

typedef struct {
    Origin origin;
    bool no_guess;
    Grade grade;     /* any other than GRADE_ANY needs `no_guess` */
    bool safe_start; /* the first click is safe, but need not be a blank. Never with `no_guess`. */
    Guesses guesses;
    bool is_later_try; /* at a shared board, whose mines the first try showed */
} Mode;

enum {
    GUESSES_COUNT = GUESSES_STRICT + 1,
    MODE_MAX_WORDS = 5,
    CATEGORY_COUNT = 2 * LEVEL_COUNT
};

/* Which list of the leaderboard a game belongs on. */
typedef struct {
    Level level;
    bool no_guess; /* the board can be finished by logic alone */
} Category;

/* An index from 0 to CATEGORY_COUNT - 1: each level's ordinary list, then its no-guess list. */
static inline int category_index(Category category)
{
    return 2 * (int)category.level + category.no_guess;
}

static inline Category category_from_index(int number)
{
    return (Category){(Level)(number / 2), number % 2 == 1};
}

typedef struct {
    int count;
    const char *at[MODE_MAX_WORDS];
} ModeWords;

extern const OriginInfo origins[ORIGIN_COUNT];
extern const char *const win_rule_names[2];    /* for each MsWinRule */
extern const char *const first_click_names[2]; /* for each value of `safe_start` */
extern const char *const grade_names[GRADE_COUNT];
extern const char *const guesses_names[GUESSES_COUNT];

/* False if no origin has this word. */
bool origin_from_word(const char *word, Origin *origin);

/* A word for each way in which the mode differs from the ordinary game, as in "deep" and "fair". */
ModeWords mode_words(Mode mode);

/* Changes the mode as one of those words says. False if it is no such word. */
bool mode_add_word(Mode *mode, const char *word);

/* The mode as titles and statistics show it. An origin that is not shared is left out. */
Mode mode_as_listed(Mode mode);

/* Whether a level and `no_guess` say all that is listed about a game of this mode. */
bool mode_is_plain(Mode mode);

/* Orders the modes as they are listed, the ordinary game first. Like strcmp, it returns 0 for equal
 * ones. */
int mode_compare(Mode a, Mode b);

#endif
