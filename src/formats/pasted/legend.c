#include "formats/pasted/legend.h"

#include "solver/count/odds.h"

#include <string.h>

/* The symbols that a board uses. */
typedef struct {
    PastedBoard *board;
    Symbol *cells;
    int uses[SYMBOL_LIMIT];
    SymbolKind kinds[SYMBOL_LIMIT];
    Symbol used[SYMBOL_LIMIT];
    int used_count;
    Problem *problem;
} Census;

static void take_census(PastedBoard *board, Problem *problem, Census *census)
{
    *census = (Census){board, (Symbol *)board->cells.bytes, .problem = problem};
    for (Cell cell = 0; cell < board->cells.length; cell++) {
        const Symbol symbol = census->cells[cell];
        if (census->uses[symbol]++ == 0) {
            census->kinds[symbol] = symbol_kind(symbol);
            census->used[census->used_count++] = symbol;
        }
    }
}

static int count_cells(const Census *census, SymbolKind kind)
{
    int cells = 0;
    for (int i = 0; i < census->used_count; i++)
        cells += census->kinds[census->used[i]] == kind ? census->uses[census->used[i]] : 0;
    return cells;
}

static bool refuse_cell(const Census *census, Cell cell, Phrase cause)
{
    return refuse(census->problem, census->board->row_lines[grid_row(census->board->grid, cell)],
                  cause);
}

static Cell first_cell_with(const Census *census, Symbol symbol)
{
    return (Cell)strcspn(census->board->cells.bytes, (char[]){(char)symbol, '\0'});
}

/* Layouts */

Phrase layout_doubt(Symbol symbol)
{
    return phrase("cannot tell what '%s' means; write * for a mine and . for a safe cell",
                  symbol_text(symbol).text);
}

static bool doubt_in_layout(const Census *census, Symbol symbol)
{
    return refuse_cell(census, first_cell_with(census, symbol), layout_doubt(symbol));
}

static bool find_mine_symbol(const Census *census, Symbol *mine)
{
    const int cells = grid_size(census->board->grid);
    *mine = census->uses['*'] > 0 ? '*' : NO_SYMBOL;
    for (int i = 0; i < census->used_count; i++) {
        const Symbol symbol = census->used[i];
        const SymbolKind kind = census->kinds[symbol];
        const bool is_bomb = symbol == 'B' && census->uses['*'] + census->uses['M'] == 0;
        if ((kind != SYMBOL_SOLID && kind != SYMBOL_FLAG && !is_bomb) || symbol == *mine)
            continue;
        if (*mine != NO_SYMBOL)
            return doubt_in_layout(census, symbol);
        *mine = symbol;
    }
    if (*mine == NO_SYMBOL && census->uses['0'] + census->uses['1'] == cells)
        *mine = '1';
    /* Nothing but mines: the safe cells were spaces, or these are covered cells. */
    if (census->uses[*mine] == cells && !(*mine == '*' && census->board->has_size_line))
        return doubt_in_layout(census, census->cells[0]);
    return true;
}

/* Two symbols for safe cells suggest that one of them is something else. This game has ? and . */
static bool check_safe_symbols(const Census *census, Symbol mine)
{
    bool has_one = census->uses['?'] + census->uses['.'] > 0;
    for (int i = 0; i < census->used_count; i++) {
        const Symbol symbol = census->used[i];
        const SymbolKind kind = census->kinds[symbol];
        if ((kind != SYMBOL_COVER && kind != SYMBOL_HOLLOW) || symbol == mine ||
            strchr("?.B", symbol))
            continue;
        if (has_one || (symbol == ' ' && census->uses['0'] > 0))
            return doubt_in_layout(census, symbol);
        has_one = true;
    }
    return true;
}

static int count_beside(const Census *census, Cell cell, Symbol symbol)
{
    const Neighbours near = grid_neighbours(census->board->grid, cell);
    int count = 0;
    for (int i = 0; i < near.count; i++)
        count += census->cells[near.cells[i]] == symbol;
    return count;
}

/* If 0 is the only number, it just stands for a safe cell. */
static bool check_layout_cells(const Census *census, Symbol mine)
{
    const Grid grid = census->board->grid;
    const bool has_counts = mine != '1' && census->uses['0'] + census->uses[mine] < grid_size(grid);
    int starts = 0;
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const SymbolKind kind = census->kinds[census->cells[cell]];
        const int number = census->cells[cell] - '0';
        if (kind == SYMBOL_START && starts++ > 0)
            return refuse_cell(census, cell, phrase("a second S: there can be one start cell"));
        if (kind == SYMBOL_NUMBER && has_counts && number != count_beside(census, cell, mine))
            return refuse_cell(
                census, cell,
                phrase("not a layout: the %d at %d,%d is not the number of mines beside it", number,
                       grid_row(grid, cell) + 1, grid_col(grid, cell) + 1));
    }
    return true;
}

