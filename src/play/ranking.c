#include "play/ranking.h"

#include "base/phrase.h"

#include <string.h>

typedef enum {
    BY_GUESSES,
    BY_LOGIC,
    BY_LEVEL,
    BY_WIN_RULE,
    BY_REVIEW,
    BY_PAUSE,
    BY_HINT,
    REASON_COUNT
} UnrankedBy;

/* The reasons that a game has besides its origin. Each mode has its own row in the statistics, so a
 * time from a kinder mode still means something there. */
static const Ranking reasons[REASON_COUNT] = {
    [BY_GUESSES] = {TIME_UNRANKED, "guesses", N_("unranked: mines may move")},
    [BY_LOGIC] = {TIME_UNRANKED, "logic", N_("unranked: graded board")},
    [BY_LEVEL] = {TIME_UNRANKED, "level", N_("unranked: custom size")},
    [BY_WIN_RULE] = {TIME_VOID, "win-rule", N_("unranked: other win rule")},
    [BY_REVIEW] = {TIME_VOID, "review", N_("unranked: board seen elsewhere")},
    [BY_PAUSE] = {TIME_VOID, "pause", N_("unranked: paused in line mode")},
    [BY_HINT] = {TIME_VOID, "help", N_("unranked: hint or odds used")},
};

Ranking ranking_of(GameKind kind)
{
    const bool is_standard = level_is_ranked(kind.rules.level);
    const bool applies[REASON_COUNT] = {
        [BY_GUESSES] = kind.mode.guesses != GUESSES_LUCK,
        [BY_LOGIC] = kind.mode.grade != GRADE_ANY,
        [BY_LEVEL] = !is_standard,
        [BY_WIN_RULE] = is_standard && kind.rules.win != level_rules(kind.rules.level).win,
        [BY_REVIEW] = kind.help & HELP_REVIEW,
        [BY_PAUSE] = kind.help & HELP_PAUSE,
        [BY_HINT] = kind.help & HELP_HINT,
    };
    const OriginInfo *origin = &origins[kind.mode.origin];
    Ranking ranking = {origin->worth, origin->remark ? origin->word : "ranked", origin->remark};
    for (int i = 0; i < REASON_COUNT; i++) {
        if (applies[i] && reasons[i].worth < ranking.worth)
            ranking = (Ranking){reasons[i].worth, ranking.remark ? ranking.word : reasons[i].word,
                                reasons[i].remark};
    }
    return ranking;
}

void ranking_apply_word(GameKind *kind, const char *word)
{
    origin_from_word(word, &kind->mode.origin);
    if (strcmp(word, reasons[BY_REVIEW].word) == 0)
        kind->help = HELP_REVIEW;
    if (strcmp(word, reasons[BY_PAUSE].word) == 0)
        kind->help = HELP_PAUSE;
    if (strcmp(word, reasons[BY_HINT].word) == 0)
        kind->help = HELP_HINT;
}
