/* Boards against terminals: small ones, resized ones, and those without colour or UTF-8. */
#include "base/bounds.h"
#include "base/memory.h"
#include "core/level.h"
#include "tui/screen_test.h"
#include "tui/term/palette.h"

static const Level wide_levels[] = {LEVEL_HARD, LEVEL_EXPERT};

static void assert_whole_board_shows(Player *player, Grid grid)
{
    for (int row = 1; row <= grid.rows; row++) {
        for (int col = 1; col <= grid.cols; col++)
            ck_assert_msg(cell_is_shown(player, row, col), "%d,%d is hidden", row, col);
    }
}

static void click_a_mine(Player *player, Grid grid)
{
    Cell cell = 0;
    while (!cell_is_mine(player, grid_row(grid, cell) + 1, grid_col(grid, cell) + 1))
        cell++;
    click_cell(player, POINTER_LEFT, grid_row(grid, cell) + 1, grid_col(grid, cell) + 1);
}

static void win(Player *player, Rules rules)
{
    const bool by_flags = rules.win == MS_WIN_BY_FLAGS;
    for (int row = 1; row <= rules.grid.rows; row++) {
        for (int col = 1; col <= rules.grid.cols; col++) {
            if (cell_symbol(player, row, col) == '*' && cell_is_mine(player, row, col) == by_flags)
                click_cell(player, by_flags ? POINTER_RIGHT : POINTER_LEFT, row, col);
        }
    }
}

static Player *open_whole_board(Rules rules)
{
    scratch_write(screen_test_home(), "config/minesweeper/config", "symbols = letters\n");
    Player *player = game_start((Launch){.args = STRINGS(level_name(rules.level))});
    click_cell(player, POINTER_LEFT, rules.grid.rows, rules.grid.cols);
    assert_whole_board_shows(player, rules.grid);
    ck_assert(player_sees(player, OPERATION_PROMPT));
    return player;
}

START_TEST(a_wide_level_fits_80x24_when_won)
{
    const Rules rules = level_rules(wide_levels[_i]);
    Player *player = open_whole_board(rules);
    win(player, rules);
    player_wait_for(player, WIN_LINE);
    ck_assert(player_sees(player, START_PROMPT));
    assert_whole_board_shows(player, rules.grid);
}
END_TEST

START_TEST(a_wide_level_fits_80x24_when_lost)
{
    const Rules rules = level_rules(wide_levels[_i]);
    Player *player = open_whole_board(rules);
    click_a_mine(player, rules.grid);
    player_wait_for(player, LOSS_LINE);
    ck_assert(player_sees(player, START_PROMPT));
    assert_whole_board_shows(player, rules.grid);
}
END_TEST

static Player *start_largest(void)
{
    return game_start((Launch){.args = STRINGS("64x64/600")});
}

static void assert_far_corner_is_in_view(Player *player)
{
    ck_assert(player_sees(player, "▲") && player_sees(player, "◄"));
    ck_assert(!player_sees(player, "▼") && !player_sees(player, "►"));
    ck_assert(!cell_is_shown(player, 1, 1));
    click_cell(player, POINTER_RIGHT, 64, 64);
    ck_assert_str_eq(recorded_moves(player), "flag 64 64\n");
}

START_TEST(the_wheel_scrolls_a_large_board)
{
    Player *player = start_largest();
    const DisplayPoint spot = cell_point(player, 5, 5);
    for (int notch = 0; notch < CUSTOM_MAX_SIDE; notch++) {
        player_click(player, POINTER_WHEEL_DOWN, spot);
        player_click(player, POINTER_WHEEL_RIGHT, spot);
    }
    assert_far_corner_is_in_view(player);
    player_click(player, POINTER_WHEEL_UP, spot);
    ck_assert(!cell_is_shown(player, 64, 64) && player_sees(player, "▼"));
}
END_TEST

START_TEST(the_edge_marks_scroll_a_large_board)
{
    Player *player = start_largest();
    ck_assert(!player_sees(player, "▲") && !player_sees(player, "◄"));
    while (player_sees(player, "▼"))
        player_click_on(player, "▼");
    while (player_sees(player, "►"))
        player_click_on(player, "►");
    assert_far_corner_is_in_view(player);
}
END_TEST

