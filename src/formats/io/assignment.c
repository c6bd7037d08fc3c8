#include "formats/io/assignment.h"

#include "base/unicode.h"

#include <string.h>

static bool is_space(Rune rune)
{
    return rune == ' ' || rune == '\t';
}

static const char *skip_spaces(const char *text)
{
    for (const char *next = text; *next && is_space(rune_to_ascii(utf8_next(&next)));)
        text = next;
    return text;
}

/* Returns the text after the equals sign, or NULL if there is none. */
static const char *read_key(const char *text, char key[WORD_SIZE])
{
    int length = 0;
    while (*text && length < WORD_SIZE - 1) {
        const Rune rune = rune_to_ascii(utf8_next(&text));
        if (rune == '=' || rune == ':') {
            while (length > 0 && key[length - 1] == '-')
                key[--length] = '\0';
            return length > 0 ? text : NULL;
        }
        if (is_space(rune) || rune == '_')
            key[length++] = '-';
        else
            key[length++] =
                (char)(rune < 0x80 ? rune + ('a' - 'A') * (rune >= 'A' && rune <= 'Z') : '?');
    }
    return NULL;
}

/* A # starts a comment only after a space, so that it can stand in a name. */
static const char *end_of_bare_value(const char *text)
{
    const char *end = text;
    for (const char *next = text; *next && !(*next == '#' && next > end);) {
        if (!is_space(rune_to_ascii(utf8_next(&next))))
            end = next;
    }
    return end;
}

/* A quote closes the value only if it is not doubled and nothing but a comment follows. NULL if
 * none does. */
static const char *closing_quote(const char *text)
{
    for (const char *quote = text + 1; (quote = strchr(quote, *text)); quote++) {
        const char after = *skip_spaces(quote + 1);
        if (after == '\0' || after == '#')
            return quote;
        quote += quote[1] == *text;
    }
    return NULL;
}

/* Turns each doubled `quote` into a single one. `quote` is NUL for a value without quotes. */
static void copy_value(Assignment *assignment, const char *text, const char *end, char quote)
{
    for (size_t length = 0; text < end && length < sizeof assignment->value - 1; length++) {
        assignment->value[length] = *text;
        text += text[0] == quote && text[1] == quote ? 2 : 1;
    }
}

static bool is_comment(TextLine line)
{
    return line.text[0] == '#' || line.text[0] == ';';
}

bool assignment_parse(TextLine line, Assignment *assignment)
{
    *assignment = (Assignment){0};
    const char *value = is_comment(line) ? NULL : read_key(skip_spaces(line.raw), assignment->key);
    if (!value)
        return false;
    value = skip_spaces(value);
    const char *quote = *value == '"' || *value == '\'' ? closing_quote(value) : NULL;
    const char *end = quote ? quote + 1 : end_of_bare_value(value);
    if (quote)
        copy_value(assignment, value + 1, quote, *quote);
    else
        copy_value(assignment, value, end, '\0');
    assignment->comment = *skip_spaces(end) ? end : "";
    return true;
}

bool assignment_next(TextReader *reader, Assignment *assignment, int *line, Warnings *warnings)
{
    TextLine text;
    while (text_reader_next(reader, &text)) {
        *line = text.number;
        if (assignment_parse(text, assignment))
            return true;
        if (!is_comment(text))
            warnings_add(warnings, text.number,
                         phrase("expected a line %s, but found \"%s\"", "KEY = VALUE", text.text));
    }
    Problem problem;
    if (text_reader_failed(reader, &problem))
        warnings_add(warnings, problem.line, problem.cause);
    return false;
}

void warnings_add(Warnings *warnings, int line, Phrase cause)
{
    if (warnings->count < WARNINGS_MAX)
        warnings->at[warnings->count++] = (Problem){line, cause};
}
