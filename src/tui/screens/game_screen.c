/* The first screen, which holds the whole dialogue: the start, set-up, play and the end. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "system/console.h"
#include "tui/board/board_page.h"
#include "tui/board/side_panel.h"
#include "tui/screens/setup_view.h"
#include "tui/screens/start_view.h"

typedef struct {
    Screen screen;
    GameController *controller;
    BoardInput input;
    bool was_drawn;
} GameScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    return navigation_after(board_input_handle(&((GameScreen *)screen)->input, event));
}

static PushButton obvious(PushButton button)
{
    button.stands_out = true;
    return button;
}

static PushButton switch_button(const GameScreen *self, const char *label, BoardSwitch which)
{
    return (PushButton){label, {TARGET_SWITCH, .value = (int)which}, self->input.switches[which]};
}

/* [Hint] and [Odds] stand far from where [Again] will be, so that a double click does no harm. */
static void draw_in_play(GameScreen *self, Canvas *canvas, const BoardView *view)
{
    const bool is_done = game_only_mines_left(view->game);
    const PushButton buttons[] = {
        command_button(tr("New"), COMMAND_NEW),
        switch_button(self, tr("Flag"), SWITCH_FLAG),
        page_button(tr("Pause"), PAGE_PAUSE),
        obvious(command_button(is_done ? tr("Done") : NULL, COMMAND_DONE)),
        command_button(is_done ? NULL : tr("Hint"), COMMAND_HINT),
        command_button(is_done ? NULL : tr("Odds"), COMMAND_ODDS),
        page_button(tr("Scores"), PAGE_SCORES),
        page_button(tr("Help"), PAGE_HELP),
        command_button(tr("Quit"), COMMAND_QUIT),
    };
    board_page_draw(canvas, &self->input, view, buttons, COUNT_OF(buttons));
}

static void draw_after_play(GameScreen *self, Canvas *canvas, const BoardView *view)
{
    const PushButton few[] = {
        obvious(command_button(tr("Again"), COMMAND_AGAIN)),
        switch_button(self, tr("More"), SWITCH_MORE),
        command_button(tr("New"), COMMAND_NEW),
        page_button(tr("Review"), PAGE_REVIEW),
        page_button(tr("Scores"), PAGE_SCORES),
        page_button(game_controller_offers_name(self->controller) ? tr("Name") : NULL, PAGE_NAME),
        page_button(tr("Share"), PAGE_SHARE),
        command_button(tr("Quit"), COMMAND_QUIT),
    };
    const PushButton more[] = {
        few[0],
        few[1],
        page_button(tr("Replay"), PAGE_REPLAY),
        command_button(tr("Race"), COMMAND_RACE),
        page_button(tr("Stats"), PAGE_STATS),
        page_button(tr("Coach"), PAGE_COACH),
        page_button(tr("Drill"), PAGE_DRILL),
        page_button(tr("Settings"), PAGE_SETTINGS),
        command_button(tr("Menu"), COMMAND_MENU),
        page_button(tr("Help"), PAGE_HELP),
    };
    const bool shows_more = self->input.switches[SWITCH_MORE];
    board_page_draw(canvas, &self->input, view, shows_more ? more : few,
                    shows_more ? COUNT_OF(more) : COUNT_OF(few));
}

static void draw_game(GameScreen *self, Canvas *canvas, const BoardView *view)
{
    if (view->takes_moves)
        draw_in_play(self, canvas, view);
    else
        draw_after_play(self, canvas, view);
    side_panel_draw(canvas, self->input.viewport.panel, view);
}

static void draw(Screen *screen, Canvas *canvas)
{
    GameScreen *self = (GameScreen *)screen;
    const BoardView view = board_input_view(&self->input);
    if (view.game)
        draw_game(self, canvas, &view);
    else if (self->controller->base.dialogue.question == QUESTION_START)
        start_view_draw(canvas, self->controller, &self->input.prompt);
    else
        setup_view_draw(canvas, self->controller, &self->input.prompt);
}

/* The first frame does not wait for the history. The second follows at once. */
static Millis tick(Screen *screen)
{
    GameScreen *self = (GameScreen *)screen;
    const bool is_first = !self->was_drawn;
    self->was_drawn = true;
    if (!is_first)
        game_controller_read_history(self->controller);
    const Millis next = controller_tick(&self->controller->base);
    return is_first ? 0 : next;
}

Screen *game_screen_new(GameController *controller)
{
    static const ScreenClass class = {handle, draw, NULL, tick};
    GameScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->controller = controller;
    self->input.controller = &controller->base;
    self->input.viewport.wants_panel = true;
    return &self->screen;
}
