#include "support/player.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "support/fatal.h"
#include "support/stopwatch.h"

#include <stdlib.h>

enum {
    PATIENCE_MILLIS = 20000,
    POLL_MILLIS = 1,    /* nothing signals that a program has gone to sleep */
    GUARD_MILLIS = 420, /* a little more than the game's guard against slips of the hand */
    USUAL_ROWS = 24,
    USUAL_COLS = 80
};

struct Player {
    Job *job;
    Display *display;
    PointerProtocol protocol;
    Buffer transcript;
    const char *answer;
    DisplayPoint last_click;
};

Player *player_start(Launch launch)
{
    launch.rows = launch.rows ? launch.rows : USUAL_ROWS;
    launch.cols = launch.cols ? launch.cols : USUAL_COLS;
    Player *player = allocate(1, sizeof *player);
    player->display = display_new(launch.rows, launch.cols);
    player->answer = launch.answer ? launch.answer : "\033[?1;2c";
    player->last_click.row = -1;
    player->job = job_start(&launch);
    player_settle(player);
    return player;
}

void player_free(Player *player)
{
    job_free(player->job);
    display_free(player->display);
    buffer_release(&player->transcript);
    free(player);
}

static _Noreturn void give_up_waiting(Player *player, const char *what)
{
    Buffer reason = {0};
    buffer_format(&reason, "waited in vain for %s", what);
    if (job_state(player->job) == JOB_ENDED)
        buffer_format(&reason, "; the program ended with status %d", job_status(player->job));
    buffer_add(&reason, "; the display shows:\n");
    for (int row = 0; row < display_rows(player->display); row++)
        buffer_format(&reason, "%3d|%s\n", row, display_row(player->display, row));
    fatal("%s", reason.bytes);
}

/* Whether there was any. */
static bool take_output(Player *player)
{
    char bytes[1 << 14];
    const int length = job_read(player->job, bytes, sizeof bytes);
    if (length == 0)
        return false;
    buffer_add_bytes(&player->transcript, bytes, length);
    display_feed(player->display, bytes, length);
    /* The question may have begun in the bytes before. */
    if (strstr(player->transcript.bytes + max_int(0, player->transcript.length - length - 2),
               "\033[c"))
        job_write(player->job, player->answer, (int)strlen(player->answer));
    return true;
}

/* ---- Acting ---- */

/* Output is taken meanwhile, or the game could block on it and never read the rest. */
void player_send(Player *player, const char *bytes, int length)
{
    Stopwatch stuck = stopwatch_start();
    for (int sent = 0; sent < length;) {
        const int count = job_write(player->job, bytes + sent, length - sent);
        sent += count;
        if (count > 0)
            stuck = stopwatch_start();
        else if (job_state(player->job) == JOB_ENDED || stopwatch_millis(stuck) > PATIENCE_MILLIS)
            give_up_waiting(player, "the input to be read");
        else if (!take_output(player))
            job_await(player->job, POLL_MILLIS);
    }
}

void player_type(Player *player, const char *text)
{
    player_send(player, text, (int)strlen(text));
}

void player_use_protocol(Player *player, PointerProtocol protocol)
{
    player->protocol = protocol;
}

static void point(Player *player, PointerGesture gesture, PointerButton button, DisplayPoint spot)
{
    Buffer reports = {0};
    pointer_add(&reports, player->protocol, gesture, button, spot);
    player_send(player, reports.bytes, reports.length);
    buffer_release(&reports);
    player->last_click = spot;
}

void player_press(Player *player, PointerButton button, DisplayPoint spot)
{
    point(player, POINTER_PRESS, button, spot);
}

void player_drag(Player *player, PointerButton button, DisplayPoint spot)
{
    point(player, POINTER_DRAG, button, spot);
}

void player_release(Player *player, PointerButton button, DisplayPoint spot)
{
    point(player, POINTER_RELEASE, button, spot);
}

void player_click(Player *player, PointerButton button, DisplayPoint spot)
{
    point(player, POINTER_CLICK, button, spot);
}

void player_click_on(Player *player, const char *text)
{
    const DisplayPoint spot = player_wait_for(player, text);
    if (spot.row == player->last_click.row && abs(spot.col - player->last_click.col) <= 1)
        player_hesitate(player);
    player_click(player, POINTER_LEFT, spot);
}

void player_resize(Player *player, int rows, int cols)
{
    display_resize(player->display, rows, cols);
    job_resize(player->job, rows, cols);
}

void player_signal(Player *player, int signal)
{
    job_signal(player->job, signal);
}

void player_hang_up(Player *player)
{
    job_hang_up(player->job);
}

/* ---- Waiting ---- */

