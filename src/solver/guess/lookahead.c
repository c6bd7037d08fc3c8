#include "solver/guess/strategies.h"

#include <math.h>

/* Judging one position */

/* The weights here are fitted to played games. docs/solver.md says how. */

enum {
    RISKS = 5,
    COSTS = MAX_NEXT_MOVES
};

static const double risk_weights[RISKS] = {0.185, 0.126, 0.163, 0.05, 0.075};
static const double cost_weights[COSTS] = {0.49, 0.14};
static const double doubt_weight = 0.018;

/* A next move's cost is its risk, less these bonuses for a number that will be easy to use. */
static const double clear_interior_bonus = 0.09; /* if no interior neighbour is a mine */
static const double clear_all_bonus = 0.03;      /* and if no undecided neighbour at all is one */

static const double max_risk = 0.5; /* stands in for a next move that does not exist */
static const double max_doubt = 3;  /* a greater change counts as this much */

typedef struct {
    double value;
    Cell cell;
} Ranked;

enum {
    LOWEST_FIRST = -1,
    HIGHEST_FIRST = 1
};

/* What the next moves are like. They are the covered cells that are not dead. */
typedef struct {
    Ranked risks[RISKS]; /* the lowest, in order */
    Ranked costs[COSTS]; /* likewise */
    Ranked safe;         /* the safe one with the lowest cost */
    double doubt_removed;
} Survey;

/* 0 for a cell that is decided, and highest at an even chance. */
static double doubt_of(double risk)
{
    return risk * (1 - risk);
}

/* Puts the offer in its place in the list, which loses its last entry. Ties go to the earlier. */
static void keep_best(Ranked *list, int count, int order, Ranked offer)
{
    for (int at = count - 1;
         at >= 0 && order * offer.value > order * list[at].value + SHARE_EPSILON; at--) {
        if (at + 1 < count)
            list[at + 1] = list[at];
        list[at] = offer;
    }
}

/* Treats the neighbours as independent, which is only roughly true. */
static double cost_of(const GuessContext *context, const Odds *odds, Cell cell)
{
    const Neighbours *around = &context->around[cell];
    double clear_interior = 1;
    double clear_all = 1;
    for (int i = 0; i < around->count; i++) {
        const Cell beside = around->cells[i];
        const double safety = odds->facts[beside] == FACT_NONE ? 1 - odds->chance[beside] : 1;
        clear_all *= safety;
        clear_interior *= context->is_interior[beside] ? safety : 1;
    }
    return odds->chance[cell] - clear_interior_bonus * clear_interior - clear_all_bonus * clear_all;
}

static void survey_cell(Survey *survey, const GuessContext *context, const Odds *odds, Cell cell)
{
    const double risk = odds->chance[cell];
    survey->doubt_removed += doubt_of(context->odds->chance[cell]) - doubt_of(risk);
    const bool is_low_risk = risk < survey->risks[RISKS - 1].value - SHARE_EPSILON;
    const double cost_to_beat = survey->costs[COSTS - 1].value;
    if (odds->facts[cell] == FACT_OPEN ||
        (!is_low_risk && risk - clear_interior_bonus - clear_all_bonus >= cost_to_beat))
        return;
    const double cost = cost_of(context, odds, cell);
    if ((!is_low_risk && cost >= cost_to_beat) || guess_context_is_dead(context, odds->facts, cell))
        return;
    keep_best(survey->risks, RISKS, LOWEST_FIRST, (Ranked){risk, cell});
    keep_best(survey->costs, COSTS, LOWEST_FIRST, (Ranked){cost, cell});
    if (odds->facts[cell] == FACT_SAFE)
        keep_best(&survey->safe, 1, LOWEST_FIRST, (Ranked){cost, cell});
}

/* Remote cells are all alike, except those that the path has come to. */
static Survey survey_cells(const GuessContext *context, MovePath path, const Odds *odds)
{
    const Ranked none = {max_risk, NO_CELL};
    Survey survey = {{none, none, none, none, none}, {none, none}, none, 0};
    for (int move = 0; move < path.count; move++) {
        const Neighbours *around = &context->around[path.cells[move]];
        for (int i = 0; i <= around->count; i++) {
            const Cell cell = i < around->count ? around->cells[i] : path.cells[move];
            if (context->is_remote[cell] &&
                (move == 0 || !grid_touches(context->grid, cell, path.cells[0])))
                survey_cell(&survey, context, odds, cell);
        }
    }
    for (int i = 0; i < context->nearby_count; i++)
        survey_cell(&survey, context, odds, context->nearby[i]);
    return survey;
}

