#include "text/score_table.h"

#include "text/width.h"

static Sentence lay_out(const char *rank, const char *name, const char *time, const char *date)
{
    return compose("%s  %s  %s  %s", text_pad_left(rank, 4).text, text_fit(name, 24).text,
                   text_pad_left(time, 11).text, text_fit(date, 10).text);
}

Sentence score_table_heading(void)
{
    return lay_out(tr("Rank"), tr("Name"), tr("Time"), tr("Date"));
}

Sentence score_table_row(int rank, const Score *score)
{
    return lay_out(compose("%d", rank).text, score->name.text,
                   compose("%s s", seconds_from_millis(score->time).text).text,
                   compose("%.10s", score->date.text).text);
}
