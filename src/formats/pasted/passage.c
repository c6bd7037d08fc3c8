#include "formats/pasted/passage.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LEFT_OUT = 100 /* lines before a board; a copy of a whole screen has many */
};

typedef enum {
    GO_ON,
    ENDS_HERE,
    ENDED_BEFORE, /* the line belongs to what comes next */
    INPUT_ENDS,
    FAILED
} Step;

typedef struct {
    TextReader *reader;
    BoardRequest request;
    Passage *passage;
    Problem *problem;
    bool is_first; /* no board came before */
    bool is_in_answer;
    bool is_fenced;
    bool has_break;         /* since the last line that was kept */
    int rules;              /* in that break */
    GridHeading first_size; /* what the only line so far says, if it is a size line */
} Finder;

static Step fail(Finder *finder, int line, Phrase cause)
{
    refuse(finder->problem, line, cause);
    return FAILED;
}

/* The lines so far */

static void lines_take(Lines *lines, ScannedLine *line)
{
    lines->at = reserve(lines->at, &lines->capacity, lines->count + 1, sizeof *line);
    lines->at[lines->count++] = *line;
    line->text = NULL;
}

static void lines_release(Lines *lines)
{
    for (int i = 0; i < lines->count; i++)
        free(lines->at[i].text);
    free(lines->at);
    *lines = (Lines){0};
}

void passage_release(Passage *passage)
{
    lines_release(&passage->lines);
    lines_release(&passage->left_out);
}

static void take_lines_as_title(Finder *finder)
{
    Passage *passage = finder->passage;
    for (int i = 0; i < passage->lines.count; i++)
        lines_take(&passage->left_out, &passage->lines.at[i]);
    passage->lines.count = 0;
    finder->first_size = (GridHeading){0};
}

static const ScannedLine *last_line(const Passage *passage)
{
    return passage->lines.count > 0 ? &passage->lines.at[passage->lines.count - 1] : NULL;
}

static bool is_written_alike(const ScannedLine *a, const ScannedLine *b)
{
    return a->separators == b->separators &&
           (a->separators > 0 || (a->words > 1 && a->words == b->words));
}

static bool is_as_wide(const ScannedLine *a, const ScannedLine *b)
{
    return is_written_alike(a, b) || (a->symbols == b->symbols && a->words == b->words);
}

/* Fewer lines may be a title. */
static bool holds_board(const Passage *passage)
{
    const Lines *lines = &passage->lines;
    if (passage->size.line > 0 || passage->ruler.count > 0)
        return lines->count > 0;
    return lines->count > 2 || (lines->count == 2 && is_as_wide(&lines->at[0], &lines->at[1]));
}

static bool knows_total(const Finder *finder)
{
    return finder->request.total != NOT_STATED || finder->passage->captions.kind;
}

/* The first line, which may give the size or the total instead of a row */

static GridHeading size_in(const ScannedLine *line, const char *text)
{
    if (line->words < 2 || line->words > 3 || strstr(text, "[[") || strstr(text, "],") ||
        line->ends_list)
        return (GridHeading){0};
    char unquoted[WORD_SIZE];
    snprintf(unquoted, sizeof unquoted, "%s", text);
    for (char *quote = unquoted; (quote = strchr(quote, '"'));)
        *quote = ' ';
    GridHeading size;
    if (!grid_text_parse_heading(&(GridSyntax){.numbers = line->words}, unquoted, &size))
        return (GridHeading){0};
    return (GridHeading){line->number, size.grid, line->words == 3 ? size.mines : NOT_STATED};
}

static Step take_size(Finder *finder)
{
    Passage *passage = finder->passage;
    const GridHeading size = passage->size = finder->first_size;
    take_lines_as_title(finder);
    lines_release(&passage->left_out);
    passage->number_line = 0;
    if (size.grid.rows == 0 && size.grid.cols == 0)
        return INPUT_ENDS;
    return grid_check_size(size.grid, finder->request.max_side, size.line, finder->problem)
               ? GO_ON
               : FAILED;
}

/* The line after it decides; that is NULL if it cannot be a row. Where a size line fits and a top
 * row does too, this game's own format wins, unless another total was given. */
