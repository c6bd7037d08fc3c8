#include "report/coach_report.h"

#include "formats/io/json.h"
#include "report/budget_report.h"
#include "report/game_tables.h"
#include "text/describe.h"
#include "text/explain.h"
#include "text/width.h"

#include <math.h>

/* Advice */

typedef struct {
    const char *name;
    const char *evidence; /* a format for how often it happens in a game, or NULL */
    const char *remedy;
} Wording;

static Wording wording_of(const Advice *advice)
{
    static const Wording parts[PART_COUNT] = {
        [PART_RUN] = {N_("Slow runs"), NULL,
                      N_("See all the clear cells at once, and open them in one sweep.")},
        [PART_READ] = {N_("Slow reading"), NULL,
                       N_("Look at each new number while your hand finishes the last move.")},
        [PART_FLAG] = {N_("Time for flags"), NULL,
                       N_("Set a flag and click its number in one movement.")},
        [PART_TRAVEL] = {N_("Slow travel"), NULL,
                         N_("Choose the next place before you have finished this one.")},
        [PART_PATTERN] = {N_("Slow to see a pattern: %s"), NULL,
                          N_("Practise it until you know it at a glance.")},
        [PART_GUESS] = {N_("Slow guesses"), NULL,
                        N_("Where nothing can be proved, guess at once.")},
        [PART_EXTRA_CLICKS] = {N_("More clicks than the board needs"),
                               N_("In a game, %s of your marks save no click."),
                               N_("Set a flag only if a chord then opens two cells or more.")},
    };
    static const Wording delays[] = {
        [DELAY_STALL] = {N_("Stalls"),
                         N_("You pause long %s times a game, where no pattern was needed."),
                         N_("When you are stuck, check single numbers before you try patterns.")},
        [DELAY_JUMP] = {N_("Jumps away from safe cells"),
                        N_("You leave a safe cell beside your last click %s times a game."),
                        N_("Finish one area before you move to the next.")},
        [DELAY_DETOUR] = {N_("The pointer wanders"),
                          N_("It takes a long way round %s times a game."),
                          N_("Find the next cell with your eyes, and then move straight to it.")},
    };
    static const Wording wasted[] = {
        [DEED_NOTHING_ON_OPEN] =
            {N_("Clicks that do nothing"), N_("%s are on a cell that is open already."),
             N_("Click each cell once, and stop clicking when an area opens.")},
        [DEED_NOTHING_BY_CHORD] = {N_("Clicks that do nothing"),
                                   N_("%s are on a number that lacks its flags."),
                                   N_("Click a number only when all its mines are flagged.")},
        [DEED_NOTHING_BY_MISS] = {N_("Clicks that do nothing"),
                                  N_("%s miss the cell, or use the wrong button."),
                                  N_("Let the pointer arrive before you click.")},
    };
    if (advice->part == PART_WASTED_CLICKS)
        return wasted[advice->deed];
    return advice->delay != DELAY_NONE ? delays[advice->delay] : parts[advice->part];
}

/* For a format from a table, which has at most one %s. */
static Sentence with_text(const char *format, const char *text)
{
    Phrase filled = phrase("%s", text);
    filled.format = format;
    return say_phrase(&filled);
}

static Sentence rounded(double value)
{
    return compose("%.*f", value < 0.095 ? 2 : 1, value);
}

static Sentence describe_evidence(const Coaching *coaching, const Advice *advice,
                                  const char *format)
{
    const Assessment *assessment = &coaching->assessment;
    if (advice->part == PART_PATTERN && coaching->rival_games == 0)
        return say("It takes you %.2f s, and a single number %.2f s.",
                   assessment->medians[advice->pattern], assessment->medians[PATTERN_SINGLE]);
    const double compared = assessment->reference.seconds[advice->part];
    if (!format)
        return say("You need %.1f s a game for %s, and they need %.1f s.",
                   assessment->budget.seconds[advice->part], describe_part(advice->part), compared);
    Sentence times = with_text(format, rounded(advice->times).text);
    if (advice->part == PART_WASTED_CLICKS)
        times = say("Of %.1f such clicks in a game, %s", advice->all_times, times.text);
    return coaching->rival_games > 0
               ? times
               : say("%s Your best games lose %.1f s this way.", times.text, compared);
}

AdviceText describe_advice(const Coaching *coaching, int index)
{
    const Assessment *assessment = &coaching->assessment;
    const Advice *advice = &assessment->advice[index];
    Wording wording = wording_of(advice);
    if (advice->part == PART_PATTERN && coaching->rival_games > 0)
        wording.name = N_("Slow patterns, above all %s");
    const bool is_tied = advice->rank <= index ||
                         (index + 1 < assessment->advice_count && advice[1].rank == advice->rank);
    Sentence cost = coaching->rival_games > 0
                        ? say("%s s more a game", rounded(advice->seconds).text)
                        : say("%s s a game", rounded(advice->seconds).text);
    if (is_tied)
        cost = say("%s, %s", cost.text, tr("a tie"));
    if (advice->trend != TREND_STEADY)
        cost = say("%s, %s", cost.text,
                   advice->trend == TREND_BETTER ? tr("improving") : tr("worsening"));
    return (AdviceText){compose("%d. %s", advice->rank,
                                with_text(wording.name, describe_pattern(advice->pattern)).text),
                        cost, describe_evidence(coaching, advice, wording.evidence),
                        tr(wording.remedy)};
}

