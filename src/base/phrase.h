/* A message that is not yet in any language: an English format and its arguments. Pure code says
 * what went wrong with one, and src/text turns it into words. */
#ifndef BASE_PHRASE_H
#define BASE_PHRASE_H

#include <stdbool.h>

/* Marks a string for translation where it is defined, to be looked up where it is shown. */
#define N_(text) text

enum {
    PHRASE_MAX_ARGUMENTS = 5,
    PHRASE_ARGUMENT_SIZE = 72
};

typedef struct {
    const char *format; /* NULL when there is nothing to say */
    char arguments[PHRASE_MAX_ARGUMENTS][PHRASE_ARGUMENT_SIZE];
} Phrase;

/* Why a file was refused. */
typedef struct {
    int line; /* 0 when no line is to blame */
    Phrase cause;
} Problem;

/* The format is a literal with %d and %s only. Strings are copied, cut short and made harmless,
 * so they may come straight from a file or the keyboard. */
Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fills in the problem and returns false, for `return refuse(...)`. */
bool refuse(Problem *problem, int line, Phrase cause);

#endif
