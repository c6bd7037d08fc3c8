#include "store/fault.h"

#include "base/unicode.h"

#include <errno.h>
#include <string.h>

bool fault_is_set(const Fault *fault)
{
    return fault->problem.cause.format != NULL;
}

bool fault_set(Fault *fault, const char *path, Problem problem)
{
    utf8_copy_harmless(fault->path.text, sizeof fault->path.text, path);
    fault->problem = problem;
    return false;
}

bool fault_from_errno(Fault *fault, const char *path)
{
    return fault_set(fault, path, (Problem){0, errno_phrase(errno)});
}

/* The errors that players meet have words of our own, since libc's are not ours to translate. */
Phrase errno_phrase(int error)
{
    switch (error) {
    case ENOENT: return phrase("no such file or folder");
    case EISDIR: return phrase("is a folder (a directory), not a file");
    case ENOTDIR: return phrase("part of the path is not a folder");
    case EACCES: return phrase("permission denied");
    case EROFS: return phrase("the disk is read-only");
    case ENOSPC: return phrase("no space left on the disk");
    default: return phrase("%s", strerror(error));
    }
}
