#include "formats/pasted/split.h"

#include <string.h>

enum {
    MAX_STEP = 4,
    NARROW_FRAME = 6
};

Phrase split_doubt(void)
{
    return phrase("cannot tell whether a space or an empty field is a cell here; write a symbol in "
                  "every cell");
}

/* Listing the ways */

/* What all rows have in common. An end is its character, apart from spaces, or NUL. */
typedef struct {
    char left;
    char right;
    int separators; /* -1 if they differ */
    int width;      /* between the ends; -1 if they differ */
    bool has_only_stars;
} Outline;

static Outline outline_of(const Rows *rows)
{
    Outline all = {0};
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        const char *start = row->text + strspn(row->text, " ");
        int length = (int)strlen(start);
        while (length > 1 && start[length - 1] == ' ')
            length--;
        const Outline one = {*start, start[length - (length > 0)], count_among(start, SEPARATORS),
                             length - 2, !start[strspn(start, "* |")]};
        all = row == rows->at ? one : all;
        all = (Outline){
            one.left == all.left ? all.left : '\0', one.right == all.right ? all.right : '\0',
            one.separators == all.separators ? all.separators : -1,
            one.width == all.width ? all.width : -1, one.has_only_stars && all.has_only_stars};
    }
    return all;
}

/* An outer field that is always empty may be the outside of a frame, or follow a last comma. */
static int list_by_fields(Outline outline, bool has_numbers, Split *splits)
{
    const bool left_is_spare = outline.left == '|' || (outline.left == ',' && has_numbers);
    const bool right_is_spare = outline.right == '|' || outline.right == ',';
    const bool is_framed = outline.left == '|' && outline.right == '|';
    int count = 0;
    for (int left = is_framed || (has_numbers && left_is_spare); left <= left_is_spare; left++) {
        for (int right = is_framed; right <= right_is_spare; right++) {
            const int cols = outline.separators + 1 - left - right;
            if (cols > 1)
                splits[count++] = (Split){SPLIT_BY_FIELDS, cols, left, 1};
        }
    }
    return count;
}

/* Puzzles draw a few mines in a small frame, one character to a cell. They show no other step. */
static int list_in_frame(Outline outline, bool knows_cols, Split *splits)
{
    const int width = outline.width;
    int count = 0;
    splits[count++] = (Split){SPLIT_IN_FRAME, width, 1, 1};
    if (!knows_cols && width <= NARROW_FRAME && outline.has_only_stars)
        return count;
    splits[count++] = (Split){SPLIT_IN_FRAME, width - 2, 2, 1};
    for (int step = 2; step <= MAX_STEP; step++) {
        for (int margin = 0; margin < step; margin++)
            splits[count++] =
                (Split){SPLIT_IN_FRAME, (width - margin + step - 1) / step, margin + 1, step};
    }
    return count;
}

int splits_of(const Rows *rows, Split splits[MAX_SPLITS])
{
    const Outline outline = outline_of(rows);
    int count = list_by_fields(outline, rows->has_numbers, splits);
    const bool is_table = count > 0 && outline.separators > 1;
    if (!is_table && outline.left == '|' && outline.right == '|' && outline.width > 0)
        count += list_in_frame(outline, rows->cols > 0, splits + count);
    if (!is_table && rows->ruler.count > 0)
        splits[count++] =
            (Split){SPLIT_BY_RULER, rows->ruler.count, rows->ruler.first_x, rows->ruler.step};
    splits[count++] = (Split){SPLIT_BY_SYMBOLS, .cols = rows->cols};
    return count;
}

/* Cutting by places */

static bool put_cell(Split split, int place, Symbol symbol, char *cells)
{
    const int offset = place - split.first;
    const int col = offset / split.step;
    if (offset < 0 || offset % split.step != 0 || col >= split.cols || cells[col] != ' ')
        return false;
    cells[col] = (char)symbol;
    return symbol != NO_SYMBOL;
}

static bool cut_by_fields(Split split, const char *text, char *cells)
{
    int field = 0;
    for (Word word = first_word(text); word.length > 0; word = next_word(word)) {
        for (; text < word.at; text++)
            field += strchr(SEPARATORS, *text) != NULL;
        if (!put_cell(split, field, word_symbol(word), cells))
            return false;
    }
    return true;
}

/* This game shades a tile, or points at it, with these beside its symbol. */
static bool is_beside_a_cell(Split split, int x, Symbol symbol)
{
    return split.kind == SPLIT_BY_RULER && (x - split.first) % split.step != 0 &&
           strstr("░ # !", symbol_text(symbol).text);
}

static bool cut_by_places(Split split, const char *text, char *cells)
{
    text += split.kind == SPLIT_IN_FRAME ? strspn(text, " ") : 0;
    for (int x = 0; text[x]; x++) {
        if (!strchr(" |", text[x]) && !is_beside_a_cell(split, x, (Symbol)text[x]) &&
            !put_cell(split, x, (Symbol)text[x], cells))
            return false;
    }
    return true;
}

