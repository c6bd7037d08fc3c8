#include "host/game_controller.h"

#include "base/memory.h"
#include "coach/assessment.h"
#include "host/commentary.h"
#include "report/progress_bar.h"
#include "system/machine.h"
#include "text/describe.h"
#include "text/describe_sharing.h"

#include <stdlib.h>

enum {
    CELEBRATION_MILLIS = 800,
    CELEBRATION_FRAME_MILLIS = 40,
    RACE_FRAME_MILLIS = 100,
    JUST_ENDED_MILLIS = 400
};

/* Playing */

static void end_game(GameController *self)
{
    Controller *base = &self->base;
    const Record *record = live_game_record(self->live);
    base->dialogue.question = QUESTION_START;
    record_free(self->ended);
    self->ended = record_copy(record);
    self->measures = measures_of(record);
    self->ended_at = machine_now();
    if (self->measures.status == MS_WON && self->next.mode.origin == ORIGIN_DAILY)
        self->next.mode = (Mode){.no_guess = true, .guesses = self->settings.mode.guesses};

    if (record_rival(record)) {
        self->race = race_at(record, base->game, record_duration(record));
        controller_say(base, TONE_PLAIN, describe_race_end(&self->race));
    }
    if (self->measures.status == MS_LOST)
        controller_say(base, TONE_PLAIN, advisor_explain_loss(base->advisor, record));
    /* With vi keys, a bare n would start a new game. */
    const bool needs_colon = self->settings.keys == KEYS_VI && !self->is_line_mode;
    const Sentence word = compose("%s%s", needs_colon ? ":" : "", tr("name"));
    comment_on_ending(self->live, game_controller_offers_name(self) ? word.text : NULL,
                      &base->messages);
    game_controller_abandon_given_up(self);

    const Win *score = live_game_score(self->live);
    if (score && score->standing.is_personal_best)
        self->digest.best_times.of[category_index(record_category(record))] = score->game.time;
}

static void comment_after_move(GameController *self)
{
    if (game_status(self->base.game) == MS_PLAYING)
        comment_on_position(self->base.game, &self->base.messages);
    else
        end_game(self);
}

/* Everyone starts a daily board on the same cell. */
static bool daily_start_blocks(GameController *self, Move move)
{
    const Game *game = self->base.game;
    if (record_mode(live_game_record(self->live)).origin != ORIGIN_DAILY || game_is_started(game) ||
        move_is_mark(move))
        return false;
    const Cell start = layout_start(game_layout(game));
    if (start == NO_CELL || move.cell == start)
        return false;
    controller_say(&self->base, TONE_BAD,
                   say("Everyone starts at %s. Click that marked cell first.",
                       describe_cell(game_rules(game).grid, start).text));
    return true;
}

static MsResult make_move(Controller *controller, Move move)
{
    GameController *self = (GameController *)controller;
    self->warned_of = COMMAND_EMPTY;
    if (daily_start_blocks(self, move))
        return MS_GAME_OVER;
    const bool deals = game_needs_mines(controller->game, move);
    const MsResult result = live_game_move(self->live, move);
    self->has_marked |= result == MS_CHANGED && move_is_mark(move);
    if (game_is_started(controller->game))
        game_controller_abandon_given_up(self);
    if (deals)
        comment_on_dealing(live_game_record(self->live), &controller->messages);
    if (result == MS_CHANGED) {
        advisor_board_changed(controller->advisor, controller->game, move.cell);
        comment_on_lifted_flags(live_game_record(self->live), move, &controller->messages);
    }
    comment_after_move(self);
    return result;
}

static void point(Controller *controller, Cell cell)
{
    live_game_point(((GameController *)controller)->live, cell);
}

static ResultKind flag_the_rest(GameController *self)
{
    Controller *controller = &self->base;
    if (!live_game_flag_the_rest(self->live)) {
        controller_say(controller, TONE_BAD,
                       say("Not yet: done flags the rest once every safe cell is open."));
        return RESULT_MESSAGES;
    }
    controller->narration = say("Flagged every mine that was left.");
    advisor_board_changed(controller->advisor, controller->game, 0);
    comment_after_move(self);
    return RESULT_MOVED;
}

/* Hints and odds */

/* Repeating what the rules say does not count as help, so the game stays ranked. */
static bool counts_as_help(const Game *game, CommandKind kind)
{
    const bool has_safe_start = !game_is_started(game) &&
                                (!game_layout(game) || layout_start(game_layout(game)) != NO_CELL);
    return !has_safe_start && !(kind == COMMAND_HINT && game_only_mines_left(game));
}

