/* Asks questions on standard output, and passes on what the game has to say. */
#ifndef LINE_LINE_PROMPT_H
#define LINE_LINE_PROMPT_H

#include "host/game_controller.h"

typedef struct LinePrompt LinePrompt;

LinePrompt *line_prompt_new(void);
void line_prompt_free(LinePrompt *prompt);

/* `lead`, unless it is empty, is a line of its own just before the question. The answer is valid
 * until the next; NULL when there will be no more. While it waits, it stores the clock of `live`,
 * which may be NULL. */
const char *line_prompt_ask(LinePrompt *prompt, const char *lead, const char *question,
                            LiveGame *live);

/* Adds to the one line that stands before the next question. */
void line_prompt_add(LinePrompt *prompt, const char *text);
bool line_prompt_has_line(const LinePrompt *prompt);

/* Adds the messages to that line. Warnings go to standard error instead, and only once. */
void line_prompt_tell(LinePrompt *prompt, const Messages *messages);
void line_prompt_warn(LinePrompt *prompt, const FileLog *log);

#endif
