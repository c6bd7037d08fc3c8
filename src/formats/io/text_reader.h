/* Lines of text, however they were saved: UTF-8 or UTF-16, with or without a byte-order mark, with
 * any line ends. Every file is read through this. It never waits for more than the line asked for,
 * so a program at the other end of a pipe can wait for an answer.
 *
 * It keeps the bytes of the current board or game. So even a pipe can be read once to find its
 * format, and then again as lines or as bytes. */
#ifndef FORMATS_IO_TEXT_READER_H
#define FORMATS_IO_TEXT_READER_H

#include "base/phrase.h"
#include "formats/io/bytes.h"

enum {
    FILE_MAX_BYTES = 16 * 1024 * 1024, /* for one board or game */
    FILE_MAX_SIDE = 255
};

/* The error message for input larger than FILE_MAX_BYTES. */
Phrase file_too_large(void);

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG
} Encoding;

/* Tells a file's encoding from its first two bytes. */
Encoding encoding_detect(const uint8_t start[2]);

/* Where bytes come from: the first member of each kind of source. */
typedef struct ByteSource ByteSource;
struct ByteSource {
    /* Returns how many bytes were read: 0 at the end, or -1 with the cause filled in. */
    int (*read)(ByteSource *source, uint8_t *into, int room, Phrase *cause);
    /* Whether the writer has stopped for now. NULL if a read never has to wait. */
    bool (*is_idle)(ByteSource *source);
    /* Called when the reader is freed. NULL if the source outlives the reader by itself. */
    void (*close)(ByteSource *source);
};

typedef struct {
    ByteSource source;
    const char *next;
    int left;
} MemorySource;

MemorySource memory_source(const char *bytes, int length);

typedef struct TextReader TextReader;

/* Valid until the next line is read. */
typedef struct {
    int number;
    const char *text; /* trimmed, with full-width characters as ASCII */
    const char *raw;  /* as it was written, for names */
} TextLine;

TextReader *text_reader_new(ByteSource *source);

/* The bytes must outlive the reader. */
TextReader *text_reader_of_bytes(const char *bytes, int length);
void text_reader_free(TextReader *reader);

/* Whether it is text at all. Decides from the first few bytes, and does not wait for more. */
bool text_reader_has_text(TextReader *reader);

/* All the bytes, which belong to the reader. There are none after a failure. */
Bytes text_reader_bytes(TextReader *reader);

/* Whether the source has no more to give, so that text_reader_bytes would not wait. */
bool text_reader_has_ended(const TextReader *reader);

/* Goes back to the first line. The limit must not have been renewed. */
void text_reader_rewind(TextReader *reader);

/* The next line that is not blank. False at the end of the text, or after a failure. */
bool text_reader_next(TextReader *reader, TextLine *line);

/* The same, but it gives blank lines too. */
bool text_reader_next_any(TextReader *reader, TextLine *line);

/* Whether all that was sent has been read, and the writer seems to wait for an answer. It may take
 * a twentieth of a second to tell. */
bool text_reader_is_idle(TextReader *reader);

/* Makes the next text_reader_next return the same line again. */
void text_reader_unread(TextReader *reader);

/* The number of the last line given that was not blank; 0 at the start. */
int text_reader_line_number(const TextReader *reader);

/* Forgets what has been read, since FILE_MAX_BYTES applies to each board of a file separately. */
void text_reader_renew_limit(TextReader *reader);

/* Stops the reading with an error. */
void text_reader_fail(TextReader *reader, Phrase cause);

/* Whether reading stopped because of an error; if so, fills in the problem. */
bool text_reader_failed(const TextReader *reader, Problem *problem);

/* Call it when the text ends too soon. The problem becomes the read error if there was one, and
 * otherwise `cause`, at the last line. Returns false. */
bool text_reader_refuse_end(const TextReader *reader, Problem *problem, Phrase cause);

#endif
