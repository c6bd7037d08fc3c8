/* Line mode in sentences, for a player who does not see the board. */
#include "base/memory.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

static const char *play_unseen(const char *input)
{
    return run_expecting(STRINGS("--no-board", "--board", write_small_board()), input, 0);
}

static const struct {
    const char *input;
    const char *sentence;
} narrations[] = {
    {"2 2 click\n", "Opened 1 cell: 2,2 is 2."},
    {"5 6 click\n", "Opened 23 cells: 5,6 is blank."},
    {"1 1 mark\n", "Flagged 1,1. Mines left: 2."},
    {"1 1 mark\n1 1 mark\n", "Put a question mark on 1,1. Mines left: 3."},
    {"1 1 mark\n1 1 mark\n1 1 mark\n", "Took the mark off 1,1. Mines left: 3."},
    {"5 6 click\n4 1 mark\n4 2 click\n", "Opened 2 cells: 3,1 is 1; 5,1 is 1."},
    {"1 3 click\n", "Hit a mine: 1,3 is a mine."},
    {"5 6 click\n5 6 click\n", "5,6 is already open."},
    {"5 6 click\n1 1 mark\nrow 1\n",
     "Row 1: column 1 is flagged; columns 2 to 3 are each covered; column 4 is 1; columns 5 to 6 "
     "are each blank."},
    {"5 6 click\nlook 5 1\n", "5,1 is covered. Around it: 4,1 is covered; 4,2 is 1; 5,2 is 1."},
    {"row\n", "Say which row, as in row 3."},
    {"row 6\n", "There is no row 6. Rows go from 1 to 5."},
    {"look 2\n", "Say which cell, as in look 3 4."},
    {"look 2 7\n", "There is no column 7. Columns go from 1 to 6."},
};

START_TEST(a_sentence_stands_for_the_board)
{
    const char *said = play_unseen(narrations[_i].input);
    ASSERT_HAS(said, compose("\n%s\n", narrations[_i].sentence).text);
    ck_assert_ptr_null(strchr(said, '*'));
}
END_TEST

START_TEST(the_sentence_also_comes_with_the_board)
{
    const char *said = run_expecting(STRINGS("--board", write_small_board()), "1 1 mark\n", 0);
    ASSERT_HAS(said, "  1  F  *  *  *  *  *\n");
    ASSERT_HAS(said, "Flagged 1,1. Mines left: 2.\n");
}
END_TEST

START_TEST(the_board_is_printed_on_request)
{
    ASSERT_HAS(play_unseen("1 1 mark\nboard\n"), "  1  F  *  *  *  *  *\n");
}
END_TEST

START_TEST(looking_is_neither_a_move_nor_help)
{
    const char *said =
        run_expecting(STRINGS("--no-board", "easy"), "4 4 c\nrow 4\nlook 4 4\nboard\n", 0);
    ASSERT_HAS(said, "4,4 is blank. Around it:");
    ck_assert_ptr_null(strstr(said, "unranked"));
}
END_TEST

START_TEST(on_a_terminal_no_board_means_line_mode)
{
    Player *player = game_start((Launch){.args = STRINGS("--no-board", "easy")});
    type_and_wait(player, "1 1 mark\r", "Flagged 1,1. Mines left: 7.");
    ck_assert_ptr_null(strchr(player_transcript(player), '\033'));
}
END_TEST

START_TEST(the_longest_row_is_told_to_its_end)
{
    Buffer input = {0};
    for (int col = 2; col <= 64; col += 2)
        buffer_format(&input, "1 %d mark\n1 %d mark\n", col, col);
    buffer_add(&input, "row 1\n");
    const char *said = run_expecting(STRINGS("--no-board", "4x64/9"), buffer_text(&input), 0);
    buffer_release(&input);
    for (int col = 1; col <= 64; col++)
        ASSERT_HAS(strstr(said, "Row 1:"), compose("column %d is", col).text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("screen reader");
    tcase_add_loop_test(tests, a_sentence_stands_for_the_board, 0, COUNT_OF(narrations));
    tcase_add_test(tests, the_sentence_also_comes_with_the_board);
    tcase_add_test(tests, the_board_is_printed_on_request);
    tcase_add_test(tests, looking_is_neither_a_move_nor_help);
    tcase_add_test(tests, on_a_terminal_no_board_means_line_mode);
    tcase_add_test(tests, the_longest_row_is_told_to_its_end);
    return screen_test_suite("screen reader", tests);
}
