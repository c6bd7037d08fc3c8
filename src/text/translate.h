/* Putting messages into words. Every string that a player reads passes through here. */
#ifndef TEXT_TRANSLATE_H
#define TEXT_TRANSLATE_H

#include "base/phrase.h"
#include "text/language.h"

/* Returned by value, so `say(...).text` serves as an argument with nothing to free. */
typedef struct {
    char text[768];
} Sentence;

/* Translates the format, then fills it in. */
Sentence say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fills in a format that has nothing to translate. */
Sentence compose(const char *format, ...) __attribute__((format(printf, 1, 2)));

Sentence say_phrase(const Phrase *phrase);

/* As in "board.txt:3: row 2 of 8 is missing". */
Sentence say_problem(const char *path, const Problem *problem);

#endif
