/* The course for newcomers, and practising one's own mistakes. */
#include "support/run.h"
#include "tui/earlier_games.h"

#define OWN_GAME "From your own games"
#define FIRST_LESSON "Lesson 1 of 18: The first click"
#define FINISH_FIRST_LESSON "2 3 click\n"
#define HISTORY                                                                                    \
    "minesweeper-history 1\ncustomized ordinary lost 1.000 1 lost 2025-01-02T03:04:05Z\n"

/* The corners are mines, and so alike however the board is turned; the middles of the sides are
 * open. The centre is provably safe, and the second click on a corner a blunder. */
static void lose_a_game(void)
{
    data_file_write("history", HISTORY);
    data_file_write("games/lost.msr",
                    RECORD_HEAD("3 3 4 flags", "tester") "layout *.*/.../*.*\n"
                                                         "0.000 1 2 click\n0.000 2 1 click\n"
                                                         "0.000 2 3 click\n0.000 3 2 click\n"
                                                         "1.000 1 1 click\n");
    /* One of the guesses on the way there is learnt, so the player is past the course. The other
     * is too near the blunder to be set as well. */
    data_file_write("practice", "minesweeper-practice 1\n"
                                "lost 2 right\nlost 2 right\nlost 2 right\n");
}

static const char *drill(const char *input)
{
    return run_expecting(STRINGS("drill"), input, 0);
}

/* The file of the only attempt that was saved. */
static const char *saved_attempt(void)
{
    static const char files[] = "data/minesweeper/practice.d/*";
    Scratch *home = screen_test_home();
    ck_assert_int_eq(scratch_count(home, files), 1);
    return scratch_read(home, scratch_match(home, files, 0));
}

static Player *open_drill(void)
{
    return game_start((Launch){.args = STRINGS("drill")});
}

START_TEST(a_newcomer_gets_the_course_in_order)
{
    run_expecting(STRINGS("--board", write_small_board()), "5 6 click\n1 3 click\nquit\n", 0);
    const char *text = drill("next\nchoose 18\n");
    ASSERT_HAS(text, FIRST_LESSON);
    ASSERT_HAS(text, "Lesson 2 of 18: What a number means");
    ASSERT_HAS(text, "The lit numbers are at 2,2 and 3,5.");
    ck_assert_ptr_null(strstr(text, OWN_GAME));
    ck_assert_int_eq(scratch_count(screen_test_home(), "data/minesweeper/practice*"), 0);
}
END_TEST

START_TEST(a_finished_lesson_is_not_set_again)
{
    ASSERT_HAS(drill(FINISH_FIRST_LESSON), "Well done.");
    ck_assert_str_eq(saved_attempt(), "minesweeper-practice 1\nfirst-click 0 right\n");
    ASSERT_HAS(drill(""), "Lesson 2 of 18");
    ck_assert_str_eq(data_file_read("history"), "");
}
END_TEST

START_TEST(a_lesson_is_played_by_mouse)
{
    Player *player = game_start((Launch){0});
    click_and_wait(player, "learn", FIRST_LESSON);
    click_and_wait(player, "[List]", "Lessons and patterns");
    click_and_wait(player, "What a number means", "Lesson 2 of 18");
    click_cell(player, POINTER_LEFT, 1, 1);
    player_wait_for(player, "No: that would provably hit a mine.");
    click_and_wait(player, "[Hint]", "1,1 must be a mine: flag it.");
    click_cell(player, POINTER_RIGHT, 1, 1);
    click_cell(player, POINTER_RIGHT, 4, 6);
    player_wait_for(player, "Well done.");
    click_and_wait(player, "[Next]", "3 of 18");
    click_and_wait(player, "[Skip]", "4 of 18");
    click_and_wait(player, "[Back]", START_PROMPT);
}
END_TEST

START_TEST(a_lesson_is_played_by_keys)
{
    Player *player = open_drill();
    type_and_wait(player, "choose 5\r1 1 click\r", "That is a guess, with a risk of");
    type_and_wait(player, "2 3 mark\r", "That cell is provably safe, so it takes no flag.");
    type_and_wait(player, "2 3 click\r", "Well done.");
    type_and_wait(player, "\r", "6 of 18");
    player_type(player, "quit\r");
    ck_assert_int_eq(player_wait_for_exit(player), 0);
    ck_assert(player_terminal_is_restored(player));
}
END_TEST

