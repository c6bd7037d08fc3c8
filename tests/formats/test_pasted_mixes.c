/* Random boards in random mixes of symbols, separators, frames, rulers and captions. The answer is
 * that of the clean board, or a refusal that names a doubt. */
#include "base/memory.h"
#include "core/rng.h"
#include "formats/memory_file.h"
#include "support/suite.h"

#include <stdio.h>

#define ANY(rng, list) ((list)[rng_below((rng), COUNT_OF(list))])

typedef struct {
    const char *blank;
    const char *covered; /* or in a layout, a mine */
    const char *flag;
} Alphabet;

static const Alphabet position_alphabets[] = {
    {"0", "*", "F"},   {"0", ".", "!"}, {".", "x", "F"}, {"0", "-", "m"},    {"·", "■", "⚑"},
    {"0", "H", "M"},   {" ", "#", "F"}, {" ", ".", "F"}, {"-", "#", "F"},    {"_", "?", "F"},
    {".", "#", "#"},   {"-", "?", "!"}, {"_", ".", "P"}, {"⬜", "🟦", "🚩"}, {"0", "10", "11"},
    {"0", "-1", "-2"}, {"0", " ", "F"}};

static const Alphabet layout_alphabets[] = {{".", "*", ""}, {"-", "#", ""}, {"o", "x", ""},
                                            {" ", "*", ""}, {"0", "1", ""}, {"_", "M", ""},
                                            {"⬜", "💣", ""}};

typedef struct {
    const char *before; /* a row, after its number if it has one */
    const char *between;
    const char *after;
    const char *rule; /* above and below */
    bool shows_spaces;
} Frame;

static const Frame frames[] = {
    {"", "", "", "", false},
    {"", " ", "", "", false},
    {"", " ", "", "```\n", false},
    {"    ", "", "", "------------------\n", false},
    {"> ", " ", "  ", "", false},
    {"", " ", "\n", "", false},
    {"", " | ", "", "", false},
    {"||", "||||", "||", "", false},
    {"", ",", "", "", true},
    {"", ";", ";", "", true},
    {"", "\t", "", "", true},
    {"[", "][", "]", "", true},
    {"['", "', '", "'],", "", true},
    {"\"", "", "\",", "", true},
    {"|", "", "|", "+--+\n", true},
    {"│ ", " ", " │", "────\n", true},
    {"| ", "  ", " |", "+------+\n", true},
    {"| ", " | ", " |", "=====\n", true},
};

/* In a caption, T stands for the total and L for the number left. */
static const char *const captions[] = {
    "T mines\n", "In all: T mines\n", "**mines: T**\n",  "共 T 个雷\n",
    "T\n",       "剩余雷数：L\n",     "(L mines left)\n"};

static const char *const remarks[] = {"",
                                      "",
                                      "Stuck again. I have found 2 mines so far.\n",
                                      "这个局面怎么走？我已经标了 3 个雷\n\n",
                                      "Board #12, from 2024-05-01:\n",
                                      "5 mines (4 left) was my last game\n\n"};

typedef struct {
    Grid grid;
    char cells[12 * 12 + 1]; /* a digit, * or F */
    int mines;
    int flags;
} Board;

static Board random_board(Rng *rng, bool is_position)
{
    Board board = {.grid.rows = 2 + rng_below(rng, 11)};
    board.grid.cols = 3 + rng_below(rng, 10);
    const int size = grid_size(board.grid);
    Layout *layout = abort_if_null(layout_new(board.grid));
    for (int i = 1 + rng_below(rng, 1 + size / 5); i > 0; i--)
        layout_set_mine(layout, rng_below(rng, size), true);
    board.mines = layout_mines(layout);
    Game *game = abort_if_null(
        game_new((Rules){LEVEL_CUSTOMIZED, board.grid, board.mines, MS_WIN_BY_FLAGS}));
    game_place_mines(game, layout);
    for (int clicks = is_position ? 1 + rng_below(rng, 3) : 0; clicks > 0;) {
        const Cell cell = rng_below(rng, size);
        if (!layout_is_mine(layout, cell) && clicks--)
            game_apply(game, (Move){MOVE_CLICK, cell});
    }
    for (Cell cell = 0; cell < size; cell++) {
        const bool is_mine = layout_is_mine(layout, cell);
        if (!is_position)
            board.cells[cell] = is_mine ? '*' : '0';
        else if (tile_is_open(game_tile(game, cell)))
            board.cells[cell] = (char)('0' + layout_number(layout, cell));
        else
            board.cells[cell] = is_mine && rng_below(rng, 3) == 0 ? 'F' : '*';
        board.flags += board.cells[cell] == 'F';
    }
    game_free(game);
    layout_free(layout);
    return board;
}

