#include "cli/output.h"

#include <errno.h>
#include <stdio.h>

bool output_usage(Phrase what)
{
    fprintf(stderr, "minesweeper: %s\n%s\n", say_phrase(&what).text,
            tr("Try 'minesweeper --help'."));
    return false;
}

ExitStatus output_problem(const char *path, const Problem *problem)
{
    fprintf(stderr, "minesweeper: %s\n", say_problem(path, problem).text);
    return EXIT_FAILED;
}

ExitStatus output_log(FileLog *log)
{
    for (int i = 0; i < log->warning_count; i++) {
        const Sentence warning = say_problem(log->warnings[i].path, &log->warnings[i].problem);
        fprintf(stderr, "minesweeper: %s\n", say("%s %s", tr("Warning:"), warning.text).text);
    }
    const ExitStatus status =
        file_log_has_error(log) ? output_problem(log->error.path, &log->error.problem) : EXIT_DONE;
    *log = (FileLog){0};
    return status;
}

ExitStatus output_result(Buffer *result)
{
    fwrite(buffer_text(result), 1, (size_t)result->length, stdout);
    const ExitStatus status = output_flush();
    buffer_release(result);
    return status;
}

ExitStatus output_flush(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    if (errno == EPIPE) /* the reader has all that it wants, as with `| head` */
        return EXIT_FAILED;
    return output_problem(tr("cannot write to standard output"),
                          &(Problem){0, errno_phrase(errno)});
}