static Step settle_first_line(Finder *finder, const ScannedLine *next)
{
    Passage *passage = finder->passage;
    const ScannedLine *line = passage->lines.at;
    const GridHeading size = finder->first_size;
    if (passage->lines.count != 1 || passage->size.line > 0 || passage->ruler.count > 0)
        return GO_ON;
    if (size.line > 0) {
        if (!next || !is_written_alike(line, next) ||
            (next->has_long_word && next->symbols != line->symbols))
            return take_size(finder);
        if (next->symbols != size.grid.cols && next->words != size.grid.cols)
            return GO_ON;
        const bool has_other_total = knows_total(finder) && (size.mines == NOT_STATED ||
                                                             finder->request.total != size.mines);
        return has_other_total ? fail(finder, line->number, row_doubt()) : take_size(finder);
    }
    const Word word = first_word(line->text);
    if ((next && is_as_wide(line, next)) || line->words != 1 || line->separators > 0)
        return GO_ON;
    if ((int)strspn(word.at, "0123456789") == word.length && *word.at != '0') {
        passage->number = word_number(word);
        passage->number_line = line->number;
    } else if (!caption_is_size(word.at)) {
        return GO_ON;
    }
    lines_release(&passage->lines);
    return GO_ON;
}

/* Each kind of line */

static Step take_words(Finder *finder, ScannedLine *line, const char *text)
{
    Passage *passage = finder->passage;
    const Step step = settle_first_line(finder, NULL);
    const bool has_ended = holds_board(passage);
    if (!has_ended) {
        take_lines_as_title(finder);
        passage->ruler = (Ruler){0};
        passage->number_line = 0; /* such as the votes for a post */
        /* Under "Remaining:", even "3 mines" may be those left. */
        if (captions_read(&passage->captions, text) && passage->number_kind != MINES_IN_ALL &&
            passage->captions.kind == MINES_IN_ALL)
            passage->captions.kind = MINES_EITHER;
        passage->number_kind = caption_kind_below(text);
        finder->is_in_answer = !finder->is_first && !caption_starts_example(text) &&
                               (finder->is_in_answer || caption_starts_answer(text));
    }
    /* A row with a remark such as "(1 mine)" is a caption too, in other markup. */
    const bool is_only_caption =
        captions_read(&(Captions){0}, text) && line->separators == 0 && !strpbrk(text, "#*_.![");
    if (!finder->is_in_answer && !is_only_caption)
        lines_take(&passage->left_out, line);
    return has_ended ? ENDED_BEFORE : step;
}

/* Nothing outside a fence is a row, though it may be the total or the size. */
static Step take_fence(Finder *finder)
{
    Passage *passage = finder->passage;
    if (holds_board(passage) || (finder->is_fenced && passage->lines.count > 0))
        return ENDS_HERE;
    const Step step = settle_first_line(finder, NULL);
    take_lines_as_title(finder);
    lines_release(&passage->left_out);
    finder->is_fenced = true;
    return step;
}

static Step take_break(Finder *finder, const ScannedLine *line)
{
    const Passage *passage = finder->passage;
    finder->has_break = passage->lines.count > 0;
    finder->rules += finder->has_break && line->kind == LINE_RULE;
    if (!finder->has_break || passage->size.line > 0)
        return GO_ON;
    if (finder->rules > 1 && passage->ruler.count == 0 && holds_board(passage))
        return ENDED_BEFORE; /* one frame has closed, and another opens */
    const bool may_be_heading =
        passage->lines.count == 1 &&
        (finder->first_size.line > 0 || word_number(first_word(passage->lines.at->text)) >= 0);
    const bool lacks_total =
        finder->request.needs_total && !knows_total(finder) && passage->number_line == 0;
    return line->kind == LINE_EMPTY && !may_be_heading && !lacks_total &&
                   text_reader_is_idle(finder->reader)
               ? ENDS_HERE
               : GO_ON;
}

/* Column numbers stand above the rows, and may be repeated below them. Between rows of their own
 * width they are one more row. */
