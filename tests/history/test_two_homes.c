/* Two machines that play the real program, and copy the data folder to each other. */
#include "base/text_set.h"
#include "core/rng.h"
#include "history/history.h"
#include "store/file.h"
#include "store/game_file.h"
#include "store/practice.h"
#include "store/recent.h"
#include "support/fatal.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HOMES = 2,
    SEEDS = 5,
    STEPS = 30,
    KILL_WITHIN_MICROS = 8000
};

/* What the program has told the player about one win. */
typedef struct {
    GameId id;
    Name name; /* empty unless the player was told of a new one */
} Promise;

static Rng rng;
static Promise promises[STEPS];
static int promise_count;

static bool one_in(int count)
{
    return rng_below(&rng, count) == 0;
}

/* ---- The two homes ---- */

static Sentence in_home(int home, const char *name)
{
    return compose("%d/minesweeper/%s", home, name);
}

static const char *path_in(int home, const char *name)
{
    return scratch_path(screen_test_home(), in_home(home, name).text);
}

/* For this process, and for the programs that it starts. */
static void go_to(int home)
{
    setenv("XDG_DATA_HOME", scratch_path(screen_test_home(), compose("%d", home).text), true);
}

typedef struct {
    bool only_newer; /* as cp -u does */
    bool only_some;
} CopyWay;

static bool is_newer(const struct stat *a, const struct stat *b)
{
    return a->st_mtim.tv_sec != b->st_mtim.tv_sec ? a->st_mtim.tv_sec > b->st_mtim.tv_sec
                                                  : a->st_mtim.tv_nsec > b->st_mtim.tv_nsec;
}

/* Keeps the file's time, as cp -p does. */
static void copy_file(int from, const char *name, CopyWay way)
{
    struct stat source;
    struct stat target;
    MUST_SUCCEED(stat(path_in(from, name), &source) == 0);
    const bool is_wanted =
        !way.only_newer || stat(path_in(!from, name), &target) != 0 || is_newer(&source, &target);
    if (!S_ISREG(source.st_mode) || !is_wanted || (way.only_some && one_in(2)))
        return;
    Scratch *scratch = screen_test_home();
    const char *text = scratch_read(scratch, in_home(from, name).text);
    const char *copy = scratch_write(scratch, in_home(!from, name).text, text);
    const struct timespec times[] = {source.st_atim, source.st_mtim};
    MUST_SUCCEED(utimensat(AT_FDCWD, copy, times, 0) == 0);
}

static void copy_from(int home, CopyWay way)
{
    const size_t folder_length = strlen(in_home(home, "").text);
    for (int depth = 0; depth < 2; depth++) {
        const Sentence pattern = in_home(home, depth == 0 ? "*" : "*/*");
        for (int i = 0; i < scratch_count(screen_test_home(), pattern.text); i++)
            copy_file(home, scratch_match(screen_test_home(), pattern.text, i) + folder_length,
                      way);
    }
}

static void exchange_all(int first, bool only_newer)
{
    copy_from(first, (CopyWay){.only_newer = only_newer});
    copy_from(!first, (CopyWay){.only_newer = only_newer});
}

/* The caller releases it. */
static Buffer results_in(int home)
{
    go_to(home);
    Buffer results = {0};
    buffer_add(&results, run_expecting(STRINGS("scores", "--all", "--json"), NULL, 0));
    buffer_add(&results, run_expecting(STRINGS("stats", "--json"), NULL, 0));
    return results;
}

static void assert_same_results(void)
{
    Buffer results[] = {results_in(0), results_in(1)};
    ck_assert_str_eq(results[0].bytes, results[1].bytes);
    buffer_release(&results[0]);
    buffer_release(&results[1]);
}

/* ---- Playing ---- */

/* Makes a move in a new or a resumed game, which is then the one played last. NULL if there is no
 * game to resume. */
static Player *begin_game(bool resumes)
{
    Player *player = game_start(
        (Launch){.args = resumes ? STRINGS("--name=first") : STRINGS("easy", "--name=first")});
    if (resumes)
        player_type(player, "resume\r");
    if (!player_sees(player, OPERATION_PROMPT))
        return NULL;
    player_type(player, "4 4 click\r");
    player_settle(player);
    return player;
}

/* Flags the mines that have no flag, or clicks on the first of them. Returns the game's ID. */
static GameId type_ending(Player *player, bool wins)
{
    const GameId id = recent_load().games[0].id;
    Record *record = game_file_peek(id);
    ck_assert_ptr_nonnull(record);
    Game *game = record_game_after(record, record_length(record));
    const Grid grid = game_rules(game).grid;
    Buffer keys = {0};
    for (Cell cell = 0; cell < grid_size(grid) && (wins || keys.length == 0); cell++) {
        if (layout_is_mine(game_layout(game), cell) && game_tile(game, cell) == MS_TILE_COVERED)
            buffer_format(&keys, "%d %d %s\r", cell / grid.cols + 1, cell % grid.cols + 1,
                          wins ? "mark" : "click");
    }
    player_type(player, keys.bytes);
    buffer_release(&keys);
    game_free(game);
    record_free(record);
    return id;
}

/* The pause only chooses the moment. Any moment must do. */
static void kill_at_random(Player *player)
{
    usleep((useconds_t)rng_below(&rng, KILL_WITHIN_MICROS));
    player_signal(player, SIGKILL);
    ck_assert_int_eq(player_wait_for_exit(player), ENDED_BY(SIGKILL));
}

