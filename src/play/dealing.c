#include "play/dealing.h"

#include "base/memory.h"
#include "core/deal.h"
#include "play/daily.h"
#include "solver/generate/no_guess.h"

static bool deal_no_guess(const GameSetup *setup, Grade grade, Layout *layout, Cell first)
{
    if (setup->mode.origin == ORIGIN_DAILY &&
        daily_deal(layout, setup->rules.mines, first, setup->seed))
        return true;
    NoGuessDealer *dealer = no_guess_dealer_new(setup->rules.grid, grade);
    Rng rng = rng_seeded(setup->seed);
    const bool is_found = no_guess_deal(dealer, layout, setup->rules.mines, first, &rng);
    no_guess_dealer_free(dealer);
    return is_found;
}

static bool deal_best_no_guess(Record *record, Layout *layout, Cell first)
{
    const GameSetup *setup = record_setup(record);
    if (deal_no_guess(setup, setup->mode.grade, layout, first))
        return true;
    if (setup->mode.grade == GRADE_ANY || !deal_no_guess(setup, GRADE_ANY, layout, first))
        return false;
    record_add(record, (Event){.kind = EVENT_UNGRADED_BOARD});
    return true;
}

void dealing_place_mines(Record *record, Cell first)
{
    const GameSetup *setup = record_setup(record);
    const Grid grid = setup->rules.grid;
    Layout *layout = abort_if_null(layout_new(grid));
    const bool can_try = grid_fits(grid, CUSTOM_MAX_SIDE);
    if (!setup->mode.no_guess || !can_try || !deal_best_no_guess(record, layout, first)) {
        Rng rng = rng_seeded(setup->seed);
        if (setup->mode.safe_start)
            deal_safe_start(layout, setup->rules.mines, first, &rng);
        else
            deal_blank_start(layout, setup->rules.mines, first, &rng);
        if (setup->mode.no_guess)
            record_add(record, (Event){.kind = EVENT_ORDINARY_BOARD});
    }
    layout_set_start(layout, origins[setup->mode.origin].is_fixed ? first : NO_CELL);
    record_set_layout(record, layout);
    layout_free(layout);
}
