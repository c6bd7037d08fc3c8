/* Hints, odds and no-guess boards. Most tests run in both front ends. */
#include "base/memory.h"
#include "support/run.h"
#include "text/translate.h"
#include "tui/screen_test.h"

#include <string.h>

/* After a click on 1,1:
 *
 *         1 2 3 4
 *     1       2 X
 *     2       2 X
 *     3   1 1 1 *
 *     4   X * * *
 */
#define LOGICAL_BOARD "4 4\n...*\n...*\n....\n*...\n"

/* After a click on 1,1 the mine is at 1,4 or at 2,4. */
#define TOSS_UP_BOARD "2 4\n...*\n....\n"

#define HELPED "unranked: hint or odds used"

typedef enum {
    FULL_SCREEN,
    LINE_MODE,
    FRONT_ENDS
} FrontEnd;

enum {
    WIDE = 160, /* so that line mode wraps no sentence */
    TALL = 50,
    EASY_SIDE = 8
};

static Player *start(FrontEnd front_end, const char *const *args)
{
    const char *all[8] = {"--plain"};
    for (int i = 0; args[i]; i++)
        all[i + 1] = args[i];
    return game_start(
        (Launch){.args = front_end == LINE_MODE ? all : args, .rows = TALL, .cols = WIDE});
}

static void ask(Player *player, const char *line, const char *answer)
{
    player_type(player, compose("%s\r", line).text);
    player_wait_for(player, answer);
}

static Player *open_board(FrontEnd front_end, const char *layout)
{
    Player *player = start(front_end, STRINGS("--tiles=small", "--board", write_board(layout)));
    type_operation(player, 1, 1, "click");
    return player;
}

static void win_easy_game(Player *player)
{
    bool is_mine[EASY_SIDE * EASY_SIDE];
    for (int cell = 0; cell < EASY_SIDE * EASY_SIDE; cell++)
        is_mine[cell] = cell_is_mine(player, cell / EASY_SIDE + 1, cell % EASY_SIDE + 1);
    for (int cell = 0; cell < EASY_SIDE * EASY_SIDE; cell++) {
        if (is_mine[cell])
            type_operation(player, cell / EASY_SIDE + 1, cell % EASY_SIDE + 1, "mark");
    }
    player_wait_for(player, WIN_LINE);
}

static void assert_scores_contain(const char *part)
{
    Run *run = run_game(STRINGS("scores"), NULL);
    ck_assert_msg(strstr(run_output(run), part), "no \"%s\" in:\n%s", part, run_output(run));
    run_free(run);
}

static Glyph cell_glyph(Player *player, int row, int col)
{
    return player_glyph(player, cell_point(player, row, col));
}

START_TEST(a_hint_says_where_then_why)
{
    Player *player = open_board(_i, LOGICAL_BOARD);
    ask(player, "hint", "3,4 is safe. Ask again to see why.");
    ask(player, "hint", "Pattern: single. The 2 at 1,3 leaves no choice: 2,4 is a mine. The 1 at");
    ck_assert(player_sees(player, "so 3,4 is safe."));
}
END_TEST

/* The safe cell, the mine, and the two numbers that prove them. */
static const struct {
    int row, col;
    char marker;
} proof[] = {{3, 4, '>'}, {2, 4, '#'}, {1, 3, '('}, {3, 3, '('}};

START_TEST(a_hint_uses_colour_or_else_markers)
{
    const bool has_colour = _i == 0;
    Player *player =
        game_start((Launch){.args = STRINGS("--tiles=small", "--board", write_board(LOGICAL_BOARD)),
                            .env = STRINGS(has_colour ? "NO_COLOR=" : "NO_COLOR=1")});
    type_operation(player, 1, 1, "click");
    Glyph plain[COUNT_OF(proof)];
    for (int i = 0; i < COUNT_OF(proof); i++)
        plain[i] = cell_glyph(player, proof[i].row, proof[i].col);
    ask(player, "hint\rhint", "Pattern: single.");
    for (int i = 0; i < COUNT_OF(proof); i++) {
        const Glyph lit = cell_glyph(player, proof[i].row, proof[i].col);
        ck_assert(!has_colour || lit.background != plain[i].background);
        ck_assert_int_eq(cell_marker(player, proof[i].row, proof[i].col),
                         has_colour ? ' ' : proof[i].marker);
    }
    ck_assert(!has_colour || !glyph_same_style(cell_glyph(player, 3, 4), cell_glyph(player, 2, 4)));
    type_operation(player, 3, 4, "click");
    ck_assert_int_eq(cell_marker(player, 3, 3), ' ');
    ck_assert(glyph_same_style(cell_glyph(player, 3, 3), plain[3]));
}
END_TEST

