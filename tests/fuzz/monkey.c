/* monkey EVENTS SEED [OPTION...]: sends random input to the game, started with those options, and
 * fails on a crash, a sanitizer's report, a hang or a terminal that is not restored. */
#include "base/bounds.h"
#include "base/memory.h"
#include "base/words.h"
#include "fuzz/random_input.h"
#include "fuzz/sample_game.h"
#include "fuzz/screens_seen.h"
#include "history/history.h"
#include "support/fatal.h"
#include "support/player.h"
#include "support/scratch.h"
#include "text/translate.h"

#include <signal.h>
#include <stdlib.h>

enum {
    MAX_OPTIONS = 8,
    MAX_OPENING = 4,
    LONGEST_BURST = 4,
    MAX_EVENTS_PER_RUN = 1500,        /* in events */
    EVENTS_TO_SEE_ALL_SCREENS = 20000 /* a shorter run need not reach every screen */
};

typedef struct {
    Rng rng;
    char *const *options;
    Scratch *home;
    ScreensSeen *screens;
    Player *player;
    int events;
    int lives;
} Monkey;

/* For the handler of fatal, which is passed nothing. */
static Monkey *current;

static void tell_what_happened(const char *reason)
{
    (void)reason;
    for (int i = 0; i < scratch_count(current->home, "report.*"); i++)
        fputs(scratch_read(current->home, scratch_match(current->home, "report.*", i)), stderr);
    fprintf(stderr, "monkey: failed at event %d; the game's files are kept in %s\n",
            current->events, scratch_path(current->home, ""));
}

/* Random input would take too long to win a ranked game, so one is stored beforehand. */
static void store_a_win(Rng *rng)
{
    Record *record = sample_game(level_rules(LEVEL_EASY), MS_WON, rng);
    GameFile *file = game_file_new((GameId){"1"});
    MUST_SUCCEED(history_finish_game(file, record, NULL));
    game_file_free(file);
    record_free(record);
}

/* ---- One run of the game, from start to exit ---- */

static void start_game(Monkey *monkey)
{
    static const char *const openings[][MAX_OPENING] = {
        {NULL},
        {NULL},
        {NULL},
        {"--keys", "vi"},
        {"--ascii", "--name", "扫雷 \"x\""},
        {"easy"},
        {"beginner", "--no-guess"},
        {"expert", "--keys", "vi"},
        {"4x4/1", "--win", "clear"},
        {"4x4/16"},
        {"64x64/500"},
        {"drill"},
    };
    static const char *const terminals[] = {"xterm-256color", "xterm-256color", "xterm",
                                            "tmux-256color", "screen"};
    const char *args[MAX_OPENING + MAX_OPTIONS + 1] = {NULL};
    int count = 0;
    for (const char *const *arg = PICK(&monkey->rng, openings); *arg; arg++)
        args[count++] = *arg;
    for (char *const *option = monkey->options; *option; option++)
        args[count++] = *option;

    /* On the terminal a report would be drawn over. */
    const char *report = scratch_path(monkey->home, "report");
    const Sentence asan = compose("ASAN_OPTIONS=log_path=%s:handle_abort=1", report);
    const Sentence ubsan = compose("UBSAN_OPTIONS=log_path=%s:print_stacktrace=1", report);
    const char *colour = one_in(&monkey->rng, 8) ? "NO_COLOR=1" : "NO_COLOR";
    monkey->player = player_start((Launch){.args = args,
                                           .env = STRINGS(asan.text, ubsan.text, colour),
                                           .term = PICK(&monkey->rng, terminals)});
    player_wait_for_mode(monkey->player, DISPLAY_MOUSE_SGR, true);
    monkey->lives++;
}

static bool is_playing(Monkey *monkey)
{
    return display_has_mode(player_display(monkey->player), DISPLAY_MOUSE_SGR) &&
           job_state(player_job(monkey->player)) != JOB_ENDED;
}

static void require_restored_terminal(Monkey *monkey)
{
    if (!player_terminal_is_restored(monkey->player))
        fatal("the terminal was left unsound");
}

