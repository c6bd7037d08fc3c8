#include "cli/subcommand.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "text/width.h"

#include <limits.h>
#include <string.h>

#define WITH(name) OPTION_BIT(OPTION_##name)
#define FRONT_END (WITH(PLAIN) | SCOPE_BIT(SCOPE_SCREENS))
#define FILTER                                                                                     \
    (WITH(IMPORTED) | WITH(PLAYER) | WITH(SINCE) | WITH(UNTIL) | WITH(RESULT) | WITH(NO_FLAG))

static const OptionSet always_accepted =
    WITH(HELP) | WITH(VERSION) | WITH(PLAIN) | SCOPE_BIT(SCOPE_ALL);

static ExitStatus run_help(const Options *options);

static const Subcommand commands[] = {
    {"", "[LEVEL]", 0, 1,
     FRONT_END | WITH(SEED) | WITH(BOARD) | WITH(CODE) | SCOPE_BIT(SCOPE_BOARDS) |
         SCOPE_BIT(SCOPE_PLAY),
     run_play, N_("play; a LEVEL skips the first two questions")},
    {"resume", "", 0, 0, FRONT_END, run_resume, N_("go on with the last unfinished game")},
    {"scores", "[LEVEL]", 0, 1, WITH(ALL) | WITH(JSON), run_scores, N_("show the leaderboard")},
    {"annotate", "[FILE]", 0, 1, 0, run_annotate,
     N_("count the mines beside each cell of a layout")},
    {"reveal", "[FILE]", 0, 1, 0, run_reveal, N_("make one click on a letter board")},
    {"solve", "[FILE...]", 0, INT_MAX, WITH(MINES) | WITH(EXPLAIN) | WITH(JSON), run_solve,
     N_("find a position's safe cells, odds and best move")},
    {"fewest", "[FILE]", 0, 1, WITH(JSON), run_fewest,
     N_("find the fewest clicks that clear a layout")},
    {"generate", "LEVEL", 1, 1, SCOPE_BIT(SCOPE_BOARDS) | WITH(COUNT) | WITH(SEED) | WITH(START),
     run_generate, N_("print layouts")},
    {"autoplay", "LEVEL", 1, 1,
     WITH(GAMES) | WITH(SEED) | WITH(FIRST_CLICK) | WITH(JOBS) | WITH(JSON), run_autoplay,
     N_("measure how often the solver wins")},
    {"replay", "[FILE]", 0, 1, FRONT_END | WITH(MOVE), run_replay,
     N_("watch a game; by default the last one")},
    {"review", "[FILE]", 0, 1, FRONT_END | WITH(JSON), run_review,
     N_("judge a game, move by move")},
    {"race", "[FILE]", 0, 1, FRONT_END, run_race,
     N_("play against a recording; by default your best win")},
    {"games", "[LEVEL]", 0, 1,
     FRONT_END | FILTER | WITH(SORT) | WITH(COUNT) | WITH(JSON) | WITH(CSV), run_games,
     N_("list games, the newest or the best first")},
    {"stats", "[LEVEL]", 0, 1, FILTER | WITH(BY) | WITH(JSON) | WITH(CSV), run_stats,
     N_("show win rates, streaks and times")},
    {"coach", "[LEVEL]", 0, 1, FRONT_END | FILTER | WITH(AGAINST) | WITH(JSON), run_coach,
     N_("show what costs you most time")},
    {"drill", "[PATTERN]", 0, 1, FRONT_END, run_drill,
     N_("learn, and practise patterns and your mistakes")},
    {"import", "PATH...", 1, INT_MAX, WITH(JSON), run_import,
     N_("take in recordings, from files and folders")},
    {"convert", "IN OUT", 2, 2, 0, run_convert,
     N_("write a game or layout in the format of OUT's ending")},
    {"help", "[COMMAND]", 0, 1, 0, run_help, N_("show this help")},
};

const Subcommand *subcommand_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

/* The text of --help */

static void write_entry(const char *term, const char *meaning, Buffer *out)
{
    enum {
        TERM_WIDTH = 25,
        MEANING_WIDTH = 52
    };
    if (text_width(term) > TERM_WIDTH) {
        buffer_format(out, "  %s\n", term);
        term = "";
    }
    for (const char *rest = tr(meaning); *rest; term = "")
        buffer_format(out, "  %-*s %s\n", TERM_WIDTH, term,
                      text_take_line(&rest, MEANING_WIDTH).text);
}

