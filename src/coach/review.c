#include "coach/review.h"

#include "base/memory.h"
#include "solver/explain/deducer.h"

#include <stdlib.h>

enum {
    QUICK_MILLIS = 1000 /* too little to think in */
};

struct Review {
    Record *record;
    Measures measures;
    ReviewedMove *moves;
    int length;
    Fewest fewest; /* its moves are NULL until it is found */
};

typedef struct {
    bool is_proven;     /* proved safe at some move, so it stays safe */
    bool was_known;     /* the deducer knew it before the last cells opened */
    ReviewedMove *flag; /* the move that last flagged it, or NULL */
} CellNote;

typedef struct {
    Game *game;
    Origin origin;
    LayoutCounter *counter;
    Deducer *deducer; /* knows what the safe moves so far needed */
    CellNote *notes;  /* for each cell */
    Cell last_cell;   /* of the last useful move */
    Millis last_change;
    bool is_past_opening;
} Judge;

static bool all_proven(const Judge *judge, Neighbours cells)
{
    for (int i = 0; i < cells.count; i++) {
        if (!judge->notes[cells.cells[i]].is_proven)
            return false;
    }
    return true;
}

static void find_safe_cells(Judge *judge)
{
    const Odds odds = odds_of_game(judge->counter, judge->game, EFFORT_QUICK);
    for (Cell cell = 0; cell < grid_size(game_rules(judge->game).grid); cell++)
        judge->notes[cell].is_proven |= odds.facts[cell] == FACT_SAFE;
}

/* One run of the solver proves many cells safe, so most moves need no run of their own. */
static Judgement judge_next(Judge *judge, Move move)
{
    const Neighbours cells = game_targets(judge->game, move);
    if (cells.count > 0 && game_is_started(judge->game)) {
        if (!all_proven(judge, cells))
            find_safe_cells(judge);
        if (all_proven(judge, cells))
            return (Judgement){VERDICT_SAFE, 0, true};
    }
    return judge_move(judge->counter, judge->game, move, judge->origin);
}

static SeenCell known_of(const Judge *judge, Cell cell)
{
    return deducer_knowledge(judge->deducer)->position->cells[cell];
}

/* For a safe move that is not yet made. */
static Pattern pattern_to_open(Judge *judge, Neighbours cells)
{
    Pattern hardest = PATTERN_SINGLE;
    for (int i = 0; i < cells.count; i++) {
        if (known_of(judge, cells.cells[i]) != SEEN_COVERED)
            continue;
        const Proof *proof = deducer_prove(judge->deducer, cells.cells[i]);
        if (proof && proof->pattern > hardest)
            hardest = proof->pattern;
        if (known_of(judge, cells.cells[i]) == SEEN_COVERED) /* only counting found it */
            hardest = PATTERN_COUNTING;
    }
    return hardest;
}

/* The deducer does not learn it, so the safe move that follows is still named for its pattern. */
static Pattern pattern_to_flag(Judge *judge, Cell cell)
{
    if (!game_is_started(judge->game) || !layout_is_mine(game_layout(judge->game), cell))
        return PATTERN_NONE;
    if (known_of(judge, cell) == SEEN_MINE)
        return PATTERN_SINGLE;
    ProofList route = deducer_route(judge->deducer, cell, NULL);
    const Pattern pattern = route.count > 0 ? proof_list_hardest(&route, 0)->pattern : PATTERN_NONE;
    proof_list_release(&route);
    return pattern;
}

static Cell find_left_behind(const Judge *judge)
{
    const Neighbours around = judge->last_cell == NO_CELL
                                  ? (Neighbours){0}
                                  : grid_neighbours(game_rules(judge->game).grid, judge->last_cell);
    for (int i = 0; i < around.count; i++) {
        const Cell cell = around.cells[i];
        if (known_of(judge, cell) == SEEN_SAFE && game_tile(judge->game, cell) == MS_TILE_COVERED)
            return cell;
    }
    return NO_CELL;
}