static double survey_value(const Survey *survey, const Odds *odds)
{
    const double blind_chance = weight_ratio(weight_of(1), odds->layouts);
    if (survey->risks[0].cell == NO_CELL && blind_chance > 0.1) /* little is left to learn */
        return blind_chance * GOOD_OUTLOOK;
    double value = 1 + doubt_weight * fmin(fmax(survey->doubt_removed, -max_doubt), max_doubt);
    for (int i = 0; i < RISKS; i++)
        value -= risk_weights[i] * survey->risks[i].value;
    for (int i = 0; i < COSTS; i++)
        value -= cost_weights[i] * survey->costs[i].value;
    return value;
}

Outlook outlook_after(const GuessContext *context, MovePath path, const Odds *odds)
{
    const Survey survey = survey_cells(context, path, odds);
    Outlook outlook = {.value = survey_value(&survey, odds)};
    const bool has_safe = survey.safe.cell != NO_CELL;
    const Ranked *best = has_safe ? &survey.safe : survey.costs;
    for (int i = 0; i < (has_safe ? 1 : COSTS) && best[i].cell != NO_CELL; i++)
        outlook.next[outlook.next_count++] = (NextMove){best[i].cell, odds->chance[best[i].cell]};
    return outlook;
}

/* Looking ahead */

enum {
    MAX_CANDIDATES = 24,
    MAX_INTERIOR_CANDIDATES = 8,
    MAX_FINALISTS = 4
};

static const double doomed_weight = 0.68; /* how much of a cell's doomed share is ignored */

/* A candidate must score at least this fraction of the best candidate's score. */
static const double min_relative_score = 0.88;

/* Finalists are the best candidates after one move. They are searched one move deeper. */
static const double finalist_margin = 0.012;   /* how far behind the best they may be */
static const double min_deepened_share = 0.02; /* rarer numbers are not searched deeper */
static const double deeper_weight = 0.78;      /* how much the deeper value counts */

/* The best `limit` of the cells offered, best first. Ties go to the earlier offer. */
typedef struct {
    int limit;
    int count;
    Ranked at[MAX_CANDIDATES];
} Shortlist;

static void shortlist_offer(Shortlist *list, Cell cell, double score)
{
    if (list->count < list->limit)
        list->at[list->count++] = (Ranked){-INFINITY, NO_CELL};
    keep_best(list->at, list->count, HIGHEST_FIRST, (Ranked){score, cell});
}

/* Choosing candidates */

/* Interior cells are equally safe, but one with few undecided neighbours is more likely to decide
 * them. Of the cells with only interior around them, one corner, one edge and one middle is
 * enough. */
static Shortlist shortlist_interior(const GuessContext *context)
{
    Shortlist list = {.limit = MAX_INTERIOR_CANDIDATES};
    bool is_kind_seen[MAX_NEIGHBOURS + 1] = {false};
    for (int i = 0; i < context->undecided_count; i++) {
        const Cell cell = context->undecided[i];
        if (!context->is_interior[cell])
            continue;
        const Neighbours *around = &context->around[cell];
        if (context->is_remote[cell] && is_kind_seen[around->count])
            continue;
        int interior = 0;
        double frontier_mines = 0;
        for (int n = 0; n < around->count; n++) {
            if (context->is_interior[around->cells[n]])
                interior++;
            else if (guess_context_is_undecided(context, around->cells[n]))
                frontier_mines += context->odds->chance[around->cells[n]];
        }
        if (interior == around->count && is_kind_seen[interior])
            continue;
        is_kind_seen[interior] |= interior == around->count;
        shortlist_offer(&list, cell, -(interior + frontier_mines));
    }
    return list;
}

static double safety_of(const GuessContext *context, Cell cell)
{
    return 1 - context->odds->chance[cell];
}

static void offer_unless_dead(Shortlist *list, const GuessContext *context, Cell cell)
{
    const double score = safety_of(context, cell) + doomed_weight * context->doomed[cell];
    if (!guess_context_is_dead(context, context->odds->facts, cell))
        shortlist_offer(list, cell, score);
}