Fit legend_of_layout(PastedBoard *board, Problem *problem)
{
    Census census;
    take_census(board, problem, &census);
    Symbol mine = NO_SYMBOL;
    if (!find_mine_symbol(&census, &mine) || !check_safe_symbols(&census, mine) ||
        !check_layout_cells(&census, mine))
        return FIT_NONE;
    for (Symbol *cell = census.cells; *cell; cell++)
        *cell = *cell == mine ? '*' : census.kinds[*cell] == SYMBOL_START ? 'S' : '.';
    return FIT_WHOLE;
}

/* Positions. Each function that takes `blank` assumes that this symbol, or none, stands for 0. */

static bool doubt_in_position(const Census *census, Symbol symbol)
{
    return refuse_cell(census, first_cell_with(census, symbol),
                       phrase("cannot tell what '%s' means; write 0 for a blank and * for a "
                              "covered cell",
                              symbol_text(symbol).text));
}

static bool is_plain_cover(const Census *census, Symbol symbol, Symbol blank)
{
    const SymbolKind kind = census->kinds[symbol];
    return symbol != blank && kind != SYMBOL_NUMBER && kind != SYMBOL_FLAG;
}

static int count_cover_symbols(const Census *census, Symbol blank)
{
    int count = 0;
    for (int i = 0; i < census->used_count; i++)
        count += is_plain_cover(census, census->used[i], blank);
    return count;
}

static bool has_own_covers(const Census *census)
{
    return census->uses['*'] > 0 && census->uses['?'] > 0;
}

static bool fills_row_or_column(const Census *census, Cell cell)
{
    const Grid grid = census->board->grid;
    const Symbol *row = &census->cells[cell - grid_col(grid, cell)];
    const Symbol *column = &census->cells[grid_col(grid, cell)];
    int across = 0;
    int down = 0;
    while (across < grid.cols && row[across] == census->cells[cell])
        across++;
    while (down < grid.rows && column[(ptrdiff_t)down * grid.cols] == census->cells[cell])
        down++;
    return !census->board->has_size_line && (across == grid.cols || down == grid.rows);
}

/* A frame, bullets or a line of dots can look like whole rows or columns of cells. */
static bool may_be_decoration(const Census *census, Symbol symbol)
{
    for (Cell cell = 0; census->cells[cell]; cell++) {
        if (census->cells[cell] == symbol && !fills_row_or_column(census, cell))
            return false;
    }
    return true;
}

/* Besides its flags, a board has one symbol for covered cells. A second one may be a mark, but
 * only if something else shows the blanks. */
static bool check_cover_symbols(const Census *census, Symbol blank)
{
    const int covers = count_cover_symbols(census, blank);
    const bool may_have_two = blank != NO_SYMBOL || census->uses['0'] > 0 || has_own_covers(census);
    const bool is_from_game = census->board->captions.kind == MINES_ON_COUNTER;
    for (int i = census->used_count - 1; i >= 0; i--) {
        const Symbol symbol = census->used[i];
        const SymbolKind kind = census->kinds[symbol];
        const bool is_shown_in_play =
            kind == SYMBOL_NUMBER || strstr("* F ? ⚑", symbol_text(symbol).text);
        const bool is_stray = kind == SYMBOL_START || (symbol == '9' && covers > 1) ||
                              (symbol == ' ' && (covers > 1 || census->uses['0'] == 0)) ||
                              covers > 1 + may_have_two ||
                              (covers > 1 && may_be_decoration(census, symbol));
        if ((is_plain_cover(census, symbol, blank) && is_stray) ||
            (is_from_game && !is_shown_in_play))
            return doubt_in_position(census, symbol);
    }
    return true;
}

/* A number needs as many covered neighbours, and a blank has none. Puzzles do have a 0 beside a
 * covered cell, so that counts only against a symbol that is in doubt, or may be decoration. */
static bool check_position_cells(const Census *census, Symbol blank)
{
    const Grid grid = census->board->grid;
    const bool is_own = has_own_covers(census) && census->board->has_size_line;
    const bool must_zeros_open =
        (count_cover_symbols(census, blank) > 1 && !is_own) || census->uses[' '] > 0;
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const Symbol symbol = census->cells[cell];
        if (symbol != blank && census->kinds[symbol] != SYMBOL_NUMBER)
            continue;
        const Neighbours near = grid_neighbours(grid, cell);
        int covered = 0;
        for (int i = 0; i < near.count; i++) {
            const Symbol other = census->cells[near.cells[i]];
            covered += other != blank && census->kinds[other] != SYMBOL_NUMBER;
            if (symbol == '0' && is_plain_cover(census, other, blank) &&
                (must_zeros_open || fills_row_or_column(census, near.cells[i])))
                return doubt_in_position(census, other);
        }
        if (symbol == blank && covered > 0)
            return doubt_in_position(census, blank);
        if (symbol != blank && symbol - '0' > covered)
            return refuse_cell(census, cell,
                               phrase("no layout fits: the %d at %d,%d has too few covered cells "
                                      "beside it",
                                      symbol - '0', grid_row(grid, cell) + 1,
                                      grid_col(grid, cell) + 1));
    }
    return true;
}

