#include "solver/clicks/fewest.h"

#include "base/bounds.h"
#include "solver/clicks/candidates.h"
#include "solver/clicks/search.h"

#include <math.h>
#include <string.h>

/* The order in which the candidates are decided. The work grows exponentially with the number of
 * things that both decided and undecided candidates touch, so a good order keeps that small. */

enum {
    ROUNDS = 2,
    WIDTH_TO_DOUBLE = 2, /* the work doubles when the cut is wider by this much */
    MAX_WIDTH = 63,
    MAX_SHIFT = 24, /* how far a candidate may move at once */
    WINDOW = 2 * MAX_SHIFT + 1
};

/* A tie is a mine, island or chain, and its members are the candidates that touch it. While some of
 * them are decided and some are not, it adds one to the width of the cut. */
typedef struct Member {
    const Candidate *candidate;
    const struct Member *next;
} Member;

/* The first and the last of some places. */
typedef struct {
    int first;
    int last;
} Span;

typedef struct {
    int count;
    Candidate **order;
    const Member **members;     /* for each cell, a list; it is empty unless the cell is a tie */
    int *widths;                /* of the cut before each place, and after the last */
    double work[MAX_WIDTH + 1]; /* an estimate, for each width */
} Line;

static void put(Line *line, Candidate *candidate, int place)
{
    line->order[place] = candidate;
    candidate->place = place;
}

static void append(Line *line, Candidate *candidate, Arena *arena)
{
    put(line, candidate, line->count++);
    Member *members = arena_allocate(arena, candidate->ties.count, sizeof(Member));
    for (int i = 0; i < candidate->ties.count; i++) {
        members[i] = (Member){candidate, line->members[candidate->ties.at[i]]};
        line->members[candidate->ties.at[i]] = &members[i];
    }
}

/* Where the members of a tie stand, other than `left_out`, which may be NULL. */
static Span span_of(const Line *line, Cell tie, const Candidate *left_out)
{
    Span span = {line->count, -1};
    for (const Member *member = line->members[tie]; member; member = member->next) {
        if (member->candidate != left_out) {
            span.first = min_int(span.first, member->candidate->place);
            span.last = max_int(span.last, member->candidate->place);
        }
    }
    return span;
}

/* Along the longer side of the area, so that the cut runs along the shorter one. */
static void start_line(Line *line, const Candidates *candidates, Area area)
{
    const Grid grid = candidates->grid;
    const bool by_columns = area.right - area.left > area.bottom - area.top;
    const int strips = by_columns ? grid.cols : 1; /* the columns, or else the grid as one strip */
    for (int strip = 0; strip < strips; strip++) {
        for (Cell cell = strip; cell < grid_size(grid); cell += strips) {
            if (candidates->at[cell])
                append(line, candidates->at[cell], candidates->arena);
        }
    }
    line->widths = arena_allocate(candidates->arena, line->count + 1, sizeof(int));
    for (Cell tie = 0; tie < grid_size(grid); tie++) {
        if (line->members[tie]) {
            const Span span = span_of(line, tie, NULL);
            line->widths[span.first + 1]++;
            line->widths[span.last + 1]--;
        }
    }
    for (int place = 0; place < line->count; place++)
        line->widths[place + 1] += line->widths[place];
}

/* For each place from `low` to `high`: by how much the cut grows if this candidate stands there. */
static void find_growth(const Line *line, const Candidate *candidate, int low, int high,
                        int *growth)
{
    int falls[WINDOW + 1] = {0};
    int level = candidate->ties.count;
    for (int i = 0; i < candidate->ties.count; i++) {
        const Span span = span_of(line, candidate->ties.at[i], candidate);
        falls[clamp(span.first + (span.first < candidate->place) - low, 0, WINDOW)]++;
        falls[clamp(span.last + (span.last < candidate->place) - low, 0, WINDOW)]++;
    }
    for (int i = 0; i <= high - low; i++)
        growth[i] = level -= falls[i];
}

static double work_at(const Line *line, int width)
{
    return line->work[min_int(width, MAX_WIDTH)];
}

