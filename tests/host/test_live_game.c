/* A running game, and what happens to its board or its file meanwhile. */
#include "host/live_game.h"

#include "host/next_game.h"
#include "store/file.h"
#include "store/game_file.h"
#include "store/input_file.h"
#include "support/fixture.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum {
    COPY_IN_PLACE,
    COPY_AS_NEW_FILE,
    COPY_NONE,
    COPY_WAYS
} CopyWay;

static Scratch *home;
static Messages messages;

static void set_up(void)
{
    home = scratch_new();
}

static void tear_down(void)
{
    scratch_free(home);
}

static GameId running_game(Path *path)
{
    const IdList list = file_list_ids(UNFINISHED_FOLDER, RECORD_ENDING);
    ck_assert_int_eq(list.length, 1);
    const GameId id = list.ids[0];
    free(list.ids);
    ck_assert(game_file_path(UNFINISHED_FOLDER, id, path, NULL));
    return id;
}

/* A game's file only grows, so its first bytes are an older copy. */
static void put_back_older_copy(const Path *path, off_t size, CopyWay way)
{
    ck_assert_int_eq(truncate(path->text, size), 0);
    if (way == COPY_AS_NEW_FILE)
        ck_assert(file_replace(path->text, &(Buffer){0}, NULL));
    if (way == COPY_NONE)
        ck_assert_int_eq(unlink(path->text), 0);
}

START_TEST(a_win_is_whole_though_its_file_was_overwritten_during_play)
{
    const GameSetup setup = fixture_setup(LEVEL_EASY);
    LiveGame *live = live_game_new(record_new(&setup), &messages);
    live_game_move(live, (Move){MOVE_CLICK, grid_centre(setup.rules.grid)});
    Path path;
    const GameId id = running_game(&path);
    struct stat first;
    ck_assert_int_eq(stat(path.text, &first), 0);

    for (Cell cell = 0, flags = 0; cell < grid_size(setup.rules.grid); cell++) {
        if (!layout_is_mine(game_layout(live_game_board(live)), cell))
            continue;
        if (++flags == 3)
            put_back_older_copy(&path, first.st_size, (CopyWay)_i);
        live_game_move(live, (Move){MOVE_FLAG, cell});
    }
    ck_assert_ptr_nonnull(live_game_score(live));
    Record *stored = game_file_load(id, NULL);
    ck_assert_int_eq(record_status(stored), MS_WON);
    ck_assert_int_eq(record_length(stored), record_length(live_game_record(live)));
    record_free(stored);
    live_game_free(live);
}
END_TEST

static void play_to_end(LiveGame *live, MoveKind on_mines)
{
    const Game *game = live_game_board(live);
    for (Cell cell = 0; game_status(game) == MS_PLAYING; cell++) {
        if (layout_is_mine(game_layout(game), cell))
            live_game_move(live, (Move){on_mines, cell});
    }
}

/* The copy has no lock, so a second window can resume it. */
START_TEST(two_windows_that_end_one_game_both_keep_their_ending)
{
    const GameSetup setup = fixture_setup(LEVEL_EASY);
    LiveGame *first = live_game_new(record_new(&setup), &messages);
    live_game_move(first, (Move){MOVE_CLICK, grid_centre(setup.rules.grid)});
    Path path;
    running_game(&path);
    ck_assert(file_convert_to_utf8(&path, NULL)); /* a new file with the same text */

    LiveGame *second = live_game_resume(NULL, &messages);
    play_to_end(second, _i == 0 ? MOVE_FLAG : MOVE_CLICK);
    live_game_free(second);
    play_to_end(first, MOVE_FLAG);
    Record *stored = game_file_load(live_game_win(first)->game.id, NULL);
    ck_assert_int_eq(record_status(stored), MS_WON);
    ck_assert(record_has(stored, EVENT_REVIEW));
    const IdList ended = file_list_ids(FINISHED_FOLDER, RECORD_ENDING);
    ck_assert_int_eq(ended.length, 2);
    free(ended.ids);
    record_free(stored);
    live_game_free(first);
}
END_TEST

/* The process that began the game, on another machine, may end it under the first name. */
START_TEST(a_resumed_game_leaves_its_first_name_free)
{
    const GameSetup setup = fixture_setup(LEVEL_EASY);
    LiveGame *live = live_game_new(record_new(&setup), &messages);
    live_game_move(live, (Move){MOVE_CLICK, grid_centre(setup.rules.grid)});
    Path path;
    const GameId id = running_game(&path);
    live_game_free(live);
    live = live_game_resume(NULL, &messages);
    play_to_end(live, _i == 0 ? MOVE_FLAG : MOVE_CLICK);
    ck_assert(_i != 0 || game_file_exists(live_game_score(live)->game.id));
    live_game_free(live);
    ck_assert(game_file_has_ended(id));
    ck_assert(!game_file_exists(id));
}
END_TEST