/* Returns NOT_STATED if the total is in doubt. Of two symbols for covered cells, one may be flags.
 */
static int find_total(const Census *census, Symbol blank)
{
    const PastedBoard *board = census->board;
    const Captions said = board->captions;
    if (board->total != NOT_STATED || board->has_total_in_size_line)
        return board->total;
    const int flags = count_cells(census, SYMBOL_FLAG);
    const bool may_hide_flags = count_cover_symbols(census, blank) > 1;
    const bool is_unclear = said.kind == MINES_EITHER ? flags > 0 || may_hide_flags
                                                      : said.kind == MINES_LEFT && may_hide_flags;
    const int total = said.count + (said.kind == MINES_IN_ALL ? 0 : flags);
    if (said.kind != MINES_NOT_STATED && !said.is_contradicted && !is_unclear && total >= 0)
        return total;
    Phrase cause = phrase("the text does not say clearly how many mines the position has; give the "
                          "total with --mines");
    if (is_unclear && said.kind == MINES_LEFT)
        cause = phrase("cannot tell which cells are flags; give the total with --mines");
    else if (is_unclear)
        cause = phrase("cannot tell whether %d is all the mines or those left; give the total "
                       "with --mines",
                       said.count);
    refuse(census->problem, board->first_line, cause);
    return NOT_STATED;
}

static bool can_be_read(const Census *census, Symbol blank)
{
    const int cells = grid_size(census->board->grid);
    const int covered = cells - count_cells(census, SYMBOL_NUMBER) - census->uses[blank];
    const int total = find_total(census, blank);
    if (blank != NO_SYMBOL && total > covered)
        return doubt_in_position(census, blank);
    if (total > cells ||
        (total < 0 && (total != NOT_STATED || census->board->has_total_in_size_line)))
        return refuse(census->problem, census->board->first_line,
                      phrase("the mines must number from 0 to %d", cells));
    return check_cover_symbols(census, blank) && check_position_cells(census, blank);
}

static Position *position_with(const Census *census, Symbol blank, int total)
{
    Position *position = position_new(census->board->grid, total);
    for (Cell cell = 0; census->cells[cell]; cell++) {
        const Symbol symbol = census->cells[cell];
        if (symbol == blank || census->kinds[symbol] == SYMBOL_NUMBER)
            position->cells[cell] = (SeenCell)(symbol == blank ? 0 : symbol - '0');
    }
    return position;
}

/* A slower test, for when several symbols could be the blank: mines can be laid to fit. */
static bool is_sound(const Census *census, Symbol blank)
{
    Position *position = position_with(census, blank, find_total(census, blank));
    LayoutCounter *counter = layout_counter_new(position->grid);
    const OddsKind kind = layout_counter_odds(counter, position, EFFORT_QUICK).kind;
    layout_counter_free(counter);
    position_free(position);
    return kind != ODDS_IMPOSSIBLE;
}

/* A filled square looks empty on a dark screen, if the other cells are squares too. */
static bool may_be_blank(const Census *census, Symbol symbol)
{
    int squares = 0;
    for (int i = 0; i < census->used_count; i++)
        squares += symbol_is_square(census->used[i]);
    return census->kinds[symbol] == SYMBOL_HOLLOW || (symbol_is_square(symbol) && squares > 1);
}

/* On a board without zeros, any one of the symbols that look empty may be the blank. */
Fit legend_of_position(PastedBoard *board, Problem *problem)
{
    Census census;
    take_census(board, problem, &census);
    Symbol blanks[SYMBOL_LIMIT] = {NO_SYMBOL};
    int count = can_be_read(&census, NO_SYMBOL);
    for (int i = 0; i < census.used_count && census.uses['0'] == 0; i++) {
        if (may_be_blank(&census, census.used[i]) && can_be_read(&census, census.used[i]))
            blanks[count++] = census.used[i];
    }
    if (count == 0)
        return FIT_NONE;
    Symbol blank = blanks[count - 1];
    int sound = count == 1;
    for (int i = 0; i < count && count > 1; i++) {
        if (is_sound(&census, blanks[i])) {
            blank = blanks[i];
            sound++;
        }
    }
    board->total = find_total(&census, blank);
    if (sound != 1)
        doubt_in_position(&census, blank);
    for (Symbol *cell = census.cells; *cell; cell++)
        *cell = *cell == blank ? '0' : census.kinds[*cell] == SYMBOL_NUMBER ? *cell : '*';
    return sound == 1 && board->total != NOT_STATED ? FIT_WHOLE : FIT_IN_DOUBT;
}