static bool is_ruler(const Passage *passage, const ScannedLine *line, Ruler ruler)
{
    const ScannedLine *last = last_line(passage);
    if (ruler.count == 0 || (passage->ruler.count > 0 && ruler.count != passage->ruler.count))
        return false;
    if (passage->ruler.count > 0)
        return last && ruler.first_x >= passage->ruler.first_x &&
               indent_of(last->text) < indent_of(line->text);
    return !last || last->kind == LINE_FILLER ||
           (!holds_board(passage) &&
            (!is_as_wide(last, line) || indent_of(last->text) != indent_of(line->text)));
}

static Step take_ruler(Finder *finder, Ruler ruler)
{
    Passage *passage = finder->passage;
    if (passage->ruler.count > 0)
        return ENDS_HERE;
    const ScannedLine *last = last_line(passage);
    const bool has_tens = last && ruler.count >= 10 && indent_of(last->text) > ruler.first_x;
    const Step step = has_tens ? GO_ON : settle_first_line(finder, NULL);
    take_lines_as_title(finder);
    passage->ruler = ruler;
    return step;
}

/* Whether a line begins another board: as its size line, or by its width after a break. But in a
 * position it may be a row whose blanks are spaces, so there the reading has to judge it. */
static bool begins_board(const Finder *finder, const ScannedLine *line, bool is_size)
{
    const Passage *passage = finder->passage;
    const ScannedLine *last = last_line(passage);
    if (!last || passage->ruler.count > 0 || is_written_alike(last, line))
        return false;
    if (passage->size.line > 0)
        return is_size &&
               (last->kind == LINE_SYMBOLS || passage->lines.count >= passage->size.grid.rows) &&
               (line->symbols != passage->size.grid.cols || last->words == 1);
    if (is_size)
        return line->follows_break || !holds_board(passage);
    return line->follows_break && holds_board(passage) && line->kind != LINE_FILLER &&
           !is_as_wide(last, line) &&
           (finder->rules > 0 || (!finder->request.needs_total && !last->follows_break));
}

static bool has_all_rows(const Finder *finder)
{
    const Lines *lines = &finder->passage->lines;
    const int wanted = finder->passage->size.grid.rows;
    if (wanted == 0 || lines->count < wanted)
        return lines->count > 2 * finder->request.max_side + 1;
    int sure = 0;
    for (int i = 0; i < lines->count; i++)
        sure += lines->at[i].kind == LINE_SYMBOLS;
    return sure >= wanted || lines->count > 2 * wanted + 1 || text_reader_is_idle(finder->reader);
}

static Step take_symbols(Finder *finder, ScannedLine *line, const char *text)
{
    Passage *passage = finder->passage;
    const GridHeading size = size_in(line, text);
    finder->is_in_answer &= size.line == 0;
    const Step step = settle_first_line(finder, line);
    if (step != GO_ON || finder->is_in_answer)
        return step;
    if (begins_board(finder, line, size.line > 0)) {
        if (holds_board(passage))
            return ENDED_BEFORE;
        take_lines_as_title(finder);
    }
    if (!finder->is_first && passage->lines.count + passage->size.line == 0 && !strcmp(text, "0 0"))
        return INPUT_ENDS;
    finder->first_size = size;
    finder->has_break = false;
    finder->rules = 0;
    lines_take(&passage->lines, line);
    return line->ends_list || has_all_rows(finder) ? ENDS_HERE : GO_ON;
}

static Step take_scanned(Finder *finder, ScannedLine *line, const char *text)
{
    const Passage *passage = finder->passage;
    line->follows_break = finder->has_break;
    const Ruler ruler = scanned_line_ruler(line);
    if (!finder->is_in_answer && is_ruler(passage, line, ruler))
        return take_ruler(finder, ruler);
    if (passage->ruler.count > 0) {
        scanned_line_drop_side_text(line, passage->ruler);
        if (line->kind != LINE_WORDS && line->has_arrow)
            return fail(finder, line->number,
                        phrase("this is only a part of the board; copy all of it"));
    }
    if (line->kind == LINE_EMPTY || line->kind == LINE_RULE)
        return take_break(finder, line);
    if (line->kind == LINE_WORDS || (line->foreign && captions_read(&(Captions){0}, text)))
        return take_words(finder, line, text);
    return take_symbols(finder, line, text);
}

