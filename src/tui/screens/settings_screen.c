/* The settings. Each change applies and is saved at once. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "tui/board/painter.h"
#include "tui/term/theme_loader.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

enum {
    LABEL_WIDTH = 20,
    VALUE_WIDTH = 28,
    MEANING_LINES = 2
};

typedef struct {
    Screen screen;
    GameController *controller;
    ListView list;
    Messages warnings;
} SettingsScreen;

static void step_among(SettingsScreen *self, const Setting *setting, const char *const *choices,
                       int count, int way)
{
    if (count == 0)
        return;
    const int chosen =
        word_index(settings_get(&self->controller->settings, setting), choices, count);
    FileLog log = {0};
    game_controller_change_setting(self->controller, setting,
                                   choices[(chosen + way + 2 * count) % count], &log);
    self->warnings.count = 0;
    messages_add_log(&self->warnings, tr("Could not save the settings:"), &log);
}

static void step_theme(SettingsScreen *self, int way)
{
    const ThemeList themes = theme_list();
    const char *names[THEMES_MAX] = {0};
    for (int i = 0; i < themes.count; i++)
        names[i] = themes.names[i].text;
    step_among(self, setting_named("theme"), names, themes.count, way);
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    const bool is_opened = list_view_handle(&self->list, event) || event_is_key(event, ' ');
    const int way = event_sideways_step(event) + is_opened;
    const Setting *setting = setting_at(self->list.chosen);
    if (way == 0)
        return event_is_leave(event) ? CLOSE : STAY;
    if (setting == setting_named("name"))
        return OPEN(name_screen_new(&self->controller->base));
    if (setting == setting_named("theme"))
        step_theme(self, way);
    else
        step_among(self, setting, setting->choices, setting->choice_count, way);
    return STAY;
}

typedef struct {
    Table table;
    const Settings *settings;
} SettingTable;

typedef enum {
    COLUMN_LABEL,
    COLUMN_VALUE
} SettingColumn;

static Field field(const Table *table, int row, int column)
{
    if (column == COLUMN_LABEL)
        return text_field(compose(" %s", tr(setting_at(row)->label)).text);
    return text_field(settings_get(((const SettingTable *)table)->settings, setting_at(row)));
}

static void draw_settings(SettingsScreen *self, Canvas *canvas, Rect area)
{
    const Column columns[] = {
        {COLUMN_LABEL, .width = LABEL_WIDTH - 1, .is_left = true},
        {COLUMN_VALUE, .heading = N_("click, or Enter, to change"), .width = VALUE_WIDTH,
         .is_left = true},
    };
    const SettingTable table = {{columns, COUNT_OF(columns), setting_count(), .field = field},
                                &self->controller->settings};
    list_view_draw(&self->list, canvas, area, &table.table);
}

/* A few tiles in a row, in the middle of the area's first line. They show off a theme. */
static void draw_sample_tiles(Canvas *canvas, Rect area)
{
    static const MsTile tiles[] = {MS_TILE_COVERED, MS_TILE_COVERED, MS_TILE_FLAG,     MS_TILE_3,
                                   MS_TILE_2,       MS_TILE_1,       MS_TILE_BLANK,    MS_TILE_1,
                                   MS_TILE_2,       MS_TILE_4,       MS_TILE_QUESTION, MS_TILE_MINE,
                                   MS_TILE_COVERED};
    const int width = canvas_takes_pictures(canvas) ? 2 : 3;
    const int left = rect_centred(area, width * COUNT_OF(tiles), 1).x;
    for (int i = 0; i < COUNT_OF(tiles) && area.height > 0; i++)
        painter_for(canvas)(canvas, (Rect){left + i * width, area.y, width, 1},
                            (CellLook){tiles[i], i % 2, .uses_letters = true});
}

static void draw(Screen *screen, Canvas *canvas)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    const PushButton back = back_button(false);
    Rect body = draw_page(canvas, tr("Settings"), &back, 1);
    const int list_lines = min_int(setting_count() + 1, body.height - MEANING_LINES);
    draw_settings(self, canvas, (Rect){body.x, body.y, body.width, list_lines});

    body = rect_below(body, list_lines + 1);
    const Message meaning = {TONE_QUIET, compose("%s", tr(setting_at(self->list.chosen)->meaning))};
    const int said = self->warnings.count > 0 ? draw_messages(canvas, body, &self->warnings)
                                              : draw_message(canvas, body, &meaning);
    draw_sample_tiles(canvas, rect_below(body, max_int(said, MEANING_LINES) + 1));
}

Screen *settings_screen_new(GameController *controller)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    SettingsScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->controller = controller;
    self->list = (ListView){setting_count(), .chosen = 0};
    return &self->screen;
}
