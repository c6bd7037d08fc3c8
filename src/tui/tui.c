#include "tui/tui.h"

#include "base/memory.h"
#include "report/progress_bar.h"
#include "system/machine.h"
#include "text/locale.h"
#include "tui/board/keymap.h"
#include "tui/term/palette.h"
#include "tui/term/terminal.h"
#include "tui/term/theme_loader.h"
#include "tui/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

enum {
    MIN_WIDTH = 36,
    MIN_HEIGHT = 11,
    DOUBLE_CLICK_MILLIS = 400,
    STRAY_PASTE_MILLIS = 500
};

/* A click, and what it meant where and when it was made. */
typedef struct {
    Point at;
    Millis time;
    ClickTarget target;
    const ScreenClass *screen;
    Question question;
} PastClick;

struct Tui {
    ProgressListener progress_painter;
    GameController *controller;
    Terminal *terminal;
    Decoder *decoder;
    Mouse mouse;
    PastClick last_click;
    Millis drops_pastes_until;
    Point pointer;        /* where the mouse is; NOWHERE after typing, until it moves again */
    bool has_seen_motion; /* some terminals report only clicks, and the pointer may be anywhere */
    Theme theme;
    Settings themed_for;
    Canvas *canvas;
    bool canvas_is_current;
    bool canvas_is_shown; /* and nothing but patches has happened since */
    Millis redraw_at;     /* or WAIT_FOREVER */
    Millis last_input;    /* when bytes last came */
    Screen *game_screen;  /* always there, though not always on the stack */
    Screen *top;          /* of the stack; NULL when it is time to end */
};

static void load_theme(Tui *tui)
{
    const Settings *settings = &tui->controller->settings;
    const TerminalAbilities abilities = {terminal_colours(tui->terminal),
                                         !settings->ascii && locale_is_utf8()};
    tui->theme = theme_load(settings->theme.text, abilities, &tui->controller->base.messages);
    tui->themed_for = *settings;
}

static void follow_settings(Tui *tui)
{
    const Settings *settings = &tui->controller->settings;
    if (strcmp(settings->theme.text, tui->themed_for.theme.text) == 0 &&
        settings->ascii == tui->themed_for.ascii)
        return;
    load_theme(tui);
    terminal_reset(tui->terminal);
}

/* On a canvas of its own, because the work may have begun in the middle of drawing a screen. */
static bool paint_progress(ProgressListener *listener, double done)
{
    Tui *tui = (Tui *)listener;
    const Point size = terminal_size(tui->terminal);
    Canvas *canvas = canvas_new(&tui->theme);
    canvas_begin(canvas, size.x, size.y);
    draw_centred(canvas, rect_centred(canvas->bounds, size.x, 1), ROLE_TEXT,
                 progress_bar_text(done).text);
    terminal_show(tui->terminal, canvas);
    canvas_free(canvas);
    return !console_was_signalled();
}

Tui *tui_open(GameController *controller)
{
    Terminal *terminal = terminal_open(!controller->settings.no_colour);
    if (!terminal)
        return NULL;
    Tui *tui = allocate(1, sizeof *tui);
    tui->controller = controller;
    tui->terminal = terminal;
    tui->pointer = NOWHERE;
    tui->decoder = decoder_new();
    terminal_teach_keys(terminal, tui->decoder);
    load_theme(tui);
    controller_say(&controller->base, TONE_WARNING, language_problem());
    tui->canvas = canvas_new(&tui->theme);
    tui->progress_painter.update = paint_progress;
    progress_bar_set_painter(&tui->progress_painter);
    tui->game_screen = game_screen_new(controller);
    return tui;
}

void tui_close(Tui *tui)
{
    progress_bar_set_painter(NULL);
    free(tui->game_screen);
    canvas_free(tui->canvas);
    decoder_free(tui->decoder);
    terminal_close(tui->terminal);
    free(tui);
}

static bool is_too_small(const Tui *tui)
{
    const Point size = terminal_size(tui->terminal);
    return size.x < MIN_WIDTH || size.y < MIN_HEIGHT;
}

/* The clock runs exactly while the board can be seen. */
static void after_change(Tui *tui)
{
    tui->canvas_is_current = tui->canvas_is_shown = false;
    if (tui->top == tui->game_screen && !is_too_small(tui))
        game_controller_continue(tui->controller);
    else
        game_controller_pause(tui->controller);
}

/* Only the terminal knows what its first 16 colours look like, so pictures need tiles of others. */
static bool wants_pictures(const Tui *tui)
{
    const Style *styles = tui->theme.styles;
    return tui->controller->settings.tiles == TILES_AUTO && tui->theme.is_unicode &&
           styles[ROLE_COVERED].background >= NAMED_COLOURS &&
           styles[ROLE_OPEN].background >= NAMED_COLOURS;
}

