#include "formats/foreign.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "base/words.h"
#include "coach/measures.h"
#include "formats/boards/mine_list.h"
#include "formats/io/calendar.h"
#include "formats/io/foreign_name.h"
#include "formats/io/grid_text.h"
#include "formats/recordings/exporter.h"
#include "formats/recordings/importer.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SPACES " \t"

enum {
    NOT_GIVEN = -1
};

static const GridSyntax syntax = {
    .heading = "Board:", .numbers = 2, .symbols = "*0", .legend = "* 0"};

static const char *const action_names[] = {
    [MOUSE_MOVE] = "mv",
    [MOUSE_LEFT_DOWN] = "lc",
    [MOUSE_LEFT_UP] = "lr",
    [MOUSE_RIGHT_DOWN] = "rc",
    [MOUSE_RIGHT_UP] = "rr",
    [MOUSE_MIDDLE_DOWN] = "mc",
    [MOUSE_MIDDLE_UP] = "mr",
    [MOUSE_INITIAL_FLAG] = "pf",
    [MOUSE_BOTH_DOWN] = "cc",
    [MOUSE_LEFT_TOGGLE] = "l",
    [MOUSE_RIGHT_TOGGLE] = "r",
    [MOUSE_MIDDLE_TOGGLE] = "m",
    [MOUSE_SHIFT_LEFT_DOWN] = "sc",
    [MOUSE_SWITCH_QUESTIONS] = "mt",
};

typedef struct {
    Grid grid;
    int mines;
    int mines_line;
    MouseSettings settings;
    Name player;
    Date date;
} Header;

static const char *const mode_labels[GAME_MODE_LAST_PLAYABLE + 1] = {
    [GAME_MODE_STANDARD] = "Classic",  [GAME_MODE_KNOWN_BOARD] = "UPK",
    [GAME_MODE_HELPED] = "Cheat",      [GAME_MODE_DENSITY] = "Density",
    [GAME_MODE_NO_GUESS] = "No-guess",
};

/* Reading */

/* What follows "KEY:" in the line; NULL if it has another key. */
static const char *value_of(const char *line, const char *key)
{
    if (strncasecmp(line, key, strlen(key)) != 0)
        return NULL;
    line += strlen(key);
    line += strspn(line, SPACES);
    return *line == ':' ? line + 1 + strspn(line + 1, SPACES) : NULL;
}

bool rawvf_matches_line(const char *line)
{
    const char *width = value_of(line, "Width");
    int cols = 0;
    return value_of(line, "RawVF_Version") || (width && word_to_int(width, &cols));
}

static bool has_value(TextLine line, const char *key, const char *word)
{
    const char *value = value_of(line.text, key);
    return value && strcasecmp(value, word) == 0;
}

/* Does nothing for a line with another key, or with no value. */
static bool parse_number(TextLine line, const char *key, int lowest, int *number, Problem *problem)
{
    const char *value = value_of(line.text, key);
    return !value || !*value || (word_to_int(value, number) && *number >= lowest) ||
           refuse(problem, line.number,
                  phrase("%s must be a whole number from %d up, not \"%s\"", key, lowest, value));
}

static bool parse_header_line(TextLine line, Header *header, Problem *problem)
{
    const char *player = value_of(line.text, "Player");
    const char *timestamp = value_of(line.text, "Timestamp");
    if (player) {
        const char *as_written = value_of(line.raw, "Player");
        header->player = foreign_name(as_written ? as_written : player);
    }
    if (timestamp)
        header->date = calendar_from_text(timestamp);
    if (value_of(line.text, "Mines"))
        header->mines_line = line.number;
    header->settings.question_marks |=
        has_value(line, "Marks", "On") || has_value(line, "QuestionMarks", "On");
    header->settings.left_chords |= has_value(line, "SuperClick", "On");
    for (int mode = 0; mode < COUNT_OF(mode_labels); mode++) {
        if (mode_labels[mode] && has_value(line, "Mode", mode_labels[mode]))
            header->settings.mode = (GameMode)mode;
    }
    if (has_value(line, "Level", "Marathon"))
        return refuse(problem, line.number, phrase("a Marathon game cannot be replayed here"));
    return parse_number(line, "Width", 1, &header->grid.cols, problem) &&
           parse_number(line, "Height", 1, &header->grid.rows, problem) &&
           parse_number(line, "Mines", 0, &header->mines, problem) &&
           parse_number(line, "SquareSize", 1, &header->settings.cell_pixels, problem);
}

