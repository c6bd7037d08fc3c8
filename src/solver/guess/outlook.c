/* The weights here are fitted to played games. docs/solver.md says how. */
#include "solver/guess/outlook.h"

#include <math.h>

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

static void keep_lowest(Ranked *lowest, int count, Ranked offer)
{
    int place = count;
    for (; place > 0 && offer.value < lowest[place - 1].value - SHARE_EPSILON; place--) {
        if (place < count)
            lowest[place] = lowest[place - 1];
    }
    if (place < count)
        lowest[place] = offer;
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
    keep_lowest(survey->risks, RISKS, (Ranked){risk, cell});
    keep_lowest(survey->costs, COSTS, (Ranked){cost, cell});
    if (odds->facts[cell] == FACT_SAFE)
        keep_lowest(&survey->safe, 1, (Ranked){cost, cell});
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

static double value_of(const Survey *survey, const Odds *odds)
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
    Outlook outlook = {.value = value_of(&survey, odds)};
    const bool has_safe = survey.safe.cell != NO_CELL;
    const Ranked *best = has_safe ? &survey.safe : survey.costs;
    for (int i = 0; i < (has_safe ? 1 : COSTS) && best[i].cell != NO_CELL; i++)
        outlook.next[outlook.next_count++] = (NextMove){best[i].cell, odds->chance[best[i].cell]};
    return outlook;
}