START_TEST(an_older_copy_of_the_file_does_not_take_back_a_hint)
{
    const GameSetup setup = fixture_setup(LEVEL_EASY);
    LiveGame *live = live_game_new(record_new(&setup), &messages);
    live_game_move(live, (Move){MOVE_CLICK, grid_centre(setup.rules.grid)});
    Path path;
    running_game(&path);
    Buffer copy = read_and_close(fopen(path.text, "r"));
    live_game_note_help(live);
    live_game_free(live);
    ck_assert(file_replace(path.text, &copy, NULL));
    buffer_release(&copy);

    live = live_game_resume(NULL, &messages);
    play_to_end(live, MOVE_FLAG);
    ck_assert_int_eq(live_game_win(live)->game.worth, TIME_VOID);
    live_game_free(live);
}
END_TEST

START_TEST(a_code_of_todays_board_is_the_first_daily_try)
{
    const NextGame daily = {level_rules(LEVEL_BEGINNER), .mode.origin = ORIGIN_DAILY};
    LiveGame *live = next_game_begin(&daily, name_from("Ann"), &messages);
    Record *code = record_new(&(GameSetup){daily.rules, .mode.origin = ORIGIN_CODE});
    record_set_layout(code, record_layout(live_game_record(live)));
    live_game_free(live);

    const NextGame sent = next_game_on_board(code);
    live = next_game_begin(&sent, name_from("Ann"), &messages);
    ck_assert_int_eq(record_mode(live_game_record(live)).origin, ORIGIN_DAILY);
    ck_assert(!record_mode(live_game_record(live)).is_later_try);
    live_game_move(live, (Move){MOVE_CLICK, grid_centre(daily.rules.grid)});
    live_game_abandon(live);
    live_game_free(live);

    live = next_game_begin(&daily, name_from("Ann"), &messages);
    ck_assert(record_mode(live_game_record(live)).is_later_try);
    live_game_free(live);
    record_free(code);
}
END_TEST

static LiveGame *show_daily(void)
{
    const NextGame daily = {level_rules(LEVEL_EASY), .mode.origin = ORIGIN_DAILY};
    return next_game_begin(&daily, name_from("Ann"), &messages);
}

static GameId begin_daily_and_leave(Path *path)
{
    LiveGame *live = show_daily();
    live_game_move(live, (Move){MOVE_CLICK, grid_centre(level_rules(LEVEL_EASY).grid)});
    live_game_free(live);
    return running_game(path);
}

START_TEST(another_machines_unfinished_try_costs_a_win_only_if_it_was_reviewed)
{
    Path theirs;
    const GameId other = begin_daily_and_leave(&theirs);
    Path aside;
    ck_assert(paths_data("aside", &aside, NULL));
    ck_assert_int_eq(rename(theirs.text, aside.text), 0);
    const GameId own = begin_daily_and_leave(&(Path){""});
    ck_assert_int_eq(rename(aside.text, theirs.text), 0);
    if (_i == 1)
        game_file_note_review(other, NULL);

    LiveGame *live = live_game_resume(&own, &messages);
    play_to_end(live, MOVE_FLAG);
    ck_assert_int_eq(live_game_win(live)->daily_streak, _i == 1 ? 0 : 1);
    live_game_free(live);
}
END_TEST

START_TEST(of_two_windows_on_the_daily_board_the_second_to_move_does_not_count)
{
    LiveGame *second = show_daily();
    begin_daily_and_leave(&(Path){""});
    live_game_move(second, (Move){MOVE_CLICK, grid_centre(level_rules(LEVEL_EASY).grid)});
    play_to_end(second, MOVE_FLAG);
    ck_assert_int_eq(live_game_win(second)->daily_streak, 0);
    live_game_free(second);
}
END_TEST

START_TEST(the_first_id_of_a_resumed_game_still_finds_it_after_its_end)
{
    Path path;
    const GameId id = begin_daily_and_leave(&path);
    LiveGame *live = live_game_resume(&id, &messages);
    play_to_end(live, MOVE_FLAG);
    ck_assert_ptr_nonnull(input_file_locate(game_id_short(&id), &path, NULL));
    ck_assert_ptr_nonnull(strstr(path.text, live_game_win(live)->game.id.text));
    live_game_free(live);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("live_game");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_win_is_whole_though_its_file_was_overwritten_during_play, 0,
                        COPY_WAYS);
    tcase_add_loop_test(tests, two_windows_that_end_one_game_both_keep_their_ending, 0, 2);
    tcase_add_loop_test(tests, a_resumed_game_leaves_its_first_name_free, 0, 2);
    tcase_add_test(tests, an_older_copy_of_the_file_does_not_take_back_a_hint);
    tcase_add_test(tests, a_code_of_todays_board_is_the_first_daily_try);
    tcase_add_loop_test(tests, another_machines_unfinished_try_costs_a_win_only_if_it_was_reviewed,
                        0, 2);
    tcase_add_test(tests, of_two_windows_on_the_daily_board_the_second_to_move_does_not_count);
    tcase_add_test(tests, the_first_id_of_a_resumed_game_still_finds_it_after_its_end);
    Suite *suite = suite_create("live_game");
    suite_add_tcase(suite, tests);
    return suite;
}
