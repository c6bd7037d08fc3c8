/* The questions as a state machine, shared by both front ends. It walks through set-up by itself,
 * and is told when a game begins and ends. */
#ifndef PLAY_DIALOGUE_H
#define PLAY_DIALOGUE_H

#include "base/phrase.h"
#include "play/vocabulary.h"

typedef struct Dialogue Dialogue;

enum {
    TYPED_LINE_LIMIT = 4096 /* bytes */
};

typedef struct {
    Intent intent;
    Phrase mistake; /* INTENT_MISTAKE: what was wrong, and what is allowed */
    Rules rules;    /* INTENT_PLAY */
    Cell cell;      /* INTENT_CLICK, INTENT_MARK, INTENT_LOOK; for INTENT_ROW, its first */
} Reply;

typedef struct {
    int low;
    int high;
} Range;

Dialogue *dialogue_new(void);
void dialogue_free(Dialogue *dialogue);

/* A wrong answer changes nothing. */
Reply dialogue_answer(Dialogue *dialogue, const char *line);

void dialogue_begin_game(Dialogue *dialogue, Grid grid);
void dialogue_begin_puzzle(Dialogue *dialogue, Grid grid);
void dialogue_end_game(Dialogue *dialogue);

Question dialogue_question(const Dialogue *dialogue);

/* The board being played or, in set-up, as far as it has been chosen. */
Grid dialogue_grid(const Dialogue *dialogue);

/* The numbers that the question about rows, columns or mines takes. */
Range dialogue_range(const Dialogue *dialogue);

/* How the last word of a half-typed line would go on; "" if it would not. */
const char *dialogue_completion(const Dialogue *dialogue, const char *typed);

/* The cell that a half-typed operation names, or NO_CELL. */
Cell dialogue_typed_cell(const Dialogue *dialogue, const char *typed);

#endif
