#include "support/encode.h"

#include "base/unicode.h"

static void write_unit(Encoding encoding, Rune unit, Buffer *out)
{
    const bool big = encoding == ENCODING_UTF16_BIG;
    buffer_add_char(out, (char)(big ? unit >> 8 : unit));
    buffer_add_char(out, (char)(big ? unit : unit >> 8));
}

void encoding_write(Encoding encoding, const char *text, Buffer *out)
{
    if (encoding == ENCODING_UTF8) {
        buffer_add(out, text);
        return;
    }
    while (*text) {
        const Rune rune = utf8_next(&text);
        if (rune >= 0x10000)
            write_unit(encoding, 0xD800 + ((rune - 0x10000) >> 10), out);
        write_unit(encoding, rune >= 0x10000 ? 0xDC00 + (rune & 0x3FF) : rune, out);
    }
}
