/* The settings. Each change applies and is saved at once. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "system/console.h"
#include "text/width.h"
#include "tui/screens/start_view.h"
#include "tui/term/theme_loader.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/prompt.h"
#include "tui/widgets/widgets.h"

enum {
    LABEL_WIDTH = 20,
    VALUE_WIDTH = 28,
    MEANING_LINES = 2,
    EMBLEM_LINES = 5,
    MIN_LINES_FOR_EMBLEM = 20 /* with fewer, the list takes its room */
};

typedef struct {
    Screen screen;
    GameController *controller;
    ListView list;
    bool is_naming;
    Prompt name;
    Messages warnings;
} SettingsScreen;

static const char *value_of(const SettingsScreen *self, const Setting *setting)
{
    return settings_get(&self->controller->settings, setting);
}

static void change(SettingsScreen *self, const Setting *setting, const char *value)
{
    FileLog log = {0};
    game_controller_change_setting(self->controller, setting, value, &log);
    self->warnings.count = 0;
    messages_add_log(&self->warnings, tr("Could not save the settings:"), &log);
}

static void step_among(SettingsScreen *self, const Setting *setting, const char *const *choices,
                       int count, int way)
{
    const int chosen = word_index(value_of(self, setting), choices, count);
    if (count > 0)
        change(self, setting, choices[(chosen + way + 2 * count) % count]);
}

static void step_theme(SettingsScreen *self, int way)
{
    const ThemeList themes = theme_list();
    const char *names[THEMES_MAX] = {0};
    for (int i = 0; i < themes.count; i++)
        names[i] = themes.names[i].text;
    step_among(self, setting_named("theme"), names, themes.count, way);
}

static void step_choice(SettingsScreen *self, const Setting *setting, int way)
{
    if (setting == setting_named("theme"))
        step_theme(self, way);
    else
        step_among(self, setting, setting->choices, setting->choice_count, way);
}

/* Enter or a click anywhere keeps the name, and Esc drops it. */
static void edit_name(SettingsScreen *self, const UiEvent *event)
{
    const bool is_typed = event->kind == UI_KEY || event->kind == UI_PASTE;
    if (event->kind == UI_GESTURE || (is_typed && event->key == PRESS_ENTER)) {
        self->is_naming = false;
        if (name_from(self->name.text).text[0])
            change(self, setting_named("name"), self->name.text);
    } else if (event_is_key(event, PRESS_ESCAPE)) {
        self->is_naming = false;
    } else if (is_typed) {
        prompt_edit(&self->name, NULL, event->key);
    }
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    if (self->is_naming) {
        edit_name(self, event);
        return STAY;
    }
    const bool is_opened = list_view_handle(&self->list, event) || event_is_key(event, ' ');
    const int way = event_sideways_step(event) + is_opened;
    const Setting *setting = setting_at(self->list.chosen);
    if (way != 0 && setting == setting_named("name")) {
        self->is_naming = true;
        prompt_set(&self->name, "");
    } else if (way != 0) {
        step_choice(self, setting, way);
    }
    return event_is_leave(event) ? CLOSE : STAY;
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

    switch ((SettingColumn)column) {
    case COLUMN_LABEL: return text_field(compose(" %s", tr(setting_at(row)->label)).text);
    case COLUMN_VALUE:
        return text_field(settings_get(((const SettingTable *)table)->settings, setting_at(row)));
    }
    return (Field){0};
}

static void draw_settings(SettingsScreen *self, Canvas *canvas, Rect area)
{
    const Column columns[] = {
        {COLUMN_LABEL, .width = LABEL_WIDTH - 1, .is_left = true},
        {COLUMN_VALUE,
         .heading =
             self->is_naming ? N_("type, then press Enter") : N_("click, or Enter, to change"),
         .width = VALUE_WIDTH, .is_left = true},
    };
    const SettingTable table = {{columns, COUNT_OF(columns), setting_count(), field, NULL},
                                &self->controller->settings};
    list_view_draw(&self->list, canvas, area, &table.table);
    if (self->is_naming) {
        const Rect list = self->list.area;
        const Rect field = {list.x + 1 + LABEL_WIDTH, list.y, list.width - 1 - LABEL_WIDTH, 1};
        canvas_fill(canvas, field, ROLE_TEXT);
        prompt_draw_text(&self->name, canvas, field);
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    SettingsScreen *self = (SettingsScreen *)screen;
    const PushButton buttons[] = {
        {self->is_naming ? tr("Cancel") : tr("Back"), .target = key_target(PRESS_ESCAPE)},
        {self->is_naming ? tr("OK") : NULL, .target = key_target(PRESS_ENTER)}};
    Rect body = draw_page(canvas, tr("Settings"), buttons, COUNT_OF(buttons));
    const int kept = MEANING_LINES + (body.height >= MIN_LINES_FOR_EMBLEM ? EMBLEM_LINES : 0);
    const int list_lines = min_int(setting_count() + 1, body.height - kept);
    draw_settings(self, canvas, (Rect){body.x, body.y, body.width, list_lines});
    body = rect_below(body, list_lines + 1);
    if (self->warnings.count > 0)
        draw_messages(canvas, body, &self->warnings);
    else
        draw_centred(canvas, (Rect){body.x, body.y, body.width, 1}, ROLE_FAINT,
                     tr(setting_at(self->list.chosen)->meaning));
    body.height++; /* the line above the buttons is free in the middle */
    if (self->warnings.count == 0)
        draw_emblem(canvas, rect_below(body, MEANING_LINES));
}

Screen *settings_screen_new(GameController *controller)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    SettingsScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->controller = controller;
    self->list = list_view_new(setting_count(), 0);
    return &self->screen;
}