static ResultKind give_help(GameController *self, CommandKind kind)
{
    Controller *base = &self->base;
    if (!game_layout(base->game)) {
        controller_say(base, TONE_PLAIN, say("Click anywhere: the first click is always safe."));
    } else if (!counts_as_help(base->game, kind)) {
        comment_on_position(base->game, &base->messages);
    } else {
        live_game_note_help(self->live);
        if (kind == COMMAND_HINT)
            controller_say(base, TONE_PLAIN, advisor_hint(base->advisor));
        else
            advisor_toggle_odds(base->advisor);
    }
    return kind == COMMAND_HINT ? RESULT_HINT : RESULT_MESSAGES;
}

/* A stray click must not cost the rank, so such a button acts only when clicked twice in a row. */
static bool warn_of_cost(GameController *self, Command command)
{
    const bool warns = command.source == SOURCE_BUTTON && command.kind != self->warned_of &&
                       (command.kind == COMMAND_HINT || command.kind == COMMAND_ODDS) &&
                       counts_as_help(self->base.game, command.kind) &&
                       record_is_ranked(live_game_record(self->live));
    self->warned_of = warns ? command.kind : COMMAND_EMPTY;
    if (warns)
        controller_say(
            &self->base, TONE_BAD,
            command.kind == COMMAND_HINT
                ? say("A hint keeps this game off the leaderboard. Click [Hint] again to get it.")
                : say("The odds keep this game off the leaderboard. Click again to get them."));
    return warns;
}

/* Settings */

bool game_controller_change_setting(GameController *controller, const Setting *setting,
                                    const char *value, FileLog *log)
{
    Settings *settings = &controller->settings;
    const Settings before = *settings;
    settings_set(settings, setting, value);
    language_choose(settings->language);
    if (setting == setting_named("name")) {
        controller->has_own_name = true;
        controller->has_digest = false;
    }

    /* A player who has just changed how boards are dealt expects `again` to follow. */
    if (settings->win != before.win || mode_compare(settings->mode, before.mode) != 0) {
        Rules level = controller->next.rules;
        level.win = level_rules(level.level).win;
        next_game_choose(&controller->next, settings, level);
    }

    /* The messages may be in the old language, or warn of what has now been put right. */
    controller->base.messages.count = 0;
    controller_say(&controller->base, TONE_WARNING, language_problem());
    return config_save(setting, settings_get(settings, setting), log);
}

/* The name also goes on the score just won, if there is one. */
static ResultKind give_name(GameController *self, const char *name)
{
    Messages *messages = &self->base.messages;
    FileLog log = {0};
    game_controller_change_setting(self, setting_named("name"),
                                   name_from(name).text[0] ? name : self->settings.player.text,
                                   &log);
    messages_add_log(messages, tr("Could not save the settings:"), &log);

    const Name player = self->settings.player;
    if (!self->live || !live_game_score(self->live)) {
        messages_add(messages, TONE_PLAIN, say("Your next games are listed as %s.", player.text));
    } else if (live_game_rename(self->live, player, &log)) {
        record_sign(self->ended, player, record_setup(self->ended)->date);
        messages_add(messages, TONE_GOOD,
                     say("This win and later ones are listed as %s.", player.text));
    } else {
        messages_add_log(messages, tr("Could not save the score:"), &log);
    }
    return RESULT_MESSAGES;
}

/* The controller's methods */

static ResultKind run(Controller *controller, Command command)
{
    GameController *self = (GameController *)controller;
    if (warn_of_cost(self, command))
        return RESULT_MESSAGES;
    switch (command.kind) {
    case COMMAND_NAME: return give_name(self, command.text);
    case COMMAND_DONE: return flag_the_rest(self);
    case COMMAND_HINT:
    case COMMAND_ODDS: return give_help(self, command.kind);
    default: return game_controller_choose(self, command);
    }
}

/* From 0 to 1 just after a win; else 0. */
static double celebration(const GameController *self)
{
    const Millis since_end = machine_now() - self->ended_at;
    return game_status(self->base.game) == MS_WON && since_end < CELEBRATION_MILLIS
               ? (double)(since_end + 1) / CELEBRATION_MILLIS
               : 0;
}

static Millis tick(Controller *controller)
{
    GameController *self = (GameController *)controller;
    if (game_status(controller->game) != MS_PLAYING)
        return celebration(self) > 0 ? CELEBRATION_FRAME_MILLIS : WAIT_FOREVER;

    const Record *record = live_game_record(self->live);
    const Millis next = live_game_tick(self->live);
    if (!record_rival(record))
        return next;
    self->race = race_at(record, controller->game, live_game_time(self->live));
    return next > RACE_FRAME_MILLIS ? RACE_FRAME_MILLIS : next;
}

