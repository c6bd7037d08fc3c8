/* A stray click on [Hint] does not cost a game its rank. */
#include "base/memory.h"
#include "tui/screen_test.h"

#define WARNING "Click [Hint] again"
#define UNRANKED "unranked:"

static const struct {
    const char *typed;
    const char *key;
} helps[] = {{"hint\r", "i"}, {"odds\r", "o"}};

static Player *start_playing(const char *const *args)
{
    Player *player = game_start((Launch){.args = args, .rows = 30, .cols = 120});
    type_operation(player, 8, 8, "click");
    return player;
}

START_TEST(only_a_second_click_in_a_row_gives_help)
{
    Player *player = start_playing(STRINGS("expert"));
    const DisplayPoint button = player_wait_for(player, "[Hint]"); /* the warning names it too */
    player_click(player, POINTER_LEFT, button);
    player_wait_for(player, WARNING);
    type_operation(player, 8, 8, "click");
    player_wait_for_no(player, WARNING);
    player_hesitate(player);
    player_click(player, POINTER_LEFT, button);
    player_click(player, POINTER_LEFT, button); /* a double click is one click */
    player_wait_for(player, WARNING);
    player_settle(player);
    ck_assert(!player_sees(player, UNRANKED));
    player_hesitate(player);
    player_click(player, POINTER_LEFT, button);
    player_wait_for(player, UNRANKED);
    ck_assert(!player_sees(player, WARNING));
    player_wait_for_at(player, button, "[Hint]"); /* though [Odds] has joined the row */
}
END_TEST

START_TEST(words_and_keys_act_at_once)
{
    Player *player = start_playing(STRINGS("expert"));
    player_type(player, helps[_i].typed);
    ck_assert(player_sees(player, UNRANKED));
    player = start_playing(STRINGS("expert", "--keys=vi"));
    player_type(player, helps[_i].key);
    ck_assert(player_sees(player, UNRANKED));
}
END_TEST

START_TEST(help_that_costs_nothing_needs_one_click)
{
    Player *player = game_start((Launch){.args = STRINGS("easy")});
    player_click_on(player, "[Hint]");
    player_wait_for(player, "Click anywhere");
    player = start_playing(STRINGS("expert", "--seed=1"));
    player_click_on(player, "[Hint]");
    ck_assert(!player_sees(player, WARNING));
}
END_TEST

START_TEST(odds_join_the_buttons_after_a_hint)
{
    Player *player = start_playing(STRINGS("expert"));
    ck_assert(!player_sees(player, "[Odds]"));
    player_type(player, "hint\r");
    player_click_on(player, "[Odds]");
    player_wait_for(player, "+ is safe, # is a mine");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("help buttons");
    tcase_add_test(tests, only_a_second_click_in_a_row_gives_help);
    tcase_add_loop_test(tests, words_and_keys_act_at_once, 0, COUNT_OF(helps));
    tcase_add_test(tests, help_that_costs_nothing_needs_one_click);
    tcase_add_test(tests, odds_join_the_buttons_after_a_hint);
    return screen_test_suite("help buttons", tests);
}