static void write_ruler(Grid grid, Frame frame, Buffer *out)
{
    buffer_add(out, "   ");
    for (int col = 0; col < grid.cols; col++)
        buffer_format(out, "%s%d", col == 0 ? frame.before : frame.between, (col + 1) % 10);
    buffer_format(out, "%s\n", frame.after);
}

static void write_rows(const Board *board, Alphabet alphabet, Frame frame, bool has_numbers,
                       Buffer *out)
{
    for (Cell cell = 0; board->cells[cell]; cell++) {
        const int col = grid_col(board->grid, cell);
        const char seen = board->cells[cell];
        if (col == 0 && has_numbers)
            buffer_format(out, "%2d ", grid_row(board->grid, cell) + 1);
        buffer_add(out, col == 0 ? frame.before : frame.between);
        buffer_add(out, seen == '0'   ? alphabet.blank
                        : seen == '*' ? alphabet.covered
                        : seen == 'F' ? alphabet.flag
                                      : (char[]){seen, '\0'});
        if (col == board->grid.cols - 1)
            buffer_format(out, "%s\n", frame.after);
    }
}

static void write_caption(const char *form, int total, int left, Buffer *out)
{
    for (; *form; form++) {
        if (*form == 'T' || *form == 'L')
            buffer_format(out, "%d", *form == 'T' ? total : left);
        else
            buffer_add_char(out, *form);
    }
}

/* Some mixes do not show the board at all, and nobody would write them. */
static bool shows_cells(const Board *board, Alphabet alphabet, Frame frame)
{
    const bool has_spaces = *alphabet.blank == ' ' || *alphabet.covered == ' ';
    const bool has_long_numbers = *alphabet.covered == '1' || alphabet.covered[1] == '1';
    return (!has_spaces || frame.shows_spaces) &&
           (!has_long_numbers || frame.between[strspn(frame.between, "|")]) &&
           (strchr(board->cells, '0') || *alphabet.covered != ' ');
}

/* Returns the total that the user gives apart from the text, or -1. */
static int write_paste(Rng *rng, const Board *board, bool is_position, Buffer *out)
{
    Alphabet alphabet;
    Frame frame;
    do {
        alphabet = is_position ? ANY(rng, position_alphabets) : ANY(rng, layout_alphabets);
        frame = ANY(rng, frames);
    } while (!shows_cells(board, alphabet, frame));
    const int flags = strcmp(alphabet.flag, alphabet.covered) == 0 ? 0 : board->flags;
    const int total_from = rng_below(rng, 4); /* the size line, the option, above or below */
    const char *caption = ANY(rng, captions);
    const bool has_numbers = rng_below(rng, 3) == 0 && board->grid.rows > 2 &&
                             !strpbrk(frame.between, ",;\t") && *frame.before != '"';

    buffer_add(out, ANY(rng, remarks));
    if (total_from == 0)
        buffer_format(out, is_position ? "%d %d %d\n" : "%d %d\n", board->grid.rows,
                      board->grid.cols, board->mines);
    if (is_position && total_from == 2)
        write_caption(caption, board->mines, board->mines - flags, out);
    buffer_add(out, frame.rule);
    if (has_numbers && rng_below(rng, 3) > 0)
        write_ruler(board->grid, frame, out);
    write_rows(board, alphabet, frame, has_numbers, out);
    buffer_add(out, frame.rule);
    if (is_position && total_from == 3)
        write_caption(captions[0], board->mines, 0, out);
    buffer_add(out, ANY(rng, remarks));
    return total_from == 1 ? board->mines : -1;
}

static Buffer clean_answer(const Board *board, bool is_position)
{
    Buffer answer = {0};
    if (is_position)
        buffer_format(&answer, "%d ", board->mines);
    for (Cell cell = 0; board->cells[cell]; cell++) {
        const char seen = board->cells[cell];
        buffer_add(&answer, cell > 0 && grid_col(board->grid, cell) == 0 ? "/" : "");
        buffer_add_char(&answer, (char)(seen == 'F'                   ? '*'
                                        : seen == '0' && !is_position ? '.'
                                                                      : seen));
    }
    return answer;
}