static void name_the_win(Player *player, Promise *promise, bool is_killed)
{
    const Name name = name_from(compose("name%d", promise_count).text);
    player_type(player, compose("name %s\r", name.text).text);
    if (is_killed)
        kill_at_random(player);
    if (player_sees(player, "This win and later ones"))
        promise->name = name;
}

static void play_at_random(void)
{
    Player *player = begin_game(one_in(3));
    if (!player)
        return;
    if (one_in(4)) { /* leaves the game unfinished */
        player_type(player, "quit\r");
        player_wait_for_exit(player);
        return;
    }
    const GameId id = type_ending(player, !one_in(4));
    const bool is_killed = one_in(3);
    if (is_killed)
        kill_at_random(player);
    if (player_sees(player, WIN_LINE)) {
        promises[promise_count++] = (Promise){.id = id};
        if (!is_killed && one_in(2))
            name_the_win(player, &promises[promise_count - 1], one_in(3));
    }
    player_signal(player, SIGKILL);
    player_wait_for_exit(player);
}

/* ---- Games that were ended on both machines. Only one of their endings can be kept. ---- */

static void note_games_ended_twice(TextSet *ended_twice)
{
    Scratch *scratch = screen_test_home();
    go_to(0);
    const IdList games = file_list_ids(FINISHED_FOLDER, RECORD_ENDING);
    for (int i = 0; i < games.length; i++) {
        const Sentence name = compose(FINISHED_FOLDER "/%s" RECORD_ENDING, games.ids[i].text);
        if (scratch_count(scratch, in_home(1, name.text).text) > 0 &&
            strcmp(scratch_read(scratch, in_home(0, name.text).text),
                   scratch_read(scratch, in_home(1, name.text).text)) != 0)
            text_set_add(ended_twice, games.ids[i].text);
    }
    free(games.ids);
}

static void assert_promises_kept(int home, const TextSet *ended_twice)
{
    go_to(home);
    History history;
    ck_assert(history_load(&history, GAMES_PLAYED, NO_PROGRESS, NULL));
    for (const Promise *promise = promises; promise < promises + promise_count; promise++) {
        if (text_set_index(ended_twice, promise->id.text) >= 0)
            continue;
        const GameSummary *game = history_find(&history, promise->id);
        ck_assert_msg(game && game->worth == TIME_RANKED, "%s is not ranked", promise->id.text);
        if (promise->name.text[0])
            ck_assert_str_eq(game->player.text, promise->name.text);
    }
    history_release(&history);
}

/* ---- The tests ---- */

START_TEST(wins_and_their_names_survive_a_copy_both_ways)
{
    for (int i = 0; i < 2 * HOMES; i++) {
        go_to(i % HOMES);
        Player *player = begin_game(false);
        promises[promise_count++] = (Promise){.id = type_ending(player, true)};
        player_wait_for(player, WIN_LINE);
        name_the_win(player, &promises[i], false);
        ck_assert_str_ne(promises[i].name.text, "");
    }
    exchange_all(0, _i);
    for (int home = 0; home < HOMES; home++)
        assert_promises_kept(home, &(TextSet){0});
    assert_same_results();
    ASSERT_HAS(run_expecting(STRINGS("stats", "--json"), NULL, 0), "\"games\":4,\"wins\":4,");
}
END_TEST

START_TEST(practice_survives_a_copy_both_ways)
{
    const Exercise exercise = {{"numbers"}, 0};
    for (int i = 0; i < 2 * HOMES; i++) {
        go_to(i % HOMES);
        Practice *practice = practice_load(NULL);
        const Attempt attempt = {.exercise = exercise, .was_right = i > 0, .time = NOT_TIMED};
        ck_assert(practice_add(practice, attempt, NULL));
        practice_free(practice);
    }
    exchange_all(0, _i);
    for (int home = 0; home < HOMES; home++) {
        go_to(home);
        Practice *practice = practice_load(NULL);
        ck_assert_int_eq(practice->length, 4);
        ck_assert_int_eq(practice_streak(practice, exercise), 3);
        practice_free(practice);
    }
}
END_TEST

/* The seed decides the steps. The boards, and where each kill lands, differ from run to run. */
START_TEST(any_play_kills_and_copies_end_in_the_same_results)
{
    rng = rng_seeded((uint64_t)_i);
    TextSet ended_twice = {0};
    for (int step = 0; step < STEPS; step++) {
        const int home = rng_below(&rng, HOMES);
        go_to(home);
        if (one_in(3)) {
            const bool only_newer = one_in(2);
            copy_from(home, (CopyWay){only_newer, .only_some = one_in(2)});
        } else {
            play_at_random();
        }
        note_games_ended_twice(&ended_twice);
    }
    ck_assert_int_gt(promise_count, 0);

    const int first = rng_below(&rng, HOMES);
    exchange_all(first, one_in(2));
    assert_same_results();
    for (int home = 0; home < HOMES; home++)
        assert_promises_kept(home, &ended_twice);

    /* The games' files alone must lead to the same. */
    if (ended_twice.count == 0) {
        MUST_SUCCEED(unlink(path_in(0, "history")) == 0 && unlink(path_in(0, "scores")) == 0);
        assert_same_results();
    }
    text_set_release(&ended_twice);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("two homes");
    tcase_add_loop_test(tests, wins_and_their_names_survive_a_copy_both_ways, 0, 2);
    tcase_add_loop_test(tests, practice_survives_a_copy_both_ways, 0, 2);
    tcase_add_loop_test(tests, any_play_kills_and_copies_end_in_the_same_results, 0, ROUNDS(SEEDS));
    return screen_test_suite("two homes", tests);
}
