#include "cli/front_end.h"

#include "line/line_mode.h"
#include "store/saved_games.h"
#include "system/console.h"
#include "text/describe_sharing.h"

#include <stdio.h>
#include <unistd.h>

FrontEnd front_end_open(const Options *options, NextGame next)
{
    console_open();
    GameController *controller = game_controller_new(&options->config, next);
    const bool is_plain =
        options_has(options, OPTION_PLAIN) || options_has_named(options, "no-board");
    Tui *tui = is_plain ? NULL : tui_open(controller);
    controller->is_line_mode = !tui;
    return (FrontEnd){controller, tui};
}

bool front_end_open_screen(FrontEnd *front_end, const Options *options)
{
    if (options_has(options, OPTION_JSON))
        return false;
    *front_end = front_end_open(options, next_game_usual(&options->config.settings));
    if (!front_end->tui)
        front_end_close(*front_end);
    return front_end->tui != NULL;
}

static bool is_unfinished(const LiveGame *live)
{
    return live && game_status(live_game_board(live)) == MS_PLAYING &&
           record_length(live_game_record(live)) > 0;
}

/* A script gets only the dialogue. */
static void tell_person(const char *line)
{
    if (console_is_watched())
        dprintf(STDOUT_FILENO, "%s\n", line);
}

static void leave_result(const Record *ended)
{
    Buffer result = {0};
    describe_to_share(ended, &result);
    tell_person(buffer_text(&result));
    buffer_release(&result);
}

/* Without any folder to save in, the player was told at once and chose to play on. */
static ExitStatus save_the_rest(bool leaves_a_game)
{
    FileLog log = {0};
    const SaveResult result = saved_games_retry(&log);
    if (result == SAVED_ALL && leaves_a_game)
        tell_person(tr("Your game is kept. To go on with it: minesweeper resume"));
    const bool fails = result == SAVED_NOT_ALL;
    if (result != SAVED_ALL)
        fprintf(stderr, "minesweeper: %s\n",
                say("%s %s", fails ? tr("Could not save the game:") : tr("Warning:"),
                    say_problem(log.error.path, &log.error.problem).text)
                    .text);
    return fails ? EXIT_FAILED : EXIT_DONE;
}

ExitStatus front_end_close(FrontEnd front_end)
{
    /* First, while errno still says why a write failed. */
    const ExitStatus written =
        front_end.tui || console_was_signalled() ? EXIT_DONE : output_flush();
    if (front_end.tui)
        tui_close(front_end.tui);
    if (front_end.controller->ended)
        leave_result(front_end.controller->ended);

    const bool leaves_a_game = is_unfinished(front_end.controller->live);
    game_controller_free(front_end.controller);
    const ExitStatus saved = save_the_rest(leaves_a_game);
    console_close();
    return written != EXIT_DONE ? written : saved;
}

ExitStatus front_end_play(const Options *options, NextGame next, CommandKind first)
{
    const FrontEnd front_end = front_end_open(options, next);
    game_controller_start(front_end.controller, first);
    if (front_end.tui)
        tui_play(front_end.tui);
    else
        line_mode_play(front_end.controller);
    return front_end_close(front_end);
}
