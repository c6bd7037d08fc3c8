#include "tui/term/terminal.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "tui/term/palette.h"
#include "tui/term/picture_probe.h"
#include "tui/term/tty_modes.h"

#define NCURSES_NOMACROS
#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

enum {
    PALETTE_SIZE = 256,
    DIRECT_COLOURS = 1 << 24,
    MAX_PAIRS = 255,
    MAX_SIDE = 2000 /* a window's size is whatever another program last claimed */
};

typedef struct {
    Colour foreground;
    Colour background;
} Pair;

/* What the terminfo database has under a name. */
typedef enum {
    ENTRY_MISSING,
    ENTRY_WITHOUT_SCREEN,
    ENTRY_WITH_SCREEN
} Entry;

struct Terminal {
    SCREEN *screen;
    int colours;
    Point size;
    ScreenCell *shown; /* what ncurses was last given; zeroed by a reset */
    Buffer codes;      /* our own, not yet sent */
    bool has_modes_on;
    bool is_in_frame;
    Pair pairs[MAX_PAIRS];
    int pair_count;
    bool wants_pictures;
    PictureProbe probe;
    PictureLayer *pictures;
};

/* "" if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* Asked beforehand, since newterm leaks when it fails. */
static Entry look_up(const char *name)
{
    int found = 0; /* 1 also for a printing terminal, which setupterm refuses */
    const bool has_screen = setupterm(name, STDOUT_FILENO, &found) == OK && *capability("cup");
    del_curterm(cur_term);
    if (has_screen)
        return ENTRY_WITH_SCREEN;
    return found == 1 ? ENTRY_WITHOUT_SCREEN : ENTRY_MISSING;
}

static Point window_size(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return (Point){80, 24};
    return (Point){min_int(window.ws_col, MAX_SIDE), min_int(window.ws_row, MAX_SIDE)};
}

/* Left to itself, ncurses trusts a stale export or an absurd window, and with use_env(FALSE) it
 * fails on terminals such as the Linux console, whose entry gives no size. */
static void export_size(const char *variable, int size)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", size);
    setenv(variable, digits, true);
}

static SCREEN *start_curses(const char *name)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !name || !*name ||
        strcmp(name, "dumb") == 0)
        return NULL;
    const Entry entry = look_up(name);
    if (entry == ENTRY_WITHOUT_SCREEN)
        return NULL;
    tty_modes_remember();
    const Point size = window_size();
    export_size("LINES", size.y);
    export_size("COLUMNS", size.x);
    /* A terminal too new for this machine's database will be much like an xterm. */
    return newterm(entry == ENTRY_MISSING ? "xterm-256color" : name, stdout, stdin);
}

static int start_colours(void)
{
    if (!has_colors() || start_color() == ERR)
        return 0;
    use_default_colors();
    if (COLORS == DIRECT_COLOURS)
        return PALETTE_SIZE;
    return COLORS > PALETTE_SIZE ? 8 : COLORS;
}

/* Until it has once left the screen and come back, ncurses flushes at every move of the cursor,
 * which is slow. With colours started, coming back would also reset the player's palette. */
static void start_buffering(void)
{
    endwin();
    doupdate();
}

Terminal *terminal_open(bool with_colour)
{
    const Quirks quirks = quirks_from_environment();
    SCREEN *screen = start_curses(quirks.terminfo ? quirks.terminfo : getenv("TERM"));
    if (!screen)
        return NULL;
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->screen = screen;
    terminal->probe.quirks = quirks;
    terminal->pictures = picture_layer_new();
    start_buffering();
    terminal->colours = with_colour ? start_colours() : 0;
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE); /* to insert a character would shift the pictures beside it */
    terminal_reset(terminal);
    return terminal;
}

/* Each write wakes the terminal, so our codes wait for the beginning or the end of a frame. */
static void send_codes(Terminal *terminal)
{
    tty_send(buffer_text(&terminal->codes));
    buffer_release(&terminal->codes);
}

/* Has the next frame painted in full, on an empty screen. */
static void start_afresh(Terminal *terminal)
{
    picture_layer_clear(terminal->pictures, &terminal->codes);
    clearok(curscr, TRUE);
}

static void erase_any_pictures(Terminal *terminal)
{
    if (!picture_layer_can_show(terminal->pictures, (Placements){0}))
        start_afresh(terminal);
}

static void leave(Terminal *terminal)
{
    picture_probe_finish(&terminal->probe);
    erase_any_pictures(terminal);
    send_codes(terminal);
    /* Without an alternate screen, the board would stay in view while its clock stands. */
    werase(stdscr);
    wrefresh(stdscr);
    tty_modes_off();
    terminal->has_modes_on = false;
    endwin();
}

void terminal_close(Terminal *terminal)
{
    if (!isendwin())
        leave(terminal);
    delscreen(terminal->screen);
    picture_layer_free(terminal->pictures);
    free(terminal->shown);
    free(terminal);
}

