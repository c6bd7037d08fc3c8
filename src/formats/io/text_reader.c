#include "formats/io/text_reader.h"

#include "base/bounds.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIZE = 16384,
    END_OF_TEXT = -1
};

typedef struct {
    Buffer raw;
    Buffer folded;
    TextLine line;
} KeptLine;

struct TextReader {
    ByteSource *source;
    MemorySource own_source; /* for text_reader_of_bytes */
    Encoding encoding;
    uint8_t chunk[CHUNK_SIZE];
    int next;
    int filled;
    int counted_bytes; /* bytes of earlier chunks that count towards the limit */
    bool ended;
    Phrase failure;

    int line_ends;
    bool after_return; /* CR LF, and even CR CR LF, is one line end */
    bool has_non_ascii;
    KeptLine reading;
    KeptLine taken;
    bool unread;
    KeptLine ahead[MAX_LINES_AHEAD];
    int ahead_count;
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
    return (MemorySource){{read_memory}, bytes, length};
}

TextReader *text_reader_new(ByteSource *source)
{
    TextReader *reader = allocate(1, sizeof *reader);
    reader->source = source;
    return reader;
}

TextReader *text_reader_of_bytes(const char *bytes, int length)
{
    TextReader *reader = text_reader_new(NULL);
    reader->own_source = memory_source(bytes, length);
    reader->source = &reader->own_source.source;
    return reader;
}

static void release_line(KeptLine *kept)
{
    buffer_release(&kept->raw);
    buffer_release(&kept->folded);
}

void text_reader_free(TextReader *reader)
{
    if (!reader)
        return;
    release_line(&reader->reading);
    release_line(&reader->taken);
    for (int i = 0; i < MAX_LINES_AHEAD; i++)
        release_line(&reader->ahead[i]);
    free(reader);
}

/* Reads until `wanted` bytes wait in the chunk. False if the text ends first. */
static bool have_bytes(TextReader *reader, int wanted)
{
    while (reader->filled - reader->next < wanted && !reader->ended) {
        reader->filled -= reader->next;
        memmove(reader->chunk, reader->chunk + reader->next, (size_t)reader->filled);
        reader->counted_bytes += reader->next;
        reader->next = 0;
        int got = -1;
        if (reader->counted_bytes > FILE_MAX_BYTES)
            reader->failure = file_too_large();
        else
            got = reader->source->read(reader->source, reader->chunk + reader->filled,
                                       CHUNK_SIZE - reader->filled, &reader->failure);
        reader->ended = got <= 0;
        reader->filled += max_int(got, 0);
    }
    return reader->filled - reader->next >= wanted;
}

static int peek_unit(TextReader *reader)
{
    if (!have_bytes(reader, 2))
        return END_OF_TEXT;
    const uint8_t *pair = reader->chunk + reader->next;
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
    const uint8_t *run = reader->chunk + reader->next;
    const int available = reader->filled - reader->next;
    int length = 0;
    while (length < available && run[length] >= ' ' && run[length] < 0x80)
        length++;
    buffer_add_bytes(&reader->reading.raw, (const char *)run, length);
    reader->next += length;
    reader->after_return &= length == 0;
}

/* The next UTF-16 character. For UTF-8, copies any printable ASCII and returns the next byte. */
static int take(TextReader *reader)
{
    if (reader->encoding != ENCODING_UTF8)
        return take_utf16(reader);
    copy_ascii_run(reader);
    return have_bytes(reader, 1) ? reader->chunk[reader->next++] : END_OF_TEXT;
}

static void add_to_line(TextReader *reader, int taken)
{
    reader->has_non_ascii |= taken >= 0x80;
    if (taken == 0)
        buffer_add(&reader->reading.raw, utf8_encode(RUNE_INVALID).text);
    else if (reader->encoding == ENCODING_UTF8)
        buffer_add_char(&reader->reading.raw, (char)taken);
    else
        buffer_add(&reader->reading.raw, utf8_encode((Rune)taken).text);
}

static bool read_raw_line(TextReader *reader)
{
    buffer_truncate(&reader->reading.raw, 0);
    reader->has_non_ascii = false;
    for (;;) {
        const int taken = take(reader);
        if (taken == END_OF_TEXT)
            return reader->reading.raw.length > 0 && !reader->failure.format;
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
    buffer_truncate(&reader->reading.folded, 0);
    buffer_add_bytes(&reader->reading.folded, buffer_text(&reader->reading.raw),
                     reader->reading.raw.length);
    if (reader->has_non_ascii)
        utf8_to_ascii(reader->reading.folded.bytes);
    char *text = reader->reading.folded.bytes + strspn(reader->reading.folded.bytes, spaces);
    for (size_t length = strlen(text); length > 0 && strchr(spaces, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

/* A spreadsheet saves an empty row as a line of commas or semicolons. */
static bool is_blank(const char *text)
{
    return text[strspn(text, " \t,;")] == '\0' && strcmp(text, ",") != 0;
}

/* Lines change places, so that their buffers are used again. */
static void swap_lines(KeptLine *a, KeptLine *b)
{
    const KeptLine kept = *a;
    *a = *b;
    *b = kept;
}

static bool read_line_into(TextReader *reader, KeptLine *kept)
{
    if (reader->line_ends == 0 && have_bytes(reader, 2))
        reader->encoding = encoding_detect(reader->chunk);
    while (read_raw_line(reader)) {
        reader->line_ends += reader->line_ends < INT32_MAX;
        const char *text = tidy_line(reader);
        if (!is_blank(text)) {
            reader->reading.line =
                (TextLine){reader->line_ends, text, buffer_text(&reader->reading.raw)};
            swap_lines(&reader->reading, kept);
            return true;
        }
    }
    return false;
}

bool text_reader_next(TextReader *reader, TextLine *line)
{
    if (!reader->unread && reader->ahead_count > 0) {
        swap_lines(&reader->taken, &reader->ahead[0]);
        for (int i = 1; i < reader->ahead_count; i++)
            swap_lines(&reader->ahead[i - 1], &reader->ahead[i]);
        reader->ahead_count--;
    } else if (!reader->unread && !read_line_into(reader, &reader->taken)) {
        return false;
    }
    reader->unread = false;
    *line = reader->taken.line;
    return true;
}

bool text_reader_peek(TextReader *reader, int ahead, TextLine *line)
{
    const int index = ahead - reader->unread;
    for (; reader->ahead_count <= index; reader->ahead_count++) {
        if (!read_line_into(reader, &reader->ahead[reader->ahead_count]))
            return false;
    }
    *line = index < 0 ? reader->taken.line : reader->ahead[index].line;
    return true;
}

void text_reader_unread(TextReader *reader)
{
    reader->unread = true;
}

int text_reader_line_number(const TextReader *reader)
{
    return reader->taken.line.number;
}

void text_reader_renew_limit(TextReader *reader)
{
    reader->counted_bytes = -reader->next;
}

bool text_reader_failed(const TextReader *reader, Problem *problem)
{
    if (!reader->failure.format)
        return false;
    const bool read_any = reader->line_ends > 0 || reader->reading.raw.length > 0;
    refuse(problem, read_any ? reader->line_ends + 1 : 0, reader->failure);
    return true;
}

bool text_reader_refuse_end(const TextReader *reader, Problem *problem, Phrase cause)
{
    if (!text_reader_failed(reader, problem))
        refuse(problem, max_int(reader->taken.line.number, 1), cause);
    return false;
}