START_TEST(a_hint_points_out_a_wrong_flag)
{
    Player *player = open_board(_i, LOGICAL_BOARD);
    type_operation(player, 4, 3, "mark");
    ask(player, "hint", "The flag at 4,3 is wrong");
    ask(player, "hint", "so 4,3 is safe.");
}
END_TEST

START_TEST(a_forced_guess_is_named_with_its_risk_whatever_is_flagged)
{
    Player *player = open_board(_i, TOSS_UP_BOARD);
    type_operation(player, 2, 4, "mark");
    ask(player, "hint", "No cell is provably safe, so a guess is forced. The best is ");
    ck_assert(player_sees(player, "50.0%."));
}
END_TEST

START_TEST(the_overlay_gives_odds_and_the_figure_under_the_cursor)
{
    Player *player = open_board(FULL_SCREEN, TOSS_UP_BOARD);
    ask(player, "odds", "Chance of a mine");
    const DisplayPoint spot = cell_point(player, 2, 4);
    player_wait_for_at(player, (DisplayPoint){spot.row, spot.col - 1}, "50 ");
    player_type(player, "\033OA\033OA\033OC\033OC\033OC\033OC");
    player_wait_for(player, "Chance of a mine at 1,4: 50.00%");
    player_type(player, "odds\r");
    player_wait_for_no(player, "%");
}
END_TEST

START_TEST(the_overlay_marks_certainties_without_colour)
{
    Player *player = open_board(FULL_SCREEN, LOGICAL_BOARD);
    ask(player, "odds", "+ is safe, # is a mine");
    ck_assert_int_eq(cell_symbol(player, 1, 4), '#');
    ck_assert_int_eq(cell_symbol(player, 4, 4), '+');
}
END_TEST

START_TEST(line_mode_prints_a_table_of_odds)
{
    Player *player = open_board(LINE_MODE, LOGICAL_BOARD);
    ask(player, "odds", "  3    1    1    1   0%");
    ck_assert(player_sees(player, "  4 100%   0%   0%   0%"));
}
END_TEST

START_TEST(a_loss_is_called_forced_or_avoidable)
{
    ask(open_board(_i, TOSS_UP_BOARD), "1 4 click",
        "Bad luck: that was a forced guess, with a risk of 50.0%.");
    ask(open_board(_i, LOGICAL_BOARD), "1 4 click",
        "Avoidable: that was certainly a mine, and 3,4 was safe.");
    ask(open_board(_i, "2 5\n...*.\n.....\n"), "1 4 click",
        "Bad luck: that was a forced guess"); /* 1,5 is safe, but can never tell 1,4 from 2,4 */
}
END_TEST

START_TEST(help_unranks_a_game_also_after_resuming)
{
    Player *player = start(_i % FRONT_ENDS, STRINGS("easy"));
    type_operation(player, 4, 4, "click");
    ck_assert(!player_sees(player, "unranked"));
    player_type(player, _i < FRONT_ENDS ? "odds\r" : "hint\r");
    /* Once in a great while the first click opens every safe cell, and a hint has none to give. */
    if (player_sees(player, "Only mines are left"))
        player_type(player, "odds\r");
    player_wait_for(player, HELPED);
    player_type(player, "quit\r");
    ck_assert_int_eq(player_wait_for_exit(player), 0);

    player = start(_i % FRONT_ENDS, STRINGS("--name", "tester"));
    ask(player, "resume", HELPED);
    win_easy_game(player);
    assert_scores_contain("No wins yet.");
}
END_TEST

START_TEST(a_hint_before_the_first_click_costs_nothing)
{
    Player *player = start(_i, STRINGS("easy"));
    ask(player, "hint", "the first click is always safe");
    type_operation(player, 4, 4, "click");
    ck_assert(!player_sees(player, "unranked"));
}
END_TEST

START_TEST(no_guess_wins_have_their_own_leaderboard)
{
    Player *player = start(_i, STRINGS("easy", "--no-guess"));
    type_operation(player, 4, 4, "click");
    win_easy_game(player);
    player_wait_for(player, " for easy, no-guess");
    Run *run = run_game(STRINGS("scores", "--json"), NULL);
    ck_assert_ptr_nonnull(strstr(run_output(run), "\"no_guess\":true"));
    ASSERT_LACKS(run_output(run), "\"no_guess\":false");
    run_free(run);
}
END_TEST

