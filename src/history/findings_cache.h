/* What the solver thinks of each finished game, kept in a small file. If that file is missing,
 * damaged or out of date, the game is reviewed again. */
#ifndef HISTORY_FINDINGS_CACHE_H
#define HISTORY_FINDINGS_CACHE_H

#include "coach/findings.h"

/* False if the game cannot be read, or `progress` stops the work; otherwise the caller releases the
 * findings. The fewest clicks take longest to find, so they may be missing unless asked for. */
bool findings_cache_get(GameId id, bool with_fewest, Progress progress, Findings *findings);

/* The game's number of mistakes, or NOT_KNOWN. */
int findings_cache_mistakes(GameId id, Progress progress);

#endif
