#include "host/host.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "host/commentary.h"
#include "host/machine.h"
#include "store/history.h"
#include "text/narrate.h"

#include <stdlib.h>

struct Host {
    Settings settings;
    Launch launch;
    Dialogue *dialogue;
    Match *match;
    Coach *coach;    /* for the match */
    Match *given_up; /* by `new`, until set-up is over: `back` can still return to it */
    int game_number;
    Rules last_rules; /* for `again` */
    Notes notes;
    Sentence narration;
};

static const Game *game_of(const Host *host)
{
    return session_game(match_session(host->match));
}

static void drop_match(Host *host)
{
    coach_free(host->coach);
    match_free(host->match);
    host->coach = NULL;
    host->match = NULL;
}

static void give_up_match(Host *host)
{
    if (host->match && game_status(game_of(host)) == MS_PLAYING) {
        match_pause(host->match);
        host->given_up = host->match;
        host->match = NULL;
    }
    drop_match(host);
}

static void abandon_given_up(Host *host)
{
    if (host->given_up)
        match_abandon(host->given_up);
    match_free(host->given_up);
    host->given_up = NULL;
}

static void begin(Host *host, Match *match)
{
    abandon_given_up(host);
    drop_match(host);
    launch_forget_first_game(&host->launch);
    host->match = match;
    host->coach = coach_new(game_of(host));
    host->game_number++;
    const Rules rules = game_rules(game_of(host));
    /* Another program's board may be one that this game would not deal. */
    if (rules.mines > 0 && most(rules.grid.rows, rules.grid.cols) <= CUSTOM_MAX_SIDE)
        host->last_rules = rules;
    dialogue_begin_game(host->dialogue, rules.grid);
    comment_on_dealing(session_record(match_session(match)), &host->notes);
    comment_on_position(match_session(match), &host->notes);
}

static void begin_new_game(Host *host, Rules level)
{
    begin(host, match_new(launch_next_game(&host->launch, &host->settings, level), &host->notes));
}

Host *host_new(const Config *config, const Launch *launch)
{
    Host *host = allocate(1, sizeof *host);
    host->launch = *launch;
    host->settings = config->settings;
    if (!host->settings.player.text[0])
        host->settings.player = machine_login_name();
    notes_add_complaints(&host->notes, config->path.text, &config->complaints);
    host->dialogue = dialogue_new();
    host->last_rules = level_rules(LEVEL_EASY);
    if (launch->starts_at_once && launch->rules.mines > 0) {
        begin_new_game(host, launch->rules);
    } else if (launch->starts_at_once) {
        /* The level is customized, and its size still to be asked. */
        dialogue_answer(host->dialogue, "yes");
        dialogue_answer(host->dialogue, level_name(launch->rules.level));
    }
    return host;
}

void host_free(Host *host)
{
    abandon_given_up(host);
    drop_match(host);
    dialogue_free(host->dialogue);
    free(host);
}

static Intent resume(Host *host)
{
    Match *match = match_resume(&host->notes);
    if (!match) {
        notes_add(&host->notes, TONE_MISTAKE, say("There is no unfinished game to resume."));
        return INTENT_MISTAKE;
    }
    begin(host, match);
    return INTENT_PLAY;
}

static Intent go_back(Host *host)
{
    Match *match = host->given_up;
    if (!match || dialogue_question(host->dialogue) != QUESTION_START)
        return INTENT_BACK;
    host->given_up = NULL;
    begin(host, match);
    return INTENT_PLAY;
}

static void after_move(Host *host)
{
    if (game_status(game_of(host)) == MS_PLAYING) {
        comment_on_position(match_session(host->match), &host->notes);
        return;
    }
    dialogue_end_game(host->dialogue);
    if (game_status(game_of(host)) == MS_LOST)
        coach_explain_loss(host->coach, session_record(match_session(host->match)), &host->notes);
    comment_on_ending(host->match, &host->notes);
}

static MsResult play(Host *host, Move move)
{
    host->notes.count = 0;
    const bool deals = game_awaits_mines(game_of(host), move);
    const MsResult result = match_move(host->match, move);
    if (deals)
        comment_on_dealing(session_record(match_session(host->match)), &host->notes);
    if (result == MS_CHANGED)
        coach_notice_move(host->coach, move.cell);
    after_move(host);
    return result;
}

static Move move_for(const Host *host, Intent intent, Cell cell)
{
    return intent_move(intent, game_of(host), cell, host->settings.question_marks);
}

/* Under the mouse a useless click explains itself; a typed one does not. */
static void play_typed(Host *host, Intent intent, Cell cell)
{
    const Move move = move_for(host, intent, cell);
    const Game *game = game_of(host);
    const Neighbours targets = game_targets(game, move);
    const int open_before = game_safe_open(game);
    const MsResult result = play(host, move);
    if (result == MS_UNCHANGED)
        comment_on_useless_move(game, move, &host->notes);
    if (result == MS_CHANGED)
        host->narration = narrate_move(game, move, targets, game_safe_open(game) - open_before);
}

static Intent flag_the_rest(Host *host)
{
    if (match_flag_the_rest(host->match)) {
        host->narration = say("Flagged every mine that was left.");
        coach_notice_move(host->coach, 0);
        after_move(host);
        return INTENT_DONE;
    }
    notes_add(&host->notes, TONE_MISTAKE,
              say("Not yet: done flags the rest once every safe cell is open."));
    return INTENT_MISTAKE;
}