static void draw(Tui *tui)
{
    if (tui->canvas_is_current)
        return;
    terminal_prepare_canvas(tui->terminal, tui->canvas, wants_pictures(tui));
    if (is_too_small(tui)) {
        draw_wrapped(tui->canvas, tui->canvas->bounds, ROLE_STRONG,
                     say("Terminal too small: it needs %d x %d.", MIN_WIDTH, MIN_HEIGHT).text);
    } else {
        tui->top->class->draw(tui->top, tui->canvas);
    }
    tui->canvas_is_current = true;
}

static void push(Tui *tui, Screen *screen)
{
    if (!screen)
        return;
    screen->below = tui->top;
    tui->top = screen;
}

static void pop(Tui *tui)
{
    Screen *screen = tui->top;
    tui->top = screen->below;
    if (screen->class->release)
        screen->class->release(screen);
    if (screen != tui->game_screen)
        free(screen);
}

static void pop_all(Tui *tui)
{
    while (tui->top)
        pop(tui);
}

static void send(Tui *tui, UiEvent event)
{
    if (!tui->top || is_too_small(tui))
        return;
    Navigation next = tui->top->class->handle(tui->top, &event);
    if (next.kind == NAVIGATE_RUN)
        event =
            (UiEvent){UI_GESTURE, .gesture = GESTURE_CLICK, .target = command_target(next.command)};
    if (next.kind == NAVIGATE_PASS || next.kind == NAVIGATE_RUN) {
        pop(tui);
        after_change(tui);
        next = tui->top->class->handle(tui->top, &event);
    }
    switch (next.kind) {
    case NAVIGATE_OPEN: push(tui, next.screen); break;
    case NAVIGATE_PAGE: push(tui, page_screen_new(tui->controller, next.page, next.record)); break;
    case NAVIGATE_CLOSE: pop(tui); break;
    case NAVIGATE_PLAY:
        pop_all(tui);
        game_controller_play(tui->controller, next.record);
        push(tui, tui->game_screen);
        break;
    case NAVIGATE_PASS:
    case NAVIGATE_RUN:
    case NAVIGATE_STAY: break;
    }
    follow_settings(tui);
    after_change(tui);
}

/* A press may slide from cell to cell, but one that slides off the board is cancelled, and must
 * not press the button that it lands on. */
static ClickTarget target_of(const Tui *tui, Gesture gesture)
{
    const ClickTarget target = canvas_target_at(tui->canvas, gesture.at);
    const bool began_alike = canvas_target_at(tui->canvas, gesture.from).kind == target.kind;
    return gesture.kind != GESTURE_NONE && began_alike ? target : (ClickTarget){0};
}

/* The second half of a double click must not hit whatever the first half has put in that place, nor
 * accept the cost of a hint before its warning was read. A click on the board always counts. */
static bool is_stray_click(Tui *tui, Point at, ClickTarget target)
{
    const PastClick last = tui->last_click;
    const PastClick click = {at, machine_now(), target, tui->top->class,
                             tui->controller->base.dialogue.question};
    tui->last_click = click;
    const bool is_double = last.screen && click.time - last.time < DOUBLE_CLICK_MILLIS &&
                           at.y == last.at.y && abs(at.x - last.at.x) <= 1;
    const bool is_same = target.kind == last.target.kind && target.value == last.target.value &&
                         command_equals(target.command, last.target.command) &&
                         click.screen == last.screen && click.question == last.question;
    const bool is_stray = is_double && target.kind != TARGET_CELL &&
                          (!is_same || target.command.kind == COMMAND_HINT);
    if (is_stray)
        tui->last_click = last;
    return is_stray;
}

static void handle_mouse(Tui *tui, const Input *input)
{
    tui->pointer = tui->has_seen_motion ? input->at : NOWHERE;
    draw(tui); /* an earlier click of the same batch may have changed what is where */
    if (input->button == BUTTON_RIGHT &&
        canvas_target_at(tui->canvas, input->at).kind == TARGET_CELL)
        tui->drops_pastes_until = machine_now() + STRAY_PASTE_MILLIS;
    const Gesture made = mouse_update(&tui->mouse, input);
    const Gesture held = mouse_pending(&tui->mouse);
    const ClickTarget target = target_of(tui, made);
    send(tui, (UiEvent){.kind = UI_HOLD, .gesture = held.kind, .target = target_of(tui, held)});
    if (made.kind != GESTURE_NONE && tui->top && is_stray_click(tui, made.at, target))
        return;
    if (made.kind == GESTURE_CLICK && target.kind == TARGET_KEY)
        send(tui, (UiEvent){.kind = UI_KEY, .key = (Key)target.value});
    else if (target.kind != TARGET_NONE)
        send(tui, (UiEvent){.kind = UI_GESTURE,
                            .gesture = made.kind,
                            .is_right_button = input->button == BUTTON_RIGHT,
                            .target = target});
}

static void tell_hover(Tui *tui)
{
    send(tui, (UiEvent){.kind = UI_HOVER, .target = canvas_target_at(tui->canvas, tui->pointer)});
}