START_TEST(a_typed_cell_comes_into_view)
{
    Player *player = start_largest();
    player_type(player, "64, 64");
    assert_far_corner_is_in_view(player);
}
END_TEST

START_TEST(the_cursor_stays_in_view)
{
    Player *player = start_largest();
    player_type(player, "\033[F");
    for (int row = 2; row <= CUSTOM_MAX_SIDE; row++) {
        player_type(player, "\033[B");
        ck_assert_int_eq(cell_marker(player, row, 64), '[');
    }
    assert_far_corner_is_in_view(player);
}
END_TEST

START_TEST(a_resize_to_1x1_and_back_loses_nothing)
{
    Player *player = game_start_small();
    player_type(player, "2 2 click\r1 1 mark\r2, 1");
    const DisplayPoint mine = cell_point(player, 1, 3);
    player_resize(player, 1, 1);
    player_wait_for_no(player, OPERATION_PROMPT);
    player_click(player, POINTER_LEFT, mine);
    player_settle(player);
    player_resize(player, 5, 30);
    player_wait_for(player, "Terminal too small");
    player_resize(player, 24, 80);
    player_wait_for(player, OPERATION_PROMPT "2, 1");
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    player_type(player, ", click\r");
    ck_assert_str_eq(recorded_moves(player), "click 2 2\nflag 1 1\npause\nclick 2 1\n");
}
END_TEST

START_TEST(clicks_follow_the_board_through_a_resize)
{
    Player *player = game_start((Launch){.args = STRINGS("hard")});
    ck_assert_int_eq(cell_point(player, 1, 2).col - cell_point(player, 1, 1).col, 2);
    player_resize(player, 40, 140);
    player_wait_for(player, "31  32");
    click_cell(player, POINTER_RIGHT, 16, 32);
    ck_assert_str_eq(recorded_moves(player), "flag 16 32\n");
}
END_TEST

/* Plays to a loss that has every kind of cell, told apart by colour or else by markers. */
static Player *lose_on(Launch launch)
{
    Player *player = game_start(launch);
    player_type(player, "2 2 click\r1 2 mark\r5 1 mark\r5 1 mark\r");
    click_cell(player, POINTER_LEFT, 1, 1);
    player_wait_for(player, LOSS_LINE);
    ck_assert_int_eq(cell_symbol(player, 2, 2), '2');
    ck_assert_int_eq(cell_symbol(player, 5, 1), '?');
    ck_assert_int_eq(cell_symbol(player, 1, 3), 'X');
    const Glyph mine = player_glyph(player, cell_point(player, 1, 3));
    const bool has_colour = mine.background != GLYPH_DEFAULT_COLOUR;
    ck_assert_int_eq(cell_marker(player, 1, 1), has_colour ? ' ' : '>');
    const DisplayPoint flag = cell_point(player, 1, 2);
    const char *struck_out = player_sees(player, "─") ? "─F─" : "-F-";
    player_wait_for_at(player, (DisplayPoint){flag.row, flag.col - 1},
                       has_colour ? struck_out : "!F");
    ck_assert(!glyph_same_style(player_glyph(player, cell_point(player, 1, 1)), mine));
    ck_assert(!glyph_same_style(player_glyph(player, cell_point(player, 1, 2)), mine));
    return player;
}

static int highest_colour(const Display *display)
{
    int highest = GLYPH_DEFAULT_COLOUR;
    for (int row = 0; row < display_rows(display); row++) {
        for (int col = 0; col < display_cols(display); col++) {
            const Glyph glyph = display_glyph(display, (DisplayPoint){row, col});
            highest = max_int(highest, max_int(glyph.foreground, glyph.background));
        }
    }
    return highest;
}

static const struct {
    const char *term;
    const char *setting;
    int low, high; /* bounds on the highest colour shown */
} palettes[] = {
    {"xterm-256color", "NO_COLOR=", 16, 255},
    {"xterm", "NO_COLOR=", 0, 7},
    {"xterm-256color", "NO_COLOR=1", GLYPH_DEFAULT_COLOUR, GLYPH_DEFAULT_COLOUR},
};