/* A round of `single` begins with the player's own stalls. */
Pattern advice_drill(const Advice *advice)
{
    return advice->part == PART_STALL || advice->part == PART_READ ? PATTERN_SINGLE
                                                                   : advice->pattern;
}

const char *describe_no_advice(void)
{
    return tr("No habit stands out: nothing costs you much more time than it should.");
}

/* The games as a whole */

Sentence describe_coached_games(const Coaching *coaching)
{
    const Sentence level = describe_category((Category){coaching->level, false});
    const int games = coaching->assessment.games;
    if (coaching->games == 0)
        return say("No games found. The coach needs %d that got half way.", MIN_COACHED_GAMES);
    if (games < MIN_COACHED_GAMES)
        return say("Too few games of %s so far: %d. The coach needs %d that got half way.",
                   level.text, games, MIN_COACHED_GAMES);
    return say("%s: the last %d games of %s, at a 3BV of %.0f", level.text, games,
               describe_players(coaching->players).text, coaching->assessment.bbbv);
}

static double gap_in(const Assessment *assessment, Part part)
{
    return assessment->budget.seconds[part] - assessment->reference.seconds[part];
}

static Part largest_gap(const Assessment *assessment, Part except)
{
    Part largest = except == PART_RUN ? PART_READ : PART_RUN;
    for (Part part = 0; part < PART_COUNT; part++) {
        if (part != except && gap_in(assessment, part) > gap_in(assessment, largest))
            largest = part;
    }
    return largest;
}

Sentence describe_gap(const Coaching *coaching)
{
    const Assessment *assessment = &coaching->assessment;
    const double gap = budget_total(&assessment->budget) - budget_total(&assessment->reference);
    const Sentence who =
        coaching->rival_games > 0
            ? say("The %d games of %s, scaled from a 3BV of %.0f,", coaching->rival_games,
                  describe_players(coaching->rivals).text, assessment->rival_bbbv)
            : say("The best games");
    const Sentence total = gap >= 0 ? say("%s are %s s quicker.", who.text, rounded(gap).text)
                                    : say("%s are %s s slower.", who.text, rounded(-gap).text);
    const Part first = largest_gap(assessment, PART_COUNT);
    const Part second = largest_gap(assessment, first);
    if (gap < 0 || gap_in(assessment, second) < 0.005)
        return total;
    const Sentence gains =
        say("%s s in %s and %s s in %s", rounded(gap_in(assessment, first)).text,
            describe_part(first), rounded(gap_in(assessment, second)).text, describe_part(second));
    return costs_are_tied(gap_in(assessment, first), gap_in(assessment, second))
               ? say("%s They gain %s, which is a tie.", total.text, gains.text)
               : say("%s They gain %s.", total.text, gains.text);
}

Sentence describe_losses(const Coaching *coaching)
{
    const int *losses = coaching->losses;
    if (coaching->early_ends + losses[0] + losses[1] + losses[2] == 0)
        return (Sentence){""};
    return say(
        "Of the last %d games, %d ended before half way, and are not timed. Lost to bad luck: "
        "%d. To a needless guess: %d. To a provable mine: %d.",
        coaching->games, coaching->early_ends, losses[LOSS_FORCED_GUESS],
        losses[LOSS_NEEDLESS_GUESS], losses[LOSS_BLUNDER]);
}

Sentence describe_bar(const Coaching *coaching, bool is_reference)
{
    const Assessment *assessment = &coaching->assessment;
    const char *other =
        coaching->rival_games > 0 ? coaching->rivals.commonest.text : tr("Best games");
    const double seconds =
        budget_total(is_reference ? &assessment->reference : &assessment->budget);
    return compose(
        "%s %s ", text_fit(is_reference ? other : tr("Average"), BAR_LABEL_WIDTH - 9).text,
        text_pad_left(say("%s s", compose("%.*f", seconds < 99.9, seconds).text).text, 7).text);
}

double coaching_bar_seconds(const Coaching *coaching)
{
    return fmax(budget_total(&coaching->assessment.budget),
                budget_total(&coaching->assessment.reference));
}

/* The reports */

static void write_wrapped(Sentence sentence, int indent, Buffer *out)
{
    for (const char *rest = sentence.text; *rest;)
        buffer_format(out, "%*s%s\n", indent, "",
                      text_take_line(&rest, TABLE_TEXT_WIDTH - indent).text);
}

