/* Whole games, and the screens around them. */
#include "base/memory.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#include <signal.h>
#include <string.h>

enum {
    EASY_SIDE = 8
};

typedef void Marker(Player *player, int row, int col);

static void mark_by_mouse(Player *player, int row, int col)
{
    click_cell(player, POINTER_RIGHT, row, col);
}

static void mark_by_typing(Player *player, int row, int col)
{
    type_operation(player, row, col, "mark");
}

static void flag_the_mines_of_easy(Player *player, Marker *mark)
{
    for (int row = 1; row <= EASY_SIDE; row++) {
        for (int col = 1; col <= EASY_SIDE; col++) {
            if (cell_is_mine(player, row, col))
                mark(player, row, col);
        }
    }
}

/* The word that follows a text on the display. */
static Sentence word_after(Player *player, const char *text)
{
    const int row = player_wait_for(player, text).row;
    const char *word = strstr(display_row(player_display(player), row), text) + strlen(text);
    return compose("%.*s", (int)strcspn(word, " "), word);
}

static void assert_listed(Player *player, const char *name, Sentence time)
{
    player_wait_for(player, "Leaderboard");
    const int row = player_wait_for(player, name).row;
    ck_assert_int_eq(player_wait_for(player, time.text).row, row);
}

static void assert_level_question_is_first(Player *player)
{
    const char *question = "Select a difficulty ( easy / medium / hard / customized ) :";
    ck_assert_int_eq(player_wait_for(player, question).row, 0);
    ck_assert(!player_sees(player, "Start a new game"));
}

START_TEST(the_mouse_alone_wins_a_place_on_the_leaderboard)
{
    Player *player = game_start((Launch){0});
    player_click_on(player, "yes");
    player_click_on(player, "easy");
    click_cell(player, POINTER_LEFT, 4, 4);
    ck_assert_int_eq(cell_symbol(player, 4, 4), ' ');
    flag_the_mines_of_easy(player, mark_by_mouse);
    const Sentence time = word_after(player, WIN_LINE);
    player_click_on(player, "no )");
    ck_assert_int_eq(player_wait_for_exit(player), 0);

    player = game_start((Launch){0});
    player_click_on(player, "scores");
    assert_listed(player, "tester", time);
    player_click_on(player, "medium");
    player_wait_for(player, "No wins yet.");
    player_click_on(player, "[Back]");
    player_wait_for(player, START_PROMPT);
}
END_TEST

START_TEST(typing_alone_wins_a_place_on_the_leaderboard)
{
    Player *player = game_start((Launch){.args = STRINGS("--name", "typist")});
    player_type(player, "yes\reasy\r4, 4, click\r");
    flag_the_mines_of_easy(player, mark_by_typing);
    const Sentence time = word_after(player, WIN_LINE);
    player_type(player, "no\r");
    ck_assert_int_eq(player_wait_for_exit(player), 0);

    player = game_start((Launch){0});
    player_type(player, "scores\r");
    assert_listed(player, "typist", time);
}
END_TEST

START_TEST(a_loss_freezes_the_board_and_earns_no_place)
{
    Player *player = game_start((Launch){.args = STRINGS("easy")});
    type_operation(player, 4, 4, "click");
    int cell = 0;
    while (!cell_is_mine(player, cell / EASY_SIDE + 1, cell % EASY_SIDE + 1))
        cell++;
    const int row = cell / EASY_SIDE + 1;
    const int col = cell % EASY_SIDE + 1;
    click_cell(player, POINTER_LEFT, row, col);
    player_wait_for(player, LOSS_LINE);
    click_cell(player, POINTER_RIGHT, row, col);
    click_cell(player, POINTER_LEFT, 8, 8);
    ck_assert_int_eq(cell_symbol(player, row, col), 'X');
    ck_assert_str_eq(recorded_moves(player), compose("click 4 4\nclick %d %d\n", row, col).text);
    player_click_on(player, "[Scores]");
    player_wait_for(player, "No wins yet.");
}
END_TEST

