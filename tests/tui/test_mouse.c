/* What each mouse gesture does to the board. */
#include "base/memory.h"
#include "tui/screen_test.h"

enum {
    PROTOCOL_COUNT = POINTER_LEGACY + 1,
    BURST_CLICKS = 1000,
    BURST_SIDE = 32,
    BURST_STRIDE = 37 /* shares no factor with the number of cells, so none comes twice */
};

static const char *const terms[] = {"xterm-256color", "tmux-256color"};

static Player *start_with_protocol(int protocol)
{
    Player *player = game_start_small();
    player_use_protocol(player, (PointerProtocol)protocol);
    return player;
}

/* The odd rows are mines, so that no click spreads. */
static const char *striped_board(void)
{
    Buffer layout = {0};
    buffer_format(&layout, "%d %d\n", BURST_SIDE, BURST_SIDE);
    for (int row = 1; row <= BURST_SIDE; row++) {
        for (int col = 1; col <= BURST_SIDE; col++)
            buffer_add_char(&layout, row % 2 == 1 ? '*' : '.');
        buffer_add_char(&layout, '\n');
    }
    const char *path = write_board(layout.bytes);
    buffer_release(&layout);
    return path;
}

START_TEST(a_thousand_clicks_in_one_write_land_in_order)
{
    Player *player = game_start((Launch){.args = STRINGS("--board", striped_board()),
                                         .term = terms[_i / PROTOCOL_COUNT],
                                         .rows = 45,
                                         .cols = 120});
    Buffer reports = {0};
    Buffer moves = {0};
    for (int click = 0; click < BURST_CLICKS; click++) {
        const int row = click * BURST_STRIDE / BURST_SIDE % BURST_SIDE + 1;
        const int col = click * BURST_STRIDE % BURST_SIDE + 1;
        const bool is_mine = row % 2 == 1;
        pointer_add(&reports, (PointerProtocol)(_i % PROTOCOL_COUNT), POINTER_CLICK,
                    is_mine ? POINTER_RIGHT : POINTER_LEFT, cell_point(player, row, col));
        buffer_format(&moves, "%s %d %d\n", is_mine ? "flag" : "click", row, col);
    }
    player_send(player, reports.bytes, reports.length);
    ck_assert_str_eq(recorded_moves(player), moves.bytes);
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    ck_assert_int_eq(cell_symbol(player, 2, 6), '6');
    buffer_release(&reports);
    buffer_release(&moves);
}
END_TEST

START_TEST(ctrl_and_shift_never_open_a_covered_cell)
{
    Player *player = start_with_protocol(_i);
    player_click(player, POINTER_SHIFT_LEFT, cell_point(player, 1, 1));
    player_click(player, POINTER_CTRL_LEFT, cell_point(player, 2, 2));
    ck_assert_ptr_null(strstr(recorded_moves(player), "click"));
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
    ck_assert_int_eq(cell_symbol(player, 2, 2), 'F');
}
END_TEST

START_TEST(every_character_of_a_cell_is_clickable)
{
    Player *player = start_with_protocol(_i);
    const DisplayPoint spot = cell_point(player, 2, 2);
    for (int offset = -1; offset <= 1; offset++)
        player_click(player, POINTER_RIGHT, (DisplayPoint){spot.row, spot.col + offset});
    ck_assert_str_eq(recorded_moves(player), "flag 2 2\nquestion 2 2\nunmark 2 2\n");
}
END_TEST

START_TEST(a_left_click_acts_where_it_is_released)
{
    Player *player = start_with_protocol(_i);
    player_press(player, POINTER_LEFT, cell_point(player, 1, 1));
    player_release(player, POINTER_LEFT, cell_point(player, 2, 2));
    ck_assert_str_eq(recorded_moves(player), "click 2 2\n");
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
}
END_TEST

