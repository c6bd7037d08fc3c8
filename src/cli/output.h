/* How commands answer: results on standard output, errors on standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "store/file_log.h"
#include "text/translate.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_FAILED = 1, /* bad input, or a failure */
    EXIT_USAGE = 2
} ExitStatus;

/* Returns false, for `return output_usage(...)`. */
bool output_usage(Phrase what);

/* Returns EXIT_FAILED. */
ExitStatus output_problem(const char *path, const Problem *problem);

/* Prints its warnings and its error, and empties it. EXIT_FAILED if it had an error. */
ExitStatus output_log(FileLog *log);

/* Writes and flushes a result, and releases it. A failed write is reported. */
ExitStatus output_result(Buffer *result);

/* Flushes standard output, and reports it if any write has failed. */
ExitStatus output_flush(void);

#endif
