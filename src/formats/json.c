#include "formats/json.h"

#include <string.h>

static Buffer *next_value(Buffer *out)
{
    if (out->length > 0 && !strchr("[{:\n", out->bytes[out->length - 1]))
        buffer_add_char(out, ',');
    return out;
}

void json_open(Buffer *out, char bracket)
{
    buffer_add_char(next_value(out), bracket);
}

void json_close(Buffer *out, char bracket)
{
    buffer_add_char(out, bracket);
}

Buffer *json_key(Buffer *out, const char *key)
{
    json_string(out, key);
    buffer_add_char(out, ':');
    return out;
}

void json_null(Buffer *out)
{
    buffer_add(next_value(out), "null");
}

void json_bool(Buffer *out, bool value)
{
    buffer_add(next_value(out), value ? "true" : "false");
}

void json_int(Buffer *out, int value)
{
    buffer_format(next_value(out), "%d", value);
}

void json_seconds(Buffer *out, Millis time)
{
    buffer_add(next_value(out), seconds_from_millis(time).text);
}

void json_string(Buffer *out, const char *text)
{
    buffer_add_char(next_value(out), '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_format(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_format(out, "\\u%04x", (unsigned)*text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}
