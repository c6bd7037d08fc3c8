/* A problem with a file. */
#ifndef STORE_FAULT_H
#define STORE_FAULT_H

#include "base/phrase.h"

typedef struct {
    char text[4096];
} Path;

/* Zeroed, there is none. */
typedef struct {
    Path path;
    Problem problem;
} Fault;

bool fault_is_set(const Fault *fault);

/* These fill in the fault and return false, for `return fault_...`. */
bool fault_set(Fault *fault, const char *path, Problem problem);
bool fault_from_errno(Fault *fault, const char *path);

Phrase errno_phrase(int error);

#endif
