/* The library's solver and no-guess games. Its rules are tested in tests/core. */
#include "base/memory.h"
#include "library/board_tiles.h"
#include "solver/brute_force.h"
#include "solver/samples.h"
#include "support/suite.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>

#define COVERED MS_TILE_COVERED

enum {
    THREADS = 4,
    SMALLEST_STACK = 128 * 1024 /* what musl gives a thread */
};

/* Programs that are already compiled hold these numbers. */
_Static_assert(MS_WIN_BY_CLEARING == 1 && MS_LOST == 2 && MS_TILE_OFF_BOARD == 15, "renumbered");
_Static_assert(MS_NO_SAFE_CELL == 4 && MS_NO_MEMORY == 6 && MS_ODDS_NO_MEMORY == 4, "renumbered");

/* The covered cells get every kind of mark, at random. */
static BoardTiles marked_tiles(const Position *position, Rng *rng)
{
    BoardTiles board = {position->grid.rows, position->grid.cols, position->mines, {0}};
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        const int mark = COVERED + rng_below(rng, MS_TILE_OFF_BOARD - COVERED);
        board.tiles[cell] = (MsTile)(position->cells[cell] < 0 ? mark : position->cells[cell]);
    }
    return board;
}

static void compare_with_brute_force(const Position *position, const BoardTiles *board)
{
    const LayoutCounts counts = brute_force_count(position);
    double chance[BOARD_MAX_CELLS];
    ck_assert_int_eq(board_tiles_odds(board, chance), MS_ODDS_EXACT);
    double lowest = 1;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++) {
        const double expected = counts.mined[cell] / counts.layouts;
        ck_assert(expected == 0 || expected == 1 ? chance[cell] == expected
                                                 : fabs(chance[cell] - expected) < 1e-9);
        if (position->cells[cell] == SEEN_COVERED)
            lowest = fmin(lowest, expected);
    }
    int row = -1;
    int col = -1;
    ck_assert_int_eq(board_tiles_best_move(board, &row, &col), MS_ODDS_EXACT);
    if (lowest == 1) {
        ck_assert(row == 0 && col == 0);
        return;
    }
    const Cell best = grid_numbered_cell(position->grid, row, col);
    ck_assert(best != NO_CELL && position->cells[best] == SEEN_COVERED);
    ck_assert(lowest == 0 ? chance[best] == 0 : chance[best] < 1);
}

START_TEST(answers_agree_with_brute_force_whatever_is_marked)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 200; i++) {
        const Grid grid = {1 + rng_below(&rng, 4), 1 + rng_below(&rng, 5)};
        Layout *layout = sample_layout(grid, rng_below(&rng, grid_size(grid) / 2 + 2), &rng);
        Position *position = sample_scattered(layout, rng_below(&rng, 70), &rng);
        const BoardTiles board = marked_tiles(position, &rng);
        compare_with_brute_force(position, &board);
        position_free(position);
        layout_free(layout);
    }
}
END_TEST

START_TEST(estimates_are_called_approximate)
{
    const BoardTiles board = board_tiles_lattice(40);
    double chance[BOARD_MAX_CELLS];
    ck_assert_int_eq(board_tiles_odds(&board, chance), MS_ODDS_APPROXIMATE);
    double total = 0;
    for (int i = 0; i < board.rows * board.cols; i++)
        total += chance[i];
    ck_assert_double_eq_tol(total, board.mines, board.mines / 10.0);
}
END_TEST

static const struct {
    BoardTiles board;
    MsOdds result;
} refusals[] = {
    {{1, 2, 1, {MS_TILE_2, COVERED}}, MS_ODDS_IMPOSSIBLE},
    {{1, 2, 0, {MS_TILE_1, COVERED}}, MS_ODDS_IMPOSSIBLE},
    {{1, 2, 2, {MS_TILE_1, COVERED}}, MS_ODDS_IMPOSSIBLE},
    {{1, 2, 3, {COVERED, COVERED}}, MS_ODDS_INVALID},
    {{1, 2, -1, {COVERED, COVERED}}, MS_ODDS_INVALID},
    {{1, 2, 1, {COVERED, MS_TILE_OFF_BOARD}}, MS_ODDS_INVALID},
    {{1, 2, 1, {COVERED, (MsTile)-1}}, MS_ODDS_INVALID},
    {{0, 2, 0, {0}}, MS_ODDS_INVALID},
    {{-1, -1, 0, {0}}, MS_ODDS_INVALID},
    {{1, 256, 0, {0}}, MS_ODDS_INVALID},
    {{INT_MAX, INT_MAX, 0, {0}}, MS_ODDS_INVALID},
};

START_TEST(a_refusal_writes_nothing)
{
    double chance[2] = {-1, -1};
    int row = -1;
    int col = -1;
    ck_assert_int_eq(board_tiles_odds(&refusals[_i].board, chance), refusals[_i].result);
    ck_assert_int_eq(board_tiles_best_move(&refusals[_i].board, &row, &col), refusals[_i].result);
    ck_assert(chance[0] == -1 && chance[1] == -1 && row == -1 && col == -1);
}
END_TEST

