/* Hides the board while the clock is stopped. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "tui/widgets/widgets.h"

typedef struct {
    Screen screen;
    const Settings *settings;
    Millis time;
} PauseScreen;

/* Typing goes on with the game too, and none of it is lost. A vi letter would act on a board that
 * the player has not seen yet, so it only goes on. */
static Navigation handle(Screen *screen, const UiEvent *event)
{
    const bool vi = ((const PauseScreen *)screen)->settings->keys == KEYS_VI;
    const Key key = event->kind == UI_KEY || event->kind == UI_PASTE ? event->key : 0;
    const bool is_text = key > ' ' && key <= '~';
    if (key == PRESS_ESCAPE || key == PRESS_ENTER || key == ' ' || (is_text && vi && key >= 'A'))
        return CLOSE;
    return is_text ? (Navigation){.kind = NAVIGATE_PASS} : STAY;
}

static void draw(Screen *screen, Canvas *canvas)
{
    const PauseScreen *self = (const PauseScreen *)screen;
    canvas_add_target(canvas, canvas->bounds, key_target(PRESS_ENTER));
    const PushButton button = {tr("Continue"), key_target(PRESS_ENTER), .stands_out = true};
    Rect line = rect_centred(draw_page(canvas, tr("Minesweeper"), &button, 1), COLUMN_WIDTH, 1);
    const SecondsText time = seconds_from_millis(self->time);
    line.y--;
    draw_centred(canvas, line, ROLE_STRONG, say("Paused at %s s", time.text).text);
    line.y += 2;
    draw_centred(canvas, line, ROLE_FAINT, tr("Click or press Enter to go on."));
}

Screen *pause_screen_new(const Settings *settings, Millis time)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    PauseScreen *self = allocate(1, sizeof *self);
    *self = (PauseScreen){{.class = &class}, settings, time};
    return &self->screen;
}
