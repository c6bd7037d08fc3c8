/* What the lines of text around a pasted board say about it. */
#ifndef FORMATS_PASTED_CAPTION_H
#define FORMATS_PASTED_CAPTION_H

#include <stdbool.h>

enum {
    NOT_STATED = -1
};

/* The clearer kinds come later. */
typedef enum {
    MINES_NOT_STATED,
    MINES_EITHER,     /* in all or left: programs use "Mines: 10" for both */
    MINES_LEFT,       /* the total less the flags */
    MINES_ON_COUNTER, /* the same, on this game's status line */
    MINES_IN_ALL
} MinesKind;

/* The clearest thing that has been said about the number of mines. Zeroed, it is nothing. */
typedef struct {
    MinesKind kind;
    int count;
    bool is_contradicted;
} Captions;

void captions_add(Captions *captions, MinesKind kind, int count);

/* Adds the line if all of it is a caption such as "10 mines", and returns whether it is. */
bool captions_read(Captions *captions, const char *text);

/* Whether the line starts the answer to an example, as "Output:" does; or the next example. */
bool caption_starts_answer(const char *text);
bool caption_starts_example(const char *text);

/* What a number alone below the line would be: the total, unless the line is a label such as
 * "Mines left:" or "Time:". */
MinesKind caption_kind_below(const char *text);

/* Whether the text is like 9x9, or starts like 2024-05-01. All those characters could be cells. */
bool caption_is_size(const char *text);
bool caption_is_date(const char *text);

/* Whether the line opens or closes a block of code in Markdown. */
bool caption_is_fence(const char *text);

#endif
