/* Whether the time of a win counts. Nothing else decides this. */
#ifndef PLAY_RANKING_H
#define PLAY_RANKING_H

#include "play/mode.h"

/* The ways in which a player can have had help. They are bits of a set. */
typedef enum {
    HELP_NONE = 0,
    HELP_HINT = 1,   /* a hint or the odds */
    HELP_REVIEW = 2, /* the mines could be seen in another place before the game ended */
    HELP_PAUSE = 4   /* the clock was stopped while the board could be seen */
} Help;

/* All that the ranking of a game depends on. */
typedef struct {
    Rules rules;
    Mode mode;
    unsigned help; /* a set of Help */
} GameKind;

typedef struct {
    TimeWorth worth;    /* the lowest that any of the reasons allows */
    const char *word;   /* for files: "ranked", or the first reason why not */
    const char *remark; /* for the player, in English: the reason that costs most; or NULL */
} Ranking;

Ranking ranking_of(GameKind kind);

/* Puts into `kind` what a Ranking's word says, and its rules and listed mode do not. */
void ranking_apply_word(GameKind *kind, const char *word);

#endif