static Deed deed_of_useless(const Game *game, Move move)
{
    if (move_is_mark(move) || !tile_is_open(game_tile(game, move.cell)))
        return DEED_NOTHING_BY_MISS;
    const int flags = game_flags_beside(game, move.cell);
    return move.kind == MOVE_CHORD && flags > 0 && flags != (int)game_tile(game, move.cell)
               ? DEED_NOTHING_BY_CHORD
               : DEED_NOTHING_ON_OPEN;
}

/* A flag is spare until something needs it. */
static Deed deed_of(const Judge *judge, const ReviewedMove *move, Neighbours cells)
{
    if (move_is_mark(move->move))
        return DEED_SPARE_MARK;
    if (move->judgement.verdict != VERDICT_SAFE)
        return DEED_GUESS;
    for (int i = 0; i < cells.count; i++) {
        if (!judge->notes[cells.cells[i]].was_known)
            return DEED_OPEN;
    }
    return DEED_OPEN_READY;
}

static void note_flag_needed(const Judge *judge, Cell cell)
{
    if (game_is_flagged(judge->game, cell) && judge->notes[cell].flag)
        judge->notes[cell].flag->deed = DEED_FLAG;
}

static bool has_open_blank(const Game *game)
{
    for (Cell cell = 0; cell < grid_size(game_rules(game).grid); cell++) {
        if (game_tile(game, cell) == MS_TILE_BLANK)
            return true;
    }
    return false;
}

/* Players click about until an area opens, and often once more before they have seen it. */
static void note_opening(Judge *judge, ReviewedMove *move)
{
    const Rules rules = game_rules(judge->game);
    const Verdict verdict = move->judgement.verdict;
    judge->is_past_opening =
        judge->is_past_opening || move->time - judge->last_change >= QUICK_MILLIS ||
        (move_is_mark(move->move) && game_is_started(judge->game)) ||
        2 * game_opened_count(judge->game) >= grid_size(rules.grid) - rules.mines ||
        (verdict == VERDICT_SAFE && has_open_blank(judge->game));
    move->is_opening = !judge->is_past_opening && verdict_is_guess(verdict);
}

static void see_opened_cells(Judge *judge)
{
    Position *position = position_of_game(judge->game);
    const SeenCell *known = deducer_knowledge(judge->deducer)->position->cells;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++)
        judge->notes[cell].was_known = known[cell] != SEEN_COVERED;
    deducer_see(judge->deducer, position);
    position_free(position);
}

static void judge_event(Review *review, Judge *judge, int index)
{
    const Event event = record_event(review->record, index);
    const Neighbours cells = game_targets(judge->game, event.move);
    ReviewedMove *move = &review->moves[review->length++];
    *move =
        (ReviewedMove){index, event.move, event.time, .judgement = judge_next(judge, event.move),
                       .left_behind = find_left_behind(judge)};
    move->deed = deed_of(judge, move, cells);
    note_opening(judge, move);
    if (move->judgement.verdict == VERDICT_SAFE)
        move->pattern = pattern_to_open(judge, cells);
    if (record_replay_event(review->record, index, judge->game) != MS_CHANGED) {
        /* Where every cell is a mine, even a click on a covered cell does nothing. */
        move->judgement = (Judgement){VERDICT_NONE, 0, true};
        move->deed = deed_of_useless(judge->game, event.move);
        return;
    }
    move->hesitation = event.time - judge->last_change;
    judge->last_change = event.time;
    judge->last_cell = event.move.cell;
    if (event.move.kind == MOVE_FLAG) {
        move->pattern = pattern_to_flag(judge, event.move.cell);
        judge->notes[event.move.cell].flag = move;
    }
    const Neighbours around = grid_neighbours(game_rules(judge->game).grid, event.move.cell);
    for (int i = 0; i < around.count && event.move.kind == MOVE_CHORD && cells.count > 1; i++)
        note_flag_needed(judge, around.cells[i]);
    if (!move_is_mark(event.move) && game_status(judge->game) == MS_PLAYING)
        see_opened_cells(judge);
}

