#include "report/review_report.h"

#include "base/memory.h"
#include "coach/playback.h"
#include "formats/boards/board_code.h"
#include "formats/io/json.h"
#include "report/budget_report.h"
#include "report/figures.h"
#include "text/describe.h"
#include "text/explain.h"

#include <math.h>

enum {
    HESITATIONS_LISTED = 3
};

/* Sentences */

/* The word for a move in the dialogue and in JSON. */
static const char *move_word(Move move)
{
    if (move_is_mark(move))
        return "mark";
    return move.kind == MOVE_CLICK ? "click" : "chord";
}

/* As in "click 3,4". */
static Sentence describe_action(Grid grid, Move move)
{
    return compose("%s %s", move_word(move), describe_cell(grid, move.cell).text);
}

static Grid grid_of(const Review *review)
{
    return record_setup(review_record(review))->rules.grid;
}

Sentence describe_measures(Measures measures)
{
    const Sentence bbbv = measures.solved_bbbv == measures.bbbv
                              ? compose("%d", measures.bbbv)
                              : compose("%d/%d", measures.solved_bbbv, measures.bbbv);
    const Sentence speed =
        measures.time > 0 ? compose("%.2f", measures_speed(measures)) : compose("-");
    return say("Time %s s   3BV %s   3BV/s %s   Clicks %d   Efficiency %d%%",
               seconds_from_millis(measures.time).text, bbbv.text, speed.text,
               measures_clicks(measures), measures_efficiency(measures));
}

Sentence describe_fewest(const Fewest *fewest)
{
    if (fewest->is_exact)
        return say("Fewest clicks that open every safe cell: %d.", fewest->clicks);
    return say("Fewest clicks found that open every safe cell: %d. Fewer may be possible.",
               fewest->clicks);
}

Sentence describe_fewest_move(const Fewest *fewest, Grid grid, int index)
{
    const Sentence action = describe_action(grid, fewest->moves[index]);
    return say("Move %d of %d: %s", index + 1, fewest->clicks, action.text);
}

const char *result_word(MsStatus status)
{
    static const char *const words[] = {
        [MS_PLAYING] = N_("unfinished"), [MS_WON] = N_("won"), [MS_LOST] = N_("lost")};
    return words[status];
}

const char *describe_result(MsStatus status)
{
    return tr(result_word(status));
}

Sentence describe_game(const Review *review)
{
    const Record *record = review_record(review);
    const GameSetup *setup = record_setup(record);
    const Sentence board = say(
        setup->rules.mines == 1 ? N_("%s, %d x %d, %d mine: %s") : N_("%s, %d x %d, %d mines: %s"),
        describe_kind((Rules){.level = setup->rules.level}, record_mode(record)).text,
        setup->rules.grid.rows, setup->rules.grid.cols, setup->rules.mines,
        describe_result(review_measures(review).status));
    return compose("%s   %s   %s", board.text, describe_date(setup->date).day, setup->player.text);
}

Sentence describe_guesses(const Review *review)
{
    const int blunders = review_count(review, VERDICT_BLUNDER);
    const int needless = review_mistakes(review) - blunders;
    return say("Safe moves %d   Forced guesses %d   Needless guesses %d   Blunders %d",
               review_count(review, VERDICT_SAFE), review_count(review, VERDICT_FORCED_GUESS),
               needless, blunders);
}

Sentence describe_survival(const Review *review)
{
    if (!review_count(review, VERDICT_FORCED_GUESS) &&
        !review_count(review, VERDICT_NEEDLESS_GUESS))
        return review_count(review, VERDICT_BLUNDER)
                   ? say("No guess was taken, but a blunder's time counts among the guesses.")
                   : say("No guess was taken, so there was none to survive.");
    return say("Chance of surviving all the guesses taken: %s",
               explain_risk(review_survival(review), review_is_exact(review)).text);
}

