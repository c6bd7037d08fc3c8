/* Large tiles, and how the board answers the pointer and the keys. */
#include "base/memory.h"
#include "tui/earlier_games.h"

#define F2 "\033OQ"
#define DOWN "\033[B"

static void assert_tile_size(Player *player, int width, int height)
{
    const DisplayPoint first = cell_point(player, 1, 1);
    const DisplayPoint second = cell_point(player, 2, 2);
    ck_assert_int_eq(second.col - first.col, width);
    ck_assert_int_eq(second.row - first.row, height);
}

static Player *start_level(const char *level, int cols, int rows)
{
    return game_start((Launch){.args = STRINGS(level, "--seed", "3"), .rows = rows, .cols = cols});
}

static const struct {
    const char *level;
    int cols, rows;
    int width, height;
} sizes[] = {
    {"easy", 80, 24, 5, 2},    {"easy", 120, 40, 9, 4},   {"expert", 80, 24, 2, 1},
    {"expert", 130, 44, 4, 2}, {"expert", 230, 62, 7, 3}, {"medium", 80, 24, 3, 1},
};

START_TEST(tiles_are_as_large_as_fit_and_stay_so_at_the_end)
{
    Player *player = start_level(sizes[_i].level, sizes[_i].cols, sizes[_i].rows);
    assert_tile_size(player, sizes[_i].width, sizes[_i].height);
    const DisplayPoint before = cell_point(player, 8, 8);
    click_cell(player, POINTER_LEFT, 4, 4);
    int cell = 0;
    while (!cell_is_mine(player, cell / 8 + 1, cell % 8 + 1))
        cell++;
    click_cell(player, POINTER_LEFT, cell / 8 + 1, cell % 8 + 1);
    player_wait_for(player, LOSS_LINE);
    const DisplayPoint after = cell_point(player, 8, 8);
    ck_assert(before.row == after.row && before.col == after.col);
}
END_TEST

START_TEST(every_character_of_a_tile_is_its_cell)
{
    Player *player = start_level("easy", 80, 24);
    const DisplayPoint symbol = cell_point(player, 3, 5);
    for (int i = 0; i < 5 * 2; i++)
        player_click(player, POINTER_RIGHT,
                     (DisplayPoint){symbol.row + i / 5, symbol.col - 2 + i % 5});
    ck_assert_str_eq(recorded_moves(player), "flag 3 5\nquestion 3 5\nunmark 3 5\nflag 3 5\n"
                                             "question 3 5\nunmark 3 5\nflag 3 5\nquestion 3 5\n"
                                             "unmark 3 5\nflag 3 5\n");
}
END_TEST

START_TEST(zooming_overrides_the_window_until_it_is_undone)
{
    Player *player = start_level("easy", 80, 24);
    player_type(player, "-");
    assert_tile_size(player, 3, 1);
    player_type(player, "++");
    assert_tile_size(player, 7, 3);
    ck_assert(player_sees(player, "▼"));
    player_type(player, "-");
    player_resize(player, 40, 120);
    player_wait_for_no(player, "1    2    3");
    assert_tile_size(player, 9, 4);
}
END_TEST

START_TEST(small_tiles_stay_small)
{
    assert_tile_size(game_start((Launch){
                         .args = STRINGS("expert", "--tiles", "small"), .rows = 62, .cols = 230}),
                     3, 1);
}
END_TEST

static const struct {
    const char *level;
    const char *setting;
    Rune covered, flag;
} symbols[] = {
    {"easy", "", '*', 'F'},
    {"beginner", "", ' ', 0x2691},
    {"easy", "symbols = pictures\n", ' ', 0x2691},
    {"beginner", "symbols = letters\n", '*', 'F'},
    {"beginner", "ascii = on\n", ' ', 'F'},
};

START_TEST(symbols_follow_the_level_and_the_setting)
{
    scratch_write(screen_test_home(), "config/minesweeper/config", symbols[_i].setting);
    Player *player = start_level(symbols[_i].level, 80, 24);
    click_cell(player, POINTER_RIGHT, 1, 1);
    ck_assert_int_eq(player_glyph(player, cell_point(player, 1, 1)).rune, symbols[_i].flag);
    ck_assert_int_eq(player_glyph(player, cell_point(player, 1, 2)).rune, symbols[_i].covered);
}
END_TEST