START_TEST(the_mouse_alone_sets_up_a_customized_game)
{
    Player *player = game_start((Launch){0});
    player_click_on(player, "yes");
    player_click_on(player, "customized");
    player_wait_for(player, "Set row of game : ");
    player_click_on(player, " 12 ");
    player_wait_for(player, "Set col of game : ");
    player_click_on(player, " 24 ");
    player_wait_for(player, "Set number of mines : ");
    player_click_on(player, " 48 ");
    player_wait_for(player, "Mines 48 ");
    ck_assert(cell_is_shown(player, 12, 24));
    ck_assert(!cell_is_shown(player, 13, 24) && !cell_is_shown(player, 12, 25));
}
END_TEST

START_TEST(after_yes_the_question_stands_on_the_first_line)
{
    Player *player = game_start((Launch){.rows = 50, .cols = 120});
    player_type(player, "yes\r");
    assert_level_question_is_first(player);

    player = game_start_small();
    player_type(player, "1 1 click\ryes\r");
    assert_level_question_is_first(player);
    ck_assert(!player_sees(player, LOSS_LINE));
}
END_TEST

static const char *const covering_screens[] = {"[Pause]", "[Help]", "scores\r"};

static void cover_the_board(Player *player, const char *button_or_keys)
{
    (button_or_keys[0] == '[' ? player_click_on : player_type)(player, button_or_keys);
}

START_TEST(a_covering_screen_hides_the_board_and_stops_the_clock)
{
    Player *player = game_start_small();
    click_cell(player, POINTER_LEFT, 2, 2);
    cover_the_board(player, covering_screens[_i]);
    ck_assert(!cell_is_shown(player, 2, 2) && !player_sees(player, "*  *"));
    ck_assert_str_eq(recorded_moves(player), "click 2 2\npause\n");
    player_type(player, "\r");
    ck_assert_int_eq(cell_symbol(player, 2, 2), '2');

    /* Only a running clock has a pause to record. */
    cover_the_board(player, covering_screens[_i]);
    ck_assert_str_eq(recorded_moves(player), "click 2 2\npause\npause\n");
}
END_TEST

START_TEST(the_click_that_ends_a_pause_opens_no_cell)
{
    Player *player = game_start_small();
    const DisplayPoint mine = cell_point(player, 1, 1);
    player_type(player, "2 2 click\rpause\r");
    player_wait_for(player, "Paused");
    player_click(player, POINTER_LEFT, mine);
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
}
END_TEST

START_TEST(done_is_offered_when_only_mines_are_left)
{
    Player *player = game_start_small();
    player_type(player, "5 6 c\r1 2 c\r2 1 c\r3 1 c\rdone\r");
    player_wait_for(player, "Not yet");
    ck_assert(!player_sees(player, "[Done]"));
    click_cell(player, POINTER_LEFT, 5, 1);
    player_wait_for(player, "Only mines are left");
    player_click_on(player, "[Done]");
    player_wait_for(player, WIN_LINE);
    ck_assert_int_eq(cell_symbol(player, 4, 1), 'F');
}
END_TEST

START_TEST(a_killed_game_is_resumed_and_still_ranked)
{
    Player *player = game_start((Launch){.args = STRINGS("easy")});
    player_type(player, "1 1 mark\r1 1 mark\r8 8 click\r");
    const char corner = cell_symbol(player, 1, 1);
    player_signal(player, SIGKILL);
    ck_assert_int_eq(player_wait_for_exit(player), ENDED_BY(SIGKILL));

    player = game_start((Launch){0});
    player_click_on(player, "resume");
    ck_assert_int_eq(cell_symbol(player, 1, 1), corner);
    ck_assert_int_eq(cell_symbol(player, 8, 8), ' ');
    if (corner == '?')
        mark_by_mouse(player, 1, 1);
    flag_the_mines_of_easy(player, mark_by_mouse);
    const Sentence time = word_after(player, WIN_LINE);
    player_click_on(player, "[Scores]");
    assert_listed(player, "tester", time);
}
END_TEST

START_TEST(back_undoes_a_stray_click_on_new)
{
    Player *player = game_start_small();
    type_operation(player, 5, 6, "click");
    click_and_wait(player, "[New]", "Select a difficulty");
    click_and_wait(player, "[Back]", OPERATION_PROMPT);
    ck_assert_int_eq(cell_symbol(player, 2, 2), '2');
    type_and_wait(player, "1 1 m\r1 3 m\r4 1 m\r", WIN_LINE);
    ASSERT_LACKS(data_file_read("history"), "abandoned");
}
END_TEST