int terminal_colours(const Terminal *terminal)
{
    return terminal->colours;
}

Point terminal_size(const Terminal *terminal)
{
    return terminal->size;
}

void terminal_teach_keys(const Terminal *terminal, Decoder *decoder)
{
    static const struct {
        const char *name;
        Key key;
    } keys[] = {
        {"kcuu1", PRESS_UP},      {"kcud1", PRESS_DOWN},    {"kcub1", PRESS_LEFT},
        {"kcuf1", PRESS_RIGHT},   {"khome", PRESS_HOME},    {"kend", PRESS_END},
        {"kpp", PRESS_PAGE_UP},   {"knp", PRESS_PAGE_DOWN}, {"kdch1", PRESS_DELETE},
        {"kcbt", PRESS_BACK_TAB}, {"kf1", PRESS_F1},        {"kf2", PRESS_F2},
    };
    set_term(terminal->screen);
    for (int i = 0; i < COUNT_OF(keys); i++)
        decoder_learn(decoder, capability(keys[i].name), keys[i].key);
    if (terminal->probe.quirks.has_slash_as_f2)
        decoder_learn(decoder, "\033OQ", '/');
}

/* A direct-colour terminal has only the first few colours of the palette. It takes any higher
 * number as red, green and blue. */
static int colour_number(Colour colour)
{
    if (COLORS != DIRECT_COLOURS)
        return colour;
    const int in_palette = max_int(8, tigetnum("CO"));
    return colour < in_palette ? colour : max_int(in_palette, palette_rgb(colour));
}

static short pair_for(Terminal *terminal, Style style)
{
    if (terminal->colours == 0 ||
        (style.foreground == COLOUR_DEFAULT && style.background == COLOUR_DEFAULT))
        return 0;
    for (int i = 0; i < terminal->pair_count; i++) {
        if (terminal->pairs[i].foreground == style.foreground &&
            terminal->pairs[i].background == style.background)
            return (short)(i + 1);
    }
    if (terminal->pair_count >= min_int(MAX_PAIRS, COLOR_PAIRS - 1))
        return 0;
    terminal->pairs[terminal->pair_count++] = (Pair){style.foreground, style.background};
    const int foreground = colour_number(style.foreground);
    const int background = colour_number(style.background);
#if NCURSES_VERSION_PATCH >= 20170401
    init_extended_pair(terminal->pair_count, foreground, background);
#else /* as on macOS; such an ncurses has no direct colours, so a short is enough */
    init_pair((short)terminal->pair_count, (short)foreground, (short)background);
#endif
    return (short)terminal->pair_count;
}

