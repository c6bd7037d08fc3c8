/* The questions, and the words that answer each. Parsing, completion and help all read these
 * tables. Of two words that begin alike the earlier wins, so a new word goes last. */
#ifndef PLAY_VOCABULARY_H
#define PLAY_VOCABULARY_H

#include "core/game.h"

typedef enum {
    QUESTION_START,
    QUESTION_LEVEL,
    QUESTION_ROWS,
    QUESTION_COLS,
    QUESTION_MINES,
    QUESTION_OPERATION,
    QUESTION_PUZZLE /* an operation in a drill */
} Question;

/* What the player wants. */
typedef enum {
    INTENT_NOTHING,
    INTENT_MISTAKE,
    INTENT_NEW,
    INTENT_LEVEL,
    INTENT_BACK,
    INTENT_MENU,
    INTENT_PLAY,
    INTENT_AGAIN,
    INTENT_RESUME,
    INTENT_QUIT,
    INTENT_HELP,
    INTENT_SCORES,
    INTENT_PAUSE,
    INTENT_DONE,
    INTENT_HINT,
    INTENT_ODDS,
    INTENT_NO_GUESS,
    INTENT_REVIEW,
    INTENT_REPLAY,
    INTENT_DRILL,
    INTENT_STATS,
    INTENT_GAMES,
    INTENT_SETTINGS,
    INTENT_ROW,
    INTENT_LOOK,
    INTENT_BOARD,
    INTENT_NEXT,
    INTENT_CLICK,
    INTENT_MARK,
    INTENT_CHORD
} Intent;

typedef struct {
    const char *word;
    Intent intent;
    const char *meaning; /* for help; NULL for a word that help need not list */
} Term;

typedef struct {
    const Term *terms;
    int count;
} Vocabulary;

#define OPERATION_PATTERN "( row ), ( col ), click / mark"

/* The same in every language. */
const char *question_text(Question question);

Vocabulary vocabulary_of(Question question);

/* The words that can end an operation. */
Vocabulary vocabulary_of_verbs(void);

/* The first term that begins with `word`, or NULL. A term with a hyphen must be typed as far as
 * that, so that a stray "no" is not taken for no-guess. */
const Term *vocabulary_find(Vocabulary vocabulary, const char *word);

static inline bool question_takes_operations(Question question)
{
    return question == QUESTION_OPERATION || question == QUESTION_PUZZLE;
}

/* What INTENT_CLICK, INTENT_MARK or INTENT_CHORD comes to on a cell as it is now. */
Move intent_move(Intent intent, const Game *game, Cell cell, bool question_marks);

#endif