static Glyph column_number(Player *player, int col)
{
    const DisplayPoint top = cell_point(player, 1, col);
    return player_glyph(player, (DisplayPoint){top.row - 1, top.col});
}

START_TEST(the_tile_under_the_pointer_lights_up_with_its_column)
{
    Player *player = start_level("easy", 80, 24);
    player_wait_for_mode(player, DISPLAY_MOUSE_MOTION, true);
    const Glyph plain = player_glyph(player, cell_point(player, 2, 3));
    player_drag(player, POINTER_NONE, cell_point(player, 2, 3));
    ck_assert(!glyph_same_style(player_glyph(player, cell_point(player, 2, 3)), plain));
    ck_assert(!glyph_same_style(column_number(player, 3), column_number(player, 4)));
    player_drag(player, POINTER_NONE, (DisplayPoint){0, 0});
    ck_assert(glyph_same_style(player_glyph(player, cell_point(player, 2, 3)), plain));
    ck_assert_str_eq(recorded_moves(player), "");
}
END_TEST

START_TEST(the_face_follows_the_game_and_deals_again)
{
    Player *player = start_level("easy", 80, 24);
    player_wait_for(player, "^_^");
    player_press(player, POINTER_LEFT, cell_point(player, 4, 4));
    player_wait_for(player, "o_o");
    player_release(player, POINTER_LEFT, cell_point(player, 4, 4));
    click_cell(player, POINTER_LEFT, 1, 8);
    player_wait_for(player, "x_x");
    ck_assert(!glyph_same_style(column_number(player, 8), column_number(player, 7)));
    player_click_on(player, "x_x");
    player_wait_for(player, OPERATION_PROMPT);
    ck_assert_int_eq(cell_symbol(player, 4, 4), '*');
}
END_TEST

START_TEST(a_click_on_the_face_can_be_undone)
{
    Player *player = game_start_small();
    player_type(player, "2 2 c\r1 1 m\r");
    player_click_on(player, "^_^");
    ck_assert_int_eq(cell_symbol(player, 2, 2), '*');
    player_type(player, "undo\r");
    ck_assert_int_eq(cell_symbol(player, 2, 2), '2');
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    type_and_wait(player, "1 3 m\r4 1 m\r", WIN_LINE);
}
END_TEST

START_TEST(stacked_column_numbers_are_shaded_in_pairs)
{
    Player *player = start_level("expert", 80, 24);
    for (int col = 10; col <= 30; col++) {
        const DisplayPoint top = cell_point(player, 1, col);
        const Glyph tens = player_glyph(player, (DisplayPoint){top.row - 2, top.col});
        ck_assert(glyph_same_style(tens, column_number(player, col)));
        ck_assert(!glyph_same_style(tens, column_number(player, col - 1)));
    }
}
END_TEST

START_TEST(again_keeps_size_rule_and_no_guess)
{
    Player *player = game_start((Launch){.args = STRINGS("5x7/26", "--win", "clear", "--daily")});
    type_and_wait(player, "3 4 c\r", WIN_LINE); /* only nine cells are safe */
    player_type(player, F2);
    player_wait_for_no(player, "daily");
    ck_assert(player_sees(player, "no-guess") && player_sees(player, "Open every safe cell"));
    ck_assert(cell_is_shown(player, 5, 7) && !cell_is_shown(player, 6, 7));
}
END_TEST

START_TEST(the_flag_button_swaps_the_buttons_on_covered_cells)
{
    Player *player = game_start_small();
    player_click_on(player, "[Flag]");
    click_cell(player, POINTER_LEFT, 1, 1);
    click_cell(player, POINTER_CTRL_LEFT, 1, 3);
    click_cell(player, POINTER_RIGHT, 2, 2);
    click_cell(player, POINTER_LEFT, 2, 2);
    player_wait_for(player, "Flag is on");
    ck_assert_str_eq(recorded_moves(player), "flag 1 1\nflag 1 3\nclick 2 2\nchord 2 2\n");
}
END_TEST

