/* What keys do on a board. One table serves both the keys and the help. */
#ifndef TUI_BOARD_KEYMAP_H
#define TUI_BOARD_KEYMAP_H

#include "play/command.h"
#include "play/settings.h"
#include "tui/term/input.h"

typedef enum {
    ACTION_RUN,        /* the command, if the question has a word for it or the board is a replay */
    ACTION_AT_CURSOR,  /* run the command on the cursor's cell, or else on the pointer's */
    ACTION_AT_POINTER, /* mark the cell if it is covered, and chord if not */
    ACTION_MOVE_CURSOR, /* the cursor, by `step` */
    ACTION_JUMP,        /* the cursor, to the next (`step.x` 1) or previous cell beside a number */
    ACTION_ZOOM,        /* in (`step.x` 1) or out */
    ACTION_SCROLL,      /* the board, by `step` */
    ACTION_TYPE         /* what follows is text, not shortcuts */
} Action;

/* When a binding counts. Each is a bit, so that those which hold can be passed as a set. */
typedef enum {
    WHEN_ASKING = 1 << 0,   /* at any question, even with something typed */
    WHEN_EMPTY = 1 << 1,    /* only while nothing is typed; so are the next five */
    WHEN_CURSOR = 1 << 2,   /* while the cursor shows, so that a stray Enter never hits a mine */
    WHEN_POINTING = 1 << 3, /* while the pointer is on a cell and the cursor is hidden */
    WHEN_DONE = 1 << 4,     /* when only mines are left */
    WHEN_VI = 1 << 5,
    WHEN_VI_BOARD = 1 << 6, /* also after the game has ended */
    WHEN_REPLAY = 1 << 7
} Condition;

typedef struct {
    Key key;
    Condition when;
    Action action;
    Command command;
    Point step;
    const char *keys;    /* for help, on the first of several similar bindings; else NULL */
    const char *meaning; /* likewise */
} Binding;

/* NULL if the key is for the prompt. */
const Binding *keymap_find(Key key, unsigned conditions);

/* The same for a key that the settings give. It goes before the others, while a game takes moves.
 */
const Binding *keymap_find_own(Key key, const Settings *settings);

/* NULL past the last. */
const Binding *keymap_binding(int index);

#endif
