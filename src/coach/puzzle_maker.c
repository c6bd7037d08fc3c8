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

/* One of the eight ways to rotate or mirror a board. */
typedef struct {
    Grid from;
    bool flips_rows;
    bool flips_cols;
    bool transposes;
} Symmetry;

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

/* A terminal has more room across than down, so the longer side always lies across. */
static Symmetry random_symmetry(Grid grid, Rng *rng)
{
    int bits = 1 + rng_below(rng, grid.rows == grid.cols ? 7 : 3);
    if (grid.rows > grid.cols)
        bits = 4 + rng_below(rng, 4);
    return (Symmetry){grid, bits & 1, bits & 2, bits & 4};
}

static Cell mapped_cell(Symmetry symmetry, Cell cell)
{
    const Grid from = symmetry.from;
    const int down =
        symmetry.flips_rows ? from.rows - 1 - grid_row(from, cell) : grid_row(from, cell);
    const int across =
        symmetry.flips_cols ? from.cols - 1 - grid_col(from, cell) : grid_col(from, cell);
    return symmetry.transposes ? across * from.rows + down : down * from.cols + across;
}

/* The board is always turned or mirrored, so that the player cannot just remember a place. */
static Puzzle *turned_puzzle(const Sketch *sketch, PuzzleAnswer answer, Rng *rng)
{
    const Grid grid = sketch->grid;
    const Symmetry symmetry = random_symmetry(grid, rng);
    Sketch *turned = sketch_new(symmetry.transposes ? (Grid){grid.cols, grid.rows} : grid);
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        turned->pieces[mapped_cell(symmetry, cell)] = sketch->pieces[cell];
    answer.cell = mapped_cell(symmetry, answer.cell);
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

/* Keeps only the flags that can be proved. The others would be wrong, or would reveal a mine. */
static Sketch *sketch_of_game(const Game *game, const Odds *odds)
{
    Sketch *sketch = sketch_new(game_rules(game).grid);
    for (Cell cell = 0; cell < grid_size(sketch->grid); cell++) {
        const MsTile tile = game_tile(game, cell);
        if (tile_is_open(tile))
            sketch->pieces[cell] = PIECE_OPEN;
        else if (tile == MS_TILE_FLAG && odds->facts[cell] == FACT_MINE)
            sketch->pieces[cell] = PIECE_FLAGGED;
        else if (layout_is_mine(game_layout(game), cell))
            sketch->pieces[cell] = PIECE_MINE;
    }
    return sketch;
}

/* Widens the window to the cells and their neighbours. It may then reach beyond the grid. */
static Window widened(Window window, Grid grid, const Cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        const int row = grid_row(grid, cells[i]);
        const int col = grid_col(grid, cells[i]);
        window = (Window){min_int(window.top, row - 1), min_int(window.left, col - 1),
                          max_int(window.bottom, row + 2), max_int(window.right, col + 2)};
    }
    return window;
}

