/* The game screen's pictures while there is no board. */
#ifndef TUI_SCREENS_QUESTION_VIEWS_H
#define TUI_SCREENS_QUESTION_VIEWS_H

#include "host/game_controller.h"
#include "tui/widgets/prompt.h"

enum {
    LIST_WIDTH = 54
};

typedef struct {
    Canvas *canvas;
    const GameController *controller;
    const Prompt *prompt;
    Choices *choices;
} QuestionView;

/* The logo and the first question. */
void front_view_draw(QuestionView view);

/* The question on the first line, and under it the answers. `is_unfolded` adds the competitive
 * levels and the ways to play. */
void setup_view_draw(QuestionView view, bool is_unfolded);

/* The number that is highlighted at first, at a question about rows, columns or mines. */
int setup_usual_number(const Dialogue *dialogue);

/* A choice on a line of its own: its word, and what that means. */
void draw_choice(QuestionView view, Rect line, Command command, const char *word,
                 const char *meaning);

#endif