static void judge_all(Review *review, Judge *judge, Progress progress)
{
    const Record *record = review->record;
    const Rules rules = game_rules(judge->game);
    for (int i = 0; i < record_length(record) && game_status(judge->game) == MS_PLAYING; i++) {
        if (!progress_report(progress, i, record_length(record)))
            return;
        const Event event = record_event(record, i);
        if (event.kind == EVENT_MOVE && event.move.cell != NO_CELL)
            judge_event(review, judge, i);
    }
    /* A game that was not won might have needed any of its flags. */
    const bool needs_all = rules.win == MS_WIN_BY_FLAGS || game_status(judge->game) != MS_WON;
    for (Cell cell = 0; cell < grid_size(rules.grid) && needs_all; cell++)
        note_flag_needed(judge, cell);
}

Review *review_new(Record *record, Progress progress)
{
    Review *review = allocate(1, sizeof *review);
    review->record = record;
    review->measures = measures_of(record);
    review->moves = allocate((size_t)record_length(record), sizeof(ReviewedMove));
    const GameSetup *setup = record_setup(record);
    Judge judge = {record_game_after(record, 0), setup->mode.origin,
                   layout_counter_new(setup->rules.grid),
                   .notes = allocate((size_t)grid_size(setup->rules.grid), sizeof(CellNote)),
                   .last_cell = NO_CELL};
    Position *start = position_of_game(judge.game);
    judge.deducer = deducer_new(judge.counter, start);
    position_free(start);
    judge_all(review, &judge, progress);
    deducer_free(judge.deducer);
    game_free(judge.game);
    layout_counter_free(judge.counter);
    free(judge.notes);
    return review;
}

void review_free(Review *review)
{
    if (!review)
        return;
    record_free(review->record);
    free(review->moves);
    fewest_release(&review->fewest);
    free(review);
}

const Record *review_record(const Review *review)
{
    return review->record;
}

Measures review_measures(const Review *review)
{
    return review->measures;
}

int review_length(const Review *review)
{
    return review->length;
}

const ReviewedMove *review_move(const Review *review, int index)
{
    return &review->moves[index];
}

void review_find_fewest(Review *review, Progress progress)
{
    if (record_layout(review->record) && !review->fewest.moves)
        review->fewest = fewest_clicks(record_layout(review->record), progress);
}

const Fewest *review_fewest(const Review *review)
{
    return review->fewest.moves ? &review->fewest : NULL;
}

int review_count(const Review *review, Verdict verdict)
{
    int count = 0;
    for (int i = 0; i < review->length; i++)
        count += review->moves[i].judgement.verdict == verdict;
    return count;
}

int review_mistakes(const Review *review)
{
    int count = 0;
    for (int i = 0; i < review->length; i++)
        count += move_was_mistake(&review->moves[i]);
    return count;
}

double review_survival(const Review *review)
{
    double chance = 1;
    for (int i = 0; i < review->length; i++) {
        if (verdict_is_guess(review->moves[i].judgement.verdict))
            chance *= 1 - review->moves[i].judgement.risk;
    }
    return chance;
}

bool review_is_exact(const Review *review)
{
    for (int i = 0; i < review->length; i++) {
        if (!review->moves[i].judgement.is_exact)
            return false;
    }
    return true;
}

int review_next_mistake(const Review *review, int from, int direction)
{
    for (int i = from + direction; i >= 0 && i < review->length; i += direction) {
        if (move_was_mistake(&review->moves[i]))
            return i;
    }
    return NO_MOVE;
}

int review_hesitations(const Review *review, int wanted, int *moves)
{
    int count = 0;
    for (int i = 0; i < review->length; i++) {
        const Millis hesitation = review->moves[i].hesitation;
        int place = count;
        for (; place > 0 && review->moves[moves[place - 1]].hesitation < hesitation; place--) {
            if (place < wanted)
                moves[place] = moves[place - 1];
        }
        if (place < wanted && hesitation > 0) {
            moves[place] = i;
            count += count < wanted;
        }
    }
    return count;
}
