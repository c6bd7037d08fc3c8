#include "store/file_log.h"

#include "base/unicode.h"

#include <errno.h>
#include <string.h>

static FileProblem file_problem(const char *path, Problem problem)
{
    FileProblem made = {.problem = problem};
    const size_t length = strlen(path);
    const size_t dropped = length < sizeof made.path ? 0 : length + 1 - sizeof made.path;
    utf8_copy_printable(made.path, sizeof made.path, path + dropped);
    return made;
}

bool file_log_has_error(const FileLog *log)
{
    return log->error.problem.cause.format != NULL;
}

bool file_log_fail(FileLog *log, const char *path, Problem problem)
{
    if (log)
        log->error = file_problem(path, problem);
    return false;
}

bool file_log_errno(FileLog *log, const char *path)
{
    return file_log_fail(log, path, (Problem){0, errno_phrase(errno)});
}

void file_log_warn(FileLog *log, const char *path, Problem problem)
{
    if (log && log->warning_count < FILE_LOG_WARNINGS)
        log->warnings[log->warning_count++] = file_problem(path, problem);
}

void file_log_add_as_warnings(FileLog *log, const FileLog *part)
{
    for (int i = 0; i < part->warning_count; i++)
        file_log_warn(log, part->warnings[i].path, part->warnings[i].problem);
    if (file_log_has_error(part))
        file_log_warn(log, part->error.path, part->error.problem);
}

/* Common errors get our own words, because we cannot translate those of the C library. */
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
