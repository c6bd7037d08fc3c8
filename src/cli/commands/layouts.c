/* The commands that answer each board in a file: annotate, fewest and reveal. */
#include "cli/subcommand.h"
#include "formats/boards/layout_text.h"
#include "formats/boards/letter_text.h"
#include "formats/pasted/passage.h"
#include "report/progress_bar.h"
#include "report/review_report.h"

/* Also refuses an extra row, except in typed input, where the check would wait for a line. */
static ReadResult read_text(Answer *answer, int max_side, Layout **layout)
{
    TextReader *reader = answer->input->reader;
    const ReadResult result = layout_text_read(reader, max_side, layout, &answer->problem);
    if (result == READ_END)
        text_reader_refuse_end(reader, &answer->problem, answer->problem.cause);
    if (result != READ_ONE || answer->input->is_typed ||
        passage_check_end(reader, layout_grid(*layout), &answer->problem))
        return result;
    layout_free(*layout);
    return READ_FAILED;
}

/* A file in any format but our own has one layout. */
static ReadResult read_layout(Answer *answer, int max_side, Layout **layout)
{
    const Format *format = input_file_format(answer->input);
    if (format_is_own_text(format))
        return read_text(answer, max_side, layout);
    if (!answer->is_first)
        return READ_END;
    *layout = format_read_layout(format, answer->input->reader, max_side, &answer->problem);
    return *layout ? READ_ONE : READ_FAILED;
}

static ReadResult annotate_next(Answer *answer)
{
    Layout *layout = NULL;
    const ReadResult result = read_layout(answer, GRID_MAX_SIDE, &layout);
    if (result != READ_ONE)
        return result;
    buffer_add(&answer->text, answer->is_first ? "" : "\n");
    const Grid grid = layout_grid(layout);
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const int symbol = layout_is_mine(layout, cell) ? '*' : '0' + layout_number(layout, cell);
        buffer_add_char(&answer->text, (char)symbol);
        if (grid_col(grid, cell) == grid.cols - 1)
            buffer_add_char(&answer->text, '\n');
    }
    layout_free(layout);
    return READ_ONE;
}

ExitStatus run_annotate(const Options *options)
{
    return subcommand_answer_each(&(Answer){.options = options}, annotate_next);
}

static ReadResult fewest_next(Answer *answer)
{
    Layout *layout = NULL;
    const ReadResult result = read_layout(answer, FILE_MAX_SIDE, &layout);
    if (result != READ_ONE)
        return result;
    Fewest fewest = fewest_clicks(layout, progress_bar_begin());
    progress_bar_end();
    if (options_has(answer->options, OPTION_JSON)) {
        fewest_report_json(&fewest, layout_grid(layout), &answer->text);
    } else {
        buffer_add(&answer->text, answer->is_first ? "" : "\n");
        fewest_report_text(&fewest, layout_grid(layout), &answer->text);
    }
    fewest_release(&fewest);
    layout_free(layout);
    return READ_ONE;
}

ExitStatus run_fewest(const Options *options)
{
    return subcommand_answer_each(&(Answer){.options = options}, fewest_next);
}

static ReadResult reveal_next(Answer *answer)
{
    LetterBoard board = {0};
    Cell click = NO_CELL;
    const ReadResult result =
        letter_text_read(answer->input->reader, &board, &click, &answer->problem);
    if (result == READ_ONE) {
        letter_board_click(&board, click);
        letter_text_write(&board, &answer->text);
    }
    buffer_release(&board.letters);
    return result;
}

ExitStatus run_reveal(const Options *options)
{
    return subcommand_answer_each(&(Answer){.options = options}, reveal_next);
}
