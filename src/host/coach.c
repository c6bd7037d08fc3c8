#include "host/coach.h"

#include "base/memory.h"
#include "play/verdict.h"
#include "solver/strategy.h"
#include "text/describe.h"
#include "text/explain.h"

#include <stdlib.h>

typedef enum {
    HINT_NONE,
    HINT_WHETHER,
    HINT_WHERE,
    HINT_WHY
} HintStep;

struct Coach {
    const Game *game;
    Counter *counter; /* made when first needed */
    Cell last_move;
    HintStep step;
    Reason reason;
    Cell guess;
    bool shows_odds;
    Odds odds;
};

Coach *coach_new(const Game *game)
{
    Coach *coach = allocate(1, sizeof *coach);
    *coach = (Coach){.game = game, .reason.safe = NO_CELL, .guess = NO_CELL};
    return coach;
}

void coach_free(Coach *coach)
{
    if (!coach)
        return;
    reason_release(&coach->reason);
    counter_free(coach->counter);
    free(coach);
}

static Counter *counter_of(Coach *coach)
{
    if (!coach->counter)
        coach->counter = counter_new(game_rules(coach->game).grid);
    return coach->counter;
}

/* Also needed after any other use of the counter, whose memory the odds lie in. */
static void refresh_odds(Coach *coach)
{
    coach->shows_odds &= game_status(coach->game) == MS_PLAYING;
    if (!coach->shows_odds)
        return;
    Position *position = position_of_game(coach->game);
    coach->odds = counter_odds(counter_of(coach), position, EFFORT_PLAY);
    position_free(position);
}

void coach_notice_move(Coach *coach, Cell cell)
{
    coach->last_move = cell;
    coach->step = HINT_NONE;
    coach->guess = NO_CELL;
    reason_release(&coach->reason);
    refresh_odds(coach);
}

void coach_show_odds(Coach *coach, bool shown)
{
    coach->shows_odds = shown;
    refresh_odds(coach);
}

/* Hints */

static Cell wrong_flag(const Game *game, const Odds *odds)
{
    for (Cell cell = 0; cell < grid_size(game_rules(game).grid); cell++) {
        if (odds->facts[cell] == FACT_SAFE && game_tile(game, cell) == MS_TILE_FLAG)
            return cell;
    }
    return NO_CELL;
}

static Sentence suggest_guess(Coach *coach, const Position *position)
{
    const Odds odds = counter_odds(counter_of(coach), position, EFFORT_PLAY);
    Strategist *strategist = strategist_new(position->grid);
    coach->guess = strategist_best_move(strategist, position, &odds);
    strategist_free(strategist);
    const Sentence cell = describe_cell(position->grid, coach->guess);
    const Sentence risk = explain_risk(odds.chance[coach->guess], odds.kind == ODDS_EXACT);
    if (odds.kind == ODDS_EXACT)
        return say(
            "No cell is provably safe, so a guess is forced. The best is %s, with a risk of %s.",
            cell.text, risk.text);
    return say("No safe cell was found, but the odds are approximate here. The best guess is %s, "
               "with a risk of %s.",
               cell.text, risk.text);
}

/* A wrong flag comes first: it will spoil whatever else the player works out. */
static bool find_safe_move(Coach *coach, const Position *position)
{
    const Odds odds = counter_odds(counter_of(coach), position, EFFORT_PLAY);
    const Wanted wanted = {wrong_flag(coach->game, &odds), coach->last_move};
    return reason_find(coach->counter, position, wanted, &coach->reason);
}

static Sentence tell_safe_move(const Coach *coach, const Position *position)
{
    const Cell safe = coach->reason.safe;
    const Sentence cell = describe_cell(position->grid, safe);
    const bool is_flagged = game_tile(coach->game, safe) == MS_TILE_FLAG;
    if (coach->step == HINT_WHETHER)
        return is_flagged ? say("There is a safe move: one of your flags is wrong. Ask again to "
                                "see which.")
                          : say("There is a safe move. Ask again to see where.");
    if (coach->step == HINT_WHERE)
        return is_flagged ? say("The flag at %s is wrong: that cell is safe. Ask again to see why.",
                                cell.text)
                          : say("%s is safe. Ask again to see why.", cell.text);
    return explain_reason(position, &coach->reason);
}

void coach_hint(Coach *coach, Notes *notes)
{
    Position *position = position_of_game(coach->game);
    if (coach->step == HINT_NONE && !find_safe_move(coach, position)) {
        notes_add(notes, TONE_PLAIN, suggest_guess(coach, position));
    } else {
        coach->step += coach->step < HINT_WHY;
        notes_add(notes, TONE_PLAIN, tell_safe_move(coach, position));
    }
    position_free(position);
    refresh_odds(coach);
}

/* Losses */

static Sentence tell_loss(Judgement judgement, Sentence safe_cell)
{
    const Sentence risk = explain_risk(judgement.risk, judgement.is_exact);
    if (judgement.verdict == VERDICT_BLUNDER && safe_cell.text[0])
        return say("Avoidable: that was provably a mine, and %s was safe.", safe_cell.text);
    if (judgement.verdict == VERDICT_BLUNDER)
        return say("Avoidable: that was provably a mine.");
    if (safe_cell.text[0])
        return say("Avoidable: that guess had a risk of %s, and %s was safe.", risk.text,
                   safe_cell.text);
    if (!judgement.is_exact)
        return say("That was a guess with a risk of %s; no safe cell was found.", risk.text);
    return say("Bad luck: that was a forced guess, with a risk of %s.", risk.text);
}

void coach_explain_loss(Coach *coach, const Record *record, Notes *notes)
{
    const int last = record_length(record) - 1;
    const Move move = record_event(record, last).move;
    Game *before = record_game_after(record, last);
    Position *position = position_of_game(before);
    const Judgement judgement =
        judge_move(counter_of(coach), before, move, record_setup(record)->origin);
    if (!game_is_started(before))
        coach->reason.safe = layout_start(record_layout(record));
    else
        reason_find(coach->counter, position, (Wanted){NO_CELL, move.cell}, &coach->reason);
    coach->step = HINT_WHERE;
    const Cell safe = coach->reason.safe;
    notes_add(notes, TONE_PLAIN,
              tell_loss(judgement,
                        safe == NO_CELL ? (Sentence){""} : describe_cell(position->grid, safe)));
    position_free(position);
    game_free(before);
}

Sentence coach_explain_blunder(Counter *counter, const Game *game, Move move)
{
    Position *position = position_of_game(game);
    const MineProof proof = proof_of_mine(counter, position, game_targets(game, move));
    const Sentence sentence = explain_mine(position, &proof);
    free(proof.keys.at);
    position_free(position);
    return sentence;
}

Pointing coach_pointing(const Coach *coach)
{
    return (Pointing){
        .safe = coach->step >= HINT_WHERE ? coach->reason.safe : NO_CELL,
        .guess = coach->guess,
        .reason = coach->step == HINT_WHY ? &coach->reason : NULL,
        .odds = coach->shows_odds ? &coach->odds : NULL,
    };
}