START_TEST(a_mistake_comes_back_until_solved_three_times_in_a_row)
{
    lose_a_game();
    ASSERT_HAS(drill("2 2 click\n"), "That is 1 of 3 in a row");
    const char *history = data_file_read("history");
    ASSERT_HAS(drill("2 2 click\n"), "That is 2 of 3 in a row");
    ASSERT_HAS(drill(_i == 0 ? "1 1 click\n2 2 click\n" : "hint\n2 2 click\n"), "will come back");
    ASSERT_HAS(drill("2 2 click\n"), "That is 1 of 3 in a row");
    ASSERT_HAS(drill("2 2 click\n"), "That is 2 of 3 in a row");
    ASSERT_HAS(drill("2 2 click\n"), "you have learnt this one");
    ASSERT_HAS(drill(""), FIRST_LESSON);
    ck_assert_str_eq(data_file_read("history"), history);
    ck_assert_str_eq(data_file_read("scores"), "");
}
END_TEST

START_TEST(a_slip_brings_the_position_back_in_the_same_round)
{
    lose_a_game();
    Player *player = open_drill();
    player_wait_for(player, "1 of 19: " OWN_GAME);
    click_and_wait(player, "[Hint]", "only if 2,2 is safe");
    click_cell(player, POINTER_LEFT, 2, 2);
    player_wait_for(player, "This position will come back.");
    for (int i = 0; i < 19; i++)
        player_type(player, "next\r");
    player_wait_for(player, "20 of 20: " OWN_GAME);
    player_click_on(player, "[Finish]");
    ck_assert_int_eq(player_wait_for_exit(player), 0);
}
END_TEST

START_TEST(a_mistake_just_made_is_drilled)
{
    run_expecting(STRINGS("--board", write_small_board()), "5 6 click\n1 3 click\nquit\n", 0);
    ASSERT_HAS(drill("choose 19\n"), "1 of 10: " OWN_GAME);
}
END_TEST

START_TEST(a_game_that_is_gone_or_damaged_is_passed_over)
{
    data_file_write("history", HISTORY);
    ASSERT_HAS(drill(""), FIRST_LESSON);
    data_file_write("games/lost.msr", "rubbish\n");
    ASSERT_HAS(drill(""), FIRST_LESSON);
}
END_TEST

START_TEST(a_damaged_line_of_practice_is_skipped_and_kept)
{
    const char *damaged = "minesweeper-practice 1\n2-safe-cells 0 right\n1-numbers 0 ri";
    data_file_write("practice", damaged);
    const char *text = drill(FINISH_FIRST_LESSON);
    ASSERT_HAS(text, "skipped a damaged line");
    ASSERT_HAS(text, FIRST_LESSON);
    ck_assert_str_eq(data_file_read("practice"), damaged);
    ASSERT_HAS(saved_attempt(), "\nfirst-click 0 right\n");
}
END_TEST

START_TEST(without_the_board_a_drill_is_told_in_words)
{
    Run *run = run_game(STRINGS("drill", "--no-board"), "row 1\nlook 1 1\n");
    ASSERT_HAS(run_output(run), "Row 1");
    ASSERT_HAS(run_output(run), "1,1");
    ck_assert_ptr_null(strstr(run_output(run), "  1  2  3"));
    run_free(run);
    run = run_game(STRINGS("drill", "--no-board"), "board\n");
    ASSERT_HAS(run_output(run), "  1  2  3");
    run_free(run);
}
END_TEST

START_TEST(a_newer_practice_file_is_neither_read_nor_changed)
{
    const char *newer = "minesweeper-practice 2\n1-numbers 0 right\n";
    data_file_write("practice", newer);
    const char *text = drill(FINISH_FIRST_LESSON);
    ASSERT_HAS(text, "newer version");
    ASSERT_HAS(text, "Well done.");
    ck_assert_str_eq(data_file_read("practice"), newer);
    ASSERT_HAS(drill(""), "Lesson 2 of 18");
}
END_TEST

START_TEST(the_buttons_are_words_and_the_lesson_stays_in_view)
{
    Player *player = open_drill();
    type_and_wait(player, "next\rnonsense\r", "is not an operation");
    ck_assert(player_sees(player, "A number counts the mines"));
    type_and_wait(player, "hint\r", "must be a mine");
    ck_assert(player_sees(player, "A number counts the mines"));
    type_and_wait(player, "skip\r", "3 of 18");
    player_type(player, "back\r");
    player_wait_for_no(player, "3 of 18");
}
END_TEST