static const char *const ways_on_from_new[] = {"", "quit\n", "easy\n", "c\nback\nc\n4\n4\n1\n"};

START_TEST(otherwise_new_abandons_the_game)
{
    run_expecting(STRINGS("easy"), compose("4 4 click\nnew\n%s", ways_on_from_new[_i]).text, 0);
    ASSERT_HAS(data_file_read("history"), "easy ordinary abandoned");
    ASSERT_HAS(run_expecting(NULL, "resume\n", 0), "There is no unfinished game");
}
END_TEST

START_TEST(a_seed_is_not_kept_for_after_a_resumed_game)
{
    run_expecting(STRINGS("easy"), "4 4 click\n", 0);
    const char *said = run_expecting(STRINGS("--seed", "5"), "resume\nnew\neasy\n", 0);
    ASSERT_HAS(said, "Select a difficulty");
    ASSERT_LACKS(strstr(said, "Select a difficulty"), "unranked");
}
END_TEST

START_TEST(the_menu_is_two_clicks_from_the_end_of_a_game)
{
    Player *player = game_start_small();
    type_operation(player, 1, 1, "click");
    player_click_on(player, "[More]");
    click_and_wait(player, "menu", "today's board");
    player_wait_for(player, START_PROMPT);
    ck_assert(!player_sees(player, LOSS_LINE));
}
END_TEST

START_TEST(what_is_typed_during_a_pause_arrives_whole)
{
    Player *player = game_start_small();
    type_and_wait(player, "5 6 click\rpause\r", "Paused");
    type_and_wait(player, "4 1 mark\r", OPERATION_PROMPT);
    ck_assert_int_eq(cell_symbol(player, 4, 1), 'F');
    player_type(player, "pause\rquit\r");
    ck_assert_int_eq(player_wait_for_exit(player), 0);
}
END_TEST

START_TEST(a_full_count_of_flags_that_does_not_win_is_explained)
{
    type_and_wait(game_start_small(), "5 6 click\r1 1 m\r1 2 m\r1 3 m\r", "at least one is wrong");
}
END_TEST

START_TEST(a_vi_letter_only_ends_a_pause)
{
    Player *player = game_start((Launch){.args = STRINGS("easy", "--keys", "vi")});
    type_and_wait(player, "lp", "Paused");
    type_and_wait(player, "f", OPERATION_PROMPT);
    ck_assert_int_eq(cell_symbol(player, 1, 1), '*');
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("play");
    tcase_add_test(tests, the_mouse_alone_wins_a_place_on_the_leaderboard);
    tcase_add_test(tests, typing_alone_wins_a_place_on_the_leaderboard);
    tcase_add_test(tests, a_loss_freezes_the_board_and_earns_no_place);
    tcase_add_test(tests, the_mouse_alone_sets_up_a_customized_game);
    tcase_add_test(tests, after_yes_the_question_stands_on_the_first_line);
    tcase_add_loop_test(tests, a_covering_screen_hides_the_board_and_stops_the_clock, 0,
                        COUNT_OF(covering_screens));
    tcase_add_test(tests, the_click_that_ends_a_pause_opens_no_cell);
    tcase_add_test(tests, done_is_offered_when_only_mines_are_left);
    tcase_add_test(tests, a_killed_game_is_resumed_and_still_ranked);
    tcase_add_test(tests, back_undoes_a_stray_click_on_new);
    tcase_add_loop_test(tests, otherwise_new_abandons_the_game, 0, COUNT_OF(ways_on_from_new));
    tcase_add_test(tests, a_seed_is_not_kept_for_after_a_resumed_game);
    tcase_add_test(tests, the_menu_is_two_clicks_from_the_end_of_a_game);
    tcase_add_test(tests, what_is_typed_during_a_pause_arrives_whole);
    tcase_add_test(tests, a_full_count_of_flags_that_does_not_win_is_explained);
    tcase_add_test(tests, a_vi_letter_only_ends_a_pause);
    return screen_test_suite("play", tests);
}
