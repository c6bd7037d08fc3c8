/* What is dealt for a wish, and what `again` makes of the game before. */
#include "host/next_game.h"

#include "support/fixture.h"
#include "support/scratch.h"

static Scratch *home;
static Settings settings;
static Messages messages;
static NextGame next;
static LiveGame *live;

static void set_up(void)
{
    home = scratch_new();
    settings = settings_default();
    next = next_game_usual(&settings);
}

static void tear_down(void)
{
    live_game_free(live);
    next_game_forget_origin(&next);
    scratch_free(home);
}

/* Leaves the game begun before. */
static const Record *begin(void)
{
    live_game_free(live);
    live = next_game_begin(&next, name_from("Ann"), &messages);
    return live_game_record(live);
}

static const Record *begin_level(Level level)
{
    next_game_choose(&next, &settings, level_rules(level));
    return begin();
}

static void repeat_game_of(Origin origin, Rules rules)
{
    Record *record = record_new(&(GameSetup){rules, .mode.origin = origin, .player = {"Bob"}});
    Layout *layout = layout_new(rules.grid);
    for (Cell cell = 0; cell < rules.mines; cell++)
        layout_set_mine(layout, cell, true);
    record_set_layout(record, layout);
    next_game_repeat(&next, record);
    layout_free(layout);
    record_free(record);
}

START_TEST(the_usual_game_is_a_ranked_easy_one_on_a_fresh_board)
{
    const GameSetup first = *record_setup(begin());
    ck_assert_int_eq(first.rules.level, LEVEL_EASY);
    ck_assert_str_eq(first.player.text, "Ann");
    const Record *second = begin();
    ck_assert(record_is_ranked(second));
    ck_assert_uint_ne(record_setup(second)->seed, first.seed);
}
END_TEST

START_TEST(a_level_takes_the_settings_and_keeps_the_seed)
{
    next.mode.origin = ORIGIN_SEED;
    next.seed = 7;
    settings.win = WIN_FLAGS;
    settings.mode.guesses = GUESSES_FAIR;
    const GameSetup *setup = record_setup(begin_level(LEVEL_EXPERT));
    ck_assert_int_eq(setup->rules.win, MS_WIN_BY_FLAGS);
    ck_assert_int_eq(setup->mode.guesses, GUESSES_FAIR);
    ck_assert_int_eq(setup->mode.origin, ORIGIN_SEED);
    ck_assert_uint_eq(setup->seed, 7);
}
END_TEST

START_TEST(a_safe_start_is_only_for_competitive_boards_that_may_need_guesses)
{
    settings.mode.safe_start = true;
    ck_assert(record_mode(begin_level(LEVEL_EXPERT)).safe_start);
    ck_assert(!record_mode(begin_level(LEVEL_EASY)).safe_start);
    settings.mode.grade = GRADE_DEEP;
    const Mode graded = record_mode(begin_level(LEVEL_EXPERT));
    ck_assert(graded.no_guess && !graded.safe_start);
}
END_TEST

START_TEST(a_private_board_is_followed_by_a_random_one_of_its_size)
{
    repeat_game_of(ORIGIN_BOARD, rules_customized((Grid){5, 6}, 3));
    const Record *record = begin();
    ck_assert_int_eq(record_mode(record).origin, ORIGIN_RANDOM);
    ck_assert_ptr_null(record_layout(record));
    ck_assert(rules_have_same_size(record_setup(record)->rules, rules_customized((Grid){5, 6}, 3)));
}
END_TEST

START_TEST(a_shared_board_comes_again_under_the_players_name)
{
    repeat_game_of(ORIGIN_CODE, rules_customized((Grid){4, 4}, 2));
    const Record *record = begin();
    ck_assert_int_eq(record_mode(record).origin, ORIGIN_CODE);
    ck_assert_str_eq(fixture_layout_text(record_layout(record)), "**../..../..../....");
    ck_assert_str_eq(record_setup(record)->player.text, "Ann");
}
END_TEST

START_TEST(a_size_that_cannot_be_dealt_is_not_repeated)
{
    repeat_game_of(ORIGIN_IMPORT, rules_customized((Grid){4, CUSTOM_MAX_SIDE + 1}, 9));
    ck_assert_int_eq(record_setup(begin())->rules.level, LEVEL_EASY);
}
END_TEST

START_TEST(the_daily_board_takes_no_mode_from_the_settings)
{
    settings.mode = (Mode){.safe_start = true, .guesses = GUESSES_FAIR};
    next.mode.origin = ORIGIN_DAILY;
    const Mode daily = {ORIGIN_DAILY, .no_guess = true};
    ck_assert_int_eq(mode_compare(record_mode(begin_level(LEVEL_BEGINNER)), daily), 0);
}
END_TEST

START_TEST(a_first_daily_try_goes_on_until_it_ends_and_then_comes_practice)
{
    next.mode.origin = ORIGIN_DAILY;
    begin();
    live_game_move(live, (Move){MOVE_FLAG, 0});
    ck_assert(!record_mode(begin()).is_later_try);
    ck_assert_int_eq(game_tile(live_game_board(live), 0), MS_TILE_FLAG);

    live_game_abandon(live);
    ck_assert(record_mode(begin()).is_later_try);
    ck_assert_int_ne(game_tile(live_game_board(live), 0), MS_TILE_FLAG);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("next_game");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_usual_game_is_a_ranked_easy_one_on_a_fresh_board);
    tcase_add_test(tests, a_level_takes_the_settings_and_keeps_the_seed);
    tcase_add_test(tests, a_safe_start_is_only_for_competitive_boards_that_may_need_guesses);
    tcase_add_test(tests, a_private_board_is_followed_by_a_random_one_of_its_size);
    tcase_add_test(tests, a_shared_board_comes_again_under_the_players_name);
    tcase_add_test(tests, a_size_that_cannot_be_dealt_is_not_repeated);
    tcase_add_test(tests, the_daily_board_takes_no_mode_from_the_settings);
    tcase_add_test(tests, a_first_daily_try_goes_on_until_it_ends_and_then_comes_practice);
    Suite *suite = suite_create("next_game");
    suite_add_tcase(suite, tests);
    return suite;
}
