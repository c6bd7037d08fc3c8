/* minesweeper [LEVEL] [options], and minesweeper resume */
#include "base/memory.h"
#include "cli/front_end.h"
#include "cli/subcommand.h"
#include "formats/boards/board_code.h"
#include "system/machine.h"

static bool refuse_pair(const char *first, const char *second)
{
    return output_usage(phrase("--%s does not go with %s", first, compose("--%s", second).text));
}

/* The options --seed, --board, --code and --daily have the names of their origins. */
static bool read_origin(const Options *options, Origin *origin)
{
    for (Origin other = 0; other < ORIGIN_COUNT; other++) {
        if (!options_has_named(options, origins[other].word))
            continue;
        if (*origin != ORIGIN_RANDOM)
            return refuse_pair(origins[other].word, origins[*origin].word);
        *origin = other;
    }
    return true;
}

/* A board that is given cannot be dealt in another way, and a shared one must stay as it is. */
static bool has_no_clash(const Options *options, Origin origin)
{
    const OriginInfo *info = &origins[origin];
    const bool is_given = origin == ORIGIN_BOARD || origin == ORIGIN_CODE;
    const char *const refused[] = {info->is_fixed ? "logic" : "", is_given ? "no-guess" : "",
                                   info->is_shared ? "guesses" : "",
                                   origin == ORIGIN_CODE ? "win" : ""};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        if (options_has_named(options, refused[i]))
            return refuse_pair(refused[i], info->word);
    }
    return options->operand_count == 0 || !is_given ||
           output_usage(phrase("--%s does not go with %s", info->word, "LEVEL"));
}

/* These two give a game with no move made, or NULL after a reported failure. */
static Record *board_from_file(const char *path, const Settings *settings)
{
    FileLog log = {0};
    InputFile *input = input_file_open(path, &log);
    output_log(&log);
    if (!input)
        return NULL;

    Problem problem;
    MsWinRule win = MS_WIN_BY_FLAGS;
    Layout *layout = format_read_board(input_file_format(input), input->reader, &win, &problem);
    if (!layout)
        output_problem(input->name, &problem);
    input_file_close(input);
    if (!layout)
        return NULL;

    const Rules rules = {LEVEL_CUSTOMIZED, layout_grid(layout), layout_mines(layout), win};
    Record *board = record_new(&(GameSetup){settings_rules_for(settings, rules),
                                            {ORIGIN_BOARD, .guesses = settings->mode.guesses},
                                            .seed = machine_random_seed()});
    record_set_layout(board, layout);
    layout_free(layout);
    return board;
}

static Record *board_from_code(const char *code)
{
    Problem problem = {0};
    Record *board = board_code_read(code, &problem.cause);
    if (!board)
        output_problem("--code", &problem);
    return board;
}

static ExitStatus play_board(const Options *options, Record *board)
{
    return board ? front_end_play(options, next_game_on_board(board), COMMAND_AGAIN) : EXIT_FAILED;
}

ExitStatus run_play(const Options *options)
{
    const Settings *settings = &options->config.settings;
    NextGame next = next_game_usual(settings);
    if (!read_origin(options, &next.mode.origin) || !has_no_clash(options, next.mode.origin) ||
        !options_seed(options, &next.seed))
        return EXIT_USAGE;
    if (next.mode.origin == ORIGIN_CODE)
        return play_board(options, board_from_code(options->values[OPTION_CODE]));
    if (next.mode.origin == ORIGIN_BOARD)
        return play_board(options, board_from_file(options->values[OPTION_BOARD], settings));
    if (options->operand_count == 0)
        return front_end_play(options, next, COMMAND_EMPTY);

    Rules level;
    if (!options_parse_level(options->operands[0], &level))
        return EXIT_USAGE;
    next_game_choose(&next, settings, level);
    return front_end_play(options, next, COMMAND_AGAIN);
}

ExitStatus run_resume(const Options *options)
{
    return front_end_play(options, next_game_usual(&options->config.settings), COMMAND_RESUME);
}
