/* The first screen, which holds the whole dialogue: the start, set-up, play and the end. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "tui/board/board_page.h"
#include "tui/board/side_panel.h"
#include "tui/screens/question_views.h"

typedef struct {
    Screen screen;
    GameController *controller;
    BoardInput input;
    BoardView drawn;
    bool was_drawn;
    bool was_unfolded;
} GameScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    GameScreen *self = (GameScreen *)screen;
    const CommandResult result = board_input_handle(&self->input, event);
    const bool unfolds = result.kind == RESULT_PAGE && result.page == PAGE_MORE &&
                         self->controller->base.dialogue.question == QUESTION_LEVEL;
    self->was_unfolded |= unfolds;
    return unfolds ? STAY : navigation_after(result);
}

/* The highlight */

static Level last_level(const GameController *controller)
{
    return controller->base.board_number > 0 ? controller->base.level
                                             : controller->digest.last.rules.level;
}

static bool is_unfolded(const GameScreen *self)
{
    const GameController *controller = self->controller;
    Mode last = controller->digest.last.mode;
    last = origins[last.origin].is_shared ? (Mode){0} : last;
    return self->was_unfolded || level_is_competitive(last_level(controller)) ||
           mode_compare(controller->settings.mode, (Mode){0}) != 0 ||
           mode_compare(last, (Mode){0}) != 0;
}

static Command usual_choice(const GameController *controller)
{
    const Dialogue *dialogue = &controller->base.dialogue;
    switch (dialogue->question) {
    case QUESTION_START: return (Command){.kind = controller->live ? COMMAND_AGAIN : COMMAND_NEW};
    case QUESTION_LEVEL: return (Command){COMMAND_LEVEL, .level = last_level(controller)};
    case QUESTION_OPERATION: return (Command){.kind = COMMAND_EMPTY};
    default: return (Command){COMMAND_NUMBER, .number = setup_usual_number(dialogue)};
    }
}

static void begin_choices(GameScreen *self)
{
    const Controller *base = &self->controller->base;
    const int page = (base->board_number * QUESTION_NONE + (int)base->dialogue.question) * 2 +
                     (base->game != NULL);
    choices_begin(&self->input.choices, page, usual_choice(self->controller),
                  parse_line(&base->dialogue, self->input.prompt.text).command);
}

/* The pages */

/* NULL once the player has opened and marked a cell. But any message may name a word to type. */
static const char *advice_on_controls(const GameScreen *self, const Canvas *canvas,
                                      const BoardView *view)
{
    const GameController *controller = self->controller;
    if (controller->settings.keys == KEYS_VI && controller->base.messages.count > 0)
        return tr("With vi keys, begin a typed word with a colon, as in :help.");
    if (!controller->has_digest || controller->digest.knows_the_controls ||
        (controller->has_marked && game_is_started(view->game)))
        return NULL;
    if (self->input.cursor_shows)
        return tr("Space opens the cell at the cursor, and f flags it.");
    return canvas->lacks_right_button
               ? tr("Left click opens. To flag a cell, point at it and press Space.")
               : tr("Left click opens, right click flags. Or type, or use the arrow keys.");
}

static PushButton late_button(const char *label, CommandKind kind)
{
    return (PushButton){label, command_target((Command){.kind = kind}),
                        .stands_out = kind == COMMAND_DONE, .joins_late = true};
}

static void draw_in_play(GameScreen *self, Canvas *canvas, const BoardView *view)
{
    const GameController *controller = self->controller;
    const bool is_done = game_only_mines_left(view->game);
    const bool can_undo = game_controller_offers(controller, (Command){.kind = COMMAND_UNDO});
    PushButton buttons[] = {
        command_button(tr("New"), COMMAND_NEW),
        {tr("Flag"), {.kind = TARGET_FLAG_SWITCH}, .is_on = self->input.is_flagging},
        command_button(tr("Hint"), COMMAND_HINT),
        page_button(tr("Pause"), PAGE_PAUSE),
        command_button(tr("Menu"), COMMAND_MENU),
        page_button(tr("Help"), PAGE_HELP),
        late_button(view->had_hint ? tr("Odds") : NULL, COMMAND_ODDS),
        late_button(can_undo ? tr("Undo") : NULL, COMMAND_UNDO),
        late_button(is_done ? tr("Done") : NULL, COMMAND_DONE),
    };
    const char *advice = can_undo
                             ? tr("Not what you meant? Undo brings back the game that you gave up.")
                             : advice_on_controls(self, canvas, view);
    board_page_draw(canvas, &self->input, view, buttons, COUNT_OF(buttons), advice);
}

static void draw_after_play(GameScreen *self, Canvas *canvas, const BoardView *view)
{
    PushButton buttons[] = {
        command_button(tr("Again"), COMMAND_AGAIN),
        command_button(game_status(view->game) == MS_LOST ? tr("Undo") : NULL, COMMAND_UNDO),
        page_button(tr("Scores"), PAGE_SCORES),
        page_button(tr("Review"), PAGE_REVIEW),
        page_button(tr("More"), PAGE_MORE),
    };
    board_page_draw(canvas, &self->input, view, buttons, COUNT_OF(buttons), NULL);
}

static void draw(Screen *screen, Canvas *canvas)
{
    GameScreen *self = (GameScreen *)screen;
    const BoardView view = self->drawn = board_input_view(&self->input);
    const QuestionView question = {canvas, self->controller, &self->input.prompt,
                                   &self->input.choices};
    const bool asks_level = self->controller->base.dialogue.question == QUESTION_LEVEL;
    if (asks_level) /* a key may have come before the tick that reads it */
        game_controller_read_history(self->controller);
    begin_choices(self);

    if (view.game) {
        (view.takes_moves ? draw_in_play : draw_after_play)(self, canvas, &view);
        side_panel_draw(canvas, self->input.viewport.panel, &view,
                        board_input_selection(&self->input));
    } else if (self->controller->base.dialogue.question == QUESTION_START) {
        front_view_draw(question);
    } else {
        setup_view_draw(question, is_unfolded(self));
    }
}

static bool patch(Screen *screen, Key key, Canvas *canvas)
{
    GameScreen *self = (GameScreen *)screen;
    return board_page_move_cursor(canvas, &self->input, &self->drawn, key);
}

/* The first frame does not wait for a history. The second then follows at once. */
static Millis tick(Screen *screen)
{
    GameScreen *self = (GameScreen *)screen;
    const bool is_first = !self->was_drawn && paths_data_exists();
    self->was_drawn = true;
    if (!is_first)
        game_controller_read_history(self->controller);
    const Millis next = controller_tick(&self->controller->base);
    return is_first ? 0 : next;
}

Screen *game_screen_new(GameController *controller)
{
    static const ScreenClass class = {handle, draw, .tick = tick, .patch = patch};
    GameScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->controller = controller;
    self->input.controller = &controller->base;
    return &self->screen;
}
