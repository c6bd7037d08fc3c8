/* Practice: lessons, and the player's own mistakes. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "host/drill_controller.h"
#include "host/drill_plan.h"
#include "tui/board/board_page.h"
#include "tui/widgets/list_view.h"

/* The list of lessons and patterns, which opens on top of the drill */

typedef struct {
    Screen screen;
    DrillController *drill;
    ListView list;
} DrillListScreen;

static Navigation handle_list(Screen *screen, const UiEvent *event)
{
    DrillListScreen *self = (DrillListScreen *)screen;
    if (!list_view_handle(&self->list, event))
        return event_is_leave(event) ? CLOSE : STAY;
    controller_run(drill_controller_base(self->drill),
                   (Command){COMMAND_CHOOSE, .number = self->list.chosen + 1});
    return CLOSE;
}

static void draw_list(Screen *screen, Canvas *canvas)
{
    DrillListScreen *self = (DrillListScreen *)screen;
    const PushButton buttons[] = {back_button(false),
                                  {tr("Start"), .target = key_target(PRESS_ENTER)}};
    const Rect body = draw_page(canvas, tr("Lessons and patterns"), buttons, COUNT_OF(buttons));
    const DrillTable table = drill_table(drill_controller_practice(self->drill));
    list_view_draw(&self->list, canvas, body, &table.table);
}

static Screen *drill_list_screen_new(DrillController *drill)
{
    static const ScreenClass class = {.handle = handle_list, .draw = draw_list};
    DrillListScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->drill = drill;
    self->list = (ListView){drill_list_length(), .chosen = drill_controller_list_row(drill)};
    return &self->screen;
}

/* The drill */

typedef struct {
    Screen screen;
    DrillController *drill;
    BoardInput input;
} DrillScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    DrillScreen *self = (DrillScreen *)screen;
    if (event_is_key(event, PRESS_ESCAPE) && prompt_is_empty(&self->input.prompt))
        return CLOSE;
    const CommandResult result = board_input_handle(&self->input, event);
    if (result.kind == RESULT_PAGE && result.page == PAGE_DRILL)
        return OPEN(drill_list_screen_new(self->drill));
    return navigation_after(result);
}

static void draw(Screen *screen, Canvas *canvas)
{
    DrillScreen *self = (DrillScreen *)screen;
    const BoardView view = board_input_view(&self->input);
    const char *next = view.takes_moves ? tr("Skip") : tr("Next");
    PushButton buttons[] = {
        command_button(tr("Back"), COMMAND_QUIT),
        page_button(tr("List"), PAGE_DRILL),
        command_button(drill_controller_is_at_last_puzzle(self->drill) ? tr("Finish") : next,
                       COMMAND_NEXT),
        command_button(view.takes_moves ? tr("Hint") : NULL, COMMAND_HINT),
    };
    buttons[2].stands_out = !view.takes_moves;
    board_page_draw(canvas, &self->input, &view, buttons, COUNT_OF(buttons), NULL);
    if (!view.takes_moves) /* a click on the solved board goes on too */
        canvas_add_target(canvas, geometry_area(&self->input.viewport.geometry), buttons[2].target);
}

static Millis tick(Screen *screen)
{
    return controller_tick(((DrillScreen *)screen)->input.controller);
}

static void release(Screen *screen)
{
    drill_controller_free(((DrillScreen *)screen)->drill);
}

Screen *drill_screen_new(const Settings *settings, Pattern pattern)
{
    static const ScreenClass class = {handle, draw, .release = release, .tick = tick};
    DrillScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->drill = drill_controller_new(settings, pattern);
    self->input.controller = drill_controller_base(self->drill);
    self->input.viewport.extra_footer = 2;
    return &self->screen;
}
