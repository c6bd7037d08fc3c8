/* All that lists and the coach need from the solver about one game. It is slow to find, and small
 * to keep.
 */
#ifndef COACH_FINDINGS_H
#define COACH_FINDINGS_H

#include "coach/review.h"

typedef struct {
    int mistakes;
    int fewest_clicks; /* NOT_KNOWN if the review did not look for them */
    Verdict fatal;     /* on the move that lost the game; VERDICT_NONE if none did */
    int moves;         /* as many as the game's review has */
    Pattern *patterns; /* one for each move */
} Findings;

Findings findings_of(const Review *review);
void findings_release(Findings *findings);

#endif
