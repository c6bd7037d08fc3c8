#include "tui/screen_test.h"

#include "base/bounds.h"
#include "base/words.h"
#include "support/fatal.h"
#include "text/translate.h"

#define RECORDS "data/minesweeper/*/*.msr"

static struct {
    Scratch *home;
    Player *player;
    Buffer moves;
} table;

static void set_up(void)
{
    table.home = scratch_new();
}

static void end_game(void)
{
    if (table.player)
        player_free(table.player);
    table.player = NULL;
}

static void tear_down(void)
{
    end_game();
    buffer_release(&table.moves);
    scratch_free(table.home);
}

TCase *screen_test_case(const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    return tests;
}

Suite *screen_test_suite(const char *name, TCase *tests)
{
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    return suite;
}

Scratch *screen_test_home(void)
{
    return table.home;
}

Player *game_start(Launch launch)
{
    end_game();
    table.player = player_start(launch);
    return table.player;
}

const char *write_board(const char *layout)
{
    return scratch_write(table.home, "board", layout);
}

const char *write_small_board(void)
{
    return write_board("5 6\n*.*...\n......\n......\n*.....\n......\n");
}

Player *game_start_small(void)
{
    return game_start((Launch){.args = STRINGS("--board", write_small_board())});
}

/* ---- The display ---- */

/* -1 for anything else, also off the display. */
static int digit_at(const Display *display, int row, int col)
{
    if (row < 0 || col < 0 || col >= display_cols(display))
        return -1;
    const Rune rune = display_glyph(display, (DisplayPoint){row, col}).rune;
    return rune >= '0' && rune <= '9' ? (int)(rune - '0') : -1;
}

static int label(int tens, int units)
{
    return tens > 0 ? 10 * tens + units : units;
}

/* Reads the first number at or after `x` on a line, and leaves `x` just after it. 0 if none. */
static int next_number(const Display *display, int y, int *x)
{
    while (*x < display_cols(display) && digit_at(display, y, *x) < 0)
        ++*x;
    int number = 0;
    for (; digit_at(display, y, *x) >= 0; ++*x)
        number = 10 * number + digit_at(display, y, *x);
    return number;
}

/* Whether the line has the column numbers, each written whole. `units` is set to where the last
 * digit of `col` stands, if it is there. */
static bool read_column_numbers(const Display *display, int y, int col, int *units)
{
    int x = 0;
    int count = 0;
    const int first = next_number(display, y, &x);
    for (int number = first; number > 0 || x < display_cols(display);
         number = next_number(display, y, &x)) {
        if (number != first + count++ ||
            (count == 1 && digit_at(display, y, x + 1) >= 0 && number < 9))
            return false;
        *units = number == col ? x - 1 : *units;
    }
    return count >= 3;
}

/* The same for narrow cells, whose numbers are stacked: this line has the units, and the line above
 * it the tens. */
static bool read_stacked_numbers(const Display *display, int y, int col, int *units)
{
    int x = 0;
    while (x < display_cols(display) && digit_at(display, y, x) < 0)
        x++;
    const int first = label(digit_at(display, y - 1, x), digit_at(display, y, x));
    int count = 0;
    for (; digit_at(display, y, x) >= 0; x += 2) {
        const int number = label(digit_at(display, y - 1, x), digit_at(display, y, x));
        if (number != first + count++)
            return false;
        *units = number == col ? x : *units;
    }
    return count >= 3;
}

static int find_numbered_line(const Display *display, int first_line, int row)
{
    for (int y = first_line; y < display_rows(display); y++) {
        int x = 0;
        while (x < display_cols(display) - 1 &&
               display_glyph(display, (DisplayPoint){y, x}).rune == ' ')
            x++;
        if (digit_at(display, y, x) >= 0 && next_number(display, y, &x) == row &&
            digit_at(display, y, x) < 0)
            return y;
    }
    return -1;
}

static bool find_cell(const Display *display, int row, int col, DisplayPoint *spot)
{
    enum {
        LAST_LINE_OF_NUMBERS = 2
    };
    for (int y = 1; y <= LAST_LINE_OF_NUMBERS && y < display_rows(display); y++) {
        int whole = -1;
        int stacked = -1;
        const bool is_whole = read_column_numbers(display, y, col, &whole);
        if (is_whole || read_stacked_numbers(display, y, col, &stacked)) {
            *spot =
                (DisplayPoint){find_numbered_line(display, y + 1, row), is_whole ? whole : stacked};
            return spot->row >= 0 && spot->col >= 0;
        }
    }
    return false;
}

bool cell_is_shown(Player *player, int row, int col)
{
    DisplayPoint spot;
    return find_cell(player_display(player), row, col, &spot);
}

DisplayPoint cell_point(Player *player, int row, int col)
{
    Display *display = player_display(player);
    DisplayPoint spot;
    if (!find_cell(display, row, col, &spot))
        fatal("cell %d,%d is not on the display:\n%s", row, col, display_text(display));
    return spot;
}

char cell_symbol(Player *player, int row, int col)
{
    return (char)player_glyph(player, cell_point(player, row, col)).rune;
}

char cell_marker(Player *player, int row, int col)
{
    const DisplayPoint spot = cell_point(player, row, col);
    return (char)player_glyph(player, (DisplayPoint){spot.row, spot.col - 1}).rune;
}

void click_cell(Player *player, PointerButton button, int row, int col)
{
    player_click(player, button, cell_point(player, row, col));
}

void type_operation(Player *player, int row, int col, const char *verb)
{
    player_type(player, compose("%d, %d, %s\r", row, col, verb).text);
}

/* ---- The game's file ---- */

static const char *read_record(Player *player)
{
    player_settle(player);
    const int count = scratch_count(table.home, RECORDS);
    if (count > 1)
        fatal("%d games were played, not one", count);
    return count > 0 ? scratch_read(table.home, scratch_match(table.home, RECORDS, 0)) : "";
}

bool cell_is_mine(Player *player, int row, int col)
{
    static const char heading[] = "\nlayout ";
    const char *layout = strstr(read_record(player), heading);
    if (!layout)
        fatal("the mines are not laid yet");
    const char *rows = layout + strlen(heading);
    const int stride = (int)strcspn(rows, "/") + 1;
    return rows[(row - 1) * stride + col - 1] == '*';
}

const char *recorded_moves(Player *player)
{
    buffer_release(&table.moves);
    for (const char *line = read_record(player); *line;) {
        const int length = (int)strcspn(line, "\n") + 1;
        const Words words = words_split(compose("%.*s", min_int(length - 1, 40), line).text);
        const bool is_event = strspn(line, "0123456789") > 0;
        if (is_event && words.count == 4)
            buffer_format(&table.moves, "%s %s %s\n", words.at[3], words.at[1], words.at[2]);
        else if (is_event)
            buffer_format(&table.moves, "%s\n", words.at[1]);
        line += length;
    }
    return buffer_text(&table.moves);
}
