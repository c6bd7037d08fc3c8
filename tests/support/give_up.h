/* How the support code fails, in a test and in a benchmark alike. */
#ifndef SUPPORT_GIVE_UP_H
#define SUPPORT_GIVE_UP_H

#include <errno.h>
#include <string.h>

typedef void GiveUpHandler(const char *reason);

/* Without a handler the reason is printed and the program ends. */
void give_up_through(GiveUpHandler *handler);

_Noreturn void give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For a system call that has no good reason to fail. */
#define INSIST(condition) ((condition) ? (void)0 : give_up("%s: %s", #condition, strerror(errno)))

#endif
