#include "support/give_up.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static GiveUpHandler *current_handler;

void give_up_through(GiveUpHandler *handler)
{
    current_handler = handler;
}

void give_up(const char *format, ...)
{
    static char reason[1 << 16];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);

    if (current_handler)
        current_handler(reason);
    fflush(stdout);
    fprintf(stderr, "%s\n", reason);
    _Exit(EXIT_FAILURE);
}