/* Moves one candidate to the nearby place where the estimated work is least. */
static void move_to_best_place(Line *line, Candidate *candidate)
{
    int place = candidate->place;
    const int low = max_int(place - MAX_SHIFT, 0);
    const int high = min_int(place + MAX_SHIFT, line->count - 1);
    int growth[WINDOW];
    find_growth(line, candidate, low, high, growth);
    int before[WINDOW]; /* the width before each place, if the candidate stands there */
    int best = 0;
    double work = 0;
    double least = 0;
    for (int i = 0; i <= high - low; i++) {
        before[i] =
            low + i <= place ? line->widths[low + i] : line->widths[low + i + 1] - growth[i];
        if (i > 0)
            work += work_at(line, before[i]) - work_at(line, before[i - 1] + growth[i - 1]);
        if (work <= least) {
            least = work;
            best = i;
        }
    }
    for (; place < low + best; place++)
        put(line, line->order[place + 1], place);
    for (; place > low + best; place--)
        put(line, line->order[place - 1], place);
    put(line, candidate, place);
    for (int i = 0; i < high - low; i++)
        line->widths[low + i + 1] = i < best ? before[i + 1] : before[i] + growth[i];
}

/* Reorders the candidates, which all lie in the area. */
static void line_up(Candidates *candidates, Area area)
{
    Arena *arena = candidates->arena;
    Line line = {.order = arena_allocate(arena, candidates->count, sizeof(Candidate *)),
                 .members = arena_allocate(arena, grid_size(candidates->grid), sizeof(Member *))};
    for (int width = 0; width <= MAX_WIDTH; width++)
        line.work[width] = exp2((double)width / WIDTH_TO_DOUBLE);
    start_line(&line, candidates, area);
    for (int i = 0; i < ROUNDS * line.count; i++)
        move_to_best_place(&line, candidates->order[i % line.count]);
    candidates->order = line.order;
}

/* Choosing the chords */

/* Work is counted in comparisons of plans. */
enum {
    STANDARD_MAX_WORK = 200000000, /* far more than a dealt board needs */
    LARGE_MAX_WORK = 10000000,
    BAND_MAX_WORK_PER_CELL = 300,
    BAND_WIDTH = 10
};

/* A hard board is wider than an expert one. Other boards of its size stay large, because with more
 * mines they would often use all the work that a standard board may. */
static bool is_standard_or_smaller(const Layout *layout)
{
    const Grid grid = layout_grid(layout);
    const Grid expert = level_rules(LEVEL_EXPERT).grid;
    return rules_for_size(grid, layout_mines(layout)).level != LEVEL_CUSTOMIZED ||
           (min_int(grid.rows, grid.cols) <= expert.rows &&
            max_int(grid.rows, grid.cols) <= expert.cols);
}

/* Chooses the best chords within the area, given those outside it. If that is too much work, it
 * changes nothing and returns false. */
static bool choose_chords(const Layout *layout, Area area, int64_t max_work, Progress progress,
                          bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    Arena arena = {0};
    bool *chosen = arena_allocate(&arena, grid_size(grid), sizeof(bool));
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        chosen[cell] = is_chorded[cell] && !area_holds(area, grid, cell);
    Candidates candidates = candidates_find(&arena, layout, chosen, area);
    line_up(&candidates, area);
    const bool is_done = search_best_chords(&candidates, max_work, progress, chosen);
    if (is_done)
        memcpy(is_chorded, chosen, (size_t)grid_size(grid) * sizeof(bool));
    arena_release(&arena);
    return is_done;
}

