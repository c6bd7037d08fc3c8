/* Plays the same few games again and again, and fails each write, rename and sync in turn. */
#include "core/rng.h"
#include "host/live_game.h"
#include "store/saved_games.h"
#include "support/fatal.h"
#include "support/fixture.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum {
    FAIL_ONCE,
    FAIL_FOR_A_WHILE, /* a seeded number of calls */
    FAIL_UNTIL_EXIT,  /* the disk works again just before the program ends */
    FULL_BUT_RESERVE, /* every call fails until the reserve, which an earlier run made, is spent */
    FULL_FOR_GOOD,    /* every later write fails, but renaming works */
    KILL,
    FAULT_COUNT
} Fault;

/* Game number `n` has the ending `n`, and `n + 1` as its seed. */
typedef enum {
    WIN,
    LOSE,
    ABANDON,
    LEAVE,
    ENDING_COUNT
} Ending;

/* What the playing process tells the test. */
typedef struct {
    int calls;
    bool has_ended[ENDING_COUNT];
    bool was_acknowledged[ENDING_COUNT]; /* the last step gave no warning */
    bool win_was_announced;
    SaveResult at_exit;
} Report;

static Report *report;
static Fault fault;
static int first_failure; /* calls count from 1, so 0 turns the faults off */
static int last_failure;
static const char *reserve_path;

/* ---- These take the place of the C library's functions ---- */

static bool fails(bool is_write)
{
    if (first_failure == 0 || ++report->calls < first_failure || report->calls > last_failure)
        return false;
    if (fault == KILL)
        _exit(0);
    if (fault == FULL_BUT_RESERVE && access(reserve_path, F_OK) != 0) {
        last_failure = 0;
        return false;
    }
    errno = ENOSPC;
    return is_write || fault != FULL_FOR_GOOD;
}

/* A write that fails leaves half of its bytes behind, as on a full disk. */
ssize_t write(int fd, const void *buf, size_t n)
{
    const size_t half = n / 2;
    if (writev(fd, &(struct iovec){(void *)buf, half}, 1) < 0 || fails(true))
        return -1;
    return writev(fd, &(struct iovec){(char *)buf + half, n - half}, 1) < 0 ? -1 : (ssize_t)n;
}

int rename(const char *old, const char *new)
{
    return fails(false) ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int fsync(int fd)
{
    return fd < 0 || fails(false) ? -1 : 0;
}

/* ---- Playing ---- */

static void play(Ending ending)
{
    Messages messages = {0};
    GameSetup setup = fixture_setup(LEVEL_EASY);
    setup.seed = ending + 1;
    LiveGame *live = live_game_new(record_new(&setup), &messages);
    const Game *game = live_game_board(live);
    live_game_move(live, (Move){MOVE_CLICK, 27});
    for (Cell cell = 0; ending <= LOSE && game_status(game) == MS_PLAYING; cell++) {
        messages.count = 0;
        if (layout_is_mine(game_layout(game), cell))
            live_game_move(live, (Move){ending == WIN ? MOVE_FLAG : MOVE_CLICK, cell});
    }
    if (ending == ABANDON)
        live_game_abandon(live);
    report->has_ended[ending] = true;
    report->was_acknowledged[ending] = messages.count == 0;
    report->win_was_announced |= live_game_score(live) != NULL;
    live_game_free(live);
}

static void play_in_a_child(int failing_call, int failures)
{
    *report = (Report){0};
    if (fork() == 0) {
        first_failure = failing_call;
        last_failure = failing_call + failures - 1;
        for (Ending ending = 0; ending < ENDING_COUNT; ending++)
            play(ending);
        if (fault <= FAIL_UNTIL_EXIT)
            first_failure = 0;
        report->at_exit = saved_games_retry(NULL);
        _exit(0);
    }
    int status = 0;
    ck_assert(wait(&status) > 0 && status == 0);
}

/* ---- Looking at what the next run finds ---- */

/* Counts in the bytes, since the readers would hide a line that was written twice. */
static int count_in(Scratch *home, const char *name, const char *text)
{
    int count = 0;
    const char *rest = scratch_count(home, name) ? scratch_read(home, name) : "";
    for (; (rest = strstr(rest, text)); rest++)
        count++;
    return count;
}

static bool must_be_kept(Ending ending)
{
    return fault < FULL_FOR_GOOD || report->was_acknowledged[ending] ||
           (fault == FULL_FOR_GOOD && report->at_exit == SAVED_ALL);
}

static void check_finished(Scratch *home)
{
    static const MsStatus results[] = {[WIN] = MS_WON, [LOSE] = MS_LOST, [ABANDON] = MS_PLAYING};
    History history;
    ck_assert(history_load(&history, GAMES_PLAYED, NO_PROGRESS, NULL));
    for (Ending ending = 0; ending < LEAVE; ending++) {
        int whole_games = 0;
        for (int i = 0; i < history.length; i++) {
            Record *record = game_file_load(history.games[i].id, NULL);
            whole_games += record && record_is_over(record) &&
                           record_status(record) == results[ending] &&
                           history.games[i].status == results[ending];
            record_free(record);
        }
        ck_assert(whole_games == 1 || (whole_games == 0 && !must_be_kept(ending)));
    }
    ck_assert_int_eq(count_in(home, "data/minesweeper/history", "Z\n"), history.length);
    history_release(&history);
    const int scores = count_in(home, "data/minesweeper/scores", "\"\n");
    ck_assert(scores == 1 || (scores == 0 && !must_be_kept(WIN) && !report->win_was_announced));
}

static void check_resumable(void)
{
    bool can_resume[ENDING_COUNT] = {0};
    SavedGame games[ENDING_COUNT];
    for (int i = 0; i < ENDING_COUNT; i++) {
        games[i] = saved_games_take(NULL, NULL);
        if (games[i].record && record_layout(games[i].record))
            can_resume[record_setup(games[i].record)->seed - 1] = true;
    }
    for (int i = 0; i < ENDING_COUNT; i++) {
        record_free(games[i].record);
        game_file_free(games[i].file);
    }
    ck_assert(!can_resume[LOSE] || !report->has_ended[LOSE]);
    ck_assert(!can_resume[WIN] || !report->win_was_announced);
    ck_assert(can_resume[LEAVE] || !must_be_kept(LEAVE));
}

START_TEST(nothing_acknowledged_is_missing_or_counted_twice)
{
    report = mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    MUST_SUCCEED(report != MAP_FAILED);
    fault = (Fault)_i;
    Rng rng = rng_seeded(1);
    int call = 0;
    do {
        Scratch *home = scratch_new();
        reserve_path = scratch_path(home, "data/minesweeper/reserve");
        if (fault == FULL_BUT_RESERVE)
            saved_games_reserve_room();
        const int a_while = 2 + rng_below(&rng, 20);
        play_in_a_child(++call, fault == FAIL_ONCE          ? 1
                                : fault == FAIL_FOR_A_WHILE ? a_while
                                                            : 9999);
        ck_assert(fault == FULL_FOR_GOOD || report->at_exit == SAVED_ALL);
        check_finished(home);
        check_resumable();
        scratch_free(home);
    } while (report->calls >= call);
    ck_assert_int_gt(call, 40);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("storage faults");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, nothing_acknowledged_is_missing_or_counted_twice, 0, FAULT_COUNT);
    Suite *suite = suite_create("storage faults");
    suite_add_tcase(suite, tests);
    return suite;
}
