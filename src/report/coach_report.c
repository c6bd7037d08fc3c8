#include "report/coach_report.h"

#include "base/memory.h"
#include "formats/io/json.h"
#include "store/game_file.h"
#include "text/describe.h"
#include "text/explain.h"

#include <math.h>

/* Sentences */

static void describe_cause(const Advice *advice, AdviceText *text)
{
    const double actual = advice->actual;
    const double compared = advice->compared;
    switch (advice->cause) {
    case CAUSE_WASTED_CLICKS:
        text->name = say("Clicks that do nothing");
        text->evidence =
            say("Of your %.0f clicks in a game, %.0f change nothing.", compared, actual);
        text->remedy = tr("Click a number only when all its mines are flagged.");
        break;
    case CAUSE_EXTRA_CLICKS:
        text->name = say("More clicks than the board needs");
        text->evidence =
            say("You make %.0f useful clicks in a game, where %.0f would do.", actual, compared);
        text->remedy = tr("Set a flag only if the win needs it, or if it saves you clicks.");
        break;
    case CAUSE_PATTERN:
        text->name = say("Slow to see a pattern: %s", describe_pattern(advice->pattern));
        text->evidence = say("It takes you %.2f s, and a single number %.2f s.", actual, compared);
        text->remedy = tr("Practise it until you know it at a glance.");
        break;
    case CAUSE_DETOURS:
        text->name = say("The pointer wanders");
        text->evidence = say("It travels %.0f cells in a game, where straight lines take %.0f.",
                             actual, compared);
        text->remedy = tr("Find the next cell with your eyes, and then move straight to it.");
        break;
    case CAUSE_FAR_CLICKS:
        text->name = say("Long moves of the pointer");
        text->evidence =
            say("A far cell takes you %.2f s, and a near one %.2f s.", actual, compared);
        text->remedy = tr("Finish one area before you move to the next.");
        break;
    }
}

AdviceText describe_advice(const Advice *advice)
{
    AdviceText text = {
        .cost = say("%s s a game",
                    compose("%.*f", advice->seconds < 0.1 ? 2 : 1, advice->seconds).text)};
    describe_cause(advice, &text);
    return text;
}

Sentence describe_coached_games(Level level, int games)
{
    const Sentence name = describe_category((Category){level, false});
    if (games < MIN_COACHED_GAMES)
        return say("Too few games of %s so far: %d. The coach needs %d.", name.text, games,
                   MIN_COACHED_GAMES);
    return say("%s: where the time went in your last %d games", name.text, games);
}

const char *describe_no_advice(void)
{
    return tr("No habit stands out: nothing costs you much more time than it should.");
}

/* Clicking and pointing are practised where there is least to think about. */
Pattern advice_drill(const Advice *advice)
{
    return advice->cause == CAUSE_PATTERN ? advice->pattern : PATTERN_SINGLE;
}

const char *describe_trend(TrendKind trend)
{
    static const char *const words[] = {[TREND_STEADY] = N_("unclear"),
                                        [TREND_BETTER] = N_("improving"),
                                        [TREND_WORSE] = N_("worsening")};
    return tr(words[trend]);
}

/* Tables */

static const char *const loss_names[] = {[LOSS_FORCED_GUESS] = N_("Bad luck"),
                                         [LOSS_NEEDLESS_GUESS] = N_("A needless guess"),
                                         [LOSS_BLUNDER] = N_("A provable mine")};

static const char *const metric_names[] = {[METRIC_WINS] = N_("Games won"),
                                           [METRIC_MISTAKES] = N_("Lost to mistakes"),
                                           [METRIC_SPEED] = N_("Speed (3BV/s)"),
                                           [METRIC_EFFICIENCY] = N_("Efficiency")};

static const Assessment *assessment_in(const Table *table)
{
    return ((const CoachTable *)table)->assessment;
}

static Field metric_field(int metric, double value)
{
    return metric == METRIC_SPEED || isnan(value) ? decimal_field(value)
                                                  : text_field(compose("%.0f%%", 100 * value).text);
}

typedef enum {
    COLUMN_LOSS_NAME,
    COLUMN_LOSS_COUNT,
    COLUMN_METRIC_NAME,
    COLUMN_EARLIER,
    COLUMN_LATELY,
    COLUMN_TREND
} CoachColumn;

static Field field(const Table *table, int row, int column)
{
    const Assessment *assessment = assessment_in(table);
    switch ((CoachColumn)column) {
    case COLUMN_LOSS_NAME: return text_field(tr(loss_names[row]));
    case COLUMN_LOSS_COUNT: return count_field(assessment->losses[row]);
    case COLUMN_METRIC_NAME: return text_field(tr(metric_names[row]));
    case COLUMN_EARLIER: return metric_field(row, assessment->trends[row].earlier);
    case COLUMN_LATELY: return metric_field(row, assessment->trends[row].lately);
    case COLUMN_TREND: return text_field(describe_trend(assessment->trends[row].kind));
    }
    return (Field){0};
}

CoachTable loss_table(const Assessment *assessment)
{
    static const Column columns[] = {
        {COLUMN_LOSS_NAME, .heading = N_("Games lost to"), .width = 18, .is_left = true},
        {COLUMN_LOSS_COUNT, .width = 3},
    };
    return (CoachTable){{columns, COUNT_OF(columns), LOSS_COUNT, field, NULL}, assessment};
}

