/* Games in which forced guesses are safe, and so mines move. */
#include "base/memory.h"
#include "coach/verdict.h"
#include "formats/memory_file.h"
#include "formats/own/record_text.h"
#include "play/fair_player.h"

enum {
    MAX_EVENTS = 2000
};

static Session *begin(Rules rules, Guesses guesses, int seed)
{
    return fixture_session(
        (GameSetup){rules, {.guesses = guesses}, .seed = (uint64_t)seed, .player = {"tester"}});
}

/* One row after another, with * for a mine. */
static Session *begin_on(Grid grid, const char *cells, Guesses guesses)
{
    Layout *layout = abort_if_null(layout_new(grid));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        layout_set_mine(layout, cell, cells[cell] == '*');
    Record *record = record_new(&(GameSetup){rules_customized(grid, layout_mines(layout)),
                                             {ORIGIN_BOARD, .guesses = guesses},
                                             .player = {"tester"}});
    record_set_layout(record, layout);
    layout_free(layout);
    return session_new(record);
}

static MsStatus status_of(const Session *session)
{
    return game_status(session_game(session));
}

START_TEST(a_perfect_player_wins_every_game)
{
    const Rules rules = level_rules(LEVEL_EXPERT);
    LayoutCounter *counter = layout_counter_new(rules.grid);
    Rng rng = rng_seeded(1);
    int lent = 0;
    for (int seed = 0; seed < 25; seed++) {
        Session *session = begin(rules, (Guesses)_i, seed);
        while (status_of(session) == MS_PLAYING)
            session_move(
                session,
                (Move){MOVE_CLICK, fair_player_choose(counter, session_game(session), &rng)}, 0);
        ck_assert_int_eq(status_of(session), MS_WON);
        ck_assert_int_eq(record_status(session_record(session)), MS_WON);
        lent += record_count(session_record(session), EVENT_LUCK_LENT);
        session_free(session);
    }
    ck_assert_int_gt(lent, 10);
    layout_counter_free(counter);
}
END_TEST

/* All that the player sees, as one number. */
static uint64_t picture_of(const Game *game)
{
    uint64_t picture = game_status(game);
    for (Cell cell = 0; cell < grid_size(game_rules(game).grid); cell++)
        picture = picture * 31 + game_tile(game, cell);
    return picture;
}

/* Many marks on a tiny board, so that flags often fit a layout that comes later. */
static Move random_move(LayoutCounter *counter, const Game *game, Rng *rng)
{
    const Cell cell = rng_below(rng, grid_size(game_rules(game).grid));
    const int kind = rng_below(rng, 12);
    if (kind == 0)
        return (Move){MOVE_CLICK, fair_player_choose(counter, game, rng)};
    if (kind == 1 || tile_is_open(game_tile(game, cell)))
        return game_click_move(game, cell);
    return (Move){game_mines_left(game) > 0 ? MOVE_FLAG : MOVE_UNMARK, cell};
}

static void assert_ends_as_judged(Verdict verdict, Guesses guesses, MsStatus status)
{
    if (verdict == VERDICT_BLUNDER ||
        (verdict == VERDICT_NEEDLESS_GUESS && guesses == GUESSES_STRICT))
        ck_assert_int_eq(status, MS_LOST);
    else if (verdict != VERDICT_NEEDLESS_GUESS && status == MS_LOST)
        ck_abort_msg("a move with verdict %d lost", verdict);
}

/* `pictures` has what was seen after so many events, or 0 where nothing was shown. */
static void assert_replays_as_seen(const Record *record, const uint64_t *pictures)
{
    Game *game = record_game_after(record, 0);
    for (int i = 0; i < record_length(record); i++) {
        record_replay_event(record, i, game);
        if (pictures[i + 1] != 0 && picture_of(game) != pictures[i + 1])
            ck_abort_msg("event %d is replayed differently", i);
        if (!record_has(record, EVENT_LUCK_LENT) || pictures[i + 1] == 0 ||
            !game_is_started(game) || game_status(game) != MS_PLAYING)
            continue;
        Record *retry = record_retry(record, i + 1);
        Game *retried = record_game_after(retry, record_length(retry));
        ck_assert(game_status(retried) == MS_PLAYING && !game_flags_win(retried));
        ck_assert(picture_of(retried) == pictures[i + 1] || game_flags_win(game));
        game_free(retried);
        record_free(retry);
    }
    game_free(game);
}

