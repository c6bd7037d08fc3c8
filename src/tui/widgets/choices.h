/* The answers to a question that can be reached with the arrows. Exactly one is highlighted, and
 * Enter takes it. They are listed as they are drawn, from the top. */
#ifndef TUI_WIDGETS_CHOICES_H
#define TUI_WIDGETS_CHOICES_H

#include "play/command.h"
#include "tui/term/input.h"
#include "tui/widgets/widgets.h"

enum {
    CHOICES_MAX = 40
};

/* Zeroed, it has none. */
typedef struct {
    Command chosen;
    bool was_moved; /* by the player, since the page appeared */
    int page;
    int count;
    Command all[CHOICES_MAX];
    int lines[CHOICES_MAX];
} Choices;

/* Call before each frame. `page` is any number that changes when the choices do; the highlight then
 * goes to `usual`. It also follows what is being typed, if that was among the choices. */
void choices_begin(Choices *choices, int page, Command usual, Command typed);

/* Lists a choice that is drawn on this line, and returns whether it is the highlighted one. */
bool choices_add(Choices *choices, Command command, int line);

/* Lists the buttons, which come last, and makes the highlighted one stand out. */
void choices_add_buttons(Choices *choices, PushButton *buttons, int count);

/* False, and nothing done, unless the key is an arrow. */
bool choices_move(Choices *choices, Key key);

#endif
