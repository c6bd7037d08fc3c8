#include "formats/pasted/reading.h"

#include "base/memory.h"
#include "formats/pasted/legend.h"
#include "formats/pasted/lookalike.h"
#include "formats/pasted/passage.h"
#include "formats/pasted/row_numbers.h"

#include <stdlib.h>
#include <string.h>

/* What one reading takes for granted. */
typedef struct {
    bool drops_fillers;
    bool has_row_numbers;
} Reading;

/* How far a reading got. The failure of the one that got furthest is the likeliest real cause. */
typedef enum {
    GOT_NOWHERE,
    GOT_ROWS,
    GOT_CELLS_WITH_SPACES,
    GOT_CELLS
} Stage;

typedef struct {
    const Passage *passage;
    BoardRequest request;
    Reading reading; /* the one being tried */
    Rows rows;
    const ScannedLine *dropped; /* a filler that it leaves out, though that could be a row */
    PastedBoard trial;

    PastedBoard *board; /* the first that fits */
    Reading chosen;
    Fit fit;
    bool has_rival;
    Stage stage;
    Problem *problem;
} Chooser;

/* Which lines are rows */

static const ScannedLine *model_row(const Lines *lines)
{
    const ScannedLine *model = &lines->at[lines->count - 1];
    while (model > lines->at && model->kind != LINE_SYMBOLS)
        model--;
    return model;
}

/* Whether a filler is written in the same way as the rows, but for a slip of one character. */
static bool could_be_row(const ScannedLine *filler, const ScannedLine *model)
{
    if (filler->separators > 0 || model->separators > 0)
        return filler->separators == model->separators;
    return (filler->words > 1) == (model->words > 1) && abs(filler->symbols - model->symbols) <= 1;
}

/* A table has dashes under its heading, which may be empty. Elsewhere a filler is a row if it has
 * separators, or if the other rows use its symbol too. */
static bool may_be_decoration(const Lines *lines, const ScannedLine *filler)
{
    const bool is_table = lines->count > 1 && count_among(filler->text, "|") > 2 &&
                          (lines->at[1].follows_break || strchr(lines->at[1].text, '-')) &&
                          (lines->count == 2 || !lines->at[2].follows_break);
    if (filler->symbols == 0)
        return !strchr(filler->text, '|') || (is_table && filler == lines->at);
    if (filler->separators > 0)
        return is_table && filler == lines->at + 1;
    for (const ScannedLine *line = lines->at; line < lines->at + lines->count; line++) {
        if (line->kind == LINE_SYMBOLS && strchr(line->text, *first_word(filler->text).at))
            return false;
    }
    return true;
}

static void release_rows(Rows *rows)
{
    while (rows->count > 0)
        free(rows->at[--rows->count].text);
}

/* Returns false if the reading has no rows, or is the same as another. */
static bool choose_rows(Chooser *chooser)
{
    const Lines *lines = &chooser->passage->lines;
    const Reading reading = chooser->reading;
    const ScannedLine *model = model_row(lines);
    release_rows(&chooser->rows);
    chooser->dropped = NULL;
    for (const ScannedLine *line = lines->at; line < lines->at + lines->count; line++) {
        const bool is_filler = line->kind == LINE_FILLER;
        if (is_filler && (reading.has_row_numbers || !could_be_row(line, model)))
            continue;
        if (is_filler && reading.drops_fillers && may_be_decoration(lines, line))
            chooser->dropped = line;
        else
            chooser->rows.at[chooser->rows.count++] =
                (Row){line, abort_if_null(strdup(line->text))};
    }
    return chooser->rows.count > 0 && (!reading.drops_fillers || chooser->dropped);
}

