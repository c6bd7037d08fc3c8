/* The cell cursor, the prompt, and what is typed wrongly at it. */
#include "base/memory.h"
#include "core/rng.h"
#include "tui/earlier_games.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define HOME "\033[H"
#define END "\033[F"
#define DELETE "\033[3~"
#define BACKSPACE "\177"
#define CTRL_U "\025"
#define CTRL_W "\027"
#define F1 "\033OP"
#define F2 "\033OQ"
#define PASTE(text) "\033[200~" text "\033[201~"

START_TEST(arrows_show_and_move_a_cursor_that_clicks_and_marks)
{
    Player *player = game_start_small();
    player_type(player, DOWN);
    ck_assert_int_eq(cell_marker(player, 1, 1), '[');
    player_type(player, UP LEFT "f" RIGHT " " DOWN "\r" END);
    ck_assert_str_eq(recorded_moves(player), "flag 1 1\nclick 1 2\nclick 2 2\n");
    ck_assert_int_eq(cell_marker(player, 2, 6), '[');
}
END_TEST

START_TEST(the_caret_hides_while_the_cell_cursor_shows)
{
    Player *player = game_start_small();
    player_wait_for_mode(player, DISPLAY_CURSOR_VISIBLE, true);
    player_type(player, DOWN RIGHT);
    player_wait_for_mode(player, DISPLAY_CURSOR_VISIBLE, false);
    player_type(player, "2");
    const DisplayPoint prompt = player_wait_for(player, "Enter an operation : 2");
    player_wait_for_mode(player, DISPLAY_CURSOR_VISIBLE, true);
    const DisplayPoint caret = display_cursor(player_display(player));
    ck_assert_int_eq(caret.row, prompt.row);
    ck_assert_int_eq(caret.col, prompt.col + (int)strlen("Enter an operation : 2"));
}
END_TEST

/* Shown on a sixel tile, even for a moment, it would leave a hole there. */
START_TEST(the_caret_is_back_at_the_prompt_before_it_shows)
{
    Player *player = game_start_small();
    player_type(player, DOWN DOWN);
    player_settle(player);
    const DisplayPoint prompt = player_wait_for(player, "Enter an operation");
    Display *display = player_display(player);
    ck_assert_int_eq(job_write(player_job(player), ":", 1), 1);
    while (!display_has_mode(display, DISPLAY_CURSOR_VISIBLE)) {
        char byte;
        job_await(player_job(player), 10);
        display_feed(display, &byte, job_read(player_job(player), &byte, 1));
    }
    ck_assert_int_eq(display_cursor(display).row, prompt.row);
}
END_TEST

START_TEST(the_labels_of_the_cursor_light_up)
{
    Player *player = game_start_small();
    const DisplayPoint first = cell_point(player, 1, 1);
    const DisplayPoint labels[] = {{first.row, first.col - 5}, {first.row - 2, first.col}};
    const Glyph unlit = player_glyph(player, labels[0]);
    player_type(player, DOWN);
    for (int i = 0; i < COUNT_OF(labels); i++) {
        ck_assert_int_eq(player_glyph(player, labels[i]).rune, '1');
        ck_assert(!glyph_same_style(player_glyph(player, labels[i]), unlit));
    }
}
END_TEST

START_TEST(a_frame_after_arrows_is_the_same_as_one_drawn_whole)
{
    enum {
        ROWS = 24,
        COLS = 80
    };
    static const char *const arrows[] = {UP, DOWN, LEFT, RIGHT, DOWN, RIGHT};
    static const char *const levels[] = {"easy", "expert", "40x40/100"};
    Player *player = game_start(
        (Launch){.args = STRINGS(levels[_i], "--seed", "1"), .rows = ROWS, .cols = COLS});
    player_type(player, DOWN);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 40; i++) {
        player_settle(player);
        player_type(player, arrows[rng_below(&rng, COUNT_OF(arrows))]);
    }
    static Glyph patched[ROWS * COLS];
    for (int i = 0; i < ROWS * COLS; i++)
        patched[i] = player_glyph(player, (DisplayPoint){i / COLS, i % COLS});
    player_type(player, "\f");
    for (int i = 0; i < ROWS * COLS; i++) {
        const Glyph whole = player_glyph(player, (DisplayPoint){i / COLS, i % COLS});
        ck_assert(whole.rune == patched[i].rune && glyph_same_style(whole, patched[i]));
    }
}
END_TEST