static const char *describe_verdict(const ReviewedMove *move)
{
    if (move->is_opening)
        return tr("opening guess");
    switch (move->judgement.verdict) {
    case VERDICT_FIRST: return tr("first click");
    case VERDICT_SAFE: return tr("safe");
    case VERDICT_FORCED_GUESS: return tr("forced guess");
    case VERDICT_NEEDLESS_GUESS: return tr("needless guess");
    case VERDICT_BLUNDER: return tr("blunder");
    case VERDICT_NONE: break;
    }
    if (move->deed == DEED_NOTHING_ON_OPEN || move->deed == DEED_NOTHING_BY_CHORD)
        return move->deed == DEED_NOTHING_ON_OPEN ? tr("open already") : tr("flags don't fit");
    return move_is_mark(move->move) ? "" : tr("no effect");
}

/* As in "safe: 1-2-1". */
static Sentence describe_judgement(const ReviewedMove *move)
{
    if (move->judgement.verdict != VERDICT_SAFE)
        return compose("%s", describe_verdict(move));
    return say("%s: %s", describe_verdict(move), describe_pattern(move->pattern));
}

static Sentence describe_risk(Judgement judgement)
{
    return judgement.risk > 0 ? explain_risk(judgement.risk, judgement.is_exact) : (Sentence){""};
}

Sentence describe_move(const Review *review, int index)
{
    const ReviewedMove *move = review_move(review, index);
    const Sentence action = say("Move %d of %d: %s", index + 1, review_length(review),
                                describe_action(grid_of(review), move->move).text);
    if (move->judgement.risk > 0)
        return say("%s, %s, risk %s", action.text, describe_verdict(move),
                   describe_risk(move->judgement).text);
    return *describe_verdict(move) ? say("%s, %s", action.text, describe_judgement(move).text)
                                   : action;
}

/* The table of moves */

static int index_at(const Table *table, int row)
{
    const MoveTable *self = (const MoveTable *)table;
    return self->moves ? self->moves[row] : row;
}

static const ReviewedMove *move_at(const Table *table, int row)
{
    return review_move(((const MoveTable *)table)->review, index_at(table, row));
}

typedef enum {
    COLUMN_NUMBER,
    COLUMN_SECONDS,
    COLUMN_THOUGHT,
    COLUMN_ACTION,
    COLUMN_VERDICT,
    COLUMN_RISK
} MoveColumn;

static Field move_field(const Table *table, int row, int column)
{
    const ReviewedMove *move = move_at(table, row);
    const Grid grid = grid_of(((const MoveTable *)table)->review);
    switch ((MoveColumn)column) {
    case COLUMN_NUMBER: return count_field(index_at(table, row) + 1);
    case COLUMN_SECONDS: return seconds_field(move->time);
    case COLUMN_THOUGHT: return seconds_field(move->hesitation);
    case COLUMN_ACTION: return text_field(describe_action(grid, move->move).text);
    case COLUMN_VERDICT: return text_field(describe_judgement(move).text);
    case COLUMN_RISK: return text_field(describe_risk(move->judgement).text);
    }
    return (Field){0};
}

static RowStyle move_style(const Table *table, int row)
{
    if (move_was_mistake(move_at(table, row)))
        return ROW_BAD;
    return move_at(table, row)->judgement.verdict == VERDICT_NONE ? ROW_FAINT : ROW_PLAIN;
}

MoveTable move_table(const Review *review, const int *moves, int count)
{
    static const Column columns[] = {
        {COLUMN_NUMBER, .heading = N_("Move"), .width = 5},
        {COLUMN_SECONDS, .heading = N_("Time"), .width = 9, .is_optional = true},
        {COLUMN_THOUGHT, .heading = N_("Thought"), .width = 9, .is_optional = true},
        {COLUMN_ACTION, .heading = N_("Action"), .width = 12, .is_left = true},
        {COLUMN_VERDICT, .heading = N_("Verdict"), .width = 15, .is_left = true},
        {COLUMN_RISK, .heading = N_("Risk"), .width = 6},
    };
    return (MoveTable){
        {columns, COUNT_OF(columns), count, move_field, .style = move_style}, review, moves};
}

/* Text */