START_TEST(a_release_off_the_board_does_nothing)
{
    Player *player = start_with_protocol(_i);
    const DisplayPoint places[] = {{2, 0}, player_wait_for(player, "[Menu]")};
    for (int i = 0; i < COUNT_OF(places); i++) {
        player_press(player, POINTER_LEFT, cell_point(player, 1, 1));
        player_release(player, POINTER_LEFT, places[i]);
        ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
    }
    ck_assert_str_eq(recorded_moves(player), "");
    ck_assert(player_sees(player, OPERATION_PROMPT));
}
END_TEST

START_TEST(the_right_button_marks_on_the_press)
{
    Player *player = start_with_protocol(_i);
    player_press(player, POINTER_RIGHT, cell_point(player, 1, 1));
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    ck_assert(player_sees(player, "Mines 2 "));
    player_release(player, POINTER_RIGHT, cell_point(player, 2, 2));
    ck_assert_str_eq(recorded_moves(player), "flag 1 1\n");
}
END_TEST

START_TEST(alt_and_left_marks_and_a_flag_blocks_a_click)
{
    Player *player = start_with_protocol(_i);
    click_cell(player, POINTER_ALT_LEFT, 1, 1);
    click_cell(player, POINTER_LEFT, 1, 1);
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    ck_assert(player_sees(player, OPERATION_PROMPT));
}
END_TEST

START_TEST(a_held_press_shows_the_cell_under_it)
{
    Player *player = start_with_protocol(_i);
    player_press(player, POINTER_LEFT, cell_point(player, 1, 1));
    ck_assert_int_eq(cell_symbol(player, 1, 1), ' ');
    player_drag(player, POINTER_LEFT, cell_point(player, 2, 2));
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
    ck_assert_int_eq(cell_symbol(player, 2, 2), ' ');
    ck_assert_str_eq(recorded_moves(player), "");
}
END_TEST

START_TEST(a_held_chord_shows_the_cells_it_would_open)
{
    Player *player = start_with_protocol(_i);
    player_type(player, "2 2 click\r1 1 mark\r");
    player_press(player, POINTER_MIDDLE, cell_point(player, 2, 2));
    ck_assert_int_eq(cell_symbol(player, 3, 3), ' ');
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    ck_assert_int_eq(cell_symbol(player, 2, 4), '*');
    player_release(player, POINTER_MIDDLE, cell_point(player, 2, 2));
    ck_assert_int_eq(cell_symbol(player, 3, 3), '*'); /* a flag is missing */
}
END_TEST

/* Returns the place of a 1 that has its flag. */
static DisplayPoint prepare_chord(Player *player)
{
    player_type(player, "2 1 click\r1 1 mark\r");
    return cell_point(player, 2, 1);
}

static void assert_chorded(Player *player)
{
    ck_assert_str_eq(recorded_moves(player), "click 2 1\nflag 1 1\nchord 2 1\n");
    ck_assert_int_eq(cell_symbol(player, 1, 2), '2');
    ck_assert_int_eq(cell_symbol(player, 3, 2), '1');
}

START_TEST(the_left_button_chords_on_a_number)
{
    Player *player = start_with_protocol(_i);
    player_click(player, POINTER_LEFT, prepare_chord(player));
    assert_chorded(player);
}
END_TEST

START_TEST(the_middle_button_chords)
{
    Player *player = start_with_protocol(_i);
    player_click(player, POINTER_MIDDLE, prepare_chord(player));
    assert_chorded(player);
    click_cell(player, POINTER_MIDDLE, 1, 3);
    ck_assert_int_eq(cell_symbol(player, 1, 3), '*');
}
END_TEST

START_TEST(both_buttons_together_chord_once)
{
    Player *player = start_with_protocol(_i);
    const DisplayPoint number = prepare_chord(player);
    player_press(player, POINTER_LEFT, number);
    player_press(player, POINTER_RIGHT, number);
    player_release(player, POINTER_RIGHT, number);
    player_release(player, POINTER_LEFT, cell_point(player, 1, 3));
    assert_chorded(player);
}
END_TEST

