/* minesweeper replay [FILE], and minesweeper review [FILE] [--json] */
#include "cli/visit.h"

#include "host/review_report.h"
#include "line/line_pages.h"
#include "store/history.h"
#include "tui/replay_screen.h"
#include "tui/review_screen.h"

/* NULL after a reported failure. */
static Record *load(const Options *options)
{
    Fault fault = {0};
    Record *record = options->operand_count > 0
                         ? input_file_load_record(options->operands[0], &fault)
                         : history_load_last_record(&fault);
    if (record)
        report_warning(&fault);
    else
        report_fault(&fault);
    return record;
}

static ExitStatus print_review(Record *record, bool as_json)
{
    Review *review = review_new(record);
    Buffer result = {0};
    if (as_json)
        review_report_json(review, &result);
    else
        review_report_text(review, &result);
    review_free(review);
    return report_result(&result);
}

static ExitStatus look_back(const Options *options, Intent intent)
{
    Record *record = load(options);
    if (!record)
        return EXIT_FAILED;
    if (options_has(options, OPTION_JSON))
        return print_review(record, true);
    const Visit visit = visit_begin(options, &(Launch){0});
    if (visit.tui) {
        tui_run(visit.tui, intent == INTENT_REVIEW ? review_screen_new(visit.host, record)
                                                   : replay_screen_new(visit.host, record));
        return visit_end(visit);
    }
    /* Printing asks nothing, so it needs no visit. */
    visit_end(visit);
    if (intent == INTENT_REVIEW)
        return print_review(record, false);
    line_pages_replay(record, options->config.settings.board);
    return report_flush();
}

ExitStatus command_replay(const Options *options)
{
    return look_back(options, INTENT_REPLAY);
}

ExitStatus command_review(const Options *options)
{
    return look_back(options, INTENT_REVIEW);
}
