/* The commands. Each has its own file, and one table says what each takes. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"
#include "cli/report.h"
#include "store/input_file.h"

#include <stddef.h>

typedef struct {
    const char *name; /* "" for playing */
    const char *operands;
    int least_operands;
    int most_operands;
    OptionSet options;
    ExitStatus (*run)(const Options *options);
    const char *meaning;
} Command;

/* NULL past the last. The first is playing. */
const Command *command_at(int index);

/* Takes a command's name off the front of the operands. Without one, the command is playing. */
const Command *command_take(Options *options);

/* Reports wrong usage if the command does not take these options and operands. */
bool command_accepts(const Command *command, const Options *options);

/* Has `read` answer each file that the operands name, or standard input, until one fails. */
ExitStatus command_read_files(const Options *options,
                              ExitStatus (*read)(InputFile *input, const Options *options));

ExitStatus command_play(const Options *options);
ExitStatus command_scores(const Options *options);
ExitStatus command_annotate(const Options *options);
ExitStatus command_reveal(const Options *options);
ExitStatus command_solve(const Options *options);
ExitStatus command_generate(const Options *options);
ExitStatus command_autoplay(const Options *options);
ExitStatus command_replay(const Options *options);
ExitStatus command_review(const Options *options);
ExitStatus command_convert(const Options *options);
ExitStatus command_stats(const Options *options);
ExitStatus command_drill(const Options *options);

#endif