static const char *const flag_words[] = {"flag", "Flag", "FLAG"};

START_TEST(a_typed_flag_leaves_the_cell_of_the_cursor_alone)
{
    Player *player = game_start_small();
    player_type(player, DOWN DOWN RIGHT);
    ck_assert_int_eq(cell_marker(player, 2, 2), '[');
    player_type(player, flag_words[_i]);
    player_type(player, " 1 1\r");
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'F');
    ck_assert_int_eq(cell_symbol(player, 2, 2), '*');
    ck_assert(player_sees(player, "Mines 2 "));
}
END_TEST

START_TEST(arrows_and_enter_take_the_highlighted_choice)
{
    Player *player = game_start((Launch){0});
    type_and_wait(player, "\r", "Select a difficulty");
    const DisplayPoint easy = player_wait_for(player, "easy   ");
    const DisplayPoint medium = player_wait_for(player, "medium   ");
    const Glyph lit = player_glyph(player, easy);
    ck_assert(!glyph_same_style(player_glyph(player, medium), lit));
    player_type(player, DOWN DOWN UP);
    ck_assert(glyph_same_style(player_glyph(player, medium), lit));
    ck_assert(!glyph_same_style(player_glyph(player, easy), lit));
    type_and_wait(player, "\r", "Mines 32 ");
}
END_TEST

START_TEST(enter_and_space_do_nothing_just_after_a_game_ends)
{
    Player *player = game_start_small();
    player_type(player, "1 1 click\r\r ");
    ck_assert(player_sees(player, LOSS_LINE));
    player_hesitate(player);
    type_and_wait(player, "\r", OPERATION_PROMPT);
}
END_TEST

/* The cursor starts on a mine. */
START_TEST(a_stray_enter_never_clicks)
{
    Player *player = game_start_small();
    player_type(player, "\r \r");
    player_type(player, DOWN "x" BACKSPACE "\r");
    player_type(player, DOWN "2 2 click\r\r");
    player_type(player, DOWN);
    click_cell(player, POINTER_MIDDLE, 4, 1);
    player_type(player, "\r ");
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
    ck_assert_int_eq(cell_symbol(player, 4, 1), '*');
    ck_assert_int_eq(cell_symbol(player, 2, 2), '2');
}
END_TEST

START_TEST(the_cursor_does_not_cover_the_fatal_mine)
{
    Player *player = game_start_small();
    player_type(player, DOWN " ");
    player_wait_for(player, LOSS_LINE);
    ck_assert_int_eq(cell_marker(player, 1, 1), ' ');
    ck_assert_int_eq(player_glyph(player, cell_point(player, 1, 1)).background, 160);
}
END_TEST

START_TEST(crlf_is_one_enter)
{
    Player *player = game_start_small();
    player_type(player, "2 2 click\r\n" UP UP "\r\n");
    ck_assert_str_eq(recorded_moves(player), "click 2 2\nclick 1 2\n");
    player_type(player, "pause\r\n");
    ck_assert(player_sees(player, "Paused"));
}
END_TEST

START_TEST(vi_letters_act_at_once)
{
    Player *player =
        game_start((Launch){.args = STRINGS("--board", write_small_board(), "--keys", "vi")});
    player_type(player, "jjl khf4 1 mark\r");
    ck_assert_str_eq(recorded_moves(player), "click 2 2\nflag 1 1\nflag 4 1\n");
    player_type(player, ":pause\r");
    player_wait_for(player, "Paused");
    player_type(player, "\rq");
    ck_assert_int_eq(player_wait_for_exit(player), 0);
}
END_TEST

static Player *lose_with_vi_keys(void)
{
    Player *player =
        game_start((Launch){.args = STRINGS("--board", write_small_board(), "--keys", "vi")});
    type_and_wait(player, "1 1 click\r", LOSS_LINE);
    return player;
}

START_TEST(vi_n_starts_a_game_after_a_loss)
{
    Player *player = lose_with_vi_keys();
    type_and_wait(player, "n", "Select a difficulty");
    type_and_wait(player, "easy\r", OPERATION_PROMPT);
}
END_TEST

