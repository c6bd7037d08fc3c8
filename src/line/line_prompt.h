/* Asks questions on standard output, and passes on what the game has to say. */
#ifndef LINE_LINE_PROMPT_H
#define LINE_LINE_PROMPT_H

#include "host/game_controller.h"

typedef struct LinePrompt LinePrompt;

LinePrompt *line_prompt_new(void);
void line_prompt_free(LinePrompt *prompt);

/* The answer, valid until the next; NULL when there will be no more. While it waits, it
 * stores the clock of `live`, which may be NULL. */
const char *line_prompt_ask(LinePrompt *prompt, const char *question, LiveGame *live);

/* Warnings go to standard error, and only once. */
void line_prompt_tell(LinePrompt *prompt, const Messages *messages);
void line_prompt_warn(LinePrompt *prompt, const FileLog *log);

#endif
