/* UTF-8, and making text from outside safe to use. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A code point. */
typedef uint32_t Rune;

enum {
    RUNE_INVALID = 0xFFFD, /* stands for bytes that are not text */
    RUNE_MAX_BYTES = 4
};

typedef struct {
    char text[RUNE_MAX_BYTES + 1];
} EncodedRune;

/* How many bytes a character has that starts with `lead`; 0 if none does. */
int utf8_length(uint8_t lead);

/* Reads a character, which must not be the closing NUL, and steps over it. A byte that starts no
 * valid character is one RUNE_INVALID. */
Rune utf8_next(const char **text);
EncodedRune utf8_encode(Rune rune);
bool utf8_is_valid(const char *text);

/* Whether a terminal could take the character for a command or a change of direction. */
bool rune_is_control(Rune rune);

/* The ASCII meant by a full-width character, an odd space or a curly quote; else the rune. */
Rune rune_fold(Rune rune);

/* Applies rune_fold in place. The text never grows. */
void utf8_fold(char *text);

/* Copies as many whole characters as fit, with '?' for control characters and invalid bytes. */
void utf8_copy_harmless(char *to, size_t size, const char *from);

#endif
