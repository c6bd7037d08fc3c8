/* What the terminal sends, once its bytes are decoded. */
#ifndef TUI_TERM_INPUT_H
#define TUI_TERM_INPUT_H

#include "base/unicode.h"

/* Columns and lines of the terminal, from 0. */
typedef struct {
    int x;
    int y;
} Point;

#define NOWHERE ((Point){-1, -1})

/* A key is the character that it types, or one of these, which lie beyond Unicode. */
typedef Rune Key;

enum {
    PRESS_ENTER = 0x110000,
    PRESS_ESCAPE,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_F1,
    PRESS_F2
};

#define CONTROL(letter) ((Key)((letter) - 'A' + 1))

typedef enum {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_UNNAMED /* the legacy protocol does not say which button came up */
} Button;

typedef enum {
    INPUT_KEY,
    INPUT_PASTE, /* a character or Enter within a paste, where none is a shortcut */
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_DRAG,
    INPUT_MOVE, /* of the pointer, with no button held */
    INPUT_WHEEL,
    INPUT_REPLY /* to a question that we asked the terminal */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Button button;
    bool shift;
    bool alt;
    bool ctrl;
    Point at;          /* may lie anywhere, even off the screen */
    Point turn;        /* of the wheel: -1, 0 or 1 each way */
    const char *reply; /* without its first Esc or a string's end; good until the next input */
} Input;

#endif