START_TEST(vi_keys_still_let_the_player_say_no)
{
    static const char *const answers[] = {"no\r", ":n\r", "quit\r"};
    Player *player = lose_with_vi_keys();
    if (_i < COUNT_OF(answers))
        player_type(player, answers[_i]);
    else
        player_click(player, POINTER_LEFT, player_wait_for(player, "no ) :"));
    ck_assert_int_eq(player_wait_for_exit(player), 0);
}
END_TEST

START_TEST(restart_deals_the_same_level_during_a_game)
{
    Player *player = game_start_small();
    player_type(player, "flag 1 1\r");
    player_wait_for(player, "Mines 2");
    type_and_wait(player, "restart\r", "Mines 3");
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
}
END_TEST

START_TEST(a_level_can_be_typed_after_a_loss)
{
    Player *player = game_start_small();
    type_and_wait(player, "1 1 click\r", LOSS_LINE);
    type_and_wait(player, "custom\r", "Set row of game");
    ck_assert(!display_shows(player_display(player), LOSS_LINE));
}
END_TEST

START_TEST(shortcuts_open_help_and_a_new_game)
{
    Player *player = game_start_small();
    player_type(player, "?");
    player_wait_for(player, "Basics");
    player_type(player, "\033");
    player_wait_for(player, OPERATION_PROMPT);
    player_type(player, "2, 2" F1);
    player_wait_for(player, "Basics");
    player_type(player, F1);
    player_wait_for(player, OPERATION_PROMPT "2, 2");
    player_type(player, F2);
    player_wait_for(player, "unranked: custom size");
    ck_assert(!player_sees(player, "2, 2"));
}
END_TEST

static const char *const ways_to_flag_2_3[] = {
    "2, 4" BACKSPACE "3, mark\r",
    "23 mark" HOME RIGHT ",\r",
    "52 3 ma" HOME DELETE END "rk\r",
    "2 4 m" LEFT LEFT BACKSPACE "3\r",
    "2 3 click" CTRL_W "mark\r",
    "1 1 click" CTRL_U "2 3 mark\r",
    "2 3 m雷" BACKSPACE "\r",
    "  (2) (3)  MARK \r",
    "２，３，ｍａｒｋ\r",
    PASTE("2, 3, mark") "\r",
};

START_TEST(a_line_can_be_edited_and_pasted)
{
    Player *player = game_start_small();
    player_type(player, ways_to_flag_2_3[_i]);
    ck_assert_str_eq(recorded_moves(player), "flag 2 3\n");
}
END_TEST

START_TEST(pasted_text_is_never_a_shortcut)
{
    Player *player = game_start_small();
    player_type(player, DOWN PASTE(" f?"));
    player_wait_for(player, OPERATION_PROMPT "f?");
    ck_assert_str_eq(recorded_moves(player), "");
}
END_TEST

START_TEST(the_prompt_hints_at_a_word_and_tab_completes_it)
{
    Player *player = game_start_small();
    player_wait_for(player, OPERATION_PROMPT "( row ), ( col ), click / mark");
    player_type(player, "2, 3, m");
    const DisplayPoint word = player_wait_for(player, "2, 3, mark");
    ck_assert_int_eq(display_cursor(player_display(player)).col, word.col + 7);
    ck_assert_int_eq(cell_marker(player, 2, 3), '[');
    player_type(player, "\t");
    ck_assert_int_eq(display_cursor(player_display(player)).col, word.col + 10);
}
END_TEST

static const struct {
    const char *line;
    const char *message;
} wrong_operations[] = {
    {"dig\r", "\"dig\" is not an operation"},
    {"6, 1, click\r", "Rows go from 1 to 5"},
    {"0, 1, click\r", "Rows go from 1 to 5"},
    {"1, 7, click\r", "Columns go from 1 to 6"},
    {"99999999999999999999, 1, click\r", "99999999999999999999"},
    {"1, 1\r", "Add click or mark"},
    {"1, 1, dig\r", "Use click or mark"},
    {"1, 1, cl\xFFick\r", "not valid UTF-8"},
    {"1, 1, click \xE9\x9B\r", "not valid UTF-8"},
};

