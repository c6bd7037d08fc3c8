#include "tui/game_screen.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "host/console.h"
#include "tui/board_view.h"
#include "tui/help_screen.h"
#include "tui/keymap.h"
#include "tui/pause_screen.h"
#include "tui/play_view.h"
#include "tui/scores_screen.h"
#include "tui/setup_view.h"
#include "tui/start_view.h"
#include "tui/widgets.h"

#include <stdlib.h>

typedef struct {
    Screen screen;
    Host *host;
    Prompt prompt;
    bool is_typing_word; /* after vi's colon */
    int game_number;     /* of the game that the members below belong to */
    Viewport viewport;
    Cell cursor;
    bool cursor_shows;
    Move pressed;
} GameScreen;

/* NULL when there is no board. */
static const Game *game_of(const GameScreen *self)
{
    const Match *match = host_match(self->host);
    return match ? session_game(match_session(match)) : NULL;
}

static void notice_new_game(GameScreen *self)
{
    const Game *game = game_of(self);
    if (!game || self->game_number == host_game_number(self->host))
        return;
    const Grid grid = game_rules(game).grid;
    const Cell start = game_layout(game) ? layout_start(game_layout(game)) : NO_CELL;
    self->game_number = host_game_number(self->host);
    self->viewport = viewport_new(grid);
    viewport_bring_into_view(&self->viewport, start);
    self->cursor = start != NO_CELL ? start : 0;
    self->cursor_shows = false;
    self->pressed.cell = NO_CELL;
}

/* After a move at a cell. A half-typed operation is no answer to the next question, and the cursor
 * would cover the fatal mine's marker. */
static void notice_ending(GameScreen *self)
{
    if (host_is_playing(self->host))
        return;
    prompt_set(&self->prompt, "");
    self->is_typing_word = false;
    self->cursor_shows = false;
}

static void follow(GameScreen *self, Cell cell)
{
    if (cell == NO_CELL)
        return;
    self->cursor = cell;
    viewport_bring_into_view(&self->viewport, cell);
}

/* Answers */

static Next screen_for(GameScreen *self, Intent intent)
{
    switch (intent) {
    case INTENT_QUIT: return (Next){NEXT_QUIT, NULL};
    case INTENT_HELP: return OPEN(help_screen_new(self->host));
    case INTENT_SCORES: return OPEN(scores_screen_new(self->host));
    case INTENT_PAUSE: return OPEN(pause_screen_new(self->host));
    default: return STAY;
    }
}

/* What was being typed outlives a button or a shortcut, unless the question changes. */
static Next answer(GameScreen *self, const char *line)
{
    const Question question = dialogue_question(host_dialogue(self->host));
    const Intent intent = host_answer(self->host, line);
    if (dialogue_question(host_dialogue(self->host)) != question)
        prompt_set(&self->prompt, "");
    if (intent == INTENT_HINT) {
        const Pointing pointing = host_pointing(self->host);
        follow(self, pointing.safe != NO_CELL ? pointing.safe : pointing.guess);
        self->cursor_shows = false;
    }
    return screen_for(self, intent);
}

static Next submit(GameScreen *self)
{
    self->is_typing_word = false;
    if (prompt_is_empty(&self->prompt))
        return STAY;
    const Prompt typed = self->prompt;
    prompt_set(&self->prompt, "");
    return answer(self, typed.text);
}

/* Keys */

static Next type(GameScreen *self, Key key)
{
    self->cursor_shows = false;
    if (key == PRESS_ENTER)
        return submit(self);
    const Dialogue *dialogue = host_dialogue(self->host);
    if (key != ' ' || !prompt_is_empty(&self->prompt))
        prompt_edit(&self->prompt, dialogue, key);
    self->is_typing_word &= !prompt_is_empty(&self->prompt);
    follow(self, dialogue_typed_cell(dialogue, self->prompt.text));
    return STAY;
}

/* The first arrow only shows the cursor, so that the player sees where it is before it moves. */
static void move_cursor(GameScreen *self, Point step)
{
    const Grid grid = self->viewport.grid;
    if (!self->cursor_shows && abs(step.x + step.y) == 1)
        step = (Point){0, 0};
    self->cursor_shows = true;
    follow(self, grid_cell(grid, clamp(grid_row(grid, self->cursor) + step.y, 0, grid.rows - 1),
                           clamp(grid_col(grid, self->cursor) + step.x, 0, grid.cols - 1)));
}

static Next perform(GameScreen *self, const Binding *binding)
{
    const Dialogue *dialogue = host_dialogue(self->host);
    switch (binding->action) {
    case ACTION_MOVE:
        if (game_of(self))
            move_cursor(self, binding->step);
        break;
    case ACTION_CLICK:
    case ACTION_MARK:
        follow(self, self->cursor);
        host_operate(self->host, binding->action == ACTION_CLICK ? INTENT_CLICK : INTENT_MARK,
                     self->cursor);
        notice_ending(self);
        break;
    case ACTION_ANSWER:
        if (vocabulary_find(vocabulary_of(dialogue_question(dialogue)), binding->word))
            return answer(self, binding->word);
        break;
    case ACTION_TYPE:
        self->is_typing_word = true;
        self->cursor_shows = false;
        break;
    }
    return STAY;
}

