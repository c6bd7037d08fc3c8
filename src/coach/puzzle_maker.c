#include "coach/puzzle_maker.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "solver/explain/deducer.h"
#include "solver/explain/reason.h"
#include "solver/explain/shape.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_GROWTH = 8, /* rows and columns, in all, that a crop may have beyond its proof */
    MIN_CROP_SIDE = 4,
    MIN_CASE_MINES = 4,
    MAX_CASE_MINES = 8,
    MIN_CASE_OPEN = 8 /* with fewer open cells, the cases are too much alike */
};

static const Grid case_grid = {5, 6};

/* A board drawn in the pieces of puzzle.h, before it becomes a Puzzle. Release it with free. */
typedef struct {
    Grid grid;
    char pieces[];
} Sketch;

/* The rows and columns from `top` and `left` up to, but not including, `bottom` and `right`. */
typedef struct {
    int top;
    int left;
    int bottom;
    int right;
} Window;

static Sketch *sketch_new(Grid grid)
{
    Sketch *sketch = allocate(1, sizeof *sketch + (size_t)grid_size(grid));
    sketch->grid = grid;
    memset(sketch->pieces, PIECE_SAFE, (size_t)grid_size(grid));
    return sketch;
}

static SeenCell mines_beside(const Sketch *sketch, Cell cell)
{
    const Neighbours around = grid_neighbours(sketch->grid, cell);
    int mines = 0;
    for (int i = 0; i < around.count; i++)
        mines += piece_is_mine(sketch->pieces[around.cells[i]]);
    return (SeenCell)mines;
}

/* What the player would see. The numbers count only the mines in the sketch. */
static Position *sketch_position(const Sketch *sketch)
{
    Position *position = position_new(sketch->grid, 0);
    for (Cell cell = 0; cell < grid_size(sketch->grid); cell++) {
        position->mines += piece_is_mine(sketch->pieces[cell]);
        if (piece_is_open(sketch->pieces[cell]))
            position->cells[cell] = mines_beside(sketch, cell);
    }
    return position;
}

/* Without any flags. */
static Sketch *sketch_of_game(const Game *game)
{
    Sketch *sketch = sketch_new(game_rules(game).grid);
    for (Cell cell = 0; cell < grid_size(sketch->grid); cell++) {
        if (tile_is_open(game_tile(game, cell)))
            sketch->pieces[cell] = PIECE_OPEN;
        else if (layout_is_mine(game_layout(game), cell))
            sketch->pieces[cell] = PIECE_MINE;
    }
    return sketch;
}

/* Changes `cell` to its place in the new sketch. */
static Sketch *sketch_cropped(const Sketch *sketch, Window window, Cell *cell)
{
    const Grid grid = {window.bottom - window.top, window.right - window.left};
    Sketch *cropped = sketch_new(grid);
    for (int row = 0; row < grid.rows; row++)
        memcpy(&cropped->pieces[grid_cell(grid, row, 0)],
               &sketch->pieces[grid_cell(sketch->grid, window.top + row, window.left)],
               (size_t)grid.cols);
    *cell = grid_cell(grid, grid_row(sketch->grid, *cell) - window.top,
                      grid_col(sketch->grid, *cell) - window.left);
    return cropped;
}

/* A set of these is one of the eight ways to rotate or mirror a board. */
enum {
    FLIP_ROWS = 1,
    FLIP_COLS = 2,
    TRANSPOSE = 4
};

/* A terminal has more room across than down, so the longer side always lies across. */
static int random_turn(Grid grid, Rng *rng)
{
    const int turn = 1 + rng_below(rng, grid.rows == grid.cols ? 7 : 3);
    return grid.rows > grid.cols ? TRANSPOSE + rng_below(rng, 4) : turn;
}

static Cell turned_cell(Grid grid, int turn, Cell cell)
{
    const int row = turn & FLIP_ROWS ? grid.rows - 1 - grid_row(grid, cell) : grid_row(grid, cell);
    const int col = turn & FLIP_COLS ? grid.cols - 1 - grid_col(grid, cell) : grid_col(grid, cell);
    return turn & TRANSPOSE ? col * grid.rows + row : row * grid.cols + col;
}

