/* Choosing fair guesses and graded boards, and finding them again. */
#include "tui/earlier_games.h"

#include <string.h>

static const char *play(const char *const *args, const char *input)
{
    return run_expecting(args, input, 0);
}

START_TEST(set_up_offers_guesses_and_grades)
{
    Player *player = game_start((Launch){0});
    type_and_wait(player, "yes\rmore\r", "[luck]");
    player_wait_for(player, "expert        16x30   99 mines");
    player_wait_for(player, "Guesses      [luck] fair  strict");
    player_wait_for(player, "any guess may hit a mine");
    click_and_wait(player, "fair", "a forced guess is always safe");
    click_and_wait(player, "[ ] no-guess", "[any]");
    click_and_wait(player, "pairs", "[pairs]");
    type_and_wait(player, "easy\r", "easy, pairs, fair");
    player_wait_for(player, "unranked: mines may move");
}
END_TEST

START_TEST(the_mode_lasts_through_resume_and_again_and_has_its_own_row)
{
    ASSERT_HAS(play(NULL, "yes\nstrict\ndeep\nexpert\n5 5 click\nquit\n"), "expert, deep, strict");
    const char *text = play(STRINGS("resume"), "again\n");
    ASSERT_HAS(text, "expert, deep, strict");
    ASSERT_HAS(strstr(text, "expert, deep, strict") + 1, "expert, deep, strict");
    ASSERT_HAS(play(STRINGS("stats"), NULL), "expert, deep, strict        1      0");
}
END_TEST

START_TEST(luck_is_lent_and_told_also_after_resume)
{
    const char *board = write_board("2 4\n...*\n....\n");
    ASSERT_HAS(play(STRINGS("--board", board, "--guesses", "fair"), "1 1 c\n2 4 m\n1 4 c\nquit\n"),
               "so those were taken off");
    const char *text = play(STRINGS("resume"), "2 4 m\n");
    ASSERT_HAS(text, "You win the game!");
    ASSERT_HAS(text, "Luck was lent once");
    ASSERT_HAS(play(STRINGS("review", "--json"), NULL), "\"forced-guess\",\"risk\":0.5");
}
END_TEST

START_TEST(a_strict_loss_is_not_blamed_on_the_odds)
{
    const char *text = play(STRINGS("--board", write_board("4 6\n...*..\n...*..\n......\n*....*\n"),
                                    "--guesses", "strict"),
                            "1 1 c\n1 6 c\n");
    ASSERT_HAS(text, LOSS_LINE);
    ASSERT_HAS(text, "with strict a needless guess is always a mine.");
}
END_TEST

START_TEST(a_grade_that_cannot_be_had_is_not_passed_off)
{
    const char *text = play(STRINGS("5x5/1", "--logic", "deep"), "3 3 click\nagain\n");
    ASSERT_HAS(text, "this no-guess board has no grade");
    ASSERT_HAS(play(STRINGS("stats", "--json"), NULL),
               "{\"level\":\"customized\",\"no_guess\":true,");
    ASSERT_HAS(run_expecting(STRINGS("generate", "5x5/1", "--logic", "deep"), NULL, 1),
               "no board of the grade deep");
}
END_TEST

START_TEST(a_graded_game_is_unranked)
{
    ASSERT_HAS(play(STRINGS("easy", "--logic", "single"), NULL), "unranked: graded board");
}
END_TEST

START_TEST(options_that_clash_are_refused)
{
    ASSERT_HAS(run_expecting(STRINGS("--guesses", "kind"), NULL, 2), "luck|fair|strict");
    ASSERT_HAS(run_expecting(STRINGS("generate", "easy", "--logic", "x"), NULL, 2),
               "single|pairs|deep");
    ASSERT_HAS(run_expecting(STRINGS("--daily", "--logic", "deep"), NULL, 2),
               "--logic does not go with --daily");
}
END_TEST

START_TEST(a_first_board_has_no_empty_figures_beside_it)
{
    Player *player = game_start((Launch){.args = STRINGS("beginner")});
    player_wait_for(player, "Open every safe cell");
    ck_assert(!player_sees(player, "Clicks"));
    type_and_wait(player, "4 4 c\r", "Clicks");
    ck_assert(!player_sees(player, "Best"));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("modes");
    tcase_add_test(tests, set_up_offers_guesses_and_grades);
    tcase_add_test(tests, the_mode_lasts_through_resume_and_again_and_has_its_own_row);
    tcase_add_test(tests, luck_is_lent_and_told_also_after_resume);
    tcase_add_test(tests, a_grade_that_cannot_be_had_is_not_passed_off);
    tcase_add_test(tests, a_graded_game_is_unranked);
    tcase_add_test(tests, options_that_clash_are_refused);
    tcase_add_test(tests, a_strict_loss_is_not_blamed_on_the_odds);
    tcase_add_test(tests, a_first_board_has_no_empty_figures_beside_it);
    return screen_test_suite("modes", tests);
}