static RowStyle trend_style(const Table *table, int row)
{
    static const RowStyle styles[] = {
        [TREND_STEADY] = ROW_PLAIN, [TREND_BETTER] = ROW_GOOD, [TREND_WORSE] = ROW_BAD};
    return styles[assessment_in(table)->trends[row].kind];
}

CoachTable trend_table(const Assessment *assessment)
{
    static const Column columns[] = {
        {COLUMN_METRIC_NAME, .width = 18, .is_left = true},
        {COLUMN_EARLIER, .heading = N_("Earlier"), .width = 7},
        {COLUMN_LATELY, .heading = N_("Lately"), .width = 7},
        {COLUMN_TREND, .width = 9, .is_left = true, .is_optional = true},
    };
    return (CoachTable){{columns, COUNT_OF(columns), METRIC_COUNT, field, trend_style}, assessment};
}

/* The reports */

static void write_advice(const Coaching *coaching, int index, Buffer *out)
{
    const Advice *advice = &coaching->assessment.advice[index];
    const AdviceText text = describe_advice(advice);
    buffer_format(out, "\n%d. %s (%s, %s)\n   %s\n   %s\n", index + 1, text.name.text,
                  text.cost.text, describe_trend(advice->trend), text.evidence.text, text.remedy);
    const GameId id = coaching->examples[index];
    Path path;
    if (game_file_final_path(id, &path, NULL))
        buffer_format(out, "   %s minesweeper replay %s\n",
                      say("See move %d of:", advice->move + 1).text, path.text);
    buffer_format(out, "   %s minesweeper drill %s\n", tr("Practise with:"),
                  pattern_name(advice_drill(advice)));
}

void coach_report_text(const Coaching *coaching, Buffer *out)
{
    const Assessment *assessment = &coaching->assessment;
    buffer_format(out, "%s\n", describe_coached_games(coaching->level, assessment->games).text);
    if (coaching->omits_imported)
        buffer_format(out, "%s minesweeper coach --imported\n", tr("For imported games:"));
    if (assessment->games < MIN_COACHED_GAMES)
        return;
    if (assessment->advice_count == 0)
        buffer_format(out, "\n%s\n", describe_no_advice());
    for (int i = 0; i < assessment->advice_count; i++)
        write_advice(coaching, i, out);
    const CoachTable tables[] = {loss_table(assessment), trend_table(assessment)};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        buffer_add_char(out, '\n');
        table_write_text(&tables[i].table, out);
    }
}

static void write_json_advice(const Coaching *coaching, int index, Buffer *out)
{
    static const char *const causes[] = {
        [CAUSE_WASTED_CLICKS] = "wasted-clicks",
        [CAUSE_EXTRA_CLICKS] = "extra-clicks",
        [CAUSE_PATTERN] = "pattern",
        [CAUSE_DETOURS] = "pointer",
        [CAUSE_FAR_CLICKS] = "pointer",
    };
    static const char *const trends[] = {
        [TREND_STEADY] = "steady", [TREND_BETTER] = "better", [TREND_WORSE] = "worse"};
    const Advice *advice = &coaching->assessment.advice[index];
    json_open(out, '{');
    json_string(json_key(out, "cause"), causes[advice->cause]);
    if (advice->cause == CAUSE_PATTERN)
        json_string(json_key(out, "pattern"), pattern_name(advice->pattern));
    else
        json_null(json_key(out, "pattern"));
    json_decimal(json_key(out, "seconds"), advice->seconds);
    json_string(json_key(out, "trend"), trends[advice->trend]);
    json_string(json_key(out, "game"), coaching->examples[index].text);
    json_int(json_key(out, "move"), advice->move + 1);
    json_close(out, '}');
}

static void write_json_patterns(const Assessment *assessment, Buffer *out)
{
    json_open(out, '[');
    for (int pattern = PATTERN_SINGLE; pattern < PATTERN_COUNT; pattern++) {
        if (assessment->patterns[pattern].seen == 0)
            continue;
        json_open(out, '{');
        json_string(json_key(out, "pattern"), pattern_name((Pattern)pattern));
        json_int(json_key(out, "seen"), assessment->patterns[pattern].seen);
        json_decimal(json_key(out, "median_seconds"), assessment->patterns[pattern].median);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void coach_report_json(const Coaching *coaching, Buffer *out)
{
    const Assessment *assessment = &coaching->assessment;
    json_open(out, '{');
    json_string(json_key(out, "level"), level_name(coaching->level));
    json_int(json_key(out, "games"), assessment->games);
    json_open(json_key(out, "advice"), '[');
    for (int i = 0; i < assessment->advice_count; i++)
        write_json_advice(coaching, i, out);
    json_close(out, ']');
    write_json_patterns(assessment, json_key(out, "patterns"));
    json_open(json_key(out, "losses"), '{');
    json_int(json_key(out, "forced_guess"), assessment->losses[LOSS_FORCED_GUESS]);
    json_int(json_key(out, "needless_guess"), assessment->losses[LOSS_NEEDLESS_GUESS]);
    json_int(json_key(out, "blunder"), assessment->losses[LOSS_BLUNDER]);
    buffer_add(out, "}}\n");
}