/* tmux drops a press that quickly follows another button's. */
START_TEST(a_release_without_a_press_is_a_whole_click)
{
    Player *player = start_with_protocol(_i);
    click_cell(player, POINTER_LEFT, 2, 2);
    player_release(player, POINTER_RIGHT, cell_point(player, 1, 1));
    player_release(player, POINTER_LEFT, cell_point(player, 2, 1));
    ck_assert_str_eq(recorded_moves(player), "click 2 2\nflag 1 1\nclick 2 1\n");
}
END_TEST

START_TEST(a_number_with_too_many_flags_stands_out)
{
    Player *player = game_start_small();
    const DisplayPoint number = prepare_chord(player);
    const Glyph usual = player_glyph(player, number);
    click_cell(player, POINTER_RIGHT, 1, 2);
    ck_assert(!glyph_same_style(player_glyph(player, number), usual));
    ck_assert_int_eq(cell_marker(player, 2, 1), '!');
    click_cell(player, POINTER_RIGHT, 1, 2);
    ck_assert(glyph_same_style(player_glyph(player, number), usual));
}
END_TEST

START_TEST(a_half_typed_line_outlives_a_click_but_not_the_game)
{
    Player *player = game_start_small();
    player_type(player, "5, 5");
    click_cell(player, POINTER_LEFT, 2, 2);
    ck_assert(player_sees(player, OPERATION_PROMPT "5, 5"));
    click_cell(player, POINTER_LEFT, 1, 1);
    player_wait_for(player, START_PROMPT);
    ck_assert(!player_sees(player, "5, 5"));
}
END_TEST

START_TEST(a_press_is_forgotten_when_another_screen_opens)
{
    Player *player = game_start_small();
    const DisplayPoint spot = cell_point(player, 1, 1);
    player_press(player, POINTER_LEFT, spot);
    player_type(player, "\033OP");
    player_release(player, POINTER_LEFT, spot);
    player_type(player, "q");
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
}
END_TEST

/* Both clicks go in one write, so that a busy machine cannot pull them apart. */
START_TEST(a_double_click_on_yes_chooses_no_level)
{
    Player *player = game_start((Launch){.args = STRINGS("--no-guess")}); /* unfolds the levels */
    const DisplayPoint yes = player_wait_for(player, "yes");
    Buffer reports = {0};
    for (int click = 0; click < 2; click++)
        pointer_add(&reports, POINTER_SGR, POINTER_CLICK, POINTER_LEFT, yes);
    player_send(player, reports.bytes, reports.length);
    buffer_release(&reports);
    ck_assert(player_sees(player, "Select a difficulty"));

    /* A level does lie there, and a later click takes it. */
    player_hesitate(player);
    player_click(player, POINTER_LEFT, yes);
    player_wait_for_no(player, "Select a difficulty");
}
END_TEST

Suite *test_suite(void)
{
    const TTest *const in_both_protocols[] = {
        every_character_of_a_cell_is_clickable, ctrl_and_shift_never_open_a_covered_cell,
        a_left_click_acts_where_it_is_released, a_release_off_the_board_does_nothing,
        the_right_button_marks_on_the_press,    alt_and_left_marks_and_a_flag_blocks_a_click,
        a_held_press_shows_the_cell_under_it,   a_held_chord_shows_the_cells_it_would_open,
        the_left_button_chords_on_a_number,     the_middle_button_chords,
        both_buttons_together_chord_once,       a_release_without_a_press_is_a_whole_click,
    };
    TCase *tests = screen_test_case("mouse");
    for (size_t i = 0; i < sizeof in_both_protocols / sizeof(const TTest *); i++)
        tcase_add_loop_test(tests, in_both_protocols[i], 0, PROTOCOL_COUNT);
    tcase_add_loop_test(tests, a_thousand_clicks_in_one_write_land_in_order, 0,
                        COUNT_OF(terms) * PROTOCOL_COUNT);
    tcase_add_test(tests, a_number_with_too_many_flags_stands_out);
    tcase_add_test(tests, a_half_typed_line_outlives_a_click_but_not_the_game);
    tcase_add_test(tests, a_press_is_forgotten_when_another_screen_opens);
    tcase_add_test(tests, a_double_click_on_yes_chooses_no_level);
    return screen_test_suite("mouse", tests);
}