static Step take_line(Finder *finder, TextLine line)
{
    if (caption_is_fence(line.text))
        return take_fence(finder);
    const char *rest = line.raw;
    Step step = GO_ON;
    int parts = 0;
    do {
        ScannedLine scanned = scanned_line_read(&rest, line.number);
        step = take_scanned(finder, &scanned, line.text);
        free(scanned.text);
        parts++;
    } while (step == GO_ON && *rest);
    if (step == ENDED_BEFORE && parts == 1 && !*rest)
        text_reader_unread(finder->reader);
    else if ((step == ENDS_HERE && *rest) || step == ENDED_BEFORE)
        return fail(finder, line.number, phrase("cannot tell where the list of rows ends"));
    return step;
}

/* The whole passage */

static void read_caption_below(Finder *finder)
{
    TextLine line;
    while (text_reader_next(finder->reader, &line) &&
           !captions_read(&finder->passage->captions, line.text)) {
        if (!caption_is_fence(line.text)) {
            text_reader_unread(finder->reader);
            return;
        }
    }
}

static ReadResult find(Finder *finder)
{
    const Passage *passage = finder->passage;
    Problem not_found = {0};
    Step step = GO_ON;
    TextLine line;
    while (step == GO_ON && text_reader_next_any(finder->reader, &line)) {
        if (not_found.line == 0 && *line.text)
            not_found =
                (Problem){line.number, phrase("expected a board, but found \"%s\"", line.text)};
        step = take_line(finder, line);
        if (passage->left_out.count > MAX_LEFT_OUT)
            step = fail(finder, not_found.line, not_found.cause);
    }
    if (step == GO_ON)
        step = text_reader_failed(finder->reader, finder->problem) ? FAILED
               : finder->first_size.line > 0                       ? settle_first_line(finder, NULL)
                                                                   : GO_ON;
    if (step == FAILED || step == INPUT_ENDS)
        return step == FAILED ? READ_FAILED : READ_END;
    /* After an earlier board, one last line is a board only if it can be nothing else. */
    const ScannedLine *last = last_line(passage);
    if (passage->size.line > 0 || holds_board(passage) ||
        (last && (finder->is_first ||
                  (strpbrk(last->text, "*12345678") && !scanned_line_unknown(last, last->text)))))
        return READ_ONE;
    *finder->problem = not_found.line > 0 ? not_found : *finder->problem;
    return finder->is_first && not_found.line > 0 ? READ_FAILED : READ_END;
}

bool passage_check_end(TextReader *reader, Grid grid, Problem *problem)
{
    const int last_row = text_reader_line_number(reader);
    TextLine line;
    if (!text_reader_next(reader, &line))
        return true;
    text_reader_unread(reader);
    ScannedLine next = scanned_line_read(&line.raw, line.number);
    const bool is_near = line.number == last_row + 1 || next.symbols == grid.cols;
    const bool is_row = is_near && line.number > last_row && next.kind == LINE_SYMBOLS &&
                        !strchr("[{\"'", *line.text) && !scanned_line_unknown(&next, next.text) &&
                        size_in(&next, line.text).line == 0 &&
                        scanned_line_ruler(&next).count == 0 &&
                        (next.words > 1 || word_number(first_word(next.text)) < 0);
    free(next.text);
    return !is_row || refuse(problem, line.number, phrase("one row too many for the board above"));
}

ReadResult passage_read(TextReader *reader, BoardRequest request, Passage *passage,
                        Problem *problem)
{
    *passage = (Passage){.number_kind = MINES_IN_ALL};
    text_reader_renew_limit(reader);
    Finder finder = {reader, request, passage, problem,
                     .is_first = text_reader_line_number(reader) == 0};
    if (!finder.is_first && !passage_check_end(reader, (Grid){0}, problem))
        return READ_FAILED;
    const ReadResult result = find(&finder);
    passage->last_line = text_reader_line_number(reader);
    const bool has_total = passage->size.line > 0 && passage->size.mines != NOT_STATED;
    if (result == READ_ONE && request.needs_total && !has_total && !knows_total(&finder) &&
        !text_reader_is_idle(reader))
        read_caption_below(&finder);
    if (passage->ruler.count == 0 && passage->captions.kind == MINES_ON_COUNTER)
        passage->captions.kind = MINES_EITHER; /* another program's, which may count either way */
    return result;
}