/* The board is always turned or mirrored, so that the player cannot just remember a place. */
static Puzzle *turned_puzzle(const Sketch *sketch, PuzzleAnswer answer, Rng *rng)
{
    const Grid grid = sketch->grid;
    const int turn = random_turn(grid, rng);
    Sketch *turned = sketch_new(turn & TRANSPOSE ? (Grid){grid.cols, grid.rows} : grid);
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        turned->pieces[turned_cell(grid, turn, cell)] = sketch->pieces[cell];
    answer.cell = turned_cell(grid, turn, answer.cell);
    Puzzle *puzzle = puzzle_new(turned->grid, turned->pieces, answer);
    free(turned);
    return puzzle;
}

static void mark_clues(Sketch *sketch, const Proof *proof)
{
    for (int i = 0; i < proof->clues.count; i++)
        sketch->pieces[proof->clues.at[i]] = PIECE_CLUE;
}

/* The easiest way to make progress; PATTERN_CHAIN stands for all that have no fixed shape. */
static Pattern easiest_step(const Knowledge *knowledge)
{
    for (Cell cell = 0; cell < grid_size(knowledge->position->grid); cell++) {
        if (knowledge->position->cells[cell] == SEEN_SAFE)
            return PATTERN_SINGLE;
    }
    const CellList clues = knowledge_clues(knowledge);
    Proof proof = {.pattern = PATTERN_CHAIN};
    shape_find_easiest(knowledge, &clues, &proof);
    const Pattern pattern = proof.pattern;
    proof_release(&proof);
    free(clues.at);
    return pattern;
}

static Pattern easiest_step_in(LayoutCounter *counter, const Position *position)
{
    Deducer *deducer = deducer_new(counter, position);
    const Pattern pattern = easiest_step(deducer_knowledge(deducer));
    deducer_free(deducer);
    return pattern;
}

/* From mistakes */

typedef struct {
    Sketch *board;
    PuzzleAnswer answer;
    Pattern easiest; /* of all ways to go on, on the whole board */
} Mistake;

/* The other flags would be wrong, or would give a mine away. */
static void keep_proven_flags(Sketch *sketch, const Game *game, Odds odds)
{
    for (Cell cell = 0; cell < grid_size(sketch->grid); cell++) {
        if (game_tile(game, cell) == MS_TILE_FLAG && odds.facts[cell] == FACT_MINE)
            sketch->pieces[cell] = PIECE_FLAGGED;
    }
}

/* The safe cell and the clues, with their neighbours. */
static Window window_of_proof(Grid grid, const Reason *reason)
{
    const CellList *clues = &reason->whole.clues;
    Window window = {grid.rows, grid.cols, 0, 0};
    for (int i = 0; i <= clues->count; i++) {
        const Cell cell = i < clues->count ? clues->at[i] : reason->safe;
        window.top = clamp(grid_row(grid, cell) - 1, 0, window.top);
        window.left = clamp(grid_col(grid, cell) - 1, 0, window.left);
        window.bottom = clamp(grid_row(grid, cell) + 2, window.bottom, grid.rows);
        window.right = clamp(grid_col(grid, cell) + 2, window.right, grid.cols);
    }
    return window;
}

/* In a game, a blank opens its neighbours, and a flag is kept only where it can be proved. */
static bool could_be_in_a_game(LayoutCounter *counter, const Sketch *sketch,
                               const Position *position)
{
    const Odds odds = layout_counter_odds(counter, position, EFFORT_QUICK);
    for (Cell cell = 0; cell < grid_size(sketch->grid); cell++) {
        if ((position->cells[cell] == 0 && position_covered_beside(position, cell).count > 0) ||
            (sketch->pieces[cell] == PIECE_FLAGGED && odds.facts[cell] != FACT_MINE))
            return false;
    }
    return position->mines > 0;
}

/* A crop has new edges, and its outer numbers no longer count the mines that were cut off. That
 * must neither change the proof nor offer an easier way than `easiest`. */
