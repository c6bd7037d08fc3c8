/* What there is to practise, and the rounds that are made of it. */
#ifndef HOST_DRILL_PLAN_H
#define HOST_DRILL_PLAN_H

#include "core/rng.h"
#include "formats/own/lesson_text.h"
#include "report/table.h"
#include "solver/explain/pattern.h"
#include "store/practice.h"

enum {
    DRILL_PLAN_MAX = 48,
    RELIABLE_STREAK = 3, /* a mistake solved this often in a row is not asked again */
    NO_LESSON = -1
};

typedef struct {
    Exercise exercises[DRILL_PLAN_MAX];
    int count;
    Pattern pattern; /* of every exercise; PATTERN_NONE in a mixed round */
} DrillPlan;

/* With PATTERN_NONE, a new player gets the course and then their mistakes. Anyone else gets their
 * mistakes, the cases that went wrong or slowly, and the rest of the course or else new cases.
 * Stalls count as mistakes here, and a round of PATTERN_SINGLE begins with them. */
DrillPlan drill_plan_make(const Practice *practice, Pattern pattern, Rng *rng);

/* The list to choose from: each lesson, a mixed round, and each pattern. Rows count from 0. */
typedef struct {
    Table table;
    const Practice *practice;
} DrillTable;

DrillTable drill_table(const Practice *practice);
int drill_list_length(void);
DrillPlan drill_plan_of_row(const Practice *practice, int row, Rng *rng);

/* Lessons count from 0, in the order of the course. */
int lesson_count(void);
Lesson lesson_at(int index);

/* An exercise is a lesson, a case of a pattern, or else a mistake. */
int exercise_lesson(Exercise exercise);      /* or NO_LESSON */
Pattern exercise_pattern(Exercise exercise); /* or PATTERN_NONE */

/* The name under which a pattern's cases are stored. */
GameId source_of_cases(Pattern pattern);

#endif
