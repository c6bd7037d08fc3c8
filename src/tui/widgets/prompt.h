/* The line being typed: its editing, and its picture after the question. */
#ifndef TUI_WIDGETS_PROMPT_H
#define TUI_WIDGETS_PROMPT_H

#include "play/parser.h"
#include "tui/term/canvas.h"
#include "tui/widgets/choices.h"

/* Zeroed, it is empty. An overlong line is cut, but stays too long to be accepted. */
typedef struct {
    char text[TYPED_LINE_LIMIT + 2 * RUNE_MAX_BYTES];
    int caret; /* in bytes */
} Prompt;

void prompt_set(Prompt *prompt, const char *text);
bool prompt_is_empty(const Prompt *prompt);

/* Types a character, or applies an editing key. Other keys do nothing. The dialogue, unless NULL,
 * completes words. */
void prompt_edit(Prompt *prompt, const Dialogue *dialogue, Key key);

/* Draws the question in the middle of the area's first line, with its answers clickable, and what
 * has been typed. The answers join `choices`, unless that is NULL. Returns how many lines it needs,
 * so an area of no height measures it. */
int prompt_draw(const Prompt *prompt, const Dialogue *dialogue, Choices *choices, Canvas *canvas,
                Rect area);

/* What has been typed alone, in the columns before `right`. Returns the point after it. */
Point prompt_draw_text(const Prompt *prompt, Canvas *canvas, Point at, int right);

#endif