START_TEST(the_game_keeps_to_the_colours_it_may_use)
{
    Player *player = lose_on((Launch){.args = STRINGS("--board", write_small_board()),
                                      .env = STRINGS(palettes[_i].setting),
                                      .term = palettes[_i].term});
    const int highest = highest_colour(player_display(player));
    ck_assert_int_ge(highest, palettes[_i].low);
    ck_assert_int_le(highest, palettes[_i].high);
}
END_TEST

START_TEST(a_theme_on_the_command_line_wins_over_no_color)
{
    Player *player =
        lose_on((Launch){.args = STRINGS("--board", write_small_board(), "--theme", "default"),
                         .env = STRINGS("NO_COLOR=1")});
    ck_assert_int_ge(highest_colour(player_display(player)), 16);
}
END_TEST

static const char *const direct_terms[] = {"xterm-direct", "xterm-direct16"};

START_TEST(a_direct_colour_terminal_shows_the_same_colours)
{
    const char *const *args = STRINGS("--board", write_small_board());
    Player *numbered = game_start((Launch){.args = args});
    const int number =
        display_glyph(player_display(numbered), cell_point(numbered, 2, 2)).background;
    ck_assert_int_ge(number, 16);
    const int rgb = palette_rgb(number);
    Player *direct = game_start((Launch){.args = args, .term = direct_terms[_i]});
    char code[32];
    snprintf(code, sizeof code, "48:2::%d:%d:%dm", rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
    ASSERT_HAS(player_transcript(direct), code);
    ck_assert_int_eq(palette_rgb(67), 0x5F87AF);
    ck_assert_int_eq(palette_rgb(255), 0xEEEEEE);
}
END_TEST

static void assert_only_ascii_was_written(Player *player)
{
    for (const char *byte = player_transcript(player); *byte; byte++)
        ck_assert_int_lt((uint8_t)*byte, 0x80);
}

START_TEST(without_utf8_the_game_is_ascii)
{
    assert_only_ascii_was_written(lose_on(
        (Launch){.args = STRINGS("--board", write_small_board()), .env = STRINGS("LC_ALL=C")}));
}
END_TEST

START_TEST(the_ascii_option_does_the_same)
{
    assert_only_ascii_was_written(
        lose_on((Launch){.args = STRINGS("--board", write_small_board(), "--ascii")}));
}
END_TEST

START_TEST(hidden_rows_are_still_marked_after_a_loss)
{
    Player *player = game_start((Launch){.args = STRINGS("64x64/2000")});
    type_operation(player, 1, 1, "click");
    click_a_mine(player, (Grid){8, 8});
    player_wait_for(player, LOSS_LINE);
    player_click_on(player, "▼");
    player_wait_for(player, "▲");
}
END_TEST

START_TEST(a_real_xterm_gets_256_colours_under_its_plain_name)
{
    Player *player =
        game_start((Launch){.term = "xterm", .env = STRINGS("XTERM_VERSION=XTerm(379)")});
    ck_assert_int_gt(highest_colour(player_display(player)), 15);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("size");
    tcase_add_loop_test(tests, a_wide_level_fits_80x24_when_won, 0, COUNT_OF(wide_levels));
    tcase_add_loop_test(tests, a_wide_level_fits_80x24_when_lost, 0, COUNT_OF(wide_levels));
    tcase_add_test(tests, the_wheel_scrolls_a_large_board);
    tcase_add_test(tests, the_edge_marks_scroll_a_large_board);
    tcase_add_test(tests, a_typed_cell_comes_into_view);
    tcase_add_test(tests, the_cursor_stays_in_view);
    tcase_add_test(tests, a_resize_to_1x1_and_back_loses_nothing);
    tcase_add_test(tests, clicks_follow_the_board_through_a_resize);
    tcase_add_loop_test(tests, the_game_keeps_to_the_colours_it_may_use, 0, COUNT_OF(palettes));
    tcase_add_test(tests, a_theme_on_the_command_line_wins_over_no_color);
    tcase_add_loop_test(tests, a_direct_colour_terminal_shows_the_same_colours, 0,
                        COUNT_OF(direct_terms));
    tcase_add_test(tests, without_utf8_the_game_is_ascii);
    tcase_add_test(tests, the_ascii_option_does_the_same);
    tcase_add_test(tests, hidden_rows_are_still_marked_after_a_loss);
    tcase_add_test(tests, a_real_xterm_gets_256_colours_under_its_plain_name);
    return screen_test_suite("size", tests);
}