static void describe_end(const GameController *self, BoardView *view)
{
    /* Scripts rely on the closing line, so it is never translated. */
    const SecondsText time = seconds_from_millis(live_game_time(self->live));
    view->closing =
        self->measures.status == MS_WON
            ? (Message){TONE_GOOD, compose("You win the game! Your time is : %s s", time.text)}
            : (Message){TONE_BAD, compose("Auh! You step on a mine!")};
    view->has_just_ended = machine_now() - self->ended_at < JUST_ENDED_MILLIS;
    view->celebration = celebration(self);
    /* A retry gets its first moves in no time, so its figures would be too good. */
    if (record_mode(live_game_record(self->live)).origin != ORIGIN_RETRY)
        view->measures = &self->measures;
}

static void describe(const Controller *controller, BoardView *view)
{
    const GameController *self = (const GameController *)controller;
    const Record *record = live_game_record(self->live);
    const char *unranked = ranking_of(record_kind(record)).remark;
    view->takes_moves = game_status(controller->game) == MS_PLAYING;
    view->title = tr("Minesweeper");
    view->subject = describe_board_kind(record);
    view->remark = compose("%s", unranked ? tr(unranked) : "");
    view->time = live_game_time(self->live);
    view->clicks = record_count(record, EVENT_MOVE);
    view->had_hint = record_has(record, EVENT_HELP);
    view->best_time = self->digest.best_times.of[category_index(record_category(record))];
    view->race = record_rival(record) ? &self->race : NULL;
    if (origins[record_mode(record).origin].is_shared && !game_is_started(controller->game))
        view->lit_cells = &self->start_cross;
    if (!view->takes_moves)
        describe_end(self, view);
}

/* For the front ends */

GameController *game_controller_new(const Config *config, NextGame next)
{
    static const ControllerClass class = {run, make_move, describe, tick, point};
    GameController *self = allocate(1, sizeof *self);
    self->base.class = &class;
    self->base.settings = &self->settings;
    self->next = next;
    self->settings = config->settings;
    self->has_own_name = self->settings.player.text[0] != '\0';
    if (!self->has_own_name)
        self->settings.player = machine_login_name();
    messages_add_warnings(&self->base.messages, config->path.text, &config->warnings);
    return self;
}

void game_controller_free(GameController *controller)
{
    game_controller_abandon_given_up(controller);
    game_controller_drop_game(controller);
    next_game_forget_origin(&controller->next);
    record_free(controller->ended);
    free(controller->start_cross.at);
    free(controller);
}

void game_controller_read_history(GameController *controller)
{
    if (controller->has_digest)
        return;
    History history;
    history_load(&history, GAMES_PLAYED, progress_unnoticed(), NULL);
    controller->digest = digest_of(&history, controller->settings.player, machine_date());
    controller->has_digest = true;
    history_release(&history);
}

bool game_controller_offers(const GameController *controller, Command command)
{
    const Digest *digest = &controller->digest;
    const bool has_games = digest->games > 0 || controller->ended;
    if (command.kind == COMMAND_UNDO && controller->given_up)
        return game_is_started(live_game_board(controller->given_up));
    if (command.kind == COMMAND_UNDO)
        return controller->live && game_status(controller->base.game) == MS_LOST;
    if (command.kind == COMMAND_RACE)
        return digest->has_win_on_last_level || digest->has_imported;
    if (command.kind != COMMAND_SHOW)
        return true;
    switch (command.page) {
    case PAGE_COACH: return digest->most_on_a_level >= MIN_COACHED_GAMES || digest->has_imported;
    case PAGE_STATS:
    case PAGE_GAMES: return has_games || digest->has_imported;
    case PAGE_REVIEW:
    case PAGE_REPLAY:
    case PAGE_SHARE: return has_games;
    default: return true;
    }
}

Record *game_controller_last_record(GameController *controller)
{
    if (controller->live && controller->ended)
        return record_copy(controller->ended);

    FileLog log = {0};
    Record *record = history_load_last_game(progress_bar_begin(), &log);
    progress_bar_end();
    controller->base.messages.count = 0;
    messages_add_log(&controller->base.messages, tr("Could not open the game:"), &log);
    return record;
}

bool game_controller_offers_name(const GameController *controller)
{
    return !controller->has_own_name && !controller->is_line_mode && controller->live &&
           live_game_score(controller->live);
}

Sentence game_controller_pause(GameController *controller)
{
    if (!controller->live || !live_game_pause(controller->live))
        return (Sentence){""};
    return say("The clock has stopped with the board in view, so this game is now unranked.");
}

void game_controller_continue(GameController *controller)
{
    if (controller->live)
        live_game_continue(controller->live);
}
