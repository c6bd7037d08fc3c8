/* Asks questions on standard output, and passes on what the game has to say. */
#ifndef LINE_LINE_ASKER_H
#define LINE_LINE_ASKER_H

#include "host/host.h"

typedef struct Asker Asker;

/* The host must outlive it. */
Asker *asker_new(Host *host);
void asker_free(Asker *asker);

/* The answer, valid until the next; NULL when there will be no more. */
const char *asker_ask(Asker *asker, Question question);

/* Warnings go to standard error, and only once. */
void asker_tell(Asker *asker, const Notes *notes);
void asker_warn(Asker *asker, const Fault *fault);

#endif