/* Breaks between all rows are a way to write a board, and a table has one under its heading. */
static bool check_breaks(const Rows *rows, Problem *problem)
{
    const Row *broken = NULL;
    bool is_always_broken = true;
    for (const Row *row = rows->at + 1; row < rows->at + rows->count; row++) {
        const bool is_broken = row->line->follows_break || row->line != row[-1].line + 1;
        is_always_broken &= is_broken;
        if (is_broken && !broken && (row != rows->at + 1 || !strchr(row->text, '|')))
            broken = row;
    }
    return !broken || is_always_broken ||
           refuse(problem, broken->line->number - 1,
                  phrase("cannot tell whether the board ends at this line; remove it, or put a "
                         "title above the next board"));
}

/* In a position, a spoiler among open cells may be a covered cell, or its content may be meant. */
static bool check_spoilers(const Rows *rows, Problem *problem)
{
    int hidden = 0;
    bool has_open = false;
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        const int label = rows->has_numbers ? first_word(row->line->text).length : 0;
        hidden += row->line->hidden;
        has_open |= row->line->symbols > row->line->hidden + label;
    }
    return hidden == 0 || !has_open ||
           refuse(problem, rows->at->line->number,
                  phrase("cannot tell whether the spoilers are covered cells; write * for those"));
}

static bool check_rows(const Chooser *chooser, Problem *problem)
{
    const Rows *rows = &chooser->rows;
    const GridHeading size = chooser->passage->size;
    const int last_line = rows->at[rows->count - 1].line->number;
    for (int i = 0; i < rows->count; i++) {
        const Rune unknown = scanned_line_unknown(rows->at[i].line, rows->at[i].text);
        if (unknown)
            return refuse(problem, rows->at[i].line->number, grid_unknown_symbol(unknown, i + 1));
    }
    if (chooser->request.needs_total && !check_spoilers(rows, problem))
        return false;
    if (size.line > 0)
        return rows->count <= size.grid.rows ||
               refuse(problem, last_line, grid_too_many_rows(size.grid.rows));
    /* Letters may name the cells of a row, unless the rows clearly have numbers. */
    if (is_letter(rows->ruler.first) && !(rows->has_numbers && rows->count > 2))
        return refuse(problem, rows->ruler.line, row_doubt());
    return (rows->has_numbers || check_breaks(rows, problem)) &&
           grid_check_size((Grid){rows->count, 1}, chooser->request.max_side, last_line, problem);
}

/* The lines that were left out */

/* A line of dashes as long as the title above it may only underline that title. */
static bool is_underline(const ScannedLine *line, const ScannedLine *title)
{
    return line->kind == LINE_FILLER && line->number == title->number + 1 &&
           strlen(line->text) == strlen(title->text);
}

static bool check_left_out(const Chooser *chooser, Problem *problem)
{
    const Lines *left_out = &chooser->passage->left_out;
    const Rows *rows = &chooser->rows;
    for (int i = left_out->count - 1; i >= 0; i--) {
        const ScannedLine *line = &left_out->at[i];
        const Rune unknown = scanned_line_unknown(line, line->text);
        if (is_underline(rows->at->line, line))
            return refuse(problem, line->number + 1, row_doubt());
        const Symbol mine = chooser->request.needs_total ? NO_SYMBOL : symbol_called_mine(line);
        if (mine != NO_SYMBOL && strchr(chooser->trial.cells.bytes, mine))
            return refuse(problem, line->number, layout_doubt(mine));
        if (!looks_like_row(line, rows->at[rows->count - 1].text, chooser->trial.grid.cols))
            continue;
        const int row = line->number < rows->at->line->number ? 1 : rows->count + 1;
        const bool is_slip = unknown && line->symbols == chooser->trial.grid.cols;
        return refuse(problem, line->number,
                      is_slip ? grid_unknown_symbol(unknown, row) : row_doubt());
    }
    return true;
}

/* A number alone above the board is the side of a square, or else the total of a position. One that
 * stands apart may be anything, such as the votes for a post. */
