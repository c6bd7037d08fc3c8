#include "line/line_prompt.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "play/parser.h"
#include "system/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Standard input as typed lines. An overlong one is cut, but stays too long to be accepted. */
typedef struct {
    InputChunk chunk;
    int next;
    bool after_return;
    bool has_ended;
    int length;
    char line[TYPED_LINE_LIMIT + 2];
} LineInput;

struct LinePrompt {
    LineInput input;
    bool echoes; /* whether the terminal ends the question's line for us */
    Buffer line;
    Sentence last_warning;
};

LinePrompt *line_prompt_new(void)
{
    LinePrompt *prompt = allocate(1, sizeof *prompt);
    prompt->echoes = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    return prompt;
}

void line_prompt_free(LinePrompt *prompt)
{
    buffer_release(&prompt->line);
    free(prompt);
}

/* Takes bytes from the chunk, and returns whether they completed the line. */
static bool fill_line(LineInput *input)
{
    while (input->next < input->chunk.length) {
        const uint8_t byte = input->chunk.bytes[input->next++];
        const bool ends_crlf = input->after_return && byte == '\n';
        input->after_return = byte == '\r';
        if (ends_crlf)
            continue;
        if (byte == '\n' || byte == '\r')
            return true;
        /* A NUL would cut the line short. An invalid byte gets the whole line refused. */
        if (input->length <= TYPED_LINE_LIMIT)
            input->line[input->length++] = (char)(byte == 0 ? 0xFF : byte);
    }
    return false;
}

/* Waits for a line, Ctrl-Z, the timeout or the end. */
static WakeReason next_line(LineInput *input, Millis timeout, const char **line)
{
    while (!input->has_ended && !fill_line(input)) {
        const WakeReason woken = console_wait(timeout, &input->chunk);
        if (woken == WOKEN_TO_SUSPEND || woken == WOKEN_BY_DEADLINE)
            return woken;
        if (woken == WOKEN_BY_INPUT)
            input->next = 0;
        input->has_ended = woken == WOKEN_TO_END;
    }
    if (console_was_signalled() || (input->has_ended && input->length == 0))
        return WOKEN_TO_END;
    input->line[input->length] = '\0';
    input->length = 0;
    *line = input->line;
    return WOKEN_BY_INPUT;
}

static WakeReason wait_for_line(LinePrompt *prompt, LiveGame *live, const char **line)
{
    WakeReason woken = WOKEN_BY_DEADLINE;
    while (woken == WOKEN_BY_DEADLINE)
        woken = next_line(&prompt->input, live ? live_game_tick(live) : WAIT_FOREVER, line);
    return woken;
}

const char *line_prompt_ask(LinePrompt *prompt, const char *lead, const char *question,
                            LiveGame *live)
{
    if (prompt->line.length > 0)
        puts(prompt->line.bytes);
    buffer_truncate(&prompt->line, 0);
    if (*lead)
        puts(lead);
    while (fputs(question, stdout) != EOF && fflush(stdout) == 0) {
        const char *line = NULL;
        if (wait_for_line(prompt, live, &line) != WOKEN_TO_SUSPEND) {
            if (!line || !prompt->echoes)
                putchar('\n');
            return line;
        }
        console_suspend(); /* the board stays in view, so the clock runs on */
    }
    return NULL;
}

void line_prompt_add(LinePrompt *prompt, const char *text)
{
    if (*text)
        buffer_format(&prompt->line, "%s%s", prompt->line.length > 0 ? "  " : "", text);
}

bool line_prompt_has_line(const LinePrompt *prompt)
{
    return prompt->line.length > 0;
}

/* A full disk would otherwise be reported after every move. */
static void warn_once(LinePrompt *prompt, Sentence warning)
{
    if (strcmp(warning.text, prompt->last_warning.text) == 0)
        return;
    prompt->last_warning = warning;
    fflush(stdout);
    fprintf(stderr, "minesweeper: %s\n", warning.text);
}

void line_prompt_tell(LinePrompt *prompt, const Messages *messages)
{
    for (int i = 0; i < messages->count; i++) {
        if (messages->at[i].tone == TONE_WARNING)
            warn_once(prompt, messages->at[i].sentence);
        else
            line_prompt_add(prompt, messages->at[i].sentence.text);
    }
}

void line_prompt_warn(LinePrompt *prompt, const FileLog *log)
{
    Messages messages = {0};
    messages_add_log(&messages, NULL, log);
    line_prompt_tell(prompt, &messages);
}