START_TEST(a_lesson_on_clicks_is_repeated_until_they_are_few_enough)
{
    static const char *const best_play[] = {"choose 4\n3 4 c\n4 3 c\n",
                                            "choose 17\n3 1 c\n3 3 c\n3 5 c\n",
                                            "choose 18\n3 4 m\n3 3 c\n4 4 c\n"};
    const char *text = drill(best_play[_i]);
    ASSERT_HAS(text, "Well done.");
    text = drill("choose 4\n2 3 c\n3 4 c\n4 3 c\n\n");
    ASSERT_HAS(text, "That took 3 clicks, and 2 are enough.");
    ASSERT_HAS(strstr(text, "That took"), "Lesson 4 of 18");
}
END_TEST

START_TEST(a_pattern_is_drilled_by_name_and_a_wrong_case_is_kept)
{
    const char *text = run_expecting(STRINGS("drill", "1-2-1"), "hint\nnext\n", 0);
    ASSERT_HAS(text, "1 of 10: 1-2-1");
    ASSERT_HAS(text, "Pattern: 1-2-1");
    ASSERT_HAS(text, "2 of 11: 1-2-1");
    ASSERT_HAS(saved_attempt(), "\ncase-1-2-1 ");
    ASSERT_HAS(run_expecting(STRINGS("drill", "1-3"), NULL, 2), "corner, chain, counting");
}
END_TEST

START_TEST(a_slow_answer_comes_back_and_the_list_shows_the_usual_time)
{
    data_file_write("practice", "minesweeper-practice 1\ncase-hole 2 right 1.000\n"
                                "case-hole 4 right 1.500\ncase-hole 6 right 9.000 slow\n");
    ASSERT_HAS(run_expecting(STRINGS("drill", "hole"), "list\nhint\n", 0), "usually 1.5 s");
    ASSERT_HAS(saved_attempt(), "\ncase-hole 6 wrong\n");
}
END_TEST

START_TEST(mistakes_in_a_row_give_one_position)
{
    lose_a_game();
    const char *text = drill("next\n");
    ASSERT_HAS(text, "1 of 19: " OWN_GAME);
    ASSERT_HAS(text, FIRST_LESSON);
}
END_TEST

START_TEST(after_a_right_answer_a_click_on_the_board_goes_on)
{
    Player *player = open_drill();
    type_and_wait(player, "choose 5\r2 3 click\r", "Well done.");
    click_cell(player, POINTER_LEFT, 1, 1);
    player_wait_for(player, "6 of 18");
}
END_TEST

START_TEST(progress_that_cannot_be_saved_is_told_and_the_lesson_goes_on)
{
    data_file_write("practice.d", "a file in the folder's place\n");
    const char *text = drill(FINISH_FIRST_LESSON);
    ASSERT_HAS(text, "Could not save your progress:");
    ASSERT_HAS(text, "Well done.");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("drill");
    tcase_add_test(tests, a_newcomer_gets_the_course_in_order);
    tcase_add_test(tests, a_finished_lesson_is_not_set_again);
    tcase_add_test(tests, a_lesson_is_played_by_mouse);
    tcase_add_test(tests, a_lesson_is_played_by_keys);
    tcase_add_loop_test(tests, a_mistake_comes_back_until_solved_three_times_in_a_row, 0, 2);
    tcase_add_test(tests, a_slip_brings_the_position_back_in_the_same_round);
    tcase_add_test(tests, a_mistake_just_made_is_drilled);
    tcase_add_test(tests, a_game_that_is_gone_or_damaged_is_passed_over);
    tcase_add_test(tests, a_damaged_line_of_practice_is_skipped_and_kept);
    tcase_add_test(tests, without_the_board_a_drill_is_told_in_words);
    tcase_add_test(tests, a_newer_practice_file_is_neither_read_nor_changed);
    tcase_add_test(tests, the_buttons_are_words_and_the_lesson_stays_in_view);
    tcase_add_loop_test(tests, a_lesson_on_clicks_is_repeated_until_they_are_few_enough, 0, 3);
    tcase_add_test(tests, a_pattern_is_drilled_by_name_and_a_wrong_case_is_kept);
    tcase_add_test(tests, a_slow_answer_comes_back_and_the_list_shows_the_usual_time);
    tcase_add_test(tests, mistakes_in_a_row_give_one_position);
    tcase_add_test(tests, after_a_right_answer_a_click_on_the_board_goes_on);
    tcase_add_test(tests, progress_that_cannot_be_saved_is_told_and_the_lesson_goes_on);
    return screen_test_suite("drill", tests);
}