static void write_advice(const Coaching *coaching, int index, Buffer *out)
{
    const Advice *advice = &coaching->assessment.advice[index];
    const AdviceText text = describe_advice(coaching, index);
    buffer_format(out, "\n%s (%s)\n", text.title.text, text.cost.text);
    write_wrapped(text.evidence, 3, out);
    buffer_format(out, "   %s\n   %s minesweeper replay %s --move %d\n", text.remedy,
                  tr("See an example:"), game_id_short(&advice->example.game),
                  advice->example.move + 1);
    if (advice_drill(advice) != PATTERN_NONE)
        buffer_format(out, "   %s minesweeper drill %s\n", tr("Practise with:"),
                      pattern_name(advice_drill(advice)));
}

static void write_assessment(const Coaching *coaching, Buffer *out)
{
    const Assessment *assessment = &coaching->assessment;
    const BudgetTable parts = budget_table(&assessment->budget, &assessment->reference);
    buffer_add_char(out, '\n');
    table_write(&parts.table, AS_TEXT, out);
    buffer_add_char(out, '\n');
    for (int is_reference = 0; is_reference <= 1; is_reference++) {
        buffer_add(out, describe_bar(coaching, is_reference).text);
        budget_write_bar(is_reference ? &assessment->reference : &assessment->budget,
                         coaching_bar_seconds(coaching), TABLE_TEXT_WIDTH - BAR_LABEL_WIDTH, out);
    }
    write_wrapped(describe_gap(coaching), 0, out);
    if (assessment->advice_count == 0)
        buffer_format(out, "\n%s\n", describe_no_advice());
    for (int i = 0; i < assessment->advice_count; i++)
        write_advice(coaching, i, out);
}

void coach_report_text(const Coaching *coaching, const GameFilter *filter, Buffer *out)
{
    write_wrapped(describe_coached_games(coaching), 0, out);
    write_wrapped(describe_losses(coaching), 0, out);
    write_whose_games(coaching->players.count > 1 ? coaching->players : (Players){0}, filter,
                      "coach", out);
    if (coaching->assessment.games >= MIN_COACHED_GAMES)
        write_assessment(coaching, out);
}

static void write_json_advice(const Advice *advice, Buffer *out)
{
    static const char *const trends[] = {
        [TREND_STEADY] = "steady", [TREND_BETTER] = "better", [TREND_WORSE] = "worse"};
    json_open(out, '{');
    json_string(json_key(out, "cause"),
                advice->part == PART_STALL ? "stalls" : part_word(advice->part));
    if (advice->part == PART_PATTERN)
        json_string(json_key(out, "pattern"), pattern_name(advice->pattern));
    else
        json_null(json_key(out, "pattern"));
    json_decimal(json_key(out, "seconds"), advice->seconds);
    json_string(json_key(out, "trend"), trends[advice->trend]);
    json_string(json_key(out, "game"), advice->example.game.text);
    json_int(json_key(out, "move"), advice->example.move + 1);
    json_int(json_key(out, "rank"), advice->rank);
    json_close(out, '}');
}

static void write_json_patterns(const Assessment *assessment, Buffer *out)
{
    json_open(out, '[');
    for (int pattern = PATTERN_SINGLE; pattern < PATTERN_COUNT; pattern++) {
        if (assessment->seen[pattern] == 0)
            continue;
        json_open(out, '{');
        json_string(json_key(out, "pattern"), pattern_name((Pattern)pattern));
        json_int(json_key(out, "seen"), assessment->seen[pattern]);
        json_decimal(json_key(out, "median_seconds"), assessment->medians[pattern]);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void coach_report_json(const Coaching *coaching, Buffer *out)
{
    const Assessment *assessment = &coaching->assessment;
    json_open(out, '{');
    json_string(json_key(out, "level"), level_name(coaching->level));
    json_int(json_key(out, "games"), coaching->games);
    json_open(json_key(out, "advice"), '[');
    for (int i = 0; i < assessment->advice_count; i++)
        write_json_advice(&assessment->advice[i], out);
    json_close(out, ']');
    write_json_patterns(assessment, json_key(out, "patterns"));
    json_open(json_key(out, "losses"), '{');
    json_int(json_key(out, "forced_guess"), coaching->losses[LOSS_FORCED_GUESS]);
    json_int(json_key(out, "needless_guess"), coaching->losses[LOSS_NEEDLESS_GUESS]);
    json_int(json_key(out, "blunder"), coaching->losses[LOSS_BLUNDER]);
    json_close(out, '}');
    json_int(json_key(out, "early_ends"), coaching->early_ends);
    json_int(json_key(out, "timed_games"), assessment->games);
    budget_write_json(&assessment->budget, &assessment->reference, json_key(out, "budget"));
    buffer_add(out, "}\n");
}
