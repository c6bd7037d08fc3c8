#include "coach/findings.h"

#include "base/memory.h"
#include "coach/summary.h"
#include "solver/clicks/fewest.h"

#include <stdlib.h>

Findings findings_of(const Review *review)
{
    const int moves = review_length(review);
    Findings findings = {.moves = moves, .patterns = allocate((size_t)moves, sizeof(Pattern))};
    for (int i = 0; i < moves; i++)
        findings.patterns[i] = review_move(review, i)->pattern;
    if (review_measures(review).status == MS_LOST)
        findings.fatal = review_move(review, moves - 1)->judgement.verdict;
    findings.mistakes = review_mistakes(review);
    findings.fewest_clicks = review_fewest(review) ? review_fewest(review)->clicks : NOT_KNOWN;
    return findings;
}

void findings_release(Findings *findings)
{
    free(findings->patterns);
    *findings = (Findings){0};
}
