/* The statistics as a table, as text with small charts, and as JSON. */
#ifndef REPORT_STATS_REPORT_H
#define REPORT_STATS_REPORT_H

#include "history/stats.h"
#include "report/table.h"

typedef struct {
    Table table;
    const LevelStats *rows;
} StatsTable;

StatsTable stats_table(const Stats *stats);

/* The chart is in ASCII if that is asked for, or if the locale has no UTF-8. */
void stats_report_text(const Stats *stats, bool ascii, Buffer *out);
void stats_report_json(const Stats *stats, Buffer *out);

#endif