static void write_remark(Sentence remark, Buffer *out)
{
    if (remark.text[0])
        buffer_format(out, "      %s\n", remark.text);
}

static void write_critique(LayoutCounter *counter, const Game *game, const ReviewedMove *move,
                           Buffer *out)
{
    Reason reason;
    const Critique critique = explain_move(counter, game, move->move, move->judgement, &reason);
    write_remark(critique.fault, out);
    write_remark(critique.remedy, out);
    reason_release(&reason);
}

static void write_moves(const Review *review, Buffer *out)
{
    Playback *playback = playback_new(review);
    LayoutCounter *counter = layout_counter_new(grid_of(review));
    const MoveTable moves = move_table(review, NULL, review_length(review));
    const Pace pace = pace_of(review);
    table_write_line(&moves.table, TABLE_HEADING, out);
    for (int i = 0; i < review_length(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        table_write_line(&moves.table, i, out);
        playback_seek(playback, i);
        write_remark(describe_delay(review, pace, i), out);
        if (!move->is_opening)
            write_critique(counter, playback_game(playback), move, out);
    }
    layout_counter_free(counter);
    playback_free(playback);
}

/* The conclusions come last, where they stay in view after a long list of moves. */
void review_report_text(const Review *review, Buffer *out)
{
    write_moves(review, out);

    int slowest[HESITATIONS_LISTED];
    const MoveTable moves =
        move_table(review, slowest, review_hesitations(review, HESITATIONS_LISTED, slowest));
    if (moves.table.length > 0)
        buffer_format(out, "\n%s\n", tr("Longest hesitations"));
    for (int row = 0; row < moves.table.length; row++)
        table_write_line(&moves.table, row, out);

    const FigureTable figures = figure_table(review);
    for (int row = 0; row < figures.table.length; row++) {
        buffer_add(out, row == 0 || row == LEADING_FIGURES ? "\n" : "");
        table_write_line(&figures.table, row, out);
    }
    const Budget budget = budget_of(review);
    const BudgetTable parts = budget_table(&budget, NULL);
    if (parts.table.length > 0) {
        buffer_add_char(out, '\n');
        table_write(&parts.table, AS_TEXT, out);
        budget_write_bar(&budget, budget_total(&budget), TABLE_TEXT_WIDTH, out);
    }
    buffer_format(out, "\n%s\n%s\n%s\n%s\n", describe_game(review).text,
                  describe_measures(review_measures(review)).text, describe_guesses(review).text,
                  describe_survival(review).text);
}

/* The total comes last, where it stays in view after a long list of moves. */
void fewest_report_text(const Fewest *fewest, Grid grid, Buffer *out)
{
    for (int i = 0; i < fewest->clicks; i++)
        buffer_format(out, "%4d  %s\n", i + 1, describe_action(grid, fewest->moves[i]).text);
    write_sentence(describe_fewest(fewest), out);
}

/* JSON */

static void write_json_text(const char *text_or_null, Buffer *out)
{
    if (text_or_null)
        json_string(out, text_or_null);
    else
        json_null(out);
}

static void write_json_action(Grid grid, Move move, Buffer *out)
{
    json_string(json_key(out, "action"), move_word(move));
    json_int(json_key(out, "row"), grid_row(grid, move.cell) + 1);
    json_int(json_key(out, "col"), grid_col(grid, move.cell) + 1);
}

static void write_json_move(const ReviewedMove *move, Grid grid, Buffer *out)
{
    static const char *const verdicts[] = {
        [VERDICT_FIRST] = "first",
        [VERDICT_SAFE] = "safe",
        [VERDICT_FORCED_GUESS] = "forced-guess",
        [VERDICT_NEEDLESS_GUESS] = "needless-guess",
        [VERDICT_BLUNDER] = "blunder",
    };
    const Verdict verdict = move->judgement.verdict;
    json_open(out, '{');
    json_seconds(json_key(out, "seconds"), move->time);
    write_json_action(grid, move->move, out);
    write_json_text(verdicts[verdict], json_key(out, "verdict"));
    if (verdict == VERDICT_NONE)
        json_null(json_key(out, "risk"));
    else
        json_chance(json_key(out, "risk"), move->judgement.risk);
    write_json_text(verdict == VERDICT_SAFE ? pattern_name(move->pattern) : NULL,
                    json_key(out, "pattern"));
    json_bool(json_key(out, "opening"), move->is_opening);
    json_close(out, '}');
}

static void write_json_figures(Measures measures, Level level, Buffer *out)
{
    json_int(json_key(out, "left"), measures.left_clicks);
    json_int(json_key(out, "right"), measures.right_clicks);
    json_int(json_key(out, "chords"), measures.chords);
    json_int(json_key(out, "wasted"), measures.wasted_clicks);
    json_int(json_key(out, "openings"), measures.openings);
    json_int(json_key(out, "islands"), measures.islands);
    json_bool(json_key(out, "no_flag"), !measures.has_flagged);
    json_decimal(json_key(out, "path"), measures.path);
    json_decimal(json_key(out, "efficiency"),
                 measures_correctness(measures) * measures_throughput(measures));
    json_decimal(json_key(out, "correctness"), measures_correctness(measures));
    json_decimal(json_key(out, "throughput"), measures_throughput(measures));
    json_decimal(json_key(out, "estimated_seconds"),
                 measures.solved_bbbv > 0
                     ? (double)measures_estimated_time(measures) / MILLIS_PER_SECOND
                     : NAN);
    json_decimal(json_key(out, "rqp"), measures_rqp(measures));
    json_decimal(json_key(out, "stnb"), measures_stnb(measures, level));
}

static void write_json_fewest(const Fewest *fewest, Buffer *out)
{
    if (fewest)
        json_int(json_key(out, "fewest_clicks"), fewest->clicks);
    else
        json_null(json_key(out, "fewest_clicks"));
    json_bool(json_key(out, "fewest_exact"), fewest && fewest->is_exact);
}

static void write_json_code(const Record *record, Buffer *out)
{
    Buffer code = {0};
    if (record_layout(record))
        board_code_write(record, &code);
    write_json_text(code.bytes, json_key(out, "code"));
    buffer_release(&code);
}

void review_report_json(const Review *review, Buffer *out)
{
    const Rules rules = record_setup(review_record(review))->rules;
    const Measures measures = review_measures(review);
    json_open(out, '{');
    json_int(json_key(out, "rows"), rules.grid.rows);
    json_int(json_key(out, "cols"), rules.grid.cols);
    json_int(json_key(out, "mines"), rules.mines);
    json_string(json_key(out, "result"), result_word(measures.status));
    json_seconds(json_key(out, "seconds"), measures.time);
    json_int(json_key(out, "3bv"), measures.bbbv);
    json_int(json_key(out, "solved_3bv"), measures.solved_bbbv);
    json_int(json_key(out, "clicks"), measures_clicks(measures));
    json_bool(json_key(out, "exact"), review_is_exact(review));
    write_json_figures(measures, rules.level, out);
    write_json_fewest(review_fewest(review), out);
    write_json_code(review_record(review), out);
    const Budget budget = budget_of(review);
    budget_write_json(&budget, NULL, json_key(out, "budget"));
    json_open(json_key(out, "moves"), '[');
    for (int i = 0; i < review_length(review); i++)
        write_json_move(review_move(review, i), rules.grid, out);
    buffer_add(out, "]}\n");
}

void fewest_report_json(const Fewest *fewest, Grid grid, Buffer *out)
{
    json_open(out, '{');
    json_int(json_key(out, "3bv"), fewest->bbbv);
    json_int(json_key(out, "clicks"), fewest->clicks);
    json_bool(json_key(out, "exact"), fewest->is_exact);
    json_open(json_key(out, "moves"), '[');
    for (int i = 0; i < fewest->clicks; i++) {
        json_open(out, '{');
        write_json_action(grid, fewest->moves[i], out);
        json_close(out, '}');
    }
    buffer_add(out, "]}\n");
}
