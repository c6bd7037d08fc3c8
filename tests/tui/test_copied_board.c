/* `solve` on a board copied from this game's own screen. */
#include "base/memory.h"
#include "support/player.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"

#define LAYOUT "4 12\n???*????*???\n??????*?????\n???*???????*\n*???????*???\n"
#define POSITION "4 12 7\n001*********\n002*********\n111*********\n************\n"

static const struct {
    int rows;
    int cols;
    const char *option;
    const char *sign; /* that the tiles have the size meant */
} screens[] = {
    {24, 80, "--tiles=small", "1  2  3"},  {24, 80, "--tiles=text", "1     2     3"},
    {18, 64, "--tiles=text", "1   2   3"}, {18, 64, "--ascii", "- customized"},
    {24, 80, "--lang=zh", "雷数"},         {40, 80, "--plain", "1  2  3"},
};

START_TEST(a_copy_gives_the_answer_of_its_position)
{
    Scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "board.txt", LAYOUT);
    Player *player = player_start((Launch){.args = STRINGS("--board", path, screens[_i].option)});
    player_resize(player, screens[_i].rows, screens[_i].cols);
    player_type(player, "1,1,click\r1,4,mark\r");
    player_wait_for(player, " F ");
    player_wait_for(player, screens[_i].sign);
    const char *screen = display_text(player_display(player));
    Run *copied = run_game(STRINGS("solve", "--json"), screen);
    Run *plain = run_game(STRINGS("solve", "--json"), POSITION);
    ck_assert_msg(run_status(copied) == 0, "%s%s", screen, run_errors(copied));
    /* Line mode also shows the boards before this one. */
    ck_assert_int_eq(run_status(plain), 0);
    ck_assert_msg(strstr(run_output(copied), run_output(plain)), "%s%s", screen,
                  run_output(copied));
    run_free(copied);
    run_free(plain);
    player_free(player);
    scratch_free(scratch);
}
END_TEST

START_TEST(a_copy_of_a_loss_or_of_the_odds_is_refused_for_that_reason)
{
    Scratch *scratch = scratch_new();
    const char *path = scratch_write(scratch, "board.txt", LAYOUT);
    const bool is_loss = _i % 2;
    Player *player =
        player_start((Launch){.args = STRINGS("--board", path, screens[_i / 2].option)});
    player_resize(player, screens[_i / 2].rows, screens[_i / 2].cols);
    player_type(player, "1,1,click\r");
    if (strcmp(screens[_i / 2].option, "--plain") == 0) /* an echo would shift the table */
        player_wait_for(player, "3  1  1  1");
    player_type(player, is_loss ? "3,4,click\r" : "odds\r");
    player_wait_for(player, is_loss ? "Auh!" : "%");
    const char *screen = display_text(player_display(player));
    Run *copied = run_game(STRINGS("solve"), screen);
    ck_assert_int_eq(run_status(copied), 1);
    ck_assert_msg(strstr(run_errors(copied), "shows a lost game, the odds or a hint"), "%s%s",
                  screen, run_errors(copied));
    run_free(copied);
    player_free(player);
    scratch_free(scratch);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("copied board");
    tcase_add_loop_test(tests, a_copy_gives_the_answer_of_its_position, 0, COUNT_OF(screens));
    tcase_add_loop_test(tests, a_copy_of_a_loss_or_of_the_odds_is_refused_for_that_reason, 0,
                        2 * COUNT_OF(screens));
    Suite *suite = suite_create("copied board");
    suite_add_tcase(suite, tests);
    return suite;
}
