/* What keys do in a game while the prompt is empty. One table serves the keys and the help. */
#ifndef TUI_KEYMAP_H
#define TUI_KEYMAP_H

#include "tui/input.h"

typedef enum {
    ACTION_MOVE,   /* the cursor, by `step` */
    ACTION_CLICK,  /* the cursor's cell */
    ACTION_MARK,   /* the cursor's cell */
    ACTION_ANSWER, /* as if `word` were typed */
    ACTION_TYPE    /* what follows is text, not shortcuts */
} Action;

/* When a binding counts, beyond the prompt being empty. */
typedef enum {
    WHEN_ALWAYS, /* even with something typed */
    WHEN_EMPTY,
    WHEN_CURSOR, /* only while it shows, so that a stray Enter never hits a mine */
    WHEN_VI
} Condition;

typedef struct {
    Key key;
    Condition when;
    Action action;
    Point step;
    const char *word;
    const char *keys;    /* for help, on the first binding of a group; else NULL */
    const char *meaning; /* likewise */
} Binding;

typedef struct {
    bool prompt_is_empty;
    bool cursor_shows;
    bool vi;
} KeyContext;

/* NULL if the key is for the prompt. */
const Binding *keymap_find(Key key, KeyContext context);

/* NULL past the last. */
const Binding *keymap_binding(int index);

#endif
