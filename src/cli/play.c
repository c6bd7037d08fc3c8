/* minesweeper [LEVEL] [options] */
#include "cli/command.h"

#include "base/memory.h"
#include "host/console.h"
#include "host/machine.h"
#include "line/line_mode.h"
#include "store/input_file.h"
#include "text/width.h"
#include "tui/game_screen.h"
#include "tui/tui.h"

static bool read_settings(const Options *options, Settings *settings)
{
    static const char *const schemes[] = {[KEYS_STANDARD] = "default", [KEYS_VI] = "vi"};
    int keys = KEYS_STANDARD;
    if (!options_choice(options, OPTION_KEYS, schemes, COUNT_OF(schemes), &keys))
        return false;
    const char *name = options->values[OPTION_NAME];
    *settings = (Settings){
        .player = name ? name_from(name) : machine_login_name(),
        .keys = (KeyScheme)keys,
        .no_guess = options_has(options, OPTION_NO_GUESS),
        .ascii = options_has(options, OPTION_ASCII) || !width_is_unicode(),
    };
    return settings->player.text[0] || report_usage(phrase("--name needs a name"));
}

static bool read_launch(const Options *options, Launch *launch)
{
    static const char *const wins[] = {[MS_WIN_BY_FLAGS] = "flags", [MS_WIN_BY_CLEARING] = "clear"};
    const bool has_level = options->operand_count > 0;
    const bool has_seed = options_has(options, OPTION_SEED);
    int win = MS_WIN_BY_FLAGS;
    if (!read_settings(options, &launch->settings) ||
        !options_choice(options, OPTION_WIN, wins, COUNT_OF(wins), &win) ||
        !options_seed(options, &launch->seed) ||
        (has_level && !options_parse_level(options->operands[0], &launch->rules)))
        return false;
    const bool is_daily = options_has(options, OPTION_DAILY);
    if (options_has(options, OPTION_BOARD) && (has_level || has_seed || is_daily))
        return report_usage(
            phrase("--board gives the whole layout, so it takes no LEVEL, --seed or --daily"));
    if (is_daily && has_seed)
        return report_usage(phrase("--daily is seeded by the date, so it takes no --seed"));
    launch->overrides_win = options_has(options, OPTION_WIN);
    launch->win = (MsWinRule)win;
    launch->starts_at_once = has_level;
    if (has_seed || is_daily)
        launch->origin = is_daily ? ORIGIN_DAILY : ORIGIN_SEED;
    return true;
}

static Layout *load_board(const char *path, Fault *fault)
{
    Layout *layout = input_file_load_layout(path, CUSTOM_MAX_SIDE, fault);
    if (layout && layout_mines(layout) == 0) {
        fault_set(fault, path, (Problem){1, phrase("a board to play needs at least one mine")});
        layout_free(layout);
        return NULL;
    }
    return layout;
}

static ExitStatus play(const Launch *launch, bool plain)
{
    console_open();
    Host *host = host_new(launch);
    Tui *tui = plain ? NULL : tui_open(host);
    if (tui) {
        tui_run(tui, game_screen_new(host));
        tui_close(tui);
    } else {
        line_mode_run(host);
    }
    host_free(host);
    console_close();
    return tui ? EXIT_DONE : report_flush();
}

ExitStatus command_play(const Options *options)
{
    Launch launch = {0};
    if (!read_launch(options, &launch))
        return EXIT_USAGE;
    Layout *layout = NULL;
    if (options_has(options, OPTION_BOARD)) {
        Fault fault;
        layout = load_board(options->values[OPTION_BOARD], &fault);
        if (!layout)
            return report_fault(&fault);
        launch.starts_at_once = true;
        launch.rules = rules_customized(layout_grid(layout), layout_mines(layout));
        launch.origin = ORIGIN_BOARD;
        launch.layout = layout;
    }
    const ExitStatus status = play(&launch, options_has(options, OPTION_PLAIN));
    layout_free(layout);
    return status;
}
