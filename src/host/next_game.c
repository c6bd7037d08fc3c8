#include "host/next_game.h"

#include "play/daily.h"
#include "play/dealing.h"
#include "system/machine.h"

NextGame next_game_usual(const Settings *settings)
{
    NextGame next = {0};
    next_game_choose(&next, settings, level_rules(LEVEL_EASY));
    return next;
}

NextGame next_game_on_board(Record *board)
{
    return (NextGame){level_rules(LEVEL_EASY), .board = board};
}

void next_game_choose(NextGame *next, const Settings *settings, Rules level)
{
    const Origin origin = next->mode.origin;
    next->rules = settings_rules_for(settings, level);
    next->mode = settings->mode;
    next->mode.origin = origin;
}

void next_game_repeat(NextGame *next, const Record *record)
{
    const GameSetup *setup = record_setup(record);
    const Rules rules = setup->rules;
    /* Another program's board may be one that this game would not deal. */
    if (rules.mines > 0 && grid_fits(rules.grid, CUSTOM_MAX_SIDE)) {
        next->rules = rules;
        next->mode = setup->mode;
    }
    next_game_forget_origin(next);
    if (setup->mode.origin == ORIGIN_DAILY)
        next->mode.origin = ORIGIN_DAILY;
    else if (origins[setup->mode.origin].is_shared)
        next->board = record_restart(record);
}

void next_game_forget_origin(NextGame *next)
{
    record_free(next->board);
    next->board = NULL;
    next->mode.origin = ORIGIN_RANDOM;
}

static Mode fitting_mode(Mode mode, Rules rules)
{
    if (mode.origin == ORIGIN_DAILY) {
        const bool has_start_cell = rules.mines < grid_size(rules.grid);
        return (Mode){has_start_cell ? ORIGIN_DAILY : ORIGIN_RANDOM, .no_guess = true};
    }
    mode.is_later_try = false;
    mode.no_guess |= mode.grade != GRADE_ANY;
    /* Logic needs a blank to start from. */
    mode.safe_start &= level_is_competitive(rules.level) && !mode.no_guess;
    return mode;
}

static Record *deal_daily(GameSetup setup)
{
    setup.mode.origin = ORIGIN_DAILY;
    setup.mode.no_guess = true;
    setup.seed = daily_seed(setup.date, setup.rules);
    Record *record = record_new(&setup);
    dealing_place_mines(record, grid_centre(setup.rules.grid));
    return record;
}

/* A friend's code may hold today's board. Playing it must use up the first try. */
static bool is_todays_board(const Record *board)
{
    const Rules rules = record_setup(board)->rules;
    const Layout *layout = record_layout(board);
    if (record_mode(board).origin != ORIGIN_CODE || layout_start(layout) != grid_centre(rules.grid))
        return false;
    Record *daily = deal_daily((GameSetup){rules, .date = machine_date()});
    bool is_same = true;
    for (Cell cell = 0; cell < grid_size(rules.grid); cell++)
        is_same &= layout_is_mine(layout, cell) == layout_is_mine(record_layout(daily), cell);
    record_free(daily);
    return is_same;
}

static LiveGame *begin_daily(GameSetup setup, const Racer *rival, Messages *messages)
{
    const DailyTry first = load_first_daily_try(&setup);
    LiveGame *resumed =
        first.status == DAILY_UNFINISHED ? live_game_resume(&first.game, messages) : NULL;
    if (resumed)
        return resumed;
    setup.mode = (Mode){.is_later_try = first.status != DAILY_UNTRIED};
    Record *record = deal_daily(setup);
    if (rival)
        *record_rival_to_fill(record) = racer_copy(rival);
    return live_game_new(record, messages);
}

LiveGame *next_game_begin(const NextGame *next, Name player, Messages *messages)
{
    if (next->board && is_todays_board(next->board))
        return begin_daily(
            (GameSetup){record_setup(next->board)->rules, .player = player, .date = machine_date()},
            record_rival(next->board), messages);
    if (next->board) {
        Record *record = record_copy(next->board);
        record_sign(record, player, machine_date());
        return live_game_new(record, messages);
    }
    const GameSetup setup = {
        .rules = next->rules,
        .mode = fitting_mode(next->mode, next->rules),
        .seed = next->mode.origin == ORIGIN_SEED ? next->seed : machine_random_seed(),
        .player = player,
        .date = machine_date(),
    };
    return setup.mode.origin == ORIGIN_DAILY ? begin_daily(setup, NULL, messages)
                                             : live_game_new(record_new(&setup), messages);
}