static bool has_safe_opening(const Game *game)
{
    return !game_is_started(game) &&
           (!game_layout(game) || layout_start(game_layout(game)) != NO_CELL);
}

/* What the rules alone say is no help, and costs no ranking. */
static void give_hint(Host *host)
{
    const Game *game = game_of(host);
    if (!game_layout(game)) {
        notes_add(&host->notes, TONE_PLAIN, say("Click anywhere: the first click is always safe."));
    } else if (game_only_mines_left(game) || has_safe_opening(game)) {
        comment_on_position(match_session(host->match), &host->notes);
    } else {
        match_note_help(host->match);
        coach_hint(host->coach, &host->notes);
    }
}

static void switch_odds(Host *host)
{
    const bool wanted = !coach_pointing(host->coach).odds;
    if (has_safe_opening(game_of(host))) {
        give_hint(host);
        return;
    }
    match_note_help(host->match);
    coach_show_odds(host->coach, wanted);
}

/* A look at another screen leaves what was said about the board. */
static bool only_looks(Intent intent)
{
    switch (intent) {
    case INTENT_HELP:
    case INTENT_SCORES:
    case INTENT_PAUSE:
    case INTENT_REVIEW:
    case INTENT_REPLAY:
    case INTENT_DRILL:
    case INTENT_STATS:
    case INTENT_SETTINGS:
    case INTENT_GAMES: return true;
    default: return false;
    }
}

Intent host_answer(Host *host, const char *line)
{
    const Reply reply = dialogue_answer(host->dialogue, line);
    host->narration.text[0] = '\0';
    if (!only_looks(reply.intent))
        host->notes.count = 0;
    switch (reply.intent) {
    case INTENT_MISTAKE: notes_add(&host->notes, TONE_MISTAKE, say_phrase(&reply.mistake)); break;
    case INTENT_NEW: give_up_match(host); break;
    case INTENT_BACK: return go_back(host);
    case INTENT_MENU: drop_match(host); break;
    case INTENT_PLAY: begin_new_game(host, reply.rules); break;
    case INTENT_AGAIN: begin_new_game(host, host->last_rules); return INTENT_PLAY;
    case INTENT_RESUME: return resume(host);
    case INTENT_DONE: return flag_the_rest(host);
    case INTENT_ROW: comment_on_row(game_of(host), reply.cell, &host->notes); break;
    case INTENT_LOOK:
        notes_add(&host->notes, TONE_PLAIN, narrate_cell(game_of(host), reply.cell));
        break;
    case INTENT_HINT: give_hint(host); break;
    case INTENT_ODDS: switch_odds(host); break;
    case INTENT_NO_GUESS: host->settings.no_guess ^= true; break;
    case INTENT_CLICK:
    case INTENT_MARK: play_typed(host, reply.intent, reply.cell); break;
    default: break;
    }
    return reply.intent;
}

void host_operate(Host *host, Intent intent, Cell cell)
{
    if (host_is_playing(host))
        play(host, move_for(host, intent, cell));
}

void host_retry(Host *host, const Record *record, int events)
{
    Record *retry = record_retry(record, events, host->settings.player, machine_date());
    host->notes.count = 0;
    begin(host, match_new(retry, &host->notes));
    match_continue(host->match);
}

Record *host_last_record(Host *host)
{
    if (host->match)
        return record_copy(session_record(match_session(host->match)));
    Fault fault = {0};
    Record *record = history_load_last_record(&fault);
    host->notes.count = 0;
    notes_add_fault(&host->notes, record ? tr("Warning:") : tr("Could not open the game:"), &fault);
    return record;
}

void host_hide_odds(Host *host)
{
    coach_show_odds(host->coach, false);
}

bool host_change_setting(Host *host, Setting setting, const char *value, Fault *fault)
{
    Settings *settings = &host->settings;
    settings_set(settings, setting, value);
    language_choose(settings->language);
    host->notes.count = 0; /* they may be in the old language, or warn of what is now put right */
    return config_save(setting, settings_get(settings, setting), fault);
}

Notes *host_edit_notes(Host *host)
{
    return &host->notes;
}

void host_pause(Host *host)
{
    if (host->match)
        match_pause(host->match);
}

void host_continue(Host *host)
{
    if (host->match)
        match_continue(host->match);
}

const Dialogue *host_dialogue(const Host *host)
{
    return host->dialogue;
}

const Settings *host_settings(const Host *host)
{
    return &host->settings;
}

const Notes *host_notes(const Host *host)
{
    return &host->notes;
}

Sentence host_narration(const Host *host)
{
    return host->narration;
}

const Match *host_match(const Host *host)
{
    return host->match;
}

Pointing host_pointing(const Host *host)
{
    return coach_pointing(host->coach);
}

int host_game_number(const Host *host)
{
    return host->game_number;
}

bool host_is_playing(const Host *host)
{
    return dialogue_question(host->dialogue) == QUESTION_OPERATION;
}

Rules host_rules_for(const Host *host, Rules level)
{
    return launch_rules_for(&host->launch, level);
}
