#include "report/budget_report.h"

#include "base/memory.h"
#include "formats/io/json.h"
#include "text/describe.h"
#include "text/width.h"

#include <math.h>
#include <string.h>

enum {
    SLOW_PACES = 3
};

static const double least_shown = 0.005; /* seconds */
static const double least_delay = 0.05;

static const struct {
    const char *word;
    const char *name;
    const char *meaning;
} texts[PART_COUNT] = {
    [PART_RUN] = {"run", N_("runs"), N_("near cells that were already clear")},
    [PART_READ] = {"read", N_("reading"), N_("cells that the last number decided")},
    [PART_FLAG] = {"flag", N_("flags"), N_("flags that served a purpose")},
    [PART_TRAVEL] = {"travel", N_("travel"), N_("moves 4 or more cells away")},
    [PART_PATTERN] = {"pattern", N_("patterns"), N_("moves that needed several numbers")},
    [PART_GUESS] = {"guess", N_("guesses"), N_("moves that were not sure")},
    [PART_STALL] = {"stall", N_("stalls"), N_("long pauses before an easy move")},
    [PART_POINTER] = {"pointer", N_("pointer"), N_("leaving work behind, and detours")},
    [PART_EXTRA_CLICKS] = {"extra-clicks", N_("extra clicks"), N_("marks that saved no click")},
    [PART_WASTED_CLICKS] = {"wasted-clicks", N_("wasted clicks"),
                            N_("clicks that changed nothing")},
};

const char *part_word(Part part)
{
    return texts[part].word;
}

const char *describe_part(Part part)
{
    return tr(texts[part].name);
}

/* The bar */

Sentence budget_bar_part(const Budget *budget, Part part, double seconds, int width)
{
    double before = 0;
    for (Part earlier = 0; earlier < part; earlier++)
        before += budget->seconds[earlier];
    const double scale = seconds > 0 ? (width - 1) / seconds : 0;
    const int columns =
        (int)(lround((before + budget->seconds[part]) * scale) - lround(before * scale));
    const char *name = describe_part(part);
    const int shown = text_width(name) < columns ? (int)strlen(name) : utf8_length((uint8_t)*name);
    return text_fit(compose("|%.*s", shown, name).text, columns);
}

void budget_write_bar(const Budget *budget, double seconds, int width, Buffer *out)
{
    for (Part part = 0; part < PART_COUNT; part++)
        buffer_add(out, budget_bar_part(budget, part, seconds, width).text);
    buffer_add(out, "|\n");
}

/* The table */

typedef enum {
    COLUMN_NAME,
    COLUMN_SECONDS,
    COLUMN_REFERENCE,
    COLUMN_GAP,
    COLUMN_MEANING
} BudgetColumn;

static Field field(const Table *table, int row, int column)
{
    const BudgetTable *self = (const BudgetTable *)table;
    const Part part = self->parts[row];
    const double gap = self->budget.seconds[part] - self->reference.seconds[part];
    switch ((BudgetColumn)column) {
    case COLUMN_NAME: return text_field(describe_part(part));
    case COLUMN_SECONDS: return decimal_field(self->budget.seconds[part]);
    case COLUMN_REFERENCE: return decimal_field(self->reference.seconds[part]);
    case COLUMN_GAP: return text_field(compose("%+.2f", fabs(gap) < least_shown ? 0 : gap).text);
    case COLUMN_MEANING: return text_field(tr(texts[part].meaning));
    }
    return (Field){0};
}

static RowStyle style(const Table *table, int row)
{
    return ((const BudgetTable *)table)->parts[row] >= PART_STALL ? ROW_STRONG : ROW_PLAIN;
}

BudgetTable budget_table(const Budget *budget, const Budget *reference)
{
    static const Column columns[] = {
        {COLUMN_NAME, .heading = N_("Time for"), .width = 13, .is_left = true},
        {COLUMN_SECONDS, .heading = N_("Seconds"), .width = 8},
        {COLUMN_REFERENCE, .heading = N_("Compared"), .width = 9},
        {COLUMN_GAP, .heading = N_("Gap"), .width = 7},
        {COLUMN_MEANING, .width = 34, .is_left = true, .is_optional = true},
    };
    BudgetTable table = {{columns, COUNT_OF(columns), 0, field, style,
                          .hidden = reference ? 0 : 1U << COLUMN_REFERENCE | 1U << COLUMN_GAP},
                         .budget = *budget,
                         .reference = reference ? *reference : *budget};
    for (Part part = 0; part < PART_COUNT; part++) {
        if (fmax(budget->seconds[part], table.reference.seconds[part]) >= least_shown)
            table.parts[table.table.length++] = part;
    }
    return table;
}

void budget_write_json(const Budget *budget, const Budget *reference, Buffer *out)
{
    json_open(out, '[');
    for (Part part = 0; part < PART_COUNT; part++) {
        json_open(out, '{');
        json_string(json_key(out, "part"), part_word(part));
        json_decimal(json_key(out, "seconds"), budget->seconds[part]);
        if (reference)
            json_decimal(json_key(out, "reference_seconds"), reference->seconds[part]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

Sentence describe_delay(const Review *review, Pace pace, int index)
{
    const Charge charge = charge_of(review, pace, index);
    const double seconds = (double)charge.delay / MILLIS_PER_SECOND;
    const Grid grid = record_setup(review_record(review))->rules.grid;
    switch (seconds < least_delay ? DELAY_NONE : charge.delay_kind) {
    case DELAY_STALL: return say("A stall: %.1f s more than usual.", seconds);
    case DELAY_JUMP:
        return say("A jump away from the safe cell %s: %.1f s more than usual.",
                   describe_cell(grid, review_move(review, index)->left_behind).text, seconds);
    case DELAY_DETOUR: return say("A detour of the pointer: %.1f s more than usual.", seconds);
    case DELAY_NONE: break;
    }
    return (Sentence){""};
}

Sentence describe_pause(const Review *review, Pace pace, int index)
{
    const Sentence delay = describe_delay(review, pace, index);
    const double pause = (double)review_move(review, index)->hesitation;
    const double usual = pace.near + (double)charge_of(review, pace, index).travel;
    if (delay.text[0] || pause <= SLOW_PACES * pace.near || pause <= usual)
        return delay;
    return say("It took %.1f s; an ordinary move takes %.1f s.", pause / MILLIS_PER_SECOND,
               usual / MILLIS_PER_SECOND);
}
