#include "line/line_asker.h"

#include "base/memory.h"
#include "line/line_input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Asker {
    Host *host;
    LineInput *input;
    bool echoes; /* whether the terminal ends the question's line for us */
    Sentence last_warning;
};

Asker *asker_new(Host *host)
{
    Asker *asker = allocate(1, sizeof *asker);
    asker->host = host;
    asker->input = line_input_new();
    asker->echoes = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    return asker;
}

void asker_free(Asker *asker)
{
    line_input_free(asker->input);
    free(asker);
}

static void suspend(Host *host)
{
    const bool clock_ran = host_match(host) && session_clock_runs(match_session(host_match(host)));
    host_pause(host);
    console_suspend();
    if (clock_ran)
        host_continue(host);
}

const char *asker_ask(Asker *asker, Question question)
{
    while (fputs(question_text(question), stdout) != EOF && fflush(stdout) == 0) {
        const char *line = NULL;
        if (line_input_next(asker->input, &line) != WOKEN_TO_SUSPEND) {
            if (!line || !asker->echoes)
                putchar('\n');
            return line;
        }
        suspend(asker->host);
    }
    return NULL;
}

/* A full disk would otherwise be reported after every move. */
static void warn_once(Asker *asker, Sentence warning)
{
    if (strcmp(warning.text, asker->last_warning.text) == 0)
        return;
    asker->last_warning = warning;
    fflush(stdout);
    fprintf(stderr, "minesweeper: %s\n", warning.text);
}

void asker_tell(Asker *asker, const Notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        if (notes->at[i].tone == TONE_WARNING)
            warn_once(asker, notes->at[i].sentence);
        else
            puts(notes->at[i].sentence.text);
    }
}

void asker_warn(Asker *asker, const Fault *fault)
{
    Notes notes = {0};
    notes_add_fault(&notes, tr("Warning:"), fault);
    asker_tell(asker, &notes);
}
