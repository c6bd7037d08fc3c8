/* Takes the name for the leaderboard, which also applies to the game just won. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "tui/widgets/prompt.h"
#include "tui/widgets/widgets.h"

enum {
    FIELD_WIDTH = 32,
    FORM_LINES = 4
};

typedef struct {
    Screen screen;
    Controller *controller;
    Prompt name;
} NameScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    NameScreen *self = (NameScreen *)screen;
    if (event_is_key(event, PRESS_ESCAPE))
        return CLOSE;
    if (event->kind != UI_KEY && event->kind != UI_PASTE)
        return STAY;
    if (event->key != PRESS_ENTER) {
        prompt_edit(&self->name, NULL, event->key);
        return STAY;
    }
    controller_run(self->controller, (Command){COMMAND_NAME, .text = self->name.text});
    return CLOSE;
}

static void draw(Screen *screen, Canvas *canvas)
{
    const NameScreen *self = (const NameScreen *)screen;
    const PushButton buttons[] = {{tr("OK"), key_target(PRESS_ENTER), .stands_out = true},
                                  {tr("Cancel"), .target = key_target(PRESS_ESCAPE)}};
    const Rect form = rect_centred(draw_page(canvas, tr("Name"), buttons, COUNT_OF(buttons)),
                                   FIELD_WIDTH, FORM_LINES);
    canvas_text(canvas, (Point){form.x, form.y}, ROLE_STRONG, tr("Your name on the leaderboard"));
    const Point field = {form.x, form.y + 2};
    prompt_draw_text(&self->name, canvas, field, form.x + form.width);
    if (prompt_is_empty(&self->name))
        canvas_text(canvas, field, ROLE_FAINT, self->controller->settings->player.text);
    for (int x = 0; x < form.width; x++)
        canvas_glyph(canvas, (Point){field.x + x, field.y + 1}, ROLE_FRAME, GLYPH_ACROSS);
}

Screen *name_screen_new(Controller *controller)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    NameScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->controller = controller;
    return &self->screen;
}
