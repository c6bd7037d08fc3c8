#include "cli/command.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

#define WITH(name) OPTION_BIT(OPTION_##name)
#define FRONT_END (WITH(PLAIN) | WITH(NO_BOARD) | WITH(NAME) | WITH(KEYS))

static const OptionSet always_accepted =
    WITH(HELP) | WITH(VERSION) | WITH(PLAIN) | WITH(ASCII) | WITH(THEME) | WITH(LANG);

static const Command commands[] = {
    {"", "[LEVEL]", 0, 1,
     FRONT_END | WITH(SEED) | WITH(BOARD) | WITH(WIN) | WITH(NO_GUESS) | WITH(DAILY), command_play,
     N_("play; a LEVEL skips the first two questions")},
    {"scores", "[LEVEL]", 0, 1, WITH(ALL) | WITH(JSON), command_scores, N_("show the leaderboard")},
    {"annotate", "[FILE]", 0, 1, 0, command_annotate,
     N_("count the mines beside each cell of a layout")},
    {"reveal", "[FILE]", 0, 1, 0, command_reveal, N_("make one click on a letter board")},
    {"solve", "[FILE...]", 0, INT_MAX, WITH(JSON), command_solve,
     N_("find a position's safe cells, odds and best move")},
    {"generate", "LEVEL", 1, 1, WITH(NO_GUESS) | WITH(COUNT) | WITH(SEED) | WITH(START),
     command_generate, N_("print layouts")},
    {"autoplay", "LEVEL", 1, 1,
     WITH(GAMES) | WITH(SEED) | WITH(FIRST_CLICK) | WITH(JOBS) | WITH(JSON), command_autoplay,
     N_("measure how often the solver wins")},
    {"replay", "[FILE]", 0, 1, FRONT_END, command_replay,
     N_("watch a game; by default the last one")},
    {"review", "[FILE]", 0, 1, FRONT_END | WITH(JSON), command_review,
     N_("judge a game, move by move")},
    {"stats", "", 0, 0, WITH(JSON), command_stats, N_("show win rates, streaks and times")},
    {"drill", "", 0, 0, FRONT_END, command_drill, N_("learn, and practise your mistakes")},
    {"convert", "IN OUT", 2, 2, 0, command_convert,
     N_("write a game or layout in the format of OUT's ending")},
};

const Command *command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const Command *command_take(Options *options)
{
    for (int i = 1; i < COUNT_OF(commands) && options->operand_count > 0; i++) {
        if (strcmp(options->operands[0], commands[i].name) == 0) {
            options->operands++;
            options->operand_count--;
            return &commands[i];
        }
    }
    return &commands[0];
}

bool command_accepts(const Command *command, const Options *options)
{
    const char *name = *command->name ? command->name : tr("a game");
    for (int option = 0; option < OPTION_LIMIT; option++) {
        if (options_has(options, (Option)option) &&
            !((command->options | always_accepted) & OPTION_BIT(option)))
            return report_usage(
                phrase("--%s does not go with %s", option_info((Option)option).name, name));
    }
    if (options->operand_count > command->most_operands)
        return report_usage(
            phrase("unexpected argument \"%s\"", options->operands[command->most_operands]));
    if (options->operand_count < command->least_operands)
        return report_usage(phrase("%s needs %s", name, command->operands));
    return true;
}

ExitStatus command_read_files(const Options *options,
                              ExitStatus (*read)(InputFile *input, const Options *options))
{
    ExitStatus status = EXIT_DONE;
    for (int i = 0; i < most(options->operand_count, 1) && status == EXIT_DONE; i++) {
        Fault fault;
        InputFile *input =
            input_file_open(options->operand_count > 0 ? options->operands[i] : "-", &fault);
        if (!input)
            return report_fault(&fault);
        status = read(input, options);
        input_file_close(input);
    }
    return status;
}
