/* What the command line asks of new games, and the making of their records. */
#ifndef HOST_LAUNCH_H
#define HOST_LAUNCH_H

#include "play/record.h"
#include "play/settings.h"

typedef struct {
    bool overrides_win;
    MsWinRule win;

    /* The rest is about the first game only. */
    bool starts_at_once;
    Rules rules;
    Origin origin;
    uint64_t seed;        /* ORIGIN_SEED */
    const Layout *layout; /* ORIGIN_BOARD */
} Launch;

/* The rules that a level would be played under. */
Rules launch_rules_for(const Launch *launch, Rules level);

/* The empty record of a new game. */
Record *launch_next_game(const Launch *launch, const Settings *settings, Rules level);

/* For when a game has begun, be it new, resumed or retried. */
void launch_forget_first_game(Launch *launch);

#endif