START_TEST(the_goal_stays_and_done_stands_out)
{
    Player *player = game_start_small();
    click_cell(player, POINTER_LEFT, 5, 6);
    player_wait_for(player, "Flag every mine");
    player_type(player, "1 2 c\r2 1 c\r2 2 c\r3 1 c\r5 1 c\r");
    const Glyph done = player_glyph(player, player_wait_for(player, "[Done]"));
    ck_assert(!glyph_same_style(done, player_glyph(player, player_wait_for(player, "[Help]"))));
    player_type(player, "\r"); /* Enter takes what stands out */
    player_wait_for(player, "^o^");
    player_type(player, F2); /* during the celebration */
    player_wait_for(player, OPERATION_PROMPT);
}
END_TEST

START_TEST(a_loss_tells_right_flags_from_missed_mines)
{
    Player *player = start_level("easy", 80, 24);
    player_type(player, "4 4 c\r2 1 m\r1 1 m\r1 8 c\r");
    const Glyph found = player_glyph(player, cell_point(player, 2, 1));
    const Glyph missed = player_glyph(player, cell_point(player, 1, 5));
    ck_assert(found.rune == 'X' && missed.rune == 'X' && !glyph_same_style(found, missed));
    ck_assert(
        glyph_same_style(found, player_glyph(player, player_wait_for(player, "X  you found"))));
    ck_assert(
        glyph_same_style(missed, player_glyph(player, player_wait_for(player, "X  not found"))));
    const DisplayPoint wrong = cell_point(player, 1, 1);
    player_wait_for_at(player, (DisplayPoint){wrong.row, wrong.col - 1}, "─F─");
    player_wait_for(player, "─F─ no mine");
}
END_TEST

START_TEST(tab_jumps_and_a_stray_letter_keeps_the_cursor)
{
    Player *player = start_level("easy", 80, 24);
    player_type(player, "4 4 c\r\tx");
    ck_assert_int_eq(cell_marker(player, 4, 8), '[');
    player_type(player, "d");
    ck_assert_int_eq(cell_marker(player, 4, 8), '[');
    player_type(player, DOWN "f\033[Zf");
    ck_assert_str_eq(recorded_moves(player), "click 4 4\nflag 5 8\nflag 4 8\n");
}
END_TEST

START_TEST(in_vi_mode_a_number_says_how_far)
{
    Player *player = game_start((Launch){.args = STRINGS("medium", "--keys", "vi")});
    player_type(player, "12l3jf");
    player_type(player, "2 3 m\r");
    ck_assert_str_eq(recorded_moves(player), "flag 4 13\nflag 2 3\n");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("tiles");
    tcase_add_loop_test(tests, tiles_are_as_large_as_fit_and_stay_so_at_the_end, 0,
                        COUNT_OF(sizes));
    tcase_add_test(tests, every_character_of_a_tile_is_its_cell);
    tcase_add_test(tests, zooming_overrides_the_window_until_it_is_undone);
    tcase_add_test(tests, small_tiles_stay_small);
    tcase_add_loop_test(tests, symbols_follow_the_level_and_the_setting, 0, COUNT_OF(symbols));
    tcase_add_test(tests, the_tile_under_the_pointer_lights_up_with_its_column);
    tcase_add_test(tests, the_face_follows_the_game_and_deals_again);
    tcase_add_test(tests, a_click_on_the_face_can_be_undone);
    tcase_add_test(tests, stacked_column_numbers_are_shaded_in_pairs);
    tcase_add_test(tests, again_keeps_size_rule_and_no_guess);
    tcase_add_test(tests, the_flag_button_swaps_the_buttons_on_covered_cells);
    tcase_add_test(tests, the_goal_stays_and_done_stands_out);
    tcase_add_test(tests, a_loss_tells_right_flags_from_missed_mines);
    tcase_add_test(tests, tab_jumps_and_a_stray_letter_keeps_the_cursor);
    tcase_add_test(tests, in_vi_mode_a_number_says_how_far);
    return screen_test_suite("tiles", tests);
}
