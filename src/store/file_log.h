/* What went wrong with files during some work. Every function that takes a FileLog also takes NULL,
 * from a caller that does not need to know. */
#ifndef STORE_FILE_LOG_H
#define STORE_FILE_LOG_H

#include "base/phrase.h"

typedef struct {
    char path[256]; /* for a message: printable, and a longer one loses its start */
    Problem problem;
} FileProblem;

enum {
    FILE_LOG_WARNINGS = 3
};

/* Zeroed, it is empty. */
typedef struct {
    FileProblem error;                       /* why the work failed, if it did */
    FileProblem warnings[FILE_LOG_WARNINGS]; /* the first few things that it passed over */
    int warning_count;
} FileLog;

bool file_log_has_error(const FileLog *log);

/* These two always return false, so a caller can write `return file_log_fail(...)`. */
bool file_log_fail(FileLog *log, const char *path, Problem problem);
bool file_log_errno(FileLog *log, const char *path);

void file_log_warn(FileLog *log, const char *path, Problem problem);

/* For a part of the work that the rest can do without: its error becomes a warning. */
void file_log_add_as_warnings(FileLog *log, const FileLog *part);

Phrase errno_phrase(int error);

#endif
