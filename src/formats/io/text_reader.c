#include "formats/io/text_reader.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIZE = 16384,
    BYTES_TO_DETECT_TEXT = 6, /* every binary format has a control byte within these */
    END_OF_TEXT = -1
};

struct TextReader {
    ByteSource *source;
    MemorySource own_source; /* for text_reader_of_bytes */
    uint8_t *bytes;
    int capacity;
    int start; /* of the current board or game; the bytes before it may be dropped */
    int next;
    int filled;
    bool ended;
    Phrase failure;

    Encoding encoding;
    int line_ends;
    bool after_return; /* CR LF, and even CR CR LF, is one line end */
    bool has_non_ascii;
    Buffer raw;
    Buffer folded;
    TextLine line; /* the last that was read */
    int last_given;
    bool unread;
};

Phrase file_too_large(void)
{
    return phrase("over the size limit of 16 MiB for one board or game");
}

/* Without a byte-order mark, UTF-16 is recognised by the zero byte in its first character. */
Encoding encoding_detect(const uint8_t start[2])
{
    if ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] != 0 && start[1] == 0))
        return ENCODING_UTF16_LITTLE;
    if ((start[0] == 0xFE && start[1] == 0xFF) || (start[0] == 0 && start[1] != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static int read_memory(ByteSource *source, uint8_t *into, int room, Phrase *cause)
{
    (void)cause;
    MemorySource *memory = (MemorySource *)source;
    const int length = min_int(room, memory->left);
    memcpy(into, memory->next, (size_t)length);
    memory->next += length;
    memory->left -= length;
    return length;
}

MemorySource memory_source(const char *bytes, int length)
{
    return (MemorySource){{.read = read_memory}, bytes, length};
}

TextReader *text_reader_new(ByteSource *source)
{
    TextReader *reader = allocate(1, sizeof *reader);
    reader->source = source;
    reader->bytes = reserve(NULL, &reader->capacity, CHUNK_SIZE, 1);
    return reader;
}

TextReader *text_reader_of_bytes(const char *bytes, int length)
{
    TextReader *reader = text_reader_new(NULL);
    reader->own_source = memory_source(bytes, length);
    reader->source = &reader->own_source.source;
    return reader;
}

void text_reader_free(TextReader *reader)
{
    if (!reader)
        return;
    if (reader->source->close)
        reader->source->close(reader->source);
    buffer_release(&reader->raw);
    buffer_release(&reader->folded);
    free(reader->bytes);
    free(reader);
}

/* Bytes */

static void read_chunk(TextReader *reader)
{
    if (reader->start > 0) {
        reader->filled -= reader->start;
        reader->next -= reader->start;
        memmove(reader->bytes, reader->bytes + reader->start, (size_t)reader->filled);
        reader->start = 0;
    }
    if (reader->filled > FILE_MAX_BYTES) {
        text_reader_fail(reader, file_too_large());
        return;
    }
    reader->bytes = reserve(reader->bytes, &reader->capacity, reader->filled + CHUNK_SIZE, 1);
    const int got = reader->source->read(reader->source, reader->bytes + reader->filled, CHUNK_SIZE,
                                         &reader->failure);
    reader->ended = got <= 0;
    reader->filled += max_int(got, 0);
}

/* Reads until `wanted` bytes are waiting. False if the source ends first. */
static bool have_bytes(TextReader *reader, int wanted)
{
    while (reader->filled - reader->next < wanted && !reader->ended)
        read_chunk(reader);
    return reader->filled - reader->next >= wanted;
}

Bytes text_reader_bytes(TextReader *reader)
{
    while (!reader->ended)
        read_chunk(reader);
    return (Bytes){.next = reader->bytes, .left = reader->failure.format ? 0 : reader->filled};
}

bool text_reader_has_ended(const TextReader *reader)
{
    return reader->ended;
}

static bool is_text_byte(uint8_t byte)
{
    return byte >= ' ' || (byte != 0 && strchr("\t\n\f\r\x1A", byte));
}

bool text_reader_has_text(TextReader *reader)
{
    have_bytes(reader, BYTES_TO_DETECT_TEXT);
    const uint8_t *first = reader->bytes;
    const Encoding encoding = reader->filled < 2 ? ENCODING_UTF8 : encoding_detect(first);
    if (encoding != ENCODING_UTF8 && first[0] != 0 && first[1] != 0)
        return true; /* a byte-order mark */
    for (int i = 0; i < min_int(reader->filled, BYTES_TO_DETECT_TEXT); i++) {
        const bool is_high_half =
            encoding == (i % 2 == 0 ? ENCODING_UTF16_BIG : ENCODING_UTF16_LITTLE);
        if (is_high_half ? first[i] != 0 : !is_text_byte(first[i]))
            return false;
    }
    return true;
}

/* Lines */

static int peek_unit(TextReader *reader)
{
    if (!have_bytes(reader, 2))
        return END_OF_TEXT;
    const uint8_t *pair = reader->bytes + reader->next;
    return reader->encoding == ENCODING_UTF16_BIG ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0];
}

static int take_utf16(TextReader *reader)
{
    const int unit = peek_unit(reader);
    if (unit == END_OF_TEXT)
        return END_OF_TEXT;
    reader->next += 2;
    if ((unit & 0xFC00) != 0xD800)
        return unit;
    const int low = peek_unit(reader);
    if ((low & 0xFC00) != 0xDC00)
        return RUNE_INVALID;
    reader->next += 2;
    return 0x10000 + ((unit & 0x3FF) << 10) + (low & 0x3FF);
}

/* Printable ASCII is nearly all of any file, so it is copied in runs. */
static void copy_ascii_run(TextReader *reader)
{
    const uint8_t *run = reader->bytes + reader->next;
    const int available = reader->filled - reader->next;
    int length = 0;
    while (length < available && run[length] >= ' ' && run[length] < 0x80)
        length++;
    buffer_add_bytes(&reader->raw, (const char *)run, length);
    reader->next += length;
    reader->after_return &= length == 0;
}

/* The next UTF-16 character. For UTF-8, copies any printable ASCII and returns the next byte. */
static int take(TextReader *reader)
{
    if (reader->encoding != ENCODING_UTF8)
        return take_utf16(reader);
    copy_ascii_run(reader);
    return have_bytes(reader, 1) ? reader->bytes[reader->next++] : END_OF_TEXT;
}

static void add_to_line(TextReader *reader, int taken)
{
    reader->has_non_ascii |= taken >= 0x80;
    if (taken == 0)
        buffer_add(&reader->raw, utf8_encode(RUNE_INVALID).text);
    else if (reader->encoding == ENCODING_UTF8)
        buffer_add_char(&reader->raw, (char)taken);
    else
        buffer_add(&reader->raw, utf8_encode((Rune)taken).text);
}

static bool read_raw_line(TextReader *reader)
{
    buffer_truncate(&reader->raw, 0);
    reader->has_non_ascii = false;
    for (;;) {
        const int taken = take(reader);
        if (taken == END_OF_TEXT)
            return reader->raw.length > 0 && !reader->failure.format;
        const bool continues_line_end = reader->after_return;
        reader->after_return = taken == '\r';
        if (taken != '\r' && taken != '\n')
            add_to_line(reader, taken);
        else if (!continues_line_end)
            return true;
    }
}

static const char *tidy_line(TextReader *reader)
{
    static const char spaces[] = " \t\f\x1A"; /* DOS ends a file with Ctrl-Z */
    buffer_truncate(&reader->folded, 0);
    buffer_add_bytes(&reader->folded, buffer_text(&reader->raw), reader->raw.length);
    if (reader->has_non_ascii)
        utf8_to_ascii(reader->folded.bytes);
    char *text = reader->folded.bytes + strspn(reader->folded.bytes, spaces);
    for (size_t length = strlen(text); length > 0 && strchr(spaces, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

/* A spreadsheet saves an empty row as a line of commas or semicolons. */
static bool is_blank(const char *text)
{
    return text[strspn(text, " \t,;")] == '\0' && strcmp(text, ",") != 0;
}

static bool read_line(TextReader *reader)
{
    if (reader->unread) {
        reader->unread = false;
        return true;
    }
    if (reader->line_ends == 0 && have_bytes(reader, 2))
        reader->encoding = encoding_detect(reader->bytes + reader->next);
    if (!read_raw_line(reader))
        return false;
    reader->line_ends += reader->line_ends < INT32_MAX;
    const char *text = tidy_line(reader);
    reader->line = (TextLine){reader->line_ends, text, buffer_text(&reader->raw)};
    return true;
}

bool text_reader_next_any(TextReader *reader, TextLine *line)
{
    if (!read_line(reader))
        return false;
    *line = reader->line;
    reader->last_given = is_blank(line->text) ? reader->last_given : line->number;
    return true;
}

bool text_reader_next(TextReader *reader, TextLine *line)
{
    while (text_reader_next_any(reader, line)) {
        if (!is_blank(line->text))
            return true;
    }
    return false;
}

bool text_reader_is_idle(TextReader *reader)
{
    const int line_feed = reader->after_return * (reader->encoding == ENCODING_UTF8 ? 1 : 2);
    return !reader->unread && !reader->ended && reader->filled - reader->next <= line_feed &&
           reader->source->is_idle && reader->source->is_idle(reader->source);
}

void text_reader_unread(TextReader *reader)
{
    reader->unread = true;
}

void text_reader_rewind(TextReader *reader)
{
    reader->next = reader->line_ends = reader->last_given = 0;
    reader->after_return = reader->unread = false;
    buffer_truncate(&reader->raw, 0);
}

int text_reader_line_number(const TextReader *reader)
{
    return reader->last_given;
}

void text_reader_renew_limit(TextReader *reader)
{
    reader->start = reader->next;
}

void text_reader_fail(TextReader *reader, Phrase cause)
{
    reader->failure = cause;
    reader->ended = true;
}

bool text_reader_failed(const TextReader *reader, Problem *problem)
{
    if (!reader->failure.format)
        return false;
    const bool read_any = reader->line_ends > 0 || reader->raw.length > 0;
    refuse(problem, read_any ? reader->line_ends + 1 : 0, reader->failure);
    return true;
}

bool text_reader_refuse_end(const TextReader *reader, Problem *problem, Phrase cause)
{
    if (!text_reader_failed(reader, problem))
        refuse(problem, max_int(reader->last_given, 1), cause);
    return false;
}
