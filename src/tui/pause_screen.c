#include "tui/pause_screen.h"

#include "base/memory.h"
#include "host/console.h"
#include "tui/widgets.h"

typedef struct {
    Screen screen;
    const Host *host;
} PauseScreen;

/* Typing goes on with the game too, and none of it is lost. */
static Next handle(Screen *screen, const UiEvent *event)
{
    const bool vi = host_settings(((const PauseScreen *)screen)->host)->keys == KEYS_VI;
    if (event_is_key(event, PRESS_ESCAPE) || event_is_key(event, PRESS_ENTER) ||
        event_is_key(event, ' ') || (vi && event_is_key(event, 'p')))
        return CLOSE;
    const bool is_typed = event->kind == UI_KEY || event->kind == UI_PASTE;
    return is_typed && event->key > ' ' && event->key <= '~' ? (Next){NEXT_PASS, NULL} : STAY;
}

static Millis draw(Screen *screen, Canvas *canvas)
{
    const PauseScreen *self = (const PauseScreen *)screen;
    canvas_add_spot(canvas, canvas_bounds(canvas), key_spot(PRESS_ENTER));
    const PushButton button = {tr("Continue"), key_spot(PRESS_ENTER)};
    Rect line = rect_centred(draw_page(canvas, tr("Minesweeper"), &button, 1), PAGE_WIDTH, 1);
    const Seconds time = seconds_from_millis(match_time(host_match(self->host)));
    line.y--;
    draw_centred(canvas, line, ROLE_STRONG, say("Paused at %s s", time.text).text);
    line.y += 2;
    draw_centred(canvas, line, ROLE_FAINT, tr("Click or press Enter to go on."));
    return WAIT_FOREVER;
}

Screen *pause_screen_new(Host *host)
{
    static const ScreenClass class = {handle, draw, NULL};
    PauseScreen *self = allocate(1, sizeof *self);
    *self = (PauseScreen){{&class}, host};
    return &self->screen;
}