/* The sanitizer checks for leaks only at a normal exit, so try to quit normally first. */
static int ask_to_leave(Monkey *monkey)
{
    player_resize(monkey->player, 24, 80);
    for (int tries = 0; tries < 10 && is_playing(monkey); tries++)
        player_type(monkey->player, "\025\004");
    if (!is_playing(monkey))
        return EXIT_SUCCESS;
    player_signal(monkey->player, SIGTERM);
    return ENDED_BY(SIGTERM);
}

static int interrupt(Monkey *monkey)
{
    player_type(monkey->player, "\003");
    return ENDED_BY(SIGINT);
}

static void end_game(Monkey *monkey)
{
    int expected = EXIT_SUCCESS;
    if (is_playing(monkey))
        expected = one_in(&monkey->rng, 4) ? interrupt(monkey) : ask_to_leave(monkey);
    const int status = player_wait_for_exit(monkey->player);
    if ((status != expected && status != EXIT_SUCCESS) || scratch_count(monkey->home, "report.*"))
        fatal("the game ended with status %d, showing:\n%s", status,
              display_text(player_display(monkey->player)));
    require_restored_terminal(monkey);
    player_free(monkey->player);
}

/* ---- Events. Each function returns how many it sent. ---- */

static int resize(Monkey *monkey)
{
    const DisplayPoint size = random_terminal_size(&monkey->rng);
    player_resize(monkey->player, size.row, size.col);
    return 1;
}

static int suspend(Monkey *monkey)
{
    player_type(monkey->player, "\032");
    player_wait_for_stop(monkey->player);
    require_restored_terminal(monkey);
    player_signal(monkey->player, SIGCONT);
    player_wait_for_mode(monkey->player, DISPLAY_MOUSE_SGR, true);
    return 1;
}

/* Several in one write, as over a slow line. */
static int send_burst(Monkey *monkey, int limit)
{
    const int count = min_int(1 + rng_below(&monkey->rng, LONGEST_BURST), limit);
    const Display *display = player_display(monkey->player);
    Buffer bytes = {0};
    for (int i = 0; i < count; i++)
        random_input_add(&monkey->rng, display, &bytes);
    player_send(monkey->player, bytes.bytes, bytes.length);
    buffer_release(&bytes);
    return count;
}

static int act(Monkey *monkey, int limit)
{
    const Display *display = player_display(monkey->player);
    const bool is_cramped = display_rows(display) < 11 || display_cols(display) < 36;
    if (one_in(&monkey->rng, is_cramped ? 2 : 12))
        return resize(monkey);
    return one_in(&monkey->rng, 300) ? suspend(monkey) : send_burst(monkey, limit);
}

static void run(Monkey *monkey, int events)
{
    while (monkey->events < events) {
        start_game(monkey);
        const int end =
            min_int(events, monkey->events + 1 + rng_below(&monkey->rng, MAX_EVENTS_PER_RUN));
        while (monkey->events < end && is_playing(monkey)) {
            screens_seen_update(monkey->screens, player_display(monkey->player));
            monkey->events += act(monkey, end - monkey->events);
        }
        end_game(monkey);
    }
}

int main(int argc, char **argv)
{
    int events = 0;
    uint64_t seed = 0;
    if (argc < 3 || argc > 3 + MAX_OPTIONS || !word_to_int(argv[1], &events) ||
        !word_to_uint64(argv[2], &seed))
        fatal("usage: monkey EVENTS SEED [OPTION...]");
    static Monkey monkey;
    monkey =
        (Monkey){rng_seeded(seed), argv + 3, .home = scratch_new(), .screens = screens_seen_new()};
    current = &monkey;
    fatal_set_handler(tell_what_happened);
    store_a_win(&monkey.rng);
    run(&monkey, events);

    printf("monkey: %d events, seed %s, %d starts; screens seen:\n", events, argv[2], monkey.lives);
    if (!screens_seen_report(monkey.screens) && events >= EVENTS_TO_SEE_ALL_SCREENS)
        fatal("a screen was never reached");
    screens_seen_free(monkey.screens);
    scratch_free(monkey.home);
    return EXIT_SUCCESS;
}