static attr_t attributes_for(Style style)
{
    return (style.effects & STYLE_BOLD ? A_BOLD : 0) | (style.effects & STYLE_DIM ? A_DIM : 0) |
           (style.effects & STYLE_REVERSE ? A_REVERSE : 0) |
           (style.effects & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static void paint(Terminal *terminal, Point at, ScreenCell screen_cell, int count)
{
    if (screen_cell.rune == 0)
        return;
    wchar_t runes[MAX_COMBINING + 2] = {(wchar_t)screen_cell.rune};
    for (int i = 0; i < MAX_COMBINING; i++)
        runes[i + 1] = (wchar_t)screen_cell.combining[i];
    cchar_t character;
    setcchar(&character, runes, attributes_for(screen_cell.style),
             pair_for(terminal, screen_cell.style), NULL);
    if (count > 1) /* so it is narrow: a wide character is followed by its right half */
        mvwhline_set(stdscr, at.y, at.x, &character, count);
    else
        mvwadd_wch(stdscr, at.y, at.x, &character);
}

/* The terminal then shows the whole frame at once, though it comes in several writes. */
static void begin_frame(Terminal *terminal)
{
    if (terminal->is_in_frame)
        return;
    buffer_add(&terminal->codes, FRAME_BEGINS);
    send_codes(terminal);
    terminal->is_in_frame = true;
}

static bool has_caret(const Canvas *canvas)
{
    return rect_contains(canvas->bounds, canvas->caret);
}

/* A hidden cursor stays where the text ended, which may be on a picture. So it is shown again only
 * after it has moved. */
static void refresh_text(const Canvas *canvas)
{
    const Point caret = has_caret(canvas) ? canvas->caret : (Point){0, 0};
    if (!has_caret(canvas))
        curs_set(0);
    leaveok(stdscr, !has_caret(canvas) && *capability("civis"));
    wmove(stdscr, caret.y, caret.x);
    wrefresh(stdscr);
    curs_set(has_caret(canvas));
}

static bool are_alike(const ScreenCell *a, const ScreenCell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* ncurses saves bytes by scrolling lines that have moved, and by writing again what lies between
 * two changes. Either would spoil a picture. So it is given one changed line at a time, and never
 * changes on both sides of a picture. */
static void show_line(Terminal *terminal, const Canvas *canvas, const ScreenCell *line, int y)
{
    const bool keeps_pictures = !is_cleared(curscr) && canvas_pictures(canvas).count > 0;
    const int width = terminal->size.x;
    ScreenCell *shown = &terminal->shown[y * width];
    bool has_changes = false;
    for (int x = 0; x < width;) {
        int count = 0;
        while (x + count < width && !are_alike(&shown[x + count], &line[x]) &&
               are_alike(&line[x + count], &line[x]))
            shown[x + count++] = line[x];
        if (count > 0) {
            begin_frame(terminal);
            paint(terminal, (Point){x, y}, line[x], count);
            has_changes = true;
        }
        const bool is_old_picture = count == 0 && line[x].rune == UNDER_PICTURE;
        x += max_int(count, 1);
        if (has_changes && keeps_pictures && (is_old_picture || x == width)) {
            refresh_text(canvas);
            has_changes = false;
        }
    }
}

static void show_text(Terminal *terminal, const Canvas *canvas)
{
    for (int y = 0; y < terminal->size.y; y++) {
        const ScreenCell *line = canvas_changed_line(canvas, y);
        const size_t size = (size_t)terminal->size.x * sizeof *line;
        if (line && memcmp(&terminal->shown[y * terminal->size.x], line, size) != 0)
            show_line(terminal, canvas, line, y);
    }
    refresh_text(canvas);
}

static void turn_modes_on(Terminal *terminal)
{
    char reset_codes[128];
    snprintf(reset_codes, sizeof reset_codes, "%s\033[m%s%s%s",
             terminal->probe.support.protocol == PROTOCOL_KITTY ? KITTY_DELETE_ALL : "",
             capability("cnorm"), capability("rmkx"), capability("rmcup"));
    /* keypad() would also build tables for keys that we decode. */
    buffer_add(&terminal->codes, capability("smkx"));
    tty_modes_on(&terminal->codes, reset_codes);
    terminal->has_modes_on = true;
}

void terminal_take_reply(Terminal *terminal, const char *reply)
{
    if (!picture_probe_take_reply(&terminal->probe, reply))
        return;
    erase_any_pictures(terminal);
    turn_modes_on(terminal); /* a crash now has other pictures to erase */
}

void terminal_prepare_canvas(Terminal *terminal, Canvas *canvas, bool wants_pictures)
{
    const Size character = wants_pictures ? terminal->probe.support.character : (Size){0, 0};
    terminal->wants_pictures = wants_pictures;
    canvas_begin(canvas, terminal->size.x, terminal->size.y);
    canvas->character_pixels = (Point){character.width, character.height};
    canvas->lacks_right_button = terminal->probe.quirks.keeps_right_button;
}

static void show_pictures(Terminal *terminal, const Canvas *canvas)
{
    Buffer pictures = {0};
    picture_layer_show(terminal->pictures, canvas_pictures(canvas), terminal->probe.support,
                       &pictures);
    if (pictures.length > 0) {
        begin_frame(terminal);
        /* A visible cursor that crosses a picture leaves a hole in it, in xterm. */
        buffer_add(&terminal->codes, capability("civis"));
        buffer_add(&terminal->codes, pictures.bytes);
        buffer_add(&terminal->codes, has_caret(canvas) ? capability("cnorm") : "");
    }
    buffer_release(&pictures);
}

void terminal_show(Terminal *terminal, const Canvas *canvas)
{
    /* First, so that no frame shows before the mouse works. */
    if (!terminal->has_modes_on)
        turn_modes_on(terminal);
    const bool has_asked =
        terminal->wants_pictures && picture_probe_ask(&terminal->probe, &terminal->codes);
    if (has_asked || !picture_layer_can_show(terminal->pictures, canvas_pictures(canvas)))
        start_afresh(terminal);
    if (is_cleared(curscr))
        begin_frame(terminal);
    show_text(terminal, canvas);
    show_pictures(terminal, canvas);
    if (terminal->is_in_frame)
        buffer_add(&terminal->codes, FRAME_ENDS);
    send_codes(terminal);
    terminal->is_in_frame = false;
}

void terminal_reset(Terminal *terminal)
{
    terminal->size = window_size();
    terminal->pair_count = 0;
    free(terminal->shown);
    terminal->shown =
        allocate((size_t)terminal->size.x * (size_t)terminal->size.y, sizeof(ScreenCell));
    resize_term(terminal->size.y, terminal->size.x);
    start_afresh(terminal);
    picture_probe_expire(&terminal->probe);
    /* After a stop that we could not catch, the shell will have changed the modes. */
    if (terminal->has_modes_on)
        turn_modes_on(terminal);
}

bool terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    console_suspend();
    /* `kill %1` continues us in the background, where taking the terminal would stop us again. */
    if (console_was_signalled())
        return false;
    wrefresh(stdscr); /* coming back, ncurses takes up its own idea of the size */
    terminal_reset(terminal);
    return true;
}