/* Without a board the arrows walk through the answers, and Esc goes back a question. */
static Next handle_setup_key(GameScreen *self, Key key)
{
    const Dialogue *dialogue = host_dialogue(self->host);
    const Question question = dialogue_question(dialogue);
    const int down = (key == PRESS_DOWN) - (key == PRESS_UP);
    if (down != 0)
        setup_step_answer(dialogue, &self->prompt, question == QUESTION_LEVEL ? down : -down);
    else if (key == PRESS_ESCAPE && question != QUESTION_START && prompt_is_empty(&self->prompt))
        return answer(self, "back");
    return type(self, key);
}

static Next handle_key(GameScreen *self, Key key)
{
    const bool is_playing = host_is_playing(self->host);
    const KeyContext context = {
        .prompt_is_empty = prompt_is_empty(&self->prompt) && !self->is_typing_word,
        .cursor_shows = self->cursor_shows && is_playing,
        .vi = host_settings(self->host)->keys == KEYS_VI && is_playing,
    };
    const Binding *binding = keymap_find(key, context);
    if (!game_of(self) && (!binding || binding->action == ACTION_MOVE))
        return handle_setup_key(self, key);
    if (binding)
        return perform(self, binding);
    const bool is_unbound_vi_letter =
        context.vi && context.prompt_is_empty && key >= 'A' && key <= 'z';
    return is_unbound_vi_letter ? STAY : type(self, key);
}

/* The mouse */

static void hold(GameScreen *self, const UiEvent *event)
{
    self->cursor_shows = false;
    self->pressed.cell = NO_CELL;
    if (event->spot.kind != SPOT_CELL || !host_is_playing(self->host))
        return;
    if (event->gesture == GESTURE_CLICK)
        self->pressed = game_click_move(game_of(self), event->spot.value);
    else if (event->gesture == GESTURE_CHORD)
        self->pressed = (Move){MOVE_CHORD, event->spot.value};
}

static void click_cell(GameScreen *self, GestureKind gesture, Cell cell)
{
    if (!host_is_playing(self->host))
        return;
    self->cursor = cell;
    if (gesture == GESTURE_CHORD)
        host_chord(self->host, cell);
    else
        host_operate(self->host, gesture == GESTURE_CLICK ? INTENT_CLICK : INTENT_MARK, cell);
    notice_ending(self);
}

static Next handle_gesture(GameScreen *self, const UiEvent *event)
{
    if (event->spot.kind == SPOT_CELL)
        click_cell(self, event->gesture, event->spot.value);
    else if (ui_event_clicks(event, SPOT_WORD))
        return answer(self, event->spot.word);
    else if (ui_event_clicks(event, SPOT_NUMBER))
        return answer(self, compose("%d", event->spot.value).text);
    else if (ui_event_clicks(event, SPOT_STEP))
        setup_step_answer(host_dialogue(self->host), &self->prompt, event->spot.value);
    return STAY;
}

static Next handle(Screen *screen, const UiEvent *event)
{
    GameScreen *self = (GameScreen *)screen;
    notice_new_game(self);
    if (board_view_scroll(&self->viewport, event)) {
        self->cursor_shows = false;
        return STAY;
    }
    switch (event->kind) {
    case UI_KEY: return handle_key(self, event->key);
    case UI_PASTE: return type(self, event->key);
    case UI_GESTURE: return handle_gesture(self, event);
    case UI_HOLD: hold(self, event); break;
    case UI_WHEEL: break;
    }
    return STAY;
}

/* Drawing */

static Millis draw_game(GameScreen *self, Canvas *canvas)
{
    const Match *match = host_match(self->host);
    const Millis until_tick = MILLIS_PER_SECOND - match_time(match) % MILLIS_PER_SECOND;
    Scene scene = scene_of(game_of(self));
    scene.pressed = self->pressed;
    scene.pointing = host_pointing(self->host);
    scene.cursor = self->cursor_shows
                       ? self->cursor
                       : dialogue_typed_cell(host_dialogue(self->host), self->prompt.text);
    viewport_fit(&self->viewport, canvas_bounds(canvas));
    play_view_draw(canvas, self->host, &self->viewport, &scene, &self->prompt);
    return session_clock_runs(match_session(match)) ? until_tick : WAIT_FOREVER;
}

static Millis draw(Screen *screen, Canvas *canvas)
{
    GameScreen *self = (GameScreen *)screen;
    notice_new_game(self);
    if (game_of(self))
        return draw_game(self, canvas);
    if (dialogue_question(host_dialogue(self->host)) == QUESTION_START)
        start_view_draw(canvas, self->host, &self->prompt);
    else
        setup_view_draw(canvas, self->host, &self->prompt);
    return WAIT_FOREVER;
}

static void destroy(Screen *screen)
{
    free(screen);
}

Screen *game_screen_new(Host *host)
{
    static const ScreenClass class = {handle, draw, destroy};
    GameScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->host = host;
    return &self->screen;
}