static bool apply_by_places(Split split, const Rows *rows, PastedBoard *board)
{
    if (!grid_fits(board->grid, GRID_MAX_SIDE) || (rows->cols > 0 && split.cols != rows->cols))
        return false;
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        char cells[GRID_MAX_SIDE];
        memset(cells, ' ', (size_t)split.cols);
        if (!(split.kind == SPLIT_BY_FIELDS ? cut_by_fields : cut_by_places)(split, row->text,
                                                                             cells))
            return false;
        buffer_add_bytes(&board->cells, cells, split.cols);
    }
    return true;
}

/* Cutting by symbols */

typedef struct {
    int words;
    int symbols;
    int gap;       /* after the first word, if there is another */
    bool is_even;  /* all gaps are like that one */
    bool is_cells; /* there are several words, and each is one cell */
} Spacing;

static Spacing spacing_of(const char *text)
{
    Spacing spacing = {.is_even = true, .is_cells = true};
    for (Word word = first_word(text); word.length > 0; word = next_word(word)) {
        const Word next = next_word(word);
        const int gap = next.length > 0 ? (int)(next.at - word.at) - word.length : spacing.gap;
        spacing.gap = spacing.words++ == 0 ? gap : spacing.gap;
        spacing.symbols += word.length;
        spacing.is_even &= gap == spacing.gap;
        spacing.is_cells &= word_symbol(word) != NO_SYMBOL;
    }
    spacing.is_cells &= spacing.words > 1;
    return spacing;
}

/* Where the number of columns is not stated, a space between or before cells may hide one. But a
 * matrix with numbers such as -1 has no such spaces, and a first row often loses its indent. */
static bool may_hide_cells(const Rows *rows, const Row *row)
{
    const Row *middle = &rows->at[rows->count / 2];
    const Spacing own = spacing_of(row->text);
    const Spacing model = spacing_of(middle->text);
    if (own.words > 1 && !own.is_cells)
        return true;
    if ((own.is_cells && own.words < own.symbols) ||
        (model.is_cells && model.words < model.symbols))
        return false;
    const int x = indent_of(row->text);
    const bool is_lined_up =
        x == indent_of(middle->text) || rows->has_numbers || (row == rows->at && x == 0);
    return !is_lined_up || !own.is_even || own.gap != model.gap;
}

/* An indent may be a column of blanks, if it touches only numbers and nothing else is a blank. */
static bool may_hide_first_column(const Rows *rows)
{
    bool may_hide = !rows->has_numbers;
    for (const Row *row = rows->at; row < rows->at + rows->count; row++) {
        const char first = *first_word(row->text).at;
        may_hide &=
            *row->text == ' ' && first >= '1' && first <= '8' && !strpbrk(row->text, "0.-_|");
    }
    return may_hide;
}

static void cut_by_symbols(const char *text, int cols, Buffer *cells)
{
    const Spacing spacing = spacing_of(text);
    for (Word word = first_word(text); word.length > 0; word = next_word(word)) {
        if (spacing.is_cells && spacing.symbols != cols)
            buffer_add_char(cells, (char)word_symbol(word));
        else
            buffer_add_bytes(cells, word.at, word.length);
    }
}

static bool apply_by_symbols(const Rows *rows, PastedBoard *board, Problem *problem)
{
    for (int i = 0; i < rows->count && rows->cols == 0; i++) {
        const ScannedLine *line = rows->at[i].line;
        if (may_hide_cells(rows, &rows->at[i]) || (i == 0 && may_hide_first_column(rows)))
            return refuse(problem, line->number,
                          line->words == 1 && *line->text != ' ' ? row_doubt() : split_doubt());
    }
    cut_by_symbols(rows->at[(rows->count - 1) / 2].text, 0, &board->cells);
    board->grid.cols = rows->cols > 0 ? rows->cols : board->cells.length;
    buffer_truncate(&board->cells, 0);
    for (int i = 0; i < rows->count; i++) {
        const int line = rows->at[i].line->number;
        cut_by_symbols(rows->at[i].text, rows->cols, &board->cells);
        const int count = board->cells.length - i * board->grid.cols;
        if (count != board->grid.cols)
            return refuse(problem, line, grid_wrong_row_length(i + 1, count, board->grid.cols));
        if (!grid_check_size((Grid){1, count}, GRID_MAX_SIDE, line, problem))
            return false;
    }
    return true;
}

bool split_apply(Split split, const Rows *rows, PastedBoard *board, Problem *problem)
{
    board->grid = (Grid){rows->count, split.cols};
    buffer_truncate(&board->cells, 0);
    if (!(split.kind == SPLIT_BY_SYMBOLS ? apply_by_symbols(rows, board, problem)
                                         : apply_by_places(split, rows, board)))
        return false;
    for (char *space = board->cells.bytes; (space = strchr(space, QUOTED_SPACE));)
        *space = ' ';
    return true;
}