static bool is_same_puzzle(const Sketch *crop, PuzzleAnswer answer, Pattern easiest)
{
    LayoutCounter *counter = layout_counter_new(crop->grid);
    Position *position = sketch_position(crop);
    Reason reason = {0};
    const bool is_same = easiest_step_in(counter, position) >= easiest &&
                         could_be_in_a_game(counter, crop, position) &&
                         reason_find(counter, position, (ReasonQuery){answer.cell, 0}, &reason) &&
                         reason.whole.pattern == answer.pattern;
    reason_release(&reason);
    position_free(position);
    layout_counter_free(counter);
    return is_same;
}

/* NULL if the window is off the board, is too small, or makes another puzzle. */
static Puzzle *try_crop(Mistake mistake, Window window, Rng *rng)
{
    const Grid grid = mistake.board->grid;
    if (window.top < 0 || window.left < 0 || window.bottom > grid.rows ||
        window.right > grid.cols ||
        window.bottom - window.top < min_int(MIN_CROP_SIDE, grid.rows) ||
        window.right - window.left < min_int(MIN_CROP_SIDE, grid.cols))
        return NULL;
    PuzzleAnswer answer = mistake.answer;
    Sketch *crop = sketch_cropped(mistake.board, window, &answer.cell);
    Puzzle *puzzle =
        is_same_puzzle(crop, answer, mistake.easiest) ? turned_puzzle(crop, answer, rng) : NULL;
    free(crop);
    return puzzle;
}

/* Tries every way to add `growth` rows and columns around the window. */
static Puzzle *try_growth(Mistake mistake, Window core, int growth, Rng *rng)
{
    Puzzle *puzzle = NULL;
    for (int rows = 0; rows <= growth; rows++) {
        for (int up = 0; up <= rows; up++) {
            for (int left = 0; left <= growth - rows && !puzzle; left++) {
                const Window window = {core.top - up, core.left - left, core.bottom + rows - up,
                                       core.right + growth - rows - left};
                puzzle = try_crop(mistake, window, rng);
            }
        }
    }
    return puzzle;
}

static Puzzle *smallest_puzzle(Mistake mistake, Window core, Rng *rng)
{
    Puzzle *puzzle = NULL;
    for (int growth = 0; growth <= MAX_GROWTH && !puzzle; growth++)
        puzzle = try_growth(mistake, core, growth, rng);
    return puzzle ? puzzle : turned_puzzle(mistake.board, mistake.answer, rng);
}

Puzzle *puzzle_from_mistake(const Record *record, int event, Rng *rng)
{
    Game *game = record_game_after(record, event);
    Position *position = position_of_game(game);
    LayoutCounter *counter = layout_counter_new(position->grid);
    const ReasonQuery query = {NO_CELL, max_int(0, record_event(record, event).move.cell)};
    Reason reason;
    Puzzle *puzzle = NULL;
    if (reason_find(counter, position, query, &reason)) {
        const Mistake mistake = {sketch_of_game(game),
                                 {reason.safe, reason.whole.pattern},
                                 easiest_step_in(counter, position)};
        keep_proven_flags(mistake.board, game, odds_of_game(counter, game, EFFORT_INTERACTIVE));
        mark_clues(mistake.board, proof_list_hardest(&reason.steps, 0));
        puzzle = smallest_puzzle(mistake, window_of_proof(position->grid, &reason), rng);
        free(mistake.board);
    }
    reason_release(&reason);
    layout_counter_free(counter);
    position_free(position);
    game_free(game);
    return puzzle;
}

/* From patterns: small random games are played until one of them needs the pattern. */

typedef struct {
    Pattern pattern;
    bool is_hidden;
    LayoutCounter *counter;
    Rng rng;
    Sketch *found; /* NULL until a game needs the pattern */
    Cell answer;
} CaseSearch;

static bool touches_known_mine(const Knowledge *knowledge, const CellList *clues)
{
    for (int i = 0; i < clues->count; i++) {
        if (knowledge->mines[clues->at[i]] > 0)
            return true;
    }
    return false;
}