static bool read_header(TextReader *reader, Header *header, Problem *problem)
{
    *header = (Header){.mines = NOT_GIVEN, .settings.cell_pixels = USUAL_CELL_PIXELS};
    TextLine line;
    while (text_reader_next(reader, &line)) {
        if (!parse_header_line(line, header, problem))
            return false;
        if (!has_value(line, "Board", ""))
            continue;
        if (header->grid.rows == 0 || header->grid.cols == 0)
            return refuse(problem, line.number,
                          phrase("the board needs a Width and a Height above it"));
        return grid_check_size(header->grid, FILE_MAX_SIDE, line.number, problem);
    }
    return text_reader_refuse_end(reader, problem,
                                  phrase("the file is cut short: it has no line \"Board:\""));
}

static bool read_board(TextReader *reader, const Header *header, Layout *layout, Problem *problem)
{
    const Grid grid = header->grid;
    for (int row = 0; row < grid.rows; row++) {
        char symbols[FILE_MAX_SIDE];
        if (!grid_text_read_row(reader, &syntax, grid, row, symbols, problem))
            return false;
        for (int col = 0; col < grid.cols; col++)
            layout_set_mine(layout, grid_cell(grid, row, col), symbols[col] == '*');
    }
    if (!grid_text_check_end(reader, &syntax, grid, problem))
        return false;
    if (header->mines != NOT_GIVEN && header->mines != layout_mines(layout))
        return refuse_mine_count(problem, header->mines_line, header->mines, layout_mines(layout));
    return true;
}

/* Reads a signed decimal number as thousandths. `points` lists the allowed decimal points. */
static bool take_decimal(const char **text, const char *points, int64_t *thousandths)
{
    const bool negative = **text == '-';
    const char *start = *text + negative;
    const size_t whole = strspn(start, DIGITS);
    const bool has_point = start[whole] && strchr(points, start[whole]);
    const char *fraction = start + whole + has_point;
    const size_t decimals = strspn(fraction, DIGITS);
    *text = fraction + decimals;
    SecondsText plain = {0};
    if (whole + strlen(".000") >= sizeof plain.text)
        return false;
    memcpy(plain.text, start, whole);
    plain.text[whole] = '.';
    memcpy(plain.text + whole + 1, fraction, (size_t)min_int((int)decimals, 3));
    if (!seconds_parse(plain.text, thousandths))
        return false;
    *thousandths *= negative ? -1 : 1;
    return true;
}

static bool take_pixel(const char **text, int64_t *pixel)
{
    int64_t thousandths = 0;
    *text += strspn(*text, SPACES ",");
    const bool taken = take_decimal(text, ".", &thousandths);
    *pixel = thousandths < 0 ? -1 : thousandths / 1000;
    return taken;
}

/* Programs disagree on whether rows and columns count from 0 or 1, so only the pixels are used. */
static bool parse_time_and_place(const char *text, MouseEvent *event)
{
    if (!take_decimal(&text, ".,", &event->time) || strspn(text, SPACES) == 0)
        return false;
    if (event->action == MOUSE_SWITCH_QUESTIONS)
        return true;
    text += strcspn(text, "(");
    return *text++ == '(' && take_pixel(&text, &event->x) && take_pixel(&text, &event->y) &&
           text[strspn(text, SPACES)] == ')';
}

/* False for a line about something other than the mouse. */
static bool parse_action(const char *text, MouseAction *action)
{
    const Words words = words_split(text + strcspn(text, SPACES));
    const int index =
        word_index(words.at[0], action_names + MOUSE_MOVE, COUNT_OF(action_names) - MOUSE_MOVE);
    *action = (MouseAction)(MOUSE_MOVE + index);
    return index >= 0;
}