/* Ranks the cells that are not dead by their chance of being safe, plus a bonus for the part of
 * their risk that a 50/50 would have cost anyway. */
static Shortlist shortlist_candidates(const GuessContext *context)
{
    Shortlist list = {.limit = MAX_CANDIDATES};
    const Shortlist interior = shortlist_interior(context);
    for (int i = 0; i < interior.count; i++)
        offer_unless_dead(&list, context, interior.at[i].cell);
    for (int i = 0; i < context->undecided_count; i++) {
        if (!context->is_interior[context->undecided[i]])
            offer_unless_dead(&list, context, context->undecided[i]);
    }
    while (list.count > 1 && list.at[list.count - 1].value < list.at[0].value * min_relative_score)
        list.count--;
    return list;
}

static Cell safest_cell(const GuessContext *context)
{
    Shortlist list = {.limit = 1};
    for (int i = 0; i < context->undecided_count; i++)
        shortlist_offer(&list, context->undecided[i], safety_of(context, context->undecided[i]));
    return list.at[0].cell;
}

/* Scoring them */

static double deeper_value(GuessContext *context, MovePath path, Outlook outlook, double share);

/* Opens `cell` after `path`; it is safe in `share` of all layouts. Sums the values of the numbers
 * that it may show, each weighted by its share. The sum starts as if every number were good and is
 * then corrected, so it can stop once `to_beat` is out of reach. */
static double sum_over_numbers(GuessContext *context, MovePath path, Cell cell, double share,
                               bool is_deep, double to_beat)
{
    path.cells[path.count++] = cell;
    double sum = share * GOOD_OUTLOOK;
    for (int number = guess_context_mines_beside(context, cell);
         number <= MAX_NEIGHBOURS && share > SHARE_EPSILON && sum > to_beat; number++) {
        context->position->cells[cell] = (SeenCell)number;
        const WhatIf what_if = guess_context_what_if(context);
        if (what_if.share == 0)
            continue;
        const Outlook outlook = outlook_after(context, path, &what_if.odds);
        const double value =
            is_deep ? deeper_value(context, path, outlook, what_if.share) : outlook.value;
        sum += what_if.share * (value - GOOD_OUTLOOK);
        share -= what_if.share;
    }
    context->position->cells[cell] = SEEN_COVERED;
    return sum;
}

/* Mixes the outlook with the value of the best next move. */
static double deeper_value(GuessContext *context, MovePath path, Outlook outlook, double share)
{
    if (outlook.next_count == 0 || share < min_deepened_share)
        return outlook.value;
    double best = 0;
    for (int i = 0; i < outlook.next_count; i++) {
        const NextMove next = outlook.next[i];
        best = fmax(
            best, sum_over_numbers(context, path, next.cell, share * (1 - next.risk), false, best));
    }
    return outlook.value + deeper_weight * (best / share - outlook.value);
}

/* Scores the candidates again, and keeps the best of them, as far as the what-ifs last. */
static Shortlist rescore(GuessContext *context, const Shortlist *list, bool is_deep)
{
    const double margin = is_deep ? 0 : finalist_margin;
    Shortlist best = {.limit = MAX_FINALISTS};
    for (int i = 0; i < list->count; i++) {
        const Cell cell = list->at[i].cell;
        const double bonus = doomed_weight * context->doomed[cell];
        const double to_beat = best.count > 0 ? best.at[0].value - margin : 0;
        const double score =
            bonus + sum_over_numbers(context, (MovePath){0}, cell, safety_of(context, cell),
                                     is_deep, to_beat - bonus);
        if (guess_context_gave_up(context))
            break;
        shortlist_offer(&best, cell, score);
    }
    while (best.count > 1 && best.at[best.count - 1].value <= best.at[0].value - margin)
        best.count--;
    return best.count > 0 ? best : *list;
}

Cell lookahead_best_guess(GuessContext *context)
{
    Shortlist list = shortlist_candidates(context);
    if (list.count > 1)
        list = rescore(context, &list, false);
    if (list.count > 1)
        list = rescore(context, &list, true);
    return list.count > 0 ? list.at[0].cell : safest_cell(context);
}