static Window window_of_proof(Grid grid, const Reason *reason)
{
    Window window = widened((Window){grid.rows, grid.cols, 0, 0}, grid, &reason->safe, 1);
    window = widened(window, grid, reason->whole.clues.at, reason->whole.clues.count);
    return (Window){max_int(window.top, 0), max_int(window.left, 0),
                    min_int(window.bottom, grid.rows), min_int(window.right, grid.cols)};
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
static Puzzle *try_crop(const Sketch *whole, Window window, PuzzleAnswer answer, Pattern easiest,
                        Rng *rng)
{
    const Grid grid = whole->grid;
    if (window.top < 0 || window.left < 0 || window.bottom > grid.rows ||
        window.right > grid.cols ||
        window.bottom - window.top < min_int(MIN_CROP_SIDE, grid.rows) ||
        window.right - window.left < min_int(MIN_CROP_SIDE, grid.cols))
        return NULL;
    Sketch *crop = sketch_cropped(whole, window, &answer.cell);
    Puzzle *puzzle =
        is_same_puzzle(crop, answer, easiest) ? turned_puzzle(crop, answer, rng) : NULL;
    free(crop);
    return puzzle;
}

/* Tries every way to add `growth` rows and columns around the window. */
static Puzzle *try_growth(const Sketch *whole, Window core, int growth, PuzzleAnswer answer,
                          Pattern easiest, Rng *rng)
{
    Puzzle *puzzle = NULL;
    for (int rows = 0; rows <= growth; rows++) {
        for (int up = 0; up <= rows; up++) {
            for (int left = 0; left <= growth - rows && !puzzle; left++) {
                const Window window = {core.top - up, core.left - left, core.bottom + rows - up,
                                       core.right + growth - rows - left};
                puzzle = try_crop(whole, window, answer, easiest, rng);
            }
        }
    }
    return puzzle;
}

static Puzzle *smallest_puzzle(Sketch *whole, const Reason *reason, Pattern easiest, Rng *rng)
{
    const PuzzleAnswer answer = {reason->safe, reason->whole.pattern};
    const Window core = window_of_proof(whole->grid, reason);
    mark_clues(whole, proof_list_hardest(&reason->steps, 0));
    Puzzle *puzzle = NULL;
    for (int growth = 0; growth <= MAX_GROWTH && !puzzle; growth++)
        puzzle = try_growth(whole, core, growth, answer, easiest, rng);
    return puzzle ? puzzle : turned_puzzle(whole, answer, rng);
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
        const Odds odds = layout_counter_odds(counter, position, EFFORT_INTERACTIVE);
        Sketch *whole = sketch_of_game(game, &odds);
        puzzle = smallest_puzzle(whole, &reason, easiest_step_in(counter, position), rng);
        free(whole);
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
    Sketch *sketch;
    Cell answer; /* NO_CELL until the sketch is such a case */
} CaseSearch;

static bool touches_known_mine(const Knowledge *knowledge, const CellList *clues)
{
    for (int i = 0; i < clues->count; i++) {
        if (knowledge->mines[clues->at[i]] > 0)
            return true;
    }
    return false;
}

static bool hides_by_leaving_flags_out(Pattern pattern)
{
    return pattern == PATTERN_SINGLE || pattern == PATTERN_COUNTING;
}

static int open_count(const Position *position)
{
    int count = 0;
    for (Cell cell = 0; cell < grid_size(position->grid); cell++)
        count += position->cells[cell] >= 0;
    return count;
}

static void take_if_it_fits(CaseSearch *search, const Position *position, const Knowledge *known)
{
    const bool may_lack_flags = hides_by_leaving_flags_out(search->pattern);
    Reason reason;
    reason_find(search->counter, position, (ReasonQuery){NO_CELL, 0}, &reason);
    const Proof *hardest = proof_list_hardest(&reason.steps, 0);
    if (hardest && hardest->pattern == search->pattern && hardest->clues.count > 0 &&
        (may_lack_flags || touches_known_mine(known, &hardest->clues) == search->is_hidden)) {
        search->answer = reason.safe;
        mark_clues(search->sketch, hardest);
        for (Cell cell = 0; cell < grid_size(case_grid); cell++) {
            if (known->position->cells[cell] == SEEN_MINE && !(may_lack_flags && search->is_hidden))
                search->sketch->pieces[cell] = PIECE_FLAGGED;
        }
    }
    reason_release(&reason);
}

/* Opens a cell as a click does. `solved` has every safe cell's number. */
static void open_cell(Position *position, const Position *solved, Cell cell)
{
    if (position->cells[cell] != SEEN_COVERED)
        return;
    position->cells[cell] = solved->cells[cell];
    const Neighbours around = grid_neighbours(position->grid, cell);
    for (int i = 0; i < around.count && solved->cells[cell] == 0; i++)
        open_cell(position, solved, around.cells[i]);
}

/* Opens what single numbers prove, or else one safe cell beside the open ones. At first that must
 * be a blank. False if there is no such cell. */
static bool play_on(CaseSearch *search, Position *position, const Position *solved,
                    const Knowledge *known)
{
    Cell choice = NO_CELL;
    int choices = 0;
    bool has_opened = false;
    const bool is_started = open_count(position) > 0;
    for (Cell cell = 0; cell < grid_size(case_grid); cell++) {
        if (known->position->cells[cell] == SEEN_SAFE) {
            open_cell(position, solved, cell);
            has_opened = true;
        } else if (position->cells[cell] == SEEN_COVERED && solved->cells[cell] >= 0 &&
                   (is_started ? position_covered_beside(position, cell).count <
                                     grid_neighbours(case_grid, cell).count
                               : solved->cells[cell] == 0) &&
                   rng_below(&search->rng, ++choices) == 0) {
            choice = cell;
        }
    }
    if (!has_opened && choice != NO_CELL)
        open_cell(position, solved, choice);
    return has_opened || choice != NO_CELL;
}

/* Puts new mines in the sketch, and opens all its other cells. */
static void deal(CaseSearch *search)
{
    for (Cell cell = 0; cell < grid_size(case_grid); cell++)
        search->sketch->pieces[cell] = PIECE_OPEN;
    const int mines = MIN_CASE_MINES + rng_below(&search->rng, MAX_CASE_MINES - MIN_CASE_MINES + 1);
    for (int i = 0; i < mines; i++)
        search->sketch->pieces[rng_below(&search->rng, grid_size(case_grid))] = PIECE_MINE;
}

static void play_one_game(CaseSearch *search)
{
    deal(search);
    Position *solved = sketch_position(search->sketch);
    Position *position = position_new(case_grid, solved->mines);
    Deducer *deducer = deducer_new(search->counter, position);
    const Knowledge *known = deducer_knowledge(deducer);
    const Pattern easiest = search->pattern < PATTERN_CHAIN ? search->pattern : PATTERN_CHAIN;
    while (search->answer == NO_CELL && play_on(search, position, solved, known)) {
        deducer_see(deducer, position);
        if (open_count(position) >= MIN_CASE_OPEN && easiest_step(known) == easiest)
            take_if_it_fits(search, position, known);
    }
    for (Cell cell = 0; cell < grid_size(case_grid); cell++) {
        if (position->cells[cell] == SEEN_COVERED && solved->cells[cell] >= 0)
            search->sketch->pieces[cell] = PIECE_SAFE;
    }
    deducer_free(deducer);
    position_free(position);
    position_free(solved);
}

Puzzle *puzzle_from_pattern(Pattern pattern, int number, Rng *rng)
{
    CaseSearch search = {pattern,
                         number % 2 != 0,
                         layout_counter_new(case_grid),
                         rng_seeded((uint64_t)number),
                         sketch_new(case_grid),
                         NO_CELL};
    while (search.answer == NO_CELL)
        play_one_game(&search);
    Puzzle *puzzle = turned_puzzle(search.sketch, (PuzzleAnswer){search.answer, pattern}, rng);
    free(search.sketch);
    layout_counter_free(search.counter);
    return puzzle;
}