START_TEST(a_paste_is_right_or_refused_for_a_doubt)
{
    const bool is_position = _i == 0;
    const int rounds = ROUNDS(10000);
    Rng rng = rng_seeded((uint64_t)_i);
    int read = 0;
    for (int round = 0; round < rounds; round++) {
        const Board board = random_board(&rng, is_position);
        Buffer text = {0};
        const int total = write_paste(&rng, &board, is_position, &text);
        Buffer clean = clean_answer(&board, is_position);
        Buffer answer = is_position ? memory_file_position_or_cause(text.bytes, total)
                                    : memory_file_layout_or_cause(text.bytes);
        const bool is_right = strcmp(answer.bytes, buffer_text(&clean)) == 0;
        read += is_right;
        const bool names_a_doubt = strstr(answer.bytes, ": cannot tell ") ||
                                   strstr(answer.bytes, ": the text does not say clearly");
        ck_assert_msg(is_right || names_a_doubt, "%sgave %s", text.bytes, answer.bytes);
        buffer_release(&text);
        buffer_release(&clean);
        buffer_release(&answer);
    }
    printf("%d of %d pasted %s were read\n", read, rounds, is_position ? "positions" : "layouts");
    (void)fflush(stdout);
    ck_assert_int_ge(100 * read, 93 * rounds);
}
END_TEST

/* What people add when they ask about a board. */
static void write_on_a_row(Rng *rng, Buffer *text)
{
    static const char *const notes[] = {" <- here", " (1 mine)", " 这一行", ". Is it safe?",
                                        " ← ab"};
    static const char *const openings[] = {"Here's mine: ", "求助", "Ann: ", "top row "};
    ck_assert_ptr_nonnull(text->bytes);
    const int place = rng_below(rng, text->length);
    int start = place;
    while (start > 0 && text->bytes[start - 1] != '\n')
        start--;
    const int end = place + (int)strcspn(buffer_text(text) + place, "\n");
    static const char *const cells[] = {"safe", "HERE", "nan", ":flag:", "<:mine:81234>", "[地雷]"};
    const int way = start == end ? 0 : rng_below(rng, 4);
    const char *cell = ANY(rng, cells);
    for (int i = start, label = 'a'; way == 0 && i < end && label < 'e'; i++) {
        if (strchr("*#", text->bytes[i]))
            text->bytes[i] = (char)label++;
    }
    Buffer noted = {0};
    buffer_format(&noted, "%.*s%s", start, text->bytes, way == 1 ? ANY(rng, openings) : "");
    for (int i = start; i < end; i++)
        buffer_add(&noted, way == 3 && text->bytes[i] == 'F' ? cell : (char[]){text->bytes[i], 0});
    buffer_format(&noted, "%s%s", way == 2 ? ANY(rng, notes) : "", text->bytes + end);
    buffer_release(text);
    *text = noted;
}

START_TEST(a_row_with_words_or_labels_is_never_dropped)
{
    Rng rng = rng_seeded(2);
    for (int round = 0; round < ROUNDS(10000); round++) {
        const Board board = random_board(&rng, true);
        const Alphabet alphabet = ANY(&rng, position_alphabets);
        const Frame frame = ANY(&rng, frames);
        if (!shows_cells(&board, alphabet, frame))
            continue;
        Buffer text = {0};
        write_rows(&board, alphabet, frame, false, &text);
        write_on_a_row(&rng, &text);
        Buffer clean = clean_answer(&board, true);
        Buffer answer = memory_file_position_or_cause(text.bytes, board.mines);
        ck_assert_msg(strchr(answer.bytes, ':') || strcmp(answer.bytes, clean.bytes) == 0,
                      "%sgave %s", text.bytes, answer.bytes);
        buffer_release(&text);
        buffer_release(&clean);
        buffer_release(&answer);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("pasted mixes");
    tcase_add_loop_test(tests, a_paste_is_right_or_refused_for_a_doubt, 0, 2);
    tcase_add_test(tests, a_row_with_words_or_labels_is_never_dropped);
    Suite *suite = suite_create("pasted mixes");
    suite_add_tcase(suite, tests);
    return suite;
}
