#include "host/game_help.h"

#include "host/commentary.h"

static bool has_safe_opening(const Game *game)
{
    return !game_is_started(game) &&
           (!game_layout(game) || layout_start(game_layout(game)) != NO_CELL);
}

/* Repeating what the rules say does not count as help, so the game stays ranked. */
ResultKind game_help_hint(Controller *controller, LiveGame *live)
{
    const Game *game = controller->game;
    if (!game_layout(game)) {
        controller_say(controller, TONE_PLAIN,
                       say("Click anywhere: the first click is always safe."));
    } else if (game_only_mines_left(game) || has_safe_opening(game)) {
        comment_on_position(game, &controller->messages);
    } else {
        live_game_note_help(live);
        controller_say(controller, TONE_PLAIN, advisor_hint(controller->advisor));
    }
    return RESULT_HINT;
}

ResultKind game_help_toggle_odds(Controller *controller, LiveGame *live)
{
    if (has_safe_opening(controller->game)) {
        game_help_hint(controller, live);
    } else {
        live_game_note_help(live);
        advisor_toggle_odds(controller->advisor);
    }
    return RESULT_MESSAGES;
}

bool game_help_costs_rank(const LiveGame *live, CommandKind kind)
{
    if (kind != COMMAND_HINT && kind != COMMAND_ODDS)
        return false;
    const Game *game = live_game_board(live);
    const bool is_free =
        has_safe_opening(game) || (kind == COMMAND_HINT && game_only_mines_left(game));
    return !is_free && record_is_ranked(live_game_record(live));
}
