/* How to play: the rules, the mouse, the keys and the words. */
#include "tui/screens/screens.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "text/describe.h"
#include "text/width.h"
#include "tui/board/keymap.h"
#include "tui/widgets/widgets.h"

enum {
    TERM_WIDTH = 16
};

typedef struct {
    Screen screen;
    const Settings *settings;
    int tab;
    int first_line;
    int visible_lines;
} HelpScreen;

/* Writes a long text, of which only the lines scrolled into the area are drawn. */
typedef struct {
    Canvas *canvas;
    const Settings *settings;
    Rect area;
    int first_line;
    int line;
} TextWriter;

static void put(TextWriter *writer, int indent, Role role, const char *text)
{
    const Point at = {writer->area.x + indent, writer->area.y + writer->line - writer->first_line};
    if (rect_contains(writer->area, at))
        canvas_text(writer->canvas, at, role, text);
}

static void write_indented(TextWriter *writer, int indent, Role role, const char *text)
{
    for (; *text; writer->line++)
        put(writer, indent, role, text_take_line(&text, writer->area.width - indent).text);
}

static void write_paragraph(TextWriter *writer, const char *text)
{
    writer->line += writer->line > 0;
    write_indented(writer, 0, ROLE_TEXT, text);
}

static void write_entry(TextWriter *writer, const char *term, const char *meaning)
{
    put(writer, 1, ROLE_LINK, term);
    write_indented(writer, TERM_WIDTH, ROLE_TEXT, meaning);
}

static void write_basics(TextWriter *writer)
{
    const Paragraphs rules = describe_rules();
    for (int i = 0; i < rules.count; i++)
        write_paragraph(writer, tr(rules.paragraphs[i]));
    writer->line++;
    write_entry(writer, tr("Left click"), tr("open a cell"));
    write_entry(writer, tr("Right click"), tr("mark a cell with F; again for ? or no mark"));
    write_entry(writer, tr("Arrows"), tr("choose a cell; then Space opens it, and f marks it"));
    write_entry(writer, "3, 4, click",
                tr("type a row, a column and click or mark; 3 4 c is enough"));
}

static void write_mouse(TextWriter *writer)
{
    write_entry(writer, tr("Left click"),
                tr("open the cell where you let go; let go off the board to cancel"));
    write_entry(writer, tr("Right click"), tr("mark a cell with F; again for ? or no mark"));
    write_entry(writer, tr("Middle click"),
                tr("open around a number; so do left and right together"));
    write_entry(writer, tr("Space"),
                tr("mark the cell under the pointer, or open around its number"));
    write_entry(writer, tr("Ctrl+left"), tr("mark a cell; so does Alt+left"));
    write_entry(writer, tr("Shift+left"), tr("open around a number"));
    write_entry(writer, tr("[Flag]"), tr("swap left and right on covered cells, for a trackpad"));
    write_entry(writer, tr("The face"), tr("deal the same kind of board again, at once"));
    write_entry(writer, tr("Wheel"),
                tr("scroll a large board, with Alt sideways; or click its edge"));
    write_paragraph(writer, tr("Some terminals keep Ctrl and Shift clicks for themselves."));
    write_paragraph(writer, tr("The keys + and - make the tiles larger or smaller."));
}

static void write_bindings(TextWriter *writer, unsigned conditions)
{
    for (int i = 0; keymap_binding(i); i++) {
        const Binding *binding = keymap_binding(i);
        const bool is_replaced =
            conditions != WHEN_REPLAY && keymap_find_own(binding->key, writer->settings);
        if (binding->keys && (binding->when & conditions) && !is_replaced)
            write_entry(writer, tr(binding->keys), tr(binding->meaning));
    }
}

static void write_keys(TextWriter *writer)
{
    write_paragraph(writer, tr("While the prompt is empty:"));
    for (int i = 0; i < OWN_KEY_COUNT; i++) {
        const char key = writer->settings->own_keys[i];
        if (key)
            write_entry(writer, key == ' ' ? tr("Space") : compose("%c", key).text,
                        tr(keymap_find_own((Key)key, writer->settings)->meaning));
    }
    write_bindings(writer, WHEN_ASKING | WHEN_EMPTY | WHEN_CURSOR | WHEN_POINTING | WHEN_DONE);
    write_paragraph(writer, tr("With --keys vi, letters act at once:"));
    write_bindings(writer, WHEN_VI | WHEN_VI_BOARD);
    write_paragraph(writer, tr("While typing, Tab finishes the word and Esc clears the line."));
}