void player_wait_until(Player *player, PlayerCondition *condition, const void *context,
                       const char *what)
{
    const Stopwatch waited = stopwatch_start();
    while (stopwatch_millis(waited) < PATIENCE_MILLIS) {
        /* These come before the output: a program that is blocked on a write sleeps too. */
        const JobState state = job_state(player->job);
        const bool idle = job_is_idle(player->job);
        if (take_output(player) || state != job_state(player->job))
            continue;
        if (idle && condition(player, context))
            return;
        if (state == JOB_ENDED)
            break;
        job_await(player->job, POLL_MILLIS);
    }
    give_up_waiting(player, what);
}

static bool always(Player *player, const void *context)
{
    (void)player;
    (void)context;
    return true;
}

void player_settle(Player *player)
{
    player_wait_until(player, always, NULL, "the program to go idle");
}

static bool guard_is_over(Player *player, const void *since)
{
    (void)player;
    return stopwatch_millis(*(const Stopwatch *)since) > GUARD_MILLIS;
}

void player_hesitate(Player *player)
{
    player_settle(player);
    const Stopwatch since = stopwatch_start();
    player_wait_until(player, guard_is_over, &since, "a moment to pass");
}

typedef struct {
    const char *text;
    const DisplayPoint *spot; /* NULL for anywhere */
    bool shown;
} ExpectedText;

static bool text_is_as_expected(Player *player, const void *context)
{
    const ExpectedText *expected = context;
    return expected->shown ==
           (expected->spot ? display_shows_at(player->display, *expected->spot, expected->text)
                           : display_shows(player->display, expected->text));
}

static void wait_for_text(Player *player, ExpectedText expected)
{
    Buffer what = {0};
    buffer_format(&what, "\"%s\" to %s", expected.text, expected.shown ? "show" : "go");
    if (expected.spot)
        buffer_format(&what, " at row %d, column %d", expected.spot->row, expected.spot->col);
    player_wait_until(player, text_is_as_expected, &expected, what.bytes);
    buffer_release(&what);
}

DisplayPoint player_wait_for(Player *player, const char *text)
{
    wait_for_text(player, (ExpectedText){.text = text, .shown = true});
    DisplayPoint spot = {0, 0};
    display_find(player->display, text, &spot);
    return spot;
}

void player_wait_for_at(Player *player, DisplayPoint spot, const char *text)
{
    wait_for_text(player, (ExpectedText){.text = text, .spot = &spot, .shown = true});
}

void player_wait_for_no(Player *player, const char *text)
{
    wait_for_text(player, (ExpectedText){.text = text, .shown = false});
}

static bool mode_is_on(Player *player, const void *mode)
{
    return display_has_mode(player->display, *(const DisplayMode *)mode);
}

static bool mode_is_off(Player *player, const void *mode)
{
    return !mode_is_on(player, mode);
}

void player_wait_for_mode(Player *player, DisplayMode mode, bool on)
{
    Buffer what = {0};
    buffer_format(&what, "mode %d to go %s", (int)mode, on ? "on" : "off");
    player_wait_until(player, on ? mode_is_on : mode_is_off, &mode, what.bytes);
    buffer_release(&what);
}

static bool is_in_state(Player *player, const void *state)
{
    return job_state(player->job) == *(const JobState *)state;
}

void player_wait_for_stop(Player *player)
{
    player_wait_until(player, is_in_state, &(JobState){JOB_STOPPED}, "the program to stop");
    player_settle(player);
}

int player_wait_for_exit(Player *player)
{
    player_wait_until(player, is_in_state, &(JobState){JOB_ENDED}, "the program to end");
    player_settle(player);
    return job_status(player->job);
}

/* ---- Looking ---- */

Display *player_display(Player *player)
{
    player_settle(player);
    return player->display;
}

bool player_sees(Player *player, const char *text)
{
    return display_shows(player_display(player), text);
}

Glyph player_glyph(Player *player, DisplayPoint spot)
{
    return display_glyph(player_display(player), spot);
}

const char *player_transcript(Player *player)
{
    player_settle(player);
    return buffer_text(&player->transcript);
}

bool player_terminal_is_restored(Player *player)
{
    static const DisplayMode borrowed[] = {DISPLAY_ALT_SCREEN,  DISPLAY_MOUSE_CLICKS,
                                           DISPLAY_MOUSE_DRAGS, DISPLAY_MOUSE_MOTION,
                                           DISPLAY_MOUSE_SGR,   DISPLAY_BRACKETED_PASTE};
    const Display *display = player_display(player);
    for (int i = 0; i < COUNT_OF(borrowed); i++) {
        if (display_has_mode(display, borrowed[i]))
            return false;
    }
    return display_has_mode(display, DISPLAY_CURSOR_VISIBLE) && job_has_first_settings(player->job);
}

Job *player_job(Player *player)
{
    return player->job;
}
