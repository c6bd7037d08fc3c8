/* What there is to practise: the player's own mistakes first, then the lessons not yet learnt. */
#ifndef HOST_SYLLABUS_H
#define HOST_SYLLABUS_H

#include "formats/lesson_text.h"
#include "store/practice.h"

enum {
    SYLLABUS_MAX = 16,
    RELIABLE_STREAK = 3 /* a mistake solved this often in a row is not asked again */
};

typedef struct {
    Exercise exercises[SYLLABUS_MAX];
    int count;
} Syllabus;

/* With nothing else to do, it is the whole course again. */
Syllabus syllabus_plan(const Practice *practice);

/* False if the exercise is no lesson. */
bool syllabus_lesson(Exercise exercise, Lesson *lesson);

#endif
