#include "formats/format.h"

#include "base/memory.h"
#include "formats/boards/layout_text.h"
#include "formats/foreign.h"
#include "formats/own/record_text.h"

#include <string.h>
#include <strings.h>

static bool msr_matches_line(const char *line)
{
    return stored_version(line, RECORD_SIGNATURE) > 0;
}

static void msr_write(const Record *record, Buffer *out)
{
    record_text_write(record, (RecordProgress){0}, out);
}

static Record *refuse_unsupported(TextReader *reader, Problem *problem)
{
    (void)reader;
    refuse(problem, 0, phrase("recordings in .mvr and .evfs cannot be read"));
    return NULL;
}

/* Detection tries them in this order, so those with the most reliable tests come first. */
static const Format formats[] = {
    {".txt", .read_position = position_text_read, .write_layout = layout_text_write},
    {".msr", .matches_line = msr_matches_line, .read_game = record_text_read,
     .write_game = msr_write},
    {".rawvf", .matches_line = rawvf_matches_line, .read_game = rawvf_read,
     .write_game = rawvf_write},
    {".mine", .matches_line = mine_text_matches_line, .read_layout = mine_text_read_layout,
     .read_position = mine_text_read_position},
    {".rmv", .matches_bytes = rmv_matches_bytes, .read_game = rmv_read},
    {".mbf", .matches_bytes = mbf_matches_bytes, .matches_line = mbf_matches_line,
     .read_layout = mbf_read, .write_layout = mbf_write},
    {".abf", .read_layout = mbf_read},
    {".avf", .matches_bytes = avf_matches_bytes, .read_game = avf_read},
    {".mvf", .matches_bytes = mvf_matches_bytes, .read_game = mvf_read},
    {".evf", .matches_bytes = evf_matches_bytes, .read_game = evf_read, .write_game = evf_write},
    {".mvr", .read_game = refuse_unsupported},
    {".evfs", .read_game = refuse_unsupported},
};

/* What a file is taken for if no other format recognises it. */
static const Format *const own_text = &formats[0];

/* Recognising */

const Format *format_from_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(formats); i++) {
        if (strcasecmp(extension, formats[i].extension) == 0)
            return &formats[i];
    }
    return NULL;
}

/* As in 2024-05-01 or 1.5.2024. */
static bool has_date(const char *line)
{
    for (const char *mark = line + 1; (mark = strpbrk(mark, "-.")); mark++) {
        if (mark[-1] >= '0' && mark[-1] <= '9' && mark[1] >= '0' && mark[1] <= '9')
            return true;
    }
    return false;
}

/* Accepts even a wrong heading or row, so that a program on a pipe gets its error at once. */
static bool looks_like_own_text(const char *line)
{
    return line[strspn(line, "0123456789*?.SsFf+- \t,;()[]")] == '\0' && !strstr(line, "--") &&
           !has_date(line);
}

static const Format *detect_from_line(const char *line)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].matches_line && formats[i].matches_line(line))
            return &formats[i];
    }
    return looks_like_own_text(line) ? own_text : NULL;
}

/* Skips title lines, and the lines "Key: value" with which a .rawvf file may begin. */
static const Format *detect_from_text(TextReader *reader)
{
    const Format *format = NULL;
    TextLine line;
    for (int titles = 0;
         !format && titles <= MAX_TITLE_LINES && text_reader_next_any(reader, &line);) {
        if (line.text[strspn(line.text, " \t,;")]) {
            format = detect_from_line(line.text);
            titles += !strchr(line.text, ':');
        } else if (titles > 0 && text_reader_is_idle(reader)) {
            break; /* an empty line may end a pasted board */
        }
    }
    /* The heading of a .mine file, such as 1x2x1, may also be the top row of a pasted board. */
    const size_t length =
        format && format != own_text && format->read_position ? strlen(line.text) : 0;
    if (length > 0 && text_reader_next(reader, &line) && strlen(line.text) == length &&
        !strpbrk(line.text, "HF"))
        format = own_text;
    text_reader_rewind(reader);
    return format;
}

