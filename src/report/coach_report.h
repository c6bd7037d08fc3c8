/* The coach's assessment in words, as tables and as JSON. */
#ifndef REPORT_COACH_REPORT_H
#define REPORT_COACH_REPORT_H

#include "history/coaching.h"
#include "report/table.h"

typedef struct {
    Sentence cost; /* as in "3.1 s a game" */
    Sentence name; /* of the habit */
    Sentence evidence;
    const char *remedy;
} AdviceText;

AdviceText describe_advice(const Advice *advice);

/* Which games were looked at, or that they are too few. */
Sentence describe_coached_games(Level level, int games);

/* To say in place of advice, when there were enough games. */
const char *describe_no_advice(void);

/* The pattern to practise for this advice. */
Pattern advice_drill(const Advice *advice);

const char *describe_trend(TrendKind trend);

typedef struct {
    Table table;
    const Assessment *assessment;
} CoachTable;

/* How games were lost, and what has changed lately. */
CoachTable loss_table(const Assessment *assessment);
CoachTable trend_table(const Assessment *assessment);

void coach_report_text(const Coaching *coaching, Buffer *out);
void coach_report_json(const Coaching *coaching, Buffer *out);

#endif
