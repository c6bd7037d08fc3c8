/* One run of the game without a terminal: text in; text and a status out.
 *
 *     Run *run = run_game(STRINGS("easy", "--seed", "1"), "4, 4, click\n");
 *     ck_assert_int_eq(run_status(run), 0);
 *     ck_assert_ptr_nonnull(strstr(run_output(run), "Enter an operation : "));
 *     run_free(run);
 */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

#include "support/launch.h"

typedef struct Run Run;

/* Runs to the end. Either argument may be NULL. */
Run *run_game(const char *const *args, const char *input);

/* These return at once, so that several runs can overlap. */
Run *run_start(Launch launch, const char *input);
Run *run_start_bytes(Launch launch, const char *input, int length);

/* Kills the program if it still runs. */
void run_free(Run *run);

/* Does nothing once the end has been waited for. */
void run_signal(const Run *run, int signal);

/* These wait for the end. */
int run_status(Run *run); /* the exit status, or ENDED_BY a signal */
const char *run_output(Run *run);
const char *run_errors(Run *run);

#endif