static const Format *detect_from_bytes(Bytes bytes)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].matches_bytes && formats[i].matches_bytes(bytes))
            return &formats[i];
    }
    return NULL;
}

const Format *format_detect(const char *path, TextReader *reader)
{
    const Format *format = format_from_path(path);
    if (format && format != own_text) /* .txt says nothing about the contents */
        return format;
    const bool is_text = text_reader_has_text(reader);
    format = is_text ? detect_from_text(reader) : NULL;
    if (!format && (!is_text || text_reader_has_ended(reader)))
        format = detect_from_bytes(text_reader_bytes(reader));
    return format ? format : own_text;
}

bool format_is_own_text(const Format *format)
{
    return format == own_text;
}

/* Reading */

Record *format_read_game(const Format *format, TextReader *reader, Problem *problem)
{
    *problem = (Problem){0};
    Record *record = format->read_game ? format->read_game(reader, problem) : NULL;
    /* A failure to read comes first, since it explains whatever the format found wrong. */
    if (!record && !text_reader_failed(reader, problem) && !format->read_game)
        refuse(problem, 0,
               phrase("not a recorded game; games are read from .msr, .avf, .mvf, .rmv, .evf and "
                      ".rawvf"));
    return record;
}

static bool check_has_layout(const Record *record, Problem *problem)
{
    return record_layout(record) ||
           refuse(problem, 0, phrase("the game has no layout, since no cell was ever clicked"));
}

/* With `win`, it also takes the game's win rule and start cell. */
static bool read_layout_of_game(const Format *format, TextReader *reader, MsWinRule *win,
                                Layout **layout, Problem *problem)
{
    Record *record = format_read_game(format, reader, problem);
    if (record && check_has_layout(record, problem))
        *layout = abort_if_null(layout_copy(record_layout(record)));
    if (*layout && win) {
        *win = record_setup(record)->rules.win;
        layout_set_start(*layout, record_start(record));
    }
    record_free(record);
    return *layout != NULL;
}

static Layout *read_layout(const Format *format, TextReader *reader, int max_side, MsWinRule *win,
                           Problem *problem)
{
    if (format == own_text)
        return layout_text_read_first(reader, max_side, problem);
    Layout *layout = NULL;
    const bool is_read = format->read_layout
                             ? format->read_layout(reader, &layout, problem)
                             : read_layout_of_game(format, reader, win, &layout, problem);
    if (is_read && grid_check_size(layout_grid(layout), max_side, 0, problem))
        return layout;
    layout_free(layout);
    return NULL;
}

Layout *format_read_layout(const Format *format, TextReader *reader, int max_side, Problem *problem)
{
    return read_layout(format, reader, max_side, NULL, problem);
}

Layout *format_read_board(const Format *format, TextReader *reader, MsWinRule *win,
                          Problem *problem)
{
    Layout *layout = read_layout(format, reader, CUSTOM_MAX_SIDE, win, problem);
    if (!layout || layout_mines(layout) > 0)
        return layout;
    refuse(problem, 1, phrase("a board to play needs at least one mine"));
    layout_free(layout);
    return NULL;
}

ReadResult format_read_position(const Format *format, TextReader *reader, ParsedPosition *parsed,
                                Problem *problem)
{
    if (format->read_position)
        return format->read_position(reader, parsed, problem);
    refuse(problem, 0, phrase("not a position; positions are read from text and .mine"));
    return READ_FAILED;
}

/* Writing */

bool format_check_replaceable(const Format *format, TextReader *reader, Problem *problem)
{
    if (format->write_game == evf_write && !evf_check_version(reader, problem))
        return false;
    return record_text_check_version(reader, problem);
}

static bool check_exportable(const Record *record, Problem *problem)
{
    if (record_duration(record) > UINT32_MAX)
        return refuse(problem, 0, phrase("the game is over the time limit of 49 days"));
    return check_has_layout(record, problem);
}

bool format_write_game(const Format *format, const Record *record, Buffer *out, Problem *problem)
{
    if (format->write_game != msr_write && !check_exportable(record, problem))
        return false;
    format->write_game(record, out);
    return out->length <= FILE_MAX_BYTES || refuse(problem, 0, file_too_large());
}