static void play_at_random(Rules rules, Guesses guesses, int seed, int *verdicts)
{
    Session *session = begin(rules, guesses, seed);
    const Game *game = session_game(session);
    const Record *record = session_record(session);
    LayoutCounter *counter = layout_counter_new(rules.grid);
    Rng rng = rng_seeded(~(uint64_t)seed);
    uint64_t pictures[MAX_EVENTS] = {0};
    Buffer file = {0};
    RecordProgress written = {0};
    for (int step = 0; step < MAX_EVENTS / 8 && game_status(game) == MS_PLAYING; step++) {
        const Move move = random_move(counter, game, &rng);
        const Verdict verdict = judge_move(counter, game, move, ORIGIN_RANDOM).verdict;
        session_move(session, move, step);
        assert_ends_as_judged(verdict, guesses, game_status(game));
        if (verdict > VERDICT_FIRST && game_status(game) == MS_WON)
            ck_abort_msg("a click won a game that is won by flags");
        verdicts[verdict]++;
        pictures[record_length(record)] = picture_of(game);
        written = record_text_write(record, written, &file);
    }
    Record *stored = memory_file_game("game.msr", &file);
    assert_replays_as_seen(stored, pictures);
    record_free(stored);
    buffer_release(&file);
    layout_counter_free(counter);
    session_free(session);
}

START_TEST(each_move_ends_as_the_review_judges_it_and_is_stored_as_seen)
{
    int verdicts[VERDICT_BLUNDER + 1] = {0};
    for (int seed = 0; seed < 1500; seed++)
        play_at_random(rules_customized((Grid){4, 4}, 2 + seed % 4), (Guesses)_i, seed, verdicts);
    for (int verdict = 0; verdict < COUNT_OF(verdicts); verdict++)
        ck_assert_int_gt(verdicts[verdict], 30);
}
END_TEST

START_TEST(moved_mines_alone_never_win_by_flags)
{
    Session *session = begin_on((Grid){2, 4}, "...*....", GUESSES_FAIR);
    fixture_move(session, MOVE_CLICK, 1, 1, 0);
    fixture_move(session, MOVE_FLAG, 2, 4, 1);
    fixture_move(session, _i ? MOVE_CHORD : MOVE_CLICK, 1, _i ? 3 : 4, 2);
    ck_assert_int_eq(status_of(session), MS_PLAYING);
    ck_assert_int_eq(game_tile(session_game(session), 3), MS_TILE_1);
    ck_assert_int_eq(game_tile(session_game(session), 7), MS_TILE_COVERED);
    fixture_move(session, MOVE_FLAG, 2, 4, 3000);
    ck_assert_int_eq(status_of(session), MS_WON);

    static const char *const extensions[] = {".msr", ".evf", ".rawvf"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        Record *copy = memory_file_round_trip(extensions[i], session_record(session));
        ck_assert_int_eq(measures_of(copy).status, MS_WON);
        ck_assert_int_eq(measures_of(copy).time, 3000);
        ck_assert_str_eq(fixture_layout_text(record_layout(copy)), "..../...*");
        record_free(copy);
    }
    session_free(session);
}
END_TEST

/* After a click in the middle, each end has a 50/50, and the last column is proved safe. */
START_TEST(a_guess_in_a_sealed_pocket_is_safe_while_other_cells_are_too)
{
    Session *session = begin_on((Grid){2, 8},
                                "*.....*."
                                "........",
                                (Guesses)_i);
    fixture_move(session, MOVE_CLICK, 1, 4, 0);
    fixture_move(session, MOVE_CLICK, 1, 1, 0);
    ck_assert_int_eq(status_of(session), MS_PLAYING);
    ck_assert_int_eq(record_count(session_record(session), EVENT_LUCK_LENT), 1);
    session_free(session);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("fair_play");
    tcase_add_loop_test(tests, a_perfect_player_wins_every_game, GUESSES_FAIR, GUESSES_COUNT);
    tcase_add_loop_test(tests, each_move_ends_as_the_review_judges_it_and_is_stored_as_seen,
                        GUESSES_FAIR, GUESSES_COUNT);
    tcase_add_loop_test(tests, moved_mines_alone_never_win_by_flags, 0, 2);
    tcase_add_loop_test(tests, a_guess_in_a_sealed_pocket_is_safe_while_other_cells_are_too,
                        GUESSES_FAIR, GUESSES_COUNT);
    Suite *suite = suite_create("fair_play");
    suite_add_tcase(suite, tests);
    return suite;
}
