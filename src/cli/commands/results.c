/* The commands that sum up the history: scores, games, stats and coach. */
#include "base/memory.h"
#include "cli/front_end.h"
#include "cli/subcommand.h"
#include "line/line_pages.h"
#include "report/game_tables.h"

#include <limits.h>

static ExitStatus print(HistoryPage page)
{
    FileLog log = {0};
    Buffer result = {0};
    line_pages_write_history(page, &result, &log);
    if (output_log(&log) == EXIT_DONE)
        return output_result(&result);
    buffer_release(&result);
    return EXIT_FAILED;
}

static bool read_date(const Options *options, Option option, Date *date)
{
    const char *text = options->values[option];
    Period period = {0};
    if (text && !machine_parse_period(text, &period))
        return output_usage(
            phrase("--%s takes a date such as 2022, 2022-11 or 2022-11-17, not \"%s\"",
                   option_info(option).name, text));
    *date = option == OPTION_SINCE ? period.first : period.last;
    return true;
}

static Name name_in(const Options *options, Option option)
{
    return name_from(options->values[option] ? options->values[option] : "");
}

static bool read_filter(const Options *options, GameFilter *filter)
{
    static const char *const results[] = {"won", "lost"};
    int result = NOT_KNOWN;
    *filter = (GameFilter){options_has(options, OPTION_IMPORTED) ? GAMES_IMPORTED : GAMES_PLAYED,
                           options->operand_count > 0,
                           .only_no_flags = options_has(options, OPTION_NO_FLAG),
                           .player = name_in(options, OPTION_PLAYER)};
    if ((filter->has_level && !options_parse_level(options->operands[0], &filter->rules)) ||
        !options_choice(options, OPTION_RESULT, results, COUNT_OF(results), &result))
        return false;
    filter->result = result == NOT_KNOWN ? MS_PLAYING : result == 0 ? MS_WON : MS_LOST;
    if (options_has(options, OPTION_JSON) && options_has(options, OPTION_CSV))
        return output_usage(phrase("--%s does not go with %s", "csv", "--json"));
    return read_date(options, OPTION_SINCE, &filter->period.first) &&
           read_date(options, OPTION_UNTIL, &filter->period.last);
}

static TableFormat format_of(const Options *options)
{
    if (options_has(options, OPTION_JSON))
        return AS_JSON;
    return options_has(options, OPTION_CSV) ? AS_CSV : AS_TEXT;
}

ExitStatus run_scores(const Options *options)
{
    GameFilter filter;
    if (!read_filter(options, &filter))
        return EXIT_USAGE;
    if (filter.has_level && !level_is_ranked(filter.rules.level)) {
        output_usage(phrase("customized games are not ranked"));
        return EXIT_USAGE;
    }
    const int count = options_has(options, OPTION_ALL) ? INT_MAX : LEADERBOARD_BEST;
    return print((HistoryPage){PAGE_SCORES, filter, format_of(options), .count = count});
}

ExitStatus run_games(const Options *options)
{
    static const char *const orders[] = {"date", "time", "3bv", "speed", "efficiency"};
    const TableFormat format = format_of(options);
    GameFilter filter;
    int order = ORDER_DATE;
    int count = format == AS_TEXT ? GAMES_PRINTED : INT_MAX;
    if (!read_filter(options, &filter) ||
        !options_choice(options, OPTION_SORT, orders, COUNT_OF(orders), &order) ||
        !options_number(options, OPTION_COUNT, 1, INT_MAX, &count))
        return EXIT_USAGE;

    FrontEnd front_end;
    if (format == AS_TEXT && !options_has(options, OPTION_COUNT) &&
        front_end_open_screen(&front_end, options)) {
        tui_show(front_end.tui,
                 games_screen_new(&front_end.controller->settings, filter, (GameOrder)order));
        return front_end_close(front_end);
    }
    return print((HistoryPage){PAGE_GAMES, filter, format, count, .order = (GameOrder)order});
}

ExitStatus run_stats(const Options *options)
{
    static const char *const groupings[] = {
        [BY_LEVEL] = "level", [BY_MONTH] = "month", [BY_BBBV] = "3bv"};
    GameFilter filter;
    int grouping = BY_LEVEL;
    if (!read_filter(options, &filter) ||
        !options_choice(options, OPTION_BY, groupings, COUNT_OF(groupings), &grouping))
        return EXIT_USAGE;
    if (grouping != BY_LEVEL && !filter.has_level) {
        output_usage(phrase("%s needs %s", "stats --by", "LEVEL"));
        return EXIT_USAGE;
    }
    return print((HistoryPage){PAGE_STATS, filter, format_of(options),
                               .grouping = (Grouping)grouping,
                               .ascii = options->config.settings.ascii});
}

ExitStatus run_coach(const Options *options)
{
    const Name rival = name_in(options, OPTION_AGAINST);
    GameFilter filter;
    if (!read_filter(options, &filter))
        return EXIT_USAGE;

    FrontEnd front_end;
    if (front_end_open_screen(&front_end, options)) {
        tui_show(front_end.tui, coach_screen_new(&front_end.controller->settings, filter, rival));
        return front_end_close(front_end);
    }
    return print((HistoryPage){PAGE_COACH, filter, format_of(options), .rival = rival});
}