static bool check_number_above(const Chooser *chooser, PastedBoard *board, Problem *problem)
{
    const Passage *passage = chooser->passage;
    const int number = passage->number;
    const bool is_labelled = passage->number_kind != MINES_IN_ALL;
    if (passage->number_line == 0 ||
        (!is_labelled && number == board->grid.rows && number == board->grid.cols))
        return true;
    const Lines *lines = &passage->lines;
    if (chooser->request.needs_total && lines->at[0].follows_break &&
        !lines->at[lines->count > 1].follows_break)
        return true;
    if (passage->number_kind != MINES_NOT_STATED)
        captions_add(&board->captions, passage->number_kind, number);
    return is_labelled ||
           (chooser->request.needs_total && number <= grid_size(board->grid) &&
            (board->total == NOT_STATED || board->total == number)) ||
           refuse(problem, passage->number_line, row_doubt());
}

/* Choosing */

static void note_failure(Chooser *chooser, Stage stage, Problem problem)
{
    if (chooser->fit == FIT_NONE && stage > chooser->stage) {
        chooser->stage = stage;
        *chooser->problem = problem;
    }
}

static Problem name_the_doubt(const Chooser *chooser)
{
    const int line = chooser->rows.at->line->number;
    if (chooser->chosen.has_row_numbers != chooser->reading.has_row_numbers)
        return (Problem){line, phrase("cannot tell whether the first column is cells or row "
                                      "numbers; begin with a line that gives the size")};
    if (chooser->chosen.drops_fillers != chooser->reading.drops_fillers)
        return (Problem){chooser->dropped->number, row_doubt()};
    return (Problem){line, split_doubt()};
}

static void note_fit(Chooser *chooser, Fit fit, Problem problem)
{
    PastedBoard *board = chooser->board;
    if (chooser->fit == FIT_NONE) {
        const Buffer spare = board->cells;
        *board = chooser->trial;
        chooser->trial.cells = spare;
        chooser->chosen = chooser->reading;
        chooser->fit = fit;
        *chooser->problem = problem;
    } else if (!chooser->has_rival &&
               (board->grid.cols != chooser->trial.grid.cols ||
                board->total != chooser->trial.total ||
                strcmp(board->cells.bytes, chooser->trial.cells.bytes) != 0)) {
        chooser->has_rival = true;
        *chooser->problem = name_the_doubt(chooser);
    }
}

/* Judges the cells of the trial board. */
static Fit judge(Chooser *chooser, Problem *problem)
{
    const Passage *passage = chooser->passage;
    const GridHeading size = passage->size;
    PastedBoard *board = &chooser->trial;
    board->captions = passage->captions;
    board->has_size_line = size.line > 0;
    board->has_total_in_size_line = size.line > 0 && size.mines != NOT_STATED;
    board->total = board->has_total_in_size_line ? size.mines : chooser->request.total;
    for (int i = 0; i < board->grid.rows; i++)
        board->row_lines[i] = chooser->rows.at[i].line->number;
    board->first_line = size.line > 0 ? size.line : board->row_lines[0];

    Problem doubt = {0};
    const bool is_clear = (board->grid.rows == size.grid.rows || check_left_out(chooser, &doubt)) &&
                          check_number_above(chooser, board, &doubt);
    Fit fit = FIT_NONE;
    if (board->grid.rows < size.grid.rows)
        refuse(problem, passage->last_line,
               phrase("row %d of %d is missing", board->grid.rows + 1, size.grid.rows));
    else if (grid_check_size(board->grid, chooser->request.max_side, board->row_lines[0], problem))
        fit = chooser->request.legend(board, problem);
    *problem = is_clear ? *problem : doubt;
    return is_clear || fit == FIT_NONE ? fit : FIT_IN_DOUBT;
}