/* A key may act on the highlight or on the cell under the pointer, so both must be up to date. */
static void handle_key(Tui *tui, Key key)
{
    const ScreenClass *class = tui->top->class;
    if (tui->canvas_is_shown && tui->pointer.x < 0 && !is_too_small(tui) && class->patch &&
        class->patch(tui->top, key, tui->canvas))
        return;
    const Binding *own = keymap_find_own(key, &tui->controller->settings);
    const bool may_point = own ? own->action == ACTION_AT_CURSOR : key == ' ';
    tui->pointer = may_point ? tui->pointer : NOWHERE;
    if (key >= PRESS_ENTER || may_point)
        draw(tui);
    if (may_point)
        tell_hover(tui);
    if (key == CONTROL('L'))
        terminal_reset(tui->terminal);
    else
        send(tui, (UiEvent){.kind = UI_KEY, .key = key});
    tui->canvas_is_shown = false;
}

/* Some terminals paste the clipboard on a right click. On the board that click meant only a flag.
 */
static void handle_paste(Tui *tui, Key key)
{
    if (machine_now() < tui->drops_pastes_until)
        tui->drops_pastes_until = machine_now() + STRAY_PASTE_MILLIS; /* to the paste's end */
    else
        send(tui, (UiEvent){.kind = UI_PASTE, .key = key});
}

static void handle_input(Tui *tui, const Input *input)
{
    tui->canvas_is_shown &= input->kind == INPUT_KEY;
    switch (input->kind) {
    case INPUT_KEY: handle_key(tui, rune_to_ascii(input->key)); break;
    case INPUT_PASTE: handle_paste(tui, rune_to_ascii(input->key)); break;
    case INPUT_REPLY:
        terminal_take_reply(tui->terminal, input->reply);
        tui->canvas_is_current = false;
        break;
    case INPUT_WHEEL: send(tui, (UiEvent){.kind = UI_WHEEL, .turn = input->turn}); break;
    case INPUT_MOVE:
        tui->has_seen_motion = true;
        tui->pointer = input->at;
        mouse_update(&tui->mouse, input);
        break;
    default: handle_mouse(tui, input);
    }
}

static void compose_frame(Tui *tui)
{
    tell_hover(tui); /* once for each frame, however many reports of motion came */
    Millis (*const tick)(Screen *) = tui->top->class->tick;
    const Millis wait = tick && !is_too_small(tui) ? tick(tui->top) : WAIT_FOREVER;
    tui->redraw_at = wait == WAIT_FOREVER ? WAIT_FOREVER : machine_now() + wait;
    tui->canvas_is_current = false;
    draw(tui);

    const Gesture held = mouse_pending(&tui->mouse);
    if (held.kind == GESTURE_CLICK && target_of(tui, held).kind != TARGET_NONE)
        canvas_restyle_target(tui->canvas, held.at, canvas_style(tui->canvas, ROLE_SELECTED));
    else
        canvas_restyle_target(tui->canvas, tui->pointer,
                              (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, STYLE_UNDERLINE});
}

static Millis time_until(Millis deadline)
{
    const Millis left = deadline - machine_now();
    return deadline == WAIT_FOREVER ? WAIT_FOREVER : (left > 0 ? left : 0);
}

static Millis decoder_time_left(const Tui *tui)
{
    const Millis timeout = decoder_timeout(tui->decoder);
    return time_until(timeout == WAIT_FOREVER ? WAIT_FOREVER : tui->last_input + timeout);
}

static Millis sooner(Millis a, Millis b)
{
    return a == WAIT_FOREVER || (b != WAIT_FOREVER && b < a) ? b : a;
}

static void wait_and_handle(Tui *tui)
{
    InputChunk chunk;
    const WakeReason woken =
        console_wait(sooner(time_until(tui->redraw_at), decoder_time_left(tui)), &chunk);
    switch (woken) {
    case WOKEN_BY_INPUT:
        decoder_feed(tui->decoder, chunk.bytes, chunk.length);
        tui->last_input = machine_now();
        break;
    case WOKEN_BY_DEADLINE:
        if (decoder_time_left(tui) == 0)
            decoder_expire(tui->decoder);
        break;
    case WOKEN_TO_SUSPEND:
        game_controller_pause(tui->controller);
        if (!terminal_suspend(tui->terminal))
            pop_all(tui);
        break;
    case WOKEN_TO_REDRAW: terminal_reset(tui->terminal); break;
    case WOKEN_TO_END: pop_all(tui); break;
    }
    if (woken != WOKEN_BY_INPUT)
        after_change(tui);

    Input input;
    while (tui->top && decoder_next(tui->decoder, &input))
        handle_input(tui, &input);
}

void tui_show(Tui *tui, Screen *first)
{
    push(tui, first);
    tui->canvas_is_shown = false;
    while (tui->top) {
        if (!tui->canvas_is_shown || time_until(tui->redraw_at) == 0)
            compose_frame(tui);
        terminal_show(tui->terminal, tui->canvas);
        tui->canvas->changed_lines = 0;
        tui->canvas_is_shown = true;
        wait_and_handle(tui);
    }
}

void tui_play(Tui *tui)
{
    tui_show(tui, tui->game_screen);
}