static void write_terms(TextWriter *writer, const char *heading, Question question)
{
    const Vocabulary vocabulary = vocabulary_of(question);
    write_paragraph(writer, heading);
    for (int i = 0; i < vocabulary.count; i++) {
        if (vocabulary.terms[i].meaning)
            write_entry(writer, vocabulary.terms[i].word, tr(vocabulary.terms[i].meaning));
    }
}

static void write_words(TextWriter *writer)
{
    if (writer->settings->keys == KEYS_VI)
        write_paragraph(writer, tr("With vi keys, begin a typed word with a colon, as in :help."));
    write_terms(writer, tr("Words during a game"), QUESTION_OPERATION);
    write_terms(writer, tr("Words between games"), QUESTION_START);
}

static void write_symbols(TextWriter *writer)
{
    write_entry(writer, "* F ? X", tr("a covered cell, a flag, a question mark, a mine"));
    write_entry(writer, "[*]", tr("the cell cursor"));
    write_entry(writer, "!2", tr("a number with too many flags beside it"));
    write_entry(writer, "3BV", tr("the left clicks that would clear the board, without chords"));
    write_entry(writer, "3BV/s", tr("speed: the 3BV done in each second"));
    write_entry(writer, tr("Efficiency"), tr("the 3BV that you cleared, over your clicks"));
    write_entry(writer, "chord", tr("a click on a number, to open the cells around it"));
    write_paragraph(writer,
                    tr("A hint shows a safe cell in green. Its proof shows the numbers in yellow, "
                       "and certain mines in red. Without colour these are >*<, (2) and #*."));
    write_paragraph(writer,
                    tr("After a loss, the mine that you hit is red, those that you found are "
                       "green, a wrong flag is crossed out, and a tick shows a cell that was safe. "
                       "Without colour, the first is >X< and a wrong flag is !F."));
}

static void write_replays(TextWriter *writer)
{
    write_paragraph(
        writer,
        tr("Open a replay after a game, or from a row of the leaderboard or of the recent games. "
           "On its timeline, which can be clicked, ! is a mistake, ? another guess and ~ a "
           "stall."));
    writer->line++;
    write_bindings(writer, WHEN_REPLAY);
}

/* Help on replays opens on the last. */
static const struct {
    const char *label;
    void (*write)(TextWriter *writer);
} tabs[] = {
    {N_("Basics"), write_basics}, {N_("Mouse"), write_mouse},     {N_("Keys"), write_keys},
    {N_("Words"), write_words},   {N_("Symbols"), write_symbols}, {N_("Replays"), write_replays},
};

static Navigation handle(Screen *screen, const UiEvent *event)
{
    HelpScreen *self = (HelpScreen *)screen;
    if (event_is_leave(event) || event_is_key(event, PRESS_ENTER) || event_is_key(event, PRESS_F1))
        return CLOSE;
    const int tab = event_choose_tab(event, self->tab, COUNT_OF(tabs));
    const int step = event_vertical_step(event, self->visible_lines);
    self->first_line = tab == self->tab ? max_int(0, self->first_line + step) : 0;
    self->tab = tab;
    return STAY;
}

static void draw(Screen *screen, Canvas *canvas)
{
    HelpScreen *self = (HelpScreen *)screen;
    const PushButton back = back_button(true);
    Rect body = draw_page(canvas, tr("Help"), &back, 1);
    const char *labels[COUNT_OF(tabs)];
    for (int i = 0; i < COUNT_OF(tabs); i++)
        labels[i] = tabs[i].label;
    body = rect_below(body, draw_tabs(canvas, body, labels, COUNT_OF(tabs), self->tab) + 1);

    TextWriter measure = {canvas, self->settings, .area = {body.x, body.y, body.width, 0}};
    tabs[self->tab].write(&measure);
    self->visible_lines = body.height;
    self->first_line = clamp(self->first_line, 0, measure.line - body.height);
    tabs[self->tab].write(&(TextWriter){canvas, self->settings, body, self->first_line, 0});
    draw_scroll_marks(canvas, body, self->first_line, measure.line);
}

Screen *help_screen_new(const Settings *settings, Page page)
{
    static const ScreenClass class = {.handle = handle, .draw = draw};
    HelpScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->settings = settings;
    self->tab = page == PAGE_REPLAY_HELP ? COUNT_OF(tabs) - 1 : 0;
    return &self->screen;
}