static void assert_refused(Player *player, const char *message)
{
    player_wait_for(player, message);
    ck_assert_str_eq(recorded_moves(player), "");
    type_operation(player, 2, 2, "click");
    ck_assert_str_eq(recorded_moves(player), "click 2 2\n");
    ck_assert(!player_sees(player, message));
}

START_TEST(a_wrong_operation_is_explained_and_changes_nothing)
{
    Player *player = game_start_small();
    player_type(player, wrong_operations[_i].line);
    assert_refused(player, wrong_operations[_i].message);
}
END_TEST

/* Cut short, the first of these lines would click a mine. */
static const char *const paddings[] = {" ", "雷", "💣"};

START_TEST(an_overlong_line_is_refused)
{
    Player *player = game_start_small();
    Buffer line = {0};
    buffer_add(&line, "1, 1, click ");
    for (int i = 0; i < 5000; i++)
        buffer_add(&line, paddings[_i]);
    buffer_add(&line, "\r");
    player_type(player, line.bytes);
    assert_refused(player, "4 KiB");
    buffer_release(&line);
}
END_TEST

START_TEST(a_wrong_answer_in_the_set_up_is_asked_again)
{
    static const struct {
        const char *question, *wrong, *message, *right;
    } steps[] = {
        {START_PROMPT, "maybe\r", "\"maybe\" is not an answer", "y\r"},
        {"Select a difficulty", "tough\r", "\"tough\" is not a level", "c\r"},
        {"Set row of game : ", "3\r", "3 is out of range", "4\r"},
        {"Set col of game : ", "wide\r", "not a whole number", "5\r"},
        {"Set number of mines : ", "21\r", "from 1 to 20", "7\r"},
    };
    Player *player = game_start((Launch){0});
    for (int i = 0; i < COUNT_OF(steps); i++) {
        player_type(player, steps[i].wrong);
        player_wait_for(player, steps[i].message);
        ck_assert(player_sees(player, steps[i].question));
        player_type(player, steps[i].right);
    }
    player_wait_for(player, "Mines 7 ");
    ck_assert(cell_is_shown(player, 4, 5));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("keys");
    tcase_add_test(tests, arrows_show_and_move_a_cursor_that_clicks_and_marks);
    tcase_add_test(tests, the_caret_hides_while_the_cell_cursor_shows);
    tcase_add_test(tests, the_caret_is_back_at_the_prompt_before_it_shows);
    tcase_add_test(tests, the_labels_of_the_cursor_light_up);
    tcase_add_loop_test(tests, a_frame_after_arrows_is_the_same_as_one_drawn_whole, 0, 3);
    tcase_add_loop_test(tests, a_typed_flag_leaves_the_cell_of_the_cursor_alone, 0,
                        COUNT_OF(flag_words));
    tcase_add_test(tests, arrows_and_enter_take_the_highlighted_choice);
    tcase_add_test(tests, enter_and_space_do_nothing_just_after_a_game_ends);
    tcase_add_test(tests, a_stray_enter_never_clicks);
    tcase_add_test(tests, the_cursor_does_not_cover_the_fatal_mine);
    tcase_add_test(tests, crlf_is_one_enter);
    tcase_add_test(tests, vi_letters_act_at_once);
    tcase_add_test(tests, restart_deals_the_same_level_during_a_game);
    tcase_add_test(tests, a_level_can_be_typed_after_a_loss);
    tcase_add_test(tests, vi_n_starts_a_game_after_a_loss);
    tcase_add_loop_test(tests, vi_keys_still_let_the_player_say_no, 0, 4);
    tcase_add_test(tests, shortcuts_open_help_and_a_new_game);
    tcase_add_loop_test(tests, a_line_can_be_edited_and_pasted, 0, COUNT_OF(ways_to_flag_2_3));
    tcase_add_test(tests, pasted_text_is_never_a_shortcut);
    tcase_add_test(tests, the_prompt_hints_at_a_word_and_tab_completes_it);
    tcase_add_loop_test(tests, a_wrong_operation_is_explained_and_changes_nothing, 0,
                        COUNT_OF(wrong_operations));
    tcase_add_loop_test(tests, an_overlong_line_is_refused, 0, COUNT_OF(paddings));
    tcase_add_test(tests, a_wrong_answer_in_the_set_up_is_asked_again);
    return screen_test_suite("keys", tests);
}