/* The bands overlap by half, so that each can mend the edge of the one before. */
static void choose_chords_in_bands(const Layout *layout, Progress progress, bool *is_chorded)
{
    const Grid grid = layout_grid(layout);
    const int64_t work_per_line = (int64_t)BAND_MAX_WORK_PER_CELL * BAND_WIDTH;
    const int lines = grid.rows + grid.cols;
    for (int top = 0; top < grid.rows && progress_report(progress, top, lines);
         top += BAND_WIDTH / 2)
        choose_chords(layout, (Area){top, 0, top + BAND_WIDTH, grid.cols},
                      work_per_line * grid.cols, NO_PROGRESS, is_chorded);
    for (int left = 0; left < grid.cols && progress_report(progress, grid.rows + left, lines);
         left += BAND_WIDTH / 2)
        choose_chords(layout, (Area){0, left, grid.rows, left + BAND_WIDTH},
                      work_per_line * grid.rows, NO_PROGRESS, is_chorded);
}

/* Returns whether they are the best. `progress` follows whichever of the two steps can take long:
 * the exact search on a standard board, and the bands on a large one. */
static bool choose_all_chords(const Layout *layout, Progress progress, bool *is_chorded)
{
    const Area whole = {0, 0, layout_grid(layout).rows, layout_grid(layout).cols};
    const bool is_large = !is_standard_or_smaller(layout);
    if (is_large ? choose_chords(layout, whole, LARGE_MAX_WORK, NO_PROGRESS, is_chorded)
                 : choose_chords(layout, whole, STANDARD_MAX_WORK, progress, is_chorded))
        return true;
    choose_chords_in_bands(layout, is_large ? progress : NO_PROGRESS, is_chorded);
    return false;
}

/* A move that would change nothing, such as a click on an open cell, is left out. */
static void play(Game *game, Move move, Fewest *fewest)
{
    if (game_apply(game, move) == MS_CHANGED)
        fewest->moves[fewest->clicks++] = move;
}

static void flag_and_chord(Game *game, Cell cell, Fewest *fewest)
{
    const Layout *layout = game_layout(game);
    const Neighbours around = grid_neighbours(layout_grid(layout), cell);
    for (int i = 0; i < around.count; i++) {
        if (layout_is_mine(layout, around.cells[i]))
            play(game, (Move){MOVE_FLAG, around.cells[i]}, fewest);
    }
    play(game, (Move){MOVE_CHORD, cell}, fewest);
}

/* Plays each chain, and then clicks what is left. Returns the number of moves. */
static int play_all(const Layout *layout, const bool *is_chorded, Fewest *fewest)
{
    Game *game = fewest_game_after(layout, fewest, 0);
    Arena arena = {0};
    const Chains chains = chains_find(&arena, layout, is_chorded);
    fewest->clicks = 0;
    for (int i = 0; i < chains.length; i++) {
        play(game, (Move){MOVE_CLICK, chains.walk[i]}, fewest);
        if (is_chorded[chains.walk[i]])
            flag_and_chord(game, chains.walk[i], fewest);
    }
    for (Cell cell = 0; cell < grid_size(layout_grid(layout)); cell++) {
        if (!layout_is_mine(layout, cell))
            play(game, (Move){MOVE_CLICK, cell}, fewest);
    }
    arena_release(&arena);
    game_free(game);
    return fewest->clicks;
}

Fewest fewest_clicks(const Layout *layout, Progress progress)
{
    const Grid grid = layout_grid(layout);
    bool *is_chorded = allocate((size_t)grid_size(grid), sizeof(bool));
    /* No cell takes more than a click and a chord. */
    Fewest fewest = {.moves = allocate(2 * (size_t)grid_size(grid), sizeof(Move))};
    fewest.bbbv = play_all(layout, is_chorded, &fewest);
    fewest.is_exact = choose_all_chords(layout, progress, is_chorded);
    play_all(layout, is_chorded, &fewest);
    deallocate(is_chorded);
    return fewest;
}

void fewest_release(Fewest *fewest)
{
    deallocate(fewest->moves);
    *fewest = (Fewest){0};
}

Game *fewest_game_after(const Layout *layout, const Fewest *fewest, int count)
{
    Rules rules = rules_customized(layout_grid(layout), layout_mines(layout));
    rules.win = MS_WIN_BY_CLEARING;
    Game *game = abort_if_null(game_new(rules));
    game_place_mines(game, layout);
    for (int i = 0; i < count; i++)
        game_apply(game, fewest->moves[i]);
    return game;
}
