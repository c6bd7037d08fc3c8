/* What the program says, and its exit status, when a game cannot be saved at all. That the reserve
 * saves a game is shown in test_storage_faults.c. */
#include "base/memory.h"
#include "store/disk_failure.h"
#include "tui/earlier_games.h"

#include <sys/stat.h>

#define RESERVE "data/minesweeper/reserve"

static const char *const last_keys[] = {"quit\r", "1 1 click\rquit\r",
                                        "1 1 mark\r1 3 mark\r4 1 mark\rquit\r"};

/* Deleting a file gives no room back under this limit. */
static void fill_the_disk(void)
{
    disk_make_full(10);
}

static int play_and_quit(void (*prepare)(void), const char *keys, const char *last_words)
{
    Player *player = game_start((Launch){
        .args = STRINGS("--board", write_small_board(), "--win=flags"), .prepare = prepare});
    type_and_wait(player, "5 6 click\r", "Could not save the game");
    player_type(player, keys);
    const int status = player_wait_for_exit(player);
    ASSERT_HAS(player_transcript(player), last_words);
    return status;
}

START_TEST(the_first_move_sets_room_aside)
{
    run_expecting(STRINGS("easy"), "quit\n", 0);
    ck_assert_int_eq(scratch_count(screen_test_home(), RESERVE), 0);
    run_expecting(STRINGS("easy"), "4 4 click\n", 0);
    ck_assert_int_eq(scratch_count(screen_test_home(), RESERVE), 1);
}
END_TEST

START_TEST(the_status_is_1_if_even_the_reserve_does_not_help)
{
    data_file_write("reserve", "room\n");
    ck_assert_int_eq(play_and_quit(fill_the_disk, last_keys[_i], "minesweeper: Could not save"), 1);
    ck_assert_int_eq(scratch_count(screen_test_home(), RESERVE), 0);
}
END_TEST

START_TEST(the_status_is_0_if_there_was_never_a_folder_to_write_in)
{
    ck_assert_int_eq(chmod(scratch_make_folder(screen_test_home(), "data"), 0500), 0);
    ck_assert_int_eq(play_and_quit(NULL, last_keys[_i], "minesweeper: Warning:"), 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("full disk");
    tcase_add_test(tests, the_first_move_sets_room_aside);
    tcase_add_loop_test(tests, the_status_is_1_if_even_the_reserve_does_not_help, 0,
                        COUNT_OF(last_keys));
    tcase_add_loop_test(tests, the_status_is_0_if_there_was_never_a_folder_to_write_in, 0,
                        COUNT_OF(last_keys));
    return screen_test_suite("full disk", tests);
}