static void write_options(OptionSet options, Buffer *out)
{
    buffer_format(out, "\n%s\n", tr("Options:"));
    for (Option option = 0; option < OPTION_LIMIT; option++) {
        const OptionInfo info = option_info(option);
        if (info.name && options & info.bit)
            write_entry(
                compose("--%s%s%s", info.name, info.is_switch ? "[=off]" : " ", info.value.text)
                    .text,
                info.meaning, out);
    }
}

static void write_overview(Buffer *out)
{
    buffer_format(
        out, "\n%s\n\n%s\n",
        tr("LEVEL is easy, medium, hard or customized, which are won by flagging the mines;\n"
           "beginner, intermediate or expert, which are won by clearing the board; or\n"
           "ROWSxCOLS/MINES, as in 20x30/120."),
        tr("Commands:"));
    for (int i = 1; i < COUNT_OF(commands); i++)
        write_entry(compose("%s %s", commands[i].name, commands[i].operands).text,
                    commands[i].meaning, out);
    write_options(~(OptionSet)0, out);
}

/* For the default command, the whole program's help; for another command, only its own. */
static ExitStatus print_help(const Subcommand *command)
{
    Buffer help = {0};
    const bool is_play = command == &commands[0];
    buffer_format(&help, "%s minesweeper %s%s%s [options]\n  %s\n", tr("Usage:"), command->name,
                  is_play || !*command->operands ? "" : " ", command->operands,
                  tr(command->meaning));
    if (is_play)
        write_overview(&help);
    else
        write_options(command->options | WITH(HELP), &help);
    buffer_format(&help, "\n%s\n", tr("The manual has the rest: man minesweeper"));
    return output_result(&help);
}

/* Choosing and running one */

/* Removes a command's name from the front of the operands. Without one, returns the default. */
static const Subcommand *take_command(Options *options)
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

static bool check_usage(const Subcommand *command, const Options *options)
{
    const char *name = *command->name ? command->name : tr("a game");
    for (Option option = 0; option < OPTION_LIMIT; option++) {
        const OptionInfo info = option_info(option);
        if (options_has(options, option) && !((command->options | always_accepted) & info.bit))
            return output_usage(phrase("--%s does not go with %s", info.name, name));
    }
    if (options->operand_count > command->max_operands)
        return output_usage(
            phrase("unexpected argument \"%s\"", options->operands[command->max_operands]));
    if (options->operand_count < command->min_operands)
        return output_usage(phrase("%s needs %s", name, command->operands));
    return true;
}

static ExitStatus run_help(const Options *options)
{
    Options topic = *options;
    return print_help(take_command(&topic));
}

ExitStatus subcommand_run(Options *options)
{
    const Subcommand *command = take_command(options);
    if (options_has(options, OPTION_HELP))
        return print_help(command);
    return check_usage(command, options) ? command->run(options) : EXIT_USAGE;
}

/* Answering boards */

static ExitStatus answer_file(Answer *answer, ReadResult (*answer_next)(Answer *))
{
    for (answer->is_first = true;; answer->is_first = false) {
        answer->problem = (Problem){1, phrase("the file is empty: it holds no board")};
        const ReadResult result = answer_next(answer);
        if (result == READ_END && !answer->is_first)
            return EXIT_DONE;
        if (result != READ_ONE)
            return output_problem(answer->input->name, &answer->problem);
        if (output_result(&answer->text) != EXIT_DONE)
            return EXIT_FAILED;
    }
}

ExitStatus subcommand_answer_each(Answer *answer, ReadResult (*answer_next)(Answer *))
{
    const Options *options = answer->options;
    ExitStatus status = EXIT_DONE;
    for (int i = 0; i < max_int(options->operand_count, 1) && status == EXIT_DONE; i++) {
        FileLog log = {0};
        answer->input =
            input_file_open(options->operand_count > 0 ? options->operands[i] : "-", &log);
        output_log(&log);
        if (!answer->input)
            return EXIT_FAILED;
        status = answer_file(answer, answer_next);
        input_file_close(answer->input);
    }
    return status;
}