/* The line "Events:" is skipped like any other, since FreeSweeper leaves it out. */
static bool read_events(TextReader *reader, Importer *importer, Problem *problem)
{
    TextLine line;
    while (text_reader_next(reader, &line)) {
        MouseEvent event = {0};
        if (!parse_action(line.text, &event.action))
            continue;
        if (parse_time_and_place(line.text, &event)) {
            importer_feed(importer, event);
            continue;
        }
        /* A bad line is an error, unless it is the last: then the file was only cut short. */
        const Problem damage = {line.number, phrase("expected a line %s, but found \"%s\"",
                                                    "TIME EVENT (X Y)", line.text)};
        if (text_reader_next(reader, &line))
            return refuse(problem, damage.line, damage.cause);
    }
    return !text_reader_failed(reader, problem);
}

Record *rawvf_read(Document *document, Problem *problem)
{
    TextReader *reader = document_text(document);
    Header header;
    if (!read_header(reader, &header, problem))
        return NULL;
    Layout *layout = abort_if_null(layout_new(header.grid));
    if (!read_board(reader, &header, layout, problem)) {
        layout_free(layout);
        return NULL;
    }
    Importer *importer = importer_new(layout, header.settings);
    Record *record = read_events(reader, importer, problem)
                         ? importer_record(importer, header.player, header.date)
                         : NULL;
    importer_free(importer);
    return record;
}

/* Writing */

static bool uses_question_marks(const Record *record)
{
    for (int i = 0; i < record_length(record); i++) {
        const Event event = record_event(record, i);
        if (event.kind == EVENT_MOVE && event.move.kind == MOVE_QUESTION)
            return true;
    }
    return false;
}

static const char *level_label(Level level)
{
    switch (level) {
    case LEVEL_BEGINNER: return "Beginner";
    case LEVEL_INTERMEDIATE: return "Intermediate";
    case LEVEL_EXPERT: return "Expert";
    default: return "Custom";
    }
}

static const char *mode_label(GameMode mode)
{
    return mode_labels[mode] ? mode_labels[mode] : "Other";
}

static void write_header(const Record *record, bool question_marks, Buffer *out)
{
    const GameSetup *setup = record_setup(record);
    const Measures measures = measures_of(record);
    buffer_add(out, "RawVF_Version: Rev6.1\nProgram: minesweeper\n");
    if (setup->player.text[0])
        buffer_format(out, "Player: %s\n", setup->player.text);
    if (setup->date.text[0])
        buffer_format(out, "Timestamp: %s\n", setup->date.text);
    buffer_format(out, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\n",
                  level_label(setup->rules.level), setup->rules.grid.cols, setup->rules.grid.rows,
                  setup->rules.mines);
    buffer_format(out, "Marks: %s\nTime: %s\nBBBV: %d\nMode: %s\n", question_marks ? "On" : "Off",
                  seconds_from_millis(measures.time).text, measures.bbbv,
                  mode_label(exporter_mode(record)));
}

static void write_board(const Layout *layout, Buffer *out)
{
    const Grid grid = layout_grid(layout);
    buffer_add(out, "Board:\n");
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        buffer_add_char(out, layout_is_mine(layout, cell) ? '*' : '0');
        if (grid_col(grid, cell) == grid.cols - 1)
            buffer_add_char(out, '\n');
    }
}

static void write_event(MouseEvent event, Buffer *out)
{
    const int x = (int)event.x;
    const int y = (int)event.y;
    buffer_format(out, "%s %s %d %d (%d %d)\n", seconds_from_millis(event.time).text,
                  action_names[event.action], x / USUAL_CELL_PIXELS + 1, y / USUAL_CELL_PIXELS + 1,
                  x, y);
}

void rawvf_write(const Record *record, Buffer *out)
{
    const bool question_marks = uses_question_marks(record);
    write_header(record, question_marks, out);
    write_board(record_layout(record), out);
    buffer_add(out, "Events:\n");
    MouseScript script = exporter_script(record, question_marks);
    for (int i = 0; i < script.length; i++)
        write_event(script.events[i], out);
    mouse_script_release(&script);
}
