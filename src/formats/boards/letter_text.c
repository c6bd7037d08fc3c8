#include "formats/boards/letter_text.h"

#include "base/unicode.h"
#include "base/words.h"
#include "formats/pasted/passage.h"
#include "formats/pasted/reading.h"
#include "formats/pasted/scanned_line.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTER_LEGEND "M E B X 1-8"
#define BLANKS " \t,;"

/* Reads the lines as one stream of characters. There is no recursion to overflow the stack. */
typedef struct {
    TextReader *reader;
    const char *next;
    TextLine line;
    Problem *problem;
} Scanner;

/* The next character that is not in `skipped`; NUL at the end. */
static char peek_past(Scanner *scanner, const char *skipped)
{
    for (;;) {
        scanner->next += strspn(scanner->next, skipped);
        if (*scanner->next != '\0')
            return *scanner->next;
        TextLine line;
        scanner->next = "";
        if (!text_reader_next(scanner->reader, &line))
            return '\0';
        scanner->next = line.text;
        scanner->line = line;
    }
}

static bool take(Scanner *scanner, char wanted)
{
    const bool is_there = peek_past(scanner, BLANKS) == wanted;
    scanner->next += is_there;
    return is_there;
}

static bool unexpected(Scanner *scanner, const char *wanted)
{
    const char *found = scanner->next;
    if (!*found)
        return text_reader_refuse_end(scanner->reader, scanner->problem,
                                      phrase("expected %s, but the text ends", wanted));
    return refuse(
        scanner->problem, scanner->line.number,
        phrase("expected %s, but found '%s'", wanted, utf8_encode(utf8_next(&found)).text));
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* The bracket that opens the board. NULL for a title line, even one that contains brackets. */
static const char *find_opening(const char *text)
{
    for (const char *bracket = strchr(text, '['); bracket; bracket = strchr(bracket + 1, '[')) {
        const char after = bracket[1 + strspn(bracket + 1, " \t")];
        if (after == '\0' || after == '[' || after == ']' || is_quote(after))
            return bracket;
    }
    return NULL;
}

static bool add_letter(LetterBoard *board, Rune rune, int line, Problem *problem)
{
    if (rune >= 0x80 || !strchr(BOARD_LETTERS, (int)rune))
        return refuse(problem, line,
                      phrase("unknown character '%s' in row %d; a cell is one of %s",
                             utf8_encode(rune).text, board->grid.rows + 1, LETTER_LEGEND));
    buffer_add_char(&board->letters, (char)rune);
    return true;
}

/* Adds the letters between a pair of quotes to the board. */
static bool read_string(Scanner *scanner, LetterBoard *board)
{
    const char quote = *scanner->next++;
    while (*scanner->next != quote) {
        if (!*scanner->next)
            return refuse(scanner->problem, scanner->line.number, phrase("a quote is not closed"));
        const Rune rune = utf8_next(&scanner->next);
        if (rune == ' ' || rune == '\t')
            continue;
        if (!add_letter(board, rune, scanner->line.number, scanner->problem))
            return false;
    }
    scanner->next++;
    return true;
}

static bool read_cells(Scanner *scanner, LetterBoard *board)
{
    while (!take(scanner, ']')) {
        const int before = board->letters.length;
        if (!is_quote(*scanner->next))
            return unexpected(scanner, "\"E\", \"M\", ... ]");
        if (!read_string(scanner, board))
            return false;
        if (board->letters.length != before + 1)
            return refuse(scanner->problem, scanner->line.number,
                          phrase("a cell in row %d is not one letter", board->grid.rows + 1));
    }
    return true;
}

/* Counts the letters that were added since the last row as a row. */
static bool end_row(LetterBoard *board, int line, Problem *problem)
{
    Grid *grid = &board->grid;
    const int cells = board->letters.length - grid_size(*grid);
    if (grid->rows++ == 0)
        grid->cols = cells;
    if (cells != grid->cols)
        return refuse(problem, line, grid_wrong_row_length(grid->rows, cells, grid->cols));
    return grid_check_size(*grid, GRID_MAX_SIDE, line, problem);
}

static bool read_array(Scanner *scanner, LetterBoard *board)
{
    while (!take(scanner, ']')) {
        const bool is_array = take(scanner, '[');
        if (!is_array && !is_quote(*scanner->next))
            return unexpected(scanner, board->grid.rows > 0 ? "[ / ]" : "[");
        if (!(is_array ? read_cells(scanner, board) : read_string(scanner, board)) ||
            !end_row(board, scanner->line.number, scanner->problem))
            return false;
    }
    return grid_check_size(board->grid, GRID_MAX_SIDE, scanner->line.number, scanner->problem);
}

/* Rows that are not an array are kept as text, and read as any pasted board is. */
typedef struct {
    Buffer text;
    int first_line;
    int last_line;
    bool has_rows;
    bool has_rows_of_two_words;
} PlainRows;

static Fit legend_of_letters(PastedBoard *board, Problem *problem)
{
    const Cell wrong = (Cell)strspn(board->cells.bytes, BOARD_LETTERS);
    if (wrong == board->cells.length)
        return FIT_WHOLE;
    const int row = grid_row(board->grid, wrong);
    refuse(problem, board->row_lines[row],
           phrase("unknown character '%s' in row %d; a cell is one of %s",
                  symbol_text((Symbol)board->cells.bytes[wrong]).text, row + 1, LETTER_LEGEND));
    return FIT_NONE;
}

static ReadResult read_plain_rows(const PlainRows *plain, LetterBoard *board, Problem *problem)
{
    TextReader *reader = text_reader_of_bytes(plain->text.bytes, plain->text.length);
    const BoardRequest request = {legend_of_letters, GRID_MAX_SIDE, false, NOT_STATED};
    PastedBoard pasted = {0};
    const bool is_read = pasted_board_read(reader, request, &pasted, problem) == READ_ONE &&
                         passage_check_end(reader, pasted.grid, problem);
    *board = (LetterBoard){pasted.grid, pasted.cells};
    problem->line += plain->first_line - 1;
    text_reader_free(reader);
    return is_read ? READ_ONE : READ_FAILED;
}

static bool is_two_numbers(const char *text)
{
    GridHeading unused;
    return grid_text_parse_heading(&(GridSyntax){.numbers = 2}, text, &unused);
}

/* Returns false at the line after the rows. Two bare numbers are one more row if the rows look like
 * that, unless one is 0. */
static bool add_plain_line(PlainRows *plain, TextLine line)
{
    const char *rest = line.raw;
    ScannedLine scanned = scanned_line_read(&rest, line.number);
    const bool is_numbers = is_two_numbers(line.text);
    const bool is_click =
        strncasecmp(line.text, "click", strlen("click")) == 0 ||
        (is_numbers && (!plain->has_rows_of_two_words || strpbrk(line.text, "[(0")));
    const bool is_prose = scanned.kind == LINE_WORDS && !caption_is_fence(line.text) &&
                          scanned_line_ruler(&scanned).count == 0;
    const bool is_after = plain->has_rows && (is_prose || is_click);
    if (scanned.kind == LINE_SYMBOLS && !is_numbers && !is_after) {
        plain->has_rows = true;
        plain->has_rows_of_two_words = scanned.words == 2;
    }
    free(scanned.text);
    if (is_after)
        return false;
    if (plain->first_line == 0)
        plain->first_line = plain->last_line = line.number;
    for (; plain->last_line < line.number; plain->last_line++)
        buffer_add_char(&plain->text, '\n');
    buffer_add(&plain->text, line.raw);
    return true;
}

static ReadResult find_board(Scanner *scanner, PlainRows *plain, LetterBoard *board)
{
    const bool is_first = text_reader_line_number(scanner->reader) == 0;
    bool is_in_answer = false;
    bool has_text = false;
    for (; peek_past(scanner, ""); scanner->next = "") {
        const char *text = scanner->next;
        if (!has_text)
            refuse(scanner->problem, scanner->line.number,
                   phrase("expected a board like %s, but found \"%s\"", "[[\"E\",\"M\"]]", text));
        has_text = true;
        is_in_answer = !is_first && !caption_starts_example(text) && !strstr(text, "board =") &&
                       (is_in_answer || caption_starts_answer(text));
        if (is_in_answer)
            continue;
        if (find_opening(text)) {
            scanner->next = find_opening(text) + 1;
            return read_array(scanner, board) ? READ_ONE : READ_FAILED;
        }
        if (!add_plain_line(plain, scanner->line))
            break;
    }
    if (text_reader_failed(scanner->reader, scanner->problem))
        return READ_FAILED;
    if (plain->has_rows)
        return read_plain_rows(plain, board, scanner->problem);
    return is_first && has_text ? READ_FAILED : READ_END;
}

static bool read_number(Scanner *scanner, char digits[WORD_SIZE], int *number)
{
    peek_past(scanner, BLANKS);
    /* Skip leading zeros, so that a long number is still large after it is cut to fit. */
    while (scanner->next[0] == '0' && scanner->next[1] >= '0' && scanner->next[1] <= '9')
        scanner->next++;
    const size_t length = strspn(scanner->next, "-0123456789");
    memcpy(digits, scanner->next, length < WORD_SIZE ? length : WORD_SIZE - 1);
    if (!word_to_int(digits, number))
        return false;
    scanner->next += length;
    return true;
}

static bool read_click(Scanner *scanner, Grid grid, Cell *click)
{
    static const char label[] = BLANKS "clickCLICK=:\"'`";
    char row_text[WORD_SIZE] = "";
    char col_text[WORD_SIZE] = "";
    int row = 0;
    int col = 0;
    peek_past(scanner, label);
    const char *closing = take(scanner, '[') ? "]" : take(scanner, '(') ? ")" : "";
    if (!read_number(scanner, row_text, &row) || !read_number(scanner, col_text, &col) ||
        (*closing && !take(scanner, *closing)))
        return unexpected(scanner, "click = [row,col]");
    *click = grid_cell(grid, row, col);
    return *click != NO_CELL ||
           refuse(scanner->problem, scanner->line.number,
                  phrase("the click [%s,%s] is off the board, which goes from [0,0] to [%d,%d]",
                         row_text, col_text, grid.rows - 1, grid.cols - 1));
}

/* A second click must not be taken for the title of another case. */
static bool check_end(Scanner *scanner)
{
    const bool is_same_line = scanner->next[strspn(scanner->next, BLANKS "}`")] != '\0';
    if (!peek_past(scanner, BLANKS "}`"))
        return !text_reader_failed(scanner->reader, scanner->problem);
    if (is_same_line && caption_starts_answer(scanner->next))
        return true;
    if (is_same_line || (*scanner->next == '[' && is_two_numbers(scanner->next)))
        return refuse(scanner->problem, scanner->line.number,
                      phrase("unexpected text after the click: \"%s\"", scanner->next));
    text_reader_unread(scanner->reader);
    return true;
}

ReadResult letter_text_read(TextReader *reader, LetterBoard *board, Cell *click, Problem *problem)
{
    Scanner scanner = {reader, "", .problem = problem, .line = {.text = "", .raw = ""}};
    PlainRows plain = {0};
    text_reader_renew_limit(reader);
    const ReadResult result = find_board(&scanner, &plain, board);
    buffer_release(&plain.text);
    if (result != READ_ONE)
        return result;
    return read_click(&scanner, board->grid, click) && check_end(&scanner) ? READ_ONE : READ_FAILED;
}

void letter_text_write(const LetterBoard *board, Buffer *out)
{
    const char *letter = board->letters.bytes;
    for (int row = 0; row < board->grid.rows; row++) {
        buffer_add(out, row == 0 ? "[" : "],");
        for (int col = 0; col < board->grid.cols; col++)
            buffer_add_bytes(out, (char[]){col == 0 ? '[' : ',', '"', *letter++, '"'}, 4);
    }
    buffer_add(out, "]]\n");
}
