/* The figures by which players compare games, each with its name and its meaning. */
#ifndef REPORT_FIGURES_H
#define REPORT_FIGURES_H

#include "coach/review.h"
#include "report/table.h"

enum {
    LEADING_FIGURES = 3 /* the first rows, which say most about this game */
};

typedef struct {
    Table table;
    const Review *review;
} FigureTable;

FigureTable figure_table(const Review *review);

/* The leading figures on one line. */
Sentence describe_leading_figures(const Review *review);

#endif
