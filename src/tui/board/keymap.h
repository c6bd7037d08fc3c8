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

/* When a binding counts. */
typedef enum {
    WHEN_ASKING,   /* at any question, even with something typed */
    WHEN_EMPTY,    /* only while nothing is typed; so are the next five */
    WHEN_CURSOR,   /* while the cursor shows, so that a stray Enter never hits a mine */
    WHEN_POINTING, /* while the pointer is on a cell and the cursor is hidden */
    WHEN_DONE,     /* when only mines are left */
    WHEN_VI,
    WHEN_VI_BOARD, /* also after the game has ended */
    WHEN_REPLAY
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

typedef struct {
    bool is_replay;
    bool prompt_is_empty;
    bool cursor_shows;
    bool is_pointing;
    bool vi;
    bool takes_moves;
    bool only_mines_left;
} KeyContext;

/* NULL if the key is for the prompt. */
const Binding *keymap_find(Key key, KeyContext context);

/* The same for a key that the settings give. It goes before the others, while a game takes moves.
 */
const Binding *keymap_find_own(Key key, const Settings *settings);

/* NULL past the last. */
const Binding *keymap_binding(int index);

#endif
