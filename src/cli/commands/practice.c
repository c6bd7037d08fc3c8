/* The commands for learning from games: replay, review, race and drill. */
#include "cli/front_end.h"
#include "cli/subcommand.h"
#include "coach/race.h"
#include "history/game_list.h"
#include "line/line_mode.h"
#include "line/line_pages.h"
#include "report/progress_bar.h"
#include "report/review_report.h"
#include "text/explain.h"

#include <string.h>

/* The game that the operand names, or else the usual one. NULL after a reported failure. */
static Record *load(const Options *options, Record *(*load_usual)(Progress progress, FileLog *log))
{
    FileLog log = {0};
    Record *record = options->operand_count > 0
                         ? history_load_input(options->operands[0], progress_bar_begin(), &log)
                         : load_usual(progress_bar_begin(), &log);
    progress_bar_end();
    output_log(&log);
    return record;
}

static ExitStatus print_review(Record *record, bool as_json)
{
    Review *review = review_with_progress_bar(record);
    Buffer result = {0};
    if (as_json)
        review_report_json(review, &result);
    else
        review_report_text(review, &result);
    review_free(review);
    return output_result(&result);
}

static int count_moves(const Record *record)
{
    int count = 0;
    for (int i = 0; i < record_length(record); i++)
        count += record_event(record, i).kind == EVENT_MOVE &&
                 record_event(record, i).move.cell != NO_CELL;
    return count;
}

static ExitStatus show_game(const Options *options, Page page)
{
    Record *record = load(options, history_load_last_game);
    if (!record)
        return EXIT_FAILED;
    int number = NO_MOVE + 1;
    if (!options_number(options, OPTION_MOVE, 1, count_moves(record), &number)) {
        record_free(record);
        return EXIT_USAGE;
    }

    FrontEnd front_end;
    if (front_end_open_screen(&front_end, options)) {
        const Settings *settings = &front_end.controller->settings;
        tui_show(front_end.tui, page == PAGE_REPLAY
                                    ? replay_screen_new(settings, record, number - 1)
                                    : review_screen_new(settings, record));
        return front_end_close(front_end);
    }
    if (page == PAGE_REVIEW)
        return print_review(record, options_has(options, OPTION_JSON));
    line_pages_replay(record, options->config.settings.board, number - 1);
    return output_flush();
}

ExitStatus run_replay(const Options *options)
{
    return show_game(options, PAGE_REPLAY);
}

ExitStatus run_review(const Options *options)
{
    return show_game(options, PAGE_REVIEW);
}

ExitStatus run_race(const Options *options)
{
    Record *rival = load(options, history_load_best_win);
    if (!rival)
        return EXIT_FAILED;
    Record *race = race_against(rival);
    record_free(rival);
    if (!race)
        return output_problem(
            options->operand_count > 0 ? options->operands[0] : "",
            &(Problem){0, phrase("That game opened no cell, so it cannot be raced.")});
    return front_end_play(options, next_game_on_board(race), COMMAND_AGAIN);
}

/* By its English name, or by the name that the player's language shows. */
static Pattern find_pattern(const char *name)
{
    for (int i = PATTERN_SINGLE; i < PATTERN_COUNT; i++) {
        if (strcmp(name, describe_pattern((Pattern)i)) == 0)
            return (Pattern)i;
    }
    return pattern_named(name);
}

static ExitStatus refuse_pattern(const char *name)
{
    Sentence names = compose("%s", pattern_name(PATTERN_SINGLE));
    for (int i = PATTERN_SINGLE + 1; i < PATTERN_COUNT; i++)
        names = compose("%s, %s", names.text, pattern_name((Pattern)i));
    output_usage(phrase("\"%s\" is not a pattern; the patterns are %s", name, names.text));
    return EXIT_USAGE;
}

ExitStatus run_drill(const Options *options)
{
    const bool names_one = options->operand_count > 0;
    const Pattern pattern = names_one ? find_pattern(options->operands[0]) : PATTERN_NONE;
    if (names_one && pattern == PATTERN_NONE)
        return refuse_pattern(options->operands[0]);
    const FrontEnd front_end = front_end_open(options, next_game_usual(&options->config.settings));
    if (front_end.tui)
        tui_show(front_end.tui, drill_screen_new(&front_end.controller->settings, pattern));
    else
        line_mode_drill(front_end.controller, pattern);
    return front_end_close(front_end);
}