/* A table, a frame or a ruler says where the cells are, so mere symbols come last. */
static void try_splits(Chooser *chooser)
{
    Split splits[MAX_SPLITS];
    const int count = splits_of(&chooser->rows, splits);
    bool is_settled = false;
    for (int i = 0; i < count && !(is_settled && splits[i].kind == SPLIT_BY_SYMBOLS); i++) {
        Problem problem = {0};
        if (!split_apply(splits[i], &chooser->rows, &chooser->trial, &problem)) {
            note_failure(chooser, problem.line > 0 ? GOT_ROWS : GOT_NOWHERE, problem);
            continue;
        }
        const bool has_spaces = strchr(buffer_text(&chooser->trial.cells), ' ');
        const Fit fit = judge(chooser, &problem);
        if (fit != FIT_NONE)
            note_fit(chooser, fit, problem);
        else
            note_failure(chooser, has_spaces ? GOT_CELLS_WITH_SPACES : GOT_CELLS, problem);
        is_settled |= fit != FIT_NONE || splits[i].kind == SPLIT_BY_FIELDS;
    }
}

static void try_reading(Chooser *chooser, Reading reading)
{
    const Passage *passage = chooser->passage;
    Rows *rows = &chooser->rows;
    chooser->reading = reading;
    if (!choose_rows(chooser))
        return;
    const bool may_be_numbers =
        passage->ruler.count > 0 && count_numbered_rows(rows) == rows->count;
    if (reading.has_row_numbers ? !may_be_numbers && !counts_past_two(rows) : counts_past_two(rows))
        return;
    *rows = (Rows){rows->at, rows->count, passage->ruler.count, passage->ruler,
                   reading.has_row_numbers};
    if (rows->has_numbers)
        take_off_row_numbers(rows);
    rows->cols = passage->size.line > 0 ? passage->size.grid.cols : rows->cols;

    Problem problem;
    if (check_rows(chooser, &problem))
        try_splits(chooser);
    else
        note_failure(chooser, GOT_ROWS, problem);
}

/* Where no reading fits, these say more than the failure of any one of them. */
static void name_likely_cause(Chooser *chooser)
{
    const Passage *passage = chooser->passage;
    chooser->reading = (Reading){.has_row_numbers = true};
    if (passage->ruler.count == 0 || !choose_rows(chooser))
        return;
    const Rows *rows = &chooser->rows;
    const int numbered = count_numbered_rows(rows);
    if (numbered > 0 && numbered < rows->count &&
        indent_of(rows->at->text) < passage->ruler.first_x)
        refuse(chooser->problem, rows->at[numbered].line->number,
               phrase("expected the row with the number %d", row_number(rows, 0) + numbered));
    else if (passage->captions.kind == MINES_ON_COUNTER || strchr(rows->at->text, '%'))
        refuse(chooser->problem, rows->at->line->number,
               phrase("this copy shows a lost game, the odds or a hint, or needs its colours; copy "
                      "it during a game, with the settings tiles = small and symbols = letters"));
}

static bool choose(const Passage *passage, BoardRequest request, PastedBoard *board,
                   Problem *problem)
{
    if (passage->lines.count == 0)
        return refuse(problem, passage->last_line,
                      phrase("row %d of %d is missing", 1, passage->size.grid.rows));
    Chooser chooser = {passage, request, .board = board, .problem = problem};
    chooser.rows.at = allocate((size_t)passage->lines.count, sizeof(Row));
    refuse(problem, passage->lines.at->number, row_doubt());
    try_reading(&chooser, (Reading){.has_row_numbers = true});
    try_reading(&chooser, (Reading){0});
    try_reading(&chooser, (Reading){.drops_fillers = true});
    if (chooser.fit == FIT_NONE)
        name_likely_cause(&chooser);
    release_rows(&chooser.rows);
    free(chooser.rows.at);
    buffer_release(&chooser.trial.cells);
    return chooser.fit == FIT_WHOLE && !chooser.has_rival;
}

ReadResult pasted_board_read(TextReader *reader, BoardRequest request, PastedBoard *board,
                             Problem *problem)
{
    board->cells = (Buffer){0};
    Passage passage;
    ReadResult result = passage_read(reader, request, &passage, problem);
    if (result == READ_ONE && !choose(&passage, request, board, problem))
        result = READ_FAILED;
    passage_release(&passage);
    return result;
}
