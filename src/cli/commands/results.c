/* The commands that sum up the history: scores, stats and coach. */
#include "cli/front_end.h"
#include "cli/subcommand.h"
#include "report/coach_report.h"
#include "report/game_tables.h"
#include "report/progress_bar.h"
#include "report/stats_report.h"

#include <limits.h>

/* Releases the result, which is printed only if the log has no error. */
static ExitStatus print(FileLog *log, Buffer *result)
{
    progress_bar_end();
    if (output_log(log) != EXIT_DONE) {
        buffer_release(result);
        return EXIT_FAILED;
    }
    return output_result(result);
}

static GameSource source_of(const Options *options)
{
    return options_has(options, OPTION_IMPORTED) ? GAMES_IMPORTED : GAMES_PLAYED;
}

ExitStatus run_scores(const Options *options)
{
    Rules rules;
    const bool has_level = options->operand_count > 0;
    if (has_level && !options_parse_level(options->operands[0], &rules))
        return EXIT_USAGE;
    if (has_level && !level_is_ranked(rules.level)) {
        output_usage(phrase("customized games are not ranked"));
        return EXIT_USAGE;
    }

    History history;
    FileLog log = {0};
    Buffer result = {0};
    history_load(&history, GAMES_PLAYED, progress_bar_begin(), &log);
    (options_has(options, OPTION_JSON) ? score_report_json : score_report_text)(
        &history, has_level ? &rules.level : NULL,
        options_has(options, OPTION_ALL) ? INT_MAX : LEADERBOARD_BEST, &result);
    history_release(&history);
    return print(&log, &result);
}

ExitStatus run_stats(const Options *options)
{
    Stats stats;
    FileLog log = {0};
    Buffer result = {0};
    stats_load(&stats, source_of(options), progress_bar_begin(), &log);
    if (options_has(options, OPTION_JSON))
        stats_report_json(&stats, &result);
    else
        stats_report_text(&stats, options->config.settings.ascii, &result);
    stats_release(&stats);
    return print(&log, &result);
}

ExitStatus run_coach(const Options *options)
{
    CoachQuery query = {source_of(options), .filter.has_level = options->operand_count > 0};
    if (query.filter.has_level && !options_parse_level(options->operands[0], &query.filter.rules))
        return EXIT_USAGE;

    FrontEnd front_end;
    if (front_end_open_screen(&front_end, options)) {
        tui_show_coach(front_end.tui, query);
        return front_end_close(front_end);
    }

    Coaching coaching;
    FileLog log = {0};
    Buffer result = {0};
    coaching_load(&coaching, query, progress_bar_begin(), &log);
    (options_has(options, OPTION_JSON) ? coach_report_json : coach_report_text)(&coaching, &result);
    return print(&log, &result);
}
