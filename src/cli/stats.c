/* minesweeper stats [--json] */
#include "cli/command.h"

#include "host/stats_report.h"

ExitStatus command_stats(const Options *options)
{
    Stats stats;
    Fault fault = {0};
    if (!stats_load(&stats, &fault))
        return report_fault(&fault);
    report_warning(&fault);
    Buffer result = {0};
    if (options_has(options, OPTION_JSON))
        stats_report_json(&stats, &result);
    else
        stats_report_text(&stats, options->config.settings.ascii, &result);
    return report_result(&result);
}