START_TEST(an_ordinary_board_in_place_of_a_no_guess_one_is_labelled)
{
    Player *player = start(_i, STRINGS("16x16/200", "--no-guess", "--seed", "1"));
    player_wait_for(player, "16x16/200, no-guess");
    ask(player, "4 4 click", "this is an ordinary one.");
    player_type(player, "quit\r");
    player_wait_for_exit(player);

    player = start(_i, STRINGS("--no-guess"));
    ask(player, "resume", "this is an ordinary one.");
    ck_assert(!player_sees(player, "16x16/200, no-guess"));
}
END_TEST

START_TEST(set_up_has_a_no_guess_switch)
{
    Player *player = start(_i, STRINGS("--name", "tester"));
    player_type(player, "yes\r");
    if (_i == FULL_SCREEN) {
        player_click_on(player, "more");
        player_click_on(player, "[ ] no-guess");
        player_wait_for(player, "[x] no-guess");
    } else {
        ask(player, "no-guess", "Now on: no-guess");
    }
    ask(player, "easy", "easy, no-guess");
}
END_TEST

START_TEST(the_daily_board_is_unranked_and_shows_its_start)
{
    Player *player = start(_i, STRINGS("easy", "--daily"));
    player_wait_for(player, "easy, daily");
    player_wait_for(player, "unranked: daily board");
    player_wait_for(player, "Start at 5,5, which is safe.");
    if (_i == FULL_SCREEN)
        ck_assert_int_ne(cell_glyph(player, 5, 5).background, cell_glyph(player, 5, 3).background);
    type_operation(player, 5, 5, "click");
    win_easy_game(player);
    assert_scores_contain("No wins yet.");
}
END_TEST

START_TEST(odds_away_from_the_numbers_do_not_run_together)
{
    Player *player = open_board(FULL_SCREEN, "2 8\n...*.*..\n........\n");
    ask(player, "odds", "50 13 13 13 13");
    player = game_start((Launch){.args = STRINGS("expert", "--seed", "1", "--tiles=small")});
    type_operation(player, 1, 1, "click");
    ask(player, "odds", "a plain tile 20.");
    ck_assert_int_eq(cell_symbol(player, 16, 30), '*');
}
END_TEST

START_TEST(after_a_loss_the_safe_cell_is_marked_unlike_the_fatal_mine)
{
    Player *player = open_board(FULL_SCREEN, LOGICAL_BOARD);
    ask(player, "1 4 click", "3,4 was safe");
    ck_assert_int_eq(cell_symbol(player, 1, 4), 'X');
    ck_assert_int_eq(player_glyph(player, cell_point(player, 3, 4)).rune, 0x2713);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("hints");
    tcase_add_loop_test(tests, a_hint_says_where_then_why, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, a_hint_uses_colour_or_else_markers, 0, 2);
    tcase_add_loop_test(tests, a_hint_points_out_a_wrong_flag, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, a_forced_guess_is_named_with_its_risk_whatever_is_flagged, 0,
                        FRONT_ENDS);
    tcase_add_test(tests, the_overlay_gives_odds_and_the_figure_under_the_cursor);
    tcase_add_test(tests, the_overlay_marks_certainties_without_colour);
    tcase_add_test(tests, line_mode_prints_a_table_of_odds);
    tcase_add_loop_test(tests, a_loss_is_called_forced_or_avoidable, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, help_unranks_a_game_also_after_resuming, 0, 2 * FRONT_ENDS);
    tcase_add_loop_test(tests, a_hint_before_the_first_click_costs_nothing, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, no_guess_wins_have_their_own_leaderboard, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, an_ordinary_board_in_place_of_a_no_guess_one_is_labelled, 0,
                        FRONT_ENDS);
    tcase_add_loop_test(tests, set_up_has_a_no_guess_switch, 0, FRONT_ENDS);
    tcase_add_loop_test(tests, the_daily_board_is_unranked_and_shows_its_start, 0, FRONT_ENDS);
    tcase_add_test(tests, odds_away_from_the_numbers_do_not_run_together);
    tcase_add_test(tests, after_a_loss_the_safe_cell_is_marked_unlike_the_fatal_mine);
    return screen_test_suite("hints", tests);
}