START_TEST(null_is_harmless)
{
    const MsTile tile = COVERED;
    double chance = 0;
    int place = 0;
    ck_assert_int_eq(ms_odds(1, 1, 0, NULL, &chance), MS_ODDS_INVALID);
    ck_assert_int_eq(ms_odds(1, 1, 0, &tile, NULL), MS_ODDS_INVALID);
    ck_assert_int_eq(ms_best_move(1, 1, 0, NULL, &place, &place), MS_ODDS_INVALID);
    ck_assert_int_eq(ms_best_move(1, 1, 0, &tile, NULL, &place), MS_ODDS_INVALID);
    ck_assert_int_eq(ms_best_move(1, 1, 0, &tile, &place, NULL), MS_ODDS_INVALID);
    ck_assert(ms_game_click(NULL, 1, 1) == MS_GAME_OVER &&
              ms_game_mark(NULL, 1, 1) == MS_GAME_OVER);
    ck_assert(ms_game_tile(NULL, 1, 1) == MS_TILE_OFF_BOARD && ms_game_status(NULL) == MS_LOST);
    ck_assert(ms_game_rows(NULL) == 0 && ms_game_cols(NULL) == 0 && ms_game_mines_left(NULL) == 0);
}
END_TEST

static const struct {
    int rows;
    int cols;
    int mines;
} no_guess_sizes[] = {{1, 2, 1}, {1, 64, 3}, {64, 3, 9}, {3, 3, 1}, {9, 9, 25}, {16, 30, 99}};

START_TEST(a_no_guess_game_is_won_by_safe_clicks)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        MsGame *game = ms_game_new_no_guess(no_guess_sizes[_i].rows, no_guess_sizes[_i].cols,
                                            no_guess_sizes[_i].mines, MS_WIN_BY_CLEARING, seed);
        ck_assert_int_eq(ms_game_click(game, 1, 1), MS_CHANGED);
        board_tiles_play_safely(game);
        ck_assert_int_eq(ms_game_status(game), MS_WON);
        ms_game_free(game);
    }
}
END_TEST

START_TEST(a_refused_first_click_may_be_tried_elsewhere)
{
    MsGame *game = ms_game_new_no_guess(4, 4, 12, MS_WIN_BY_CLEARING, 1);
    const BoardTiles before = board_tiles_of(game);
    ck_assert_int_eq(ms_game_click(game, 2, 2), MS_NEEDS_GUESS);
    const BoardTiles after = board_tiles_of(game);
    ck_assert_mem_eq(&before, &after, sizeof before);
    ck_assert_int_eq(ms_game_click(game, 1, 1), MS_CHANGED);
    ck_assert_int_eq(ms_game_status(game), MS_WON);
    ms_game_free(game);
    ck_assert_ptr_null(ms_game_new_no_guess(65, 8, 1, MS_WIN_BY_FLAGS, 1));
    ck_assert_ptr_null(ms_game_new_no_guess(8, 8, 0, MS_WIN_BY_FLAGS, 1));
}
END_TEST

/* Plays an ordinary game and a no-guess game, and leaves a checksum of the moves in `result`. */
static void *play_two_games(void *result)
{
    unsigned checksum = 0;
    MsGame *games[] = {ms_game_new(16, 16, 56, MS_WIN_BY_CLEARING, 3),
                       ms_game_new_no_guess(9, 9, 30, MS_WIN_BY_CLEARING, 3)};
    for (int i = 0; i < COUNT_OF(games); i++) {
        int row = 4;
        int col = 4;
        while (ms_game_click(games[i], row, col) == MS_CHANGED) {
            const BoardTiles board = board_tiles_play_safely(games[i]);
            board_tiles_best_move(&board, &row, &col);
            checksum = checksum * 31 + (unsigned)(row * board.cols + col);
        }
        ms_game_free(games[i]);
    }
    *(unsigned *)result = checksum;
    return NULL;
}

START_TEST(threads_with_small_stacks_get_the_same_answers)
{
    unsigned alone = 0;
    play_two_games(&alone);
    ck_assert_uint_ne(alone, 0);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SMALLEST_STACK);
    pthread_t threads[THREADS];
    unsigned checksums[THREADS];
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], &attributes, play_two_games, &checksums[i]),
                         0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_uint_eq(checksums[i], alone);
    }
    pthread_attr_destroy(&attributes);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("library");
    tcase_add_test(tests, answers_agree_with_brute_force_whatever_is_marked);
    tcase_add_test(tests, estimates_are_called_approximate);
    tcase_add_loop_test(tests, a_refusal_writes_nothing, 0, COUNT_OF(refusals));
    tcase_add_test(tests, null_is_harmless);
    tcase_add_loop_test(tests, a_no_guess_game_is_won_by_safe_clicks, 0, COUNT_OF(no_guess_sizes));
    tcase_add_test(tests, a_refused_first_click_may_be_tried_elsewhere);
    tcase_add_test(tests, threads_with_small_stacks_get_the_same_answers);
    Suite *suite = suite_create("library");
    suite_add_tcase(suite, tests);
    return suite;
}