static void take_if_it_fits(CaseSearch *search, const Game *game, const Position *position,
                            const Knowledge *known)
{
    const bool hides_flags =
        search->pattern == PATTERN_SINGLE || search->pattern == PATTERN_COUNTING;
    Reason reason;
    reason_find(search->counter, position, (ReasonQuery){NO_CELL, 0}, &reason);
    const Proof *hardest = proof_list_hardest(&reason.steps, 0);
    if (hardest && hardest->pattern == search->pattern && hardest->clues.count > 0 &&
        (hides_flags || touches_known_mine(known, &hardest->clues) == search->is_hidden)) {
        search->answer = reason.safe;
        search->found = sketch_of_game(game);
        mark_clues(search->found, hardest);
        for (Cell cell = 0; cell < grid_size(case_grid); cell++) {
            if (known->position->cells[cell] == SEEN_MINE && !(hides_flags && search->is_hidden))
                search->found->pieces[cell] = PIECE_FLAGGED;
        }
    }
    reason_release(&reason);
}

/* Opens what single numbers prove, or else one safe cell beside the open ones. At first that must
 * be a blank. False if there is no such cell. */
static bool play_on(Game *game, const Knowledge *known, Rng *rng)
{
    const Layout *layout = game_layout(game);
    const int opened = game_opened_count(game);
    Cell choice = NO_CELL;
    for (int cell = 0, choices = 0; cell < grid_size(case_grid); cell++) {
        if (known->position->cells[cell] == SEEN_SAFE)
            game_apply(game, (Move){MOVE_CLICK, cell});
        else if (game_tile(game, cell) == MS_TILE_COVERED && !layout_is_mine(layout, cell) &&
                 (opened > 0 ? game_touches_open_cell(game, cell)
                             : layout_number(layout, cell) == 0) &&
                 rng_below(rng, ++choices) == 0)
            choice = cell;
    }
    if (game_opened_count(game) == opened && choice != NO_CELL)
        game_apply(game, (Move){MOVE_CLICK, choice});
    return game_opened_count(game) > opened;
}

static Game *random_game(Rng *rng)
{
    Layout *layout = abort_if_null(layout_new(case_grid));
    const int mines = MIN_CASE_MINES + rng_below(rng, MAX_CASE_MINES - MIN_CASE_MINES + 1);
    for (int i = 0; i < mines; i++)
        layout_set_mine(layout, rng_below(rng, grid_size(case_grid)), true);
    Game *game = abort_if_null(game_new(rules_customized(case_grid, layout_mines(layout))));
    game_place_mines(game, layout);
    layout_free(layout);
    return game;
}

static void play_one_game(CaseSearch *search)
{
    Game *game = random_game(&search->rng);
    Position *position = position_of_game(game);
    Deducer *deducer = deducer_new(search->counter, position);
    const Knowledge *known = deducer_knowledge(deducer);
    const Pattern easiest = search->pattern < PATTERN_CHAIN ? search->pattern : PATTERN_CHAIN;
    while (!search->found && play_on(game, known, &search->rng)) {
        position_free(position);
        position = position_of_game(game);
        deducer_see(deducer, position);
        if (game_opened_count(game) >= MIN_CASE_OPEN && easiest_step(known) == easiest)
            take_if_it_fits(search, game, position, known);
    }
    deducer_free(deducer);
    position_free(position);
    game_free(game);
}

/* On the turned board, the search for a proof may come to another pattern first. */
static bool hint_names_pattern(LayoutCounter *counter, const Puzzle *puzzle)
{
    const PuzzleAnswer answer = puzzle_answer(puzzle);
    Position *position = position_of_game(puzzle_game(puzzle));
    Reason reason;
    const bool is_named = reason_find(counter, position, (ReasonQuery){answer.cell, 0}, &reason) &&
                          reason.whole.pattern == answer.pattern;
    reason_release(&reason);
    position_free(position);
    return is_named;
}

Puzzle *puzzle_from_pattern(Pattern pattern, int number, Rng *rng)
{
    CaseSearch search = {pattern, number % 2 != 0, layout_counter_new(case_grid),
                         .rng = rng_seeded((uint64_t)number)};
    Puzzle *puzzle = NULL;
    do {
        puzzle_free(puzzle);
        while (!search.found)
            play_one_game(&search);
        puzzle = turned_puzzle(search.found, (PuzzleAnswer){search.answer, pattern}, rng);
        free(search.found);
        search.found = NULL;
    } while (!hint_names_pattern(search.counter, puzzle));
    layout_counter_free(search.counter);
    return puzzle;
}
