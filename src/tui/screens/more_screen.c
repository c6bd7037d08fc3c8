/* What else can be done between games. It lists only what has something behind it. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "tui/widgets/list_view.h"
#include "tui/widgets/widgets.h"

/* The front page needs none of the first three. */
static const char *const words[] = {"menu",   "daily", "help", "undo",    "replay",
                                    "review", "share", "race", "coach",   "stats",
                                    "games",  "code",  "name", "settings"};

enum {
    AFTER_A_GAME = 3
};

typedef struct {
    Table table;
    const Term *terms[COUNT_OF(words)];
} WordTable;

typedef struct {
    Screen screen;
    WordTable words;
    ListView list;
} MoreScreen;

typedef enum {
    COLUMN_WORD,
    COLUMN_MEANING
} WordColumn;

static Field field(const Table *table, int row, int column)
{
    const Term *term = ((const WordTable *)table)->terms[row];
    return text_field(column == COLUMN_WORD ? compose(" %s", tr(term->word)).text
                                            : tr(term->meaning));
}

static Navigation handle(Screen *screen, const UiEvent *event)
{
    MoreScreen *self = (MoreScreen *)screen;
    if (event_is_leave(event))
        return CLOSE;
    /* The words can be typed too, at the prompt below. */
    const bool is_typing = event->kind == UI_PASTE ||
                           (event->kind == UI_KEY && event->key > ' ' && event->key < PRESS_ENTER);
    if (is_typing)
        return (Navigation){.kind = NAVIGATE_PASS};
    if (list_view_handle(&self->list, event))
        return (Navigation){NAVIGATE_RUN, .command = self->words.terms[self->list.chosen]->command};
    return STAY;
}

static void draw(Screen *screen, Canvas *canvas)
{
    MoreScreen *self = (MoreScreen *)screen;
    const PushButton back = back_button(false);
    ListView *list = &self->list;
    list_view_draw(list, canvas, draw_page(canvas, tr("More"), &back, 1), &self->words.table);
    for (int row = list->first; row < min_int(list->length, list->first + list->area.height);
         row++) {
        if (row != list->chosen) /* the words have the colour that they have on the front page */
            canvas_text(canvas, (Point){list->area.x, list->area.y + row - list->first}, ROLE_LINK,
                        field(&self->words.table, row, COLUMN_WORD).text.text);
    }
}

Screen *more_screen_new(const GameController *controller)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    static const Column columns[] = {{COLUMN_WORD, .width = 11, .is_left = true},
                                     {COLUMN_MEANING, .width = 54, .is_left = true}};
    MoreScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    Table *table = &self->words.table;
    *table = (Table){columns, COUNT_OF(columns), .field = field};
    for (int i = controller->live ? 0 : AFTER_A_GAME; i < COUNT_OF(words); i++) {
        const Term *term = vocabulary_find(vocabulary_of(QUESTION_START), words[i]);
        if (game_controller_offers(controller, term->command))
            self->words.terms[table->length++] = term;
    }
    self->list = (ListView){table->length, .chosen = 0};
    return &self->screen;
}
