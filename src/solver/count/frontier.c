#include "solver/count/frontier.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <string.h>

enum {
    NO_CLUE = -1,
    RUN = 8 /* cells that are read together */
};

/* What is known around one cell. `need` and `unknown` mean the same as in a Clue. */
typedef struct {
    int8_t need;
    int8_t unknown;
    bool is_number;
    bool is_grouped;
} CellInfo;

struct FrontierScratch {
    CellInfo *infos; /* for each cell, and for the dummy cell */
    int *clue_at;    /* for each cell, its index among the clues or NO_CLUE */
    Cell *numbers;   /* the numbers that had covered neighbours at the start */
    int number_count;
    Cell *decisive; /* a stack of the numbers for which is_decisive holds */
    int decisive_count;
    int undecided;
    int *group_order;
    int *clue_order;
};

typedef struct FrontierScratch Scratch;

/* Every cell gets exactly eight neighbours, so that inner loops need no test for the edge. A
 * neighbour that is off the board is the dummy cell, which comes after the last real one. */
static void fill_neighbours(Frontier *frontier)
{
    const int dummy = grid_size(frontier->grid);
    for (Cell cell = 0; cell < dummy; cell++) {
        const Neighbours real = grid_neighbours(frontier->grid, cell);
        for (int i = 0; i < MAX_NEIGHBOURS; i++)
            frontier->around[cell][i] = (uint16_t)(i < real.count ? real.cells[i] : dummy);
    }
}

Frontier *frontier_new(Grid grid)
{
    const size_t cells = (size_t)grid_size(grid) + 1;
    Scratch *scratch = allocate(1, sizeof *scratch);
    *scratch = (Scratch){
        .infos = allocate(cells, sizeof(CellInfo)),
        .clue_at = allocate(cells, sizeof(int)),
        .numbers = allocate(cells, sizeof(Cell)),
        .decisive = allocate(cells, sizeof(Cell)),
        .group_order = allocate(cells, sizeof(int)),
        .clue_order = allocate(cells, sizeof(int)),
    };
    Frontier *frontier = allocate(1, sizeof *frontier);
    *frontier = (Frontier){
        .grid = grid,
        .around = allocate(cells, sizeof *frontier->around),
        .facts = allocate(cells, sizeof(Fact)),
        .clues = allocate(cells, sizeof(Clue)),
        .groups = allocate(cells, sizeof(Group)),
        .components = allocate(cells, sizeof(Component)),
        .scratch = scratch,
    };
    fill_neighbours(frontier);
    frontier->facts[cells - 1] = FACT_OPEN;
    memset(scratch->clue_at, NO_CLUE, cells * sizeof(int));
    return frontier;
}

void frontier_free(Frontier *frontier)
{
    Scratch *scratch = frontier->scratch;
    deallocate(scratch->infos);
    deallocate(scratch->clue_at);
    deallocate(scratch->numbers);
    deallocate(scratch->decisive);
    deallocate(scratch->group_order);
    deallocate(scratch->clue_order);
    deallocate(scratch);
    deallocate(frontier->around);
    deallocate(frontier->facts);
    deallocate(frontier->clues);
    deallocate(frontier->groups);
    deallocate(frontier->components);
    deallocate(frontier);
}

/* Deciding cells by single numbers. This runs very often, and a mispredicted branch is slow. So
 * instead of `if (x) list[count++] = item`, the loops always write the item and then add x to
 * count. */

/* Early in a game, when most guesses are made, nearly every run of cells is all covered. */
static bool is_covered_run(const SeenCell *seen)
{
    uint64_t run;
    _Static_assert(sizeof run == RUN && SEEN_COVERED == -1, "a covered run has every bit set");
    memcpy(&run, seen, sizeof run);
    return run == UINT64_MAX;
}

static void read_cells(Frontier *frontier, const Position *position)
{
    Scratch *scratch = frontier->scratch;
    Fact *facts = frontier->facts;
    const int size = grid_size(frontier->grid);
    int numbers = 0;
    int decided = 0;
    int mines = 0;
    memset(facts, FACT_NONE, (size_t)size);
    for (Cell first = 0; first < size; first += RUN) {
        if (first + RUN <= size && is_covered_run(&position->cells[first]))
            continue;
        for (Cell cell = first, end = min_int(first + RUN, size); cell < end; cell++) {
            const SeenCell seen = position->cells[cell];
            const bool is_decided = seen != SEEN_COVERED;
            const bool is_mine = seen == SEEN_MINE;
            facts[cell] = (Fact)(FACT_OPEN * is_decided - is_mine * (FACT_OPEN - FACT_MINE));
            scratch->numbers[numbers] = cell;
            numbers += seen >= 0;
            decided += is_decided;
            mines += is_mine;
        }
    }
    memset(scratch->infos, 0, (size_t)(size + 1) * sizeof(CellInfo));
    scratch->number_count = numbers;
    scratch->undecided = size - decided;
    frontier->known_mines = mines;
    frontier->known_safe = 0;
}

/* Whether the number's undecided neighbours must be all safe or all mines. */
static bool is_decisive(CellInfo info)
{
    return (info.need <= 0) | (info.need >= info.unknown);
}

static void count_around_numbers(Frontier *frontier, const Position *position)
{
    /* One sum counts undecided neighbours in its low four bits, and mines in its high four. */
    static const uint8_t increments[] = {[FACT_NONE] = 0x01, [FACT_MINE] = 0x10, [FACT_OPEN] = 0};
    Scratch *scratch = frontier->scratch;
    const Fact *facts = frontier->facts;
    int kept = 0;
    int decisive = 0;
    for (int i = 0, count = scratch->number_count; i < count; i++) {
        const Cell cell = scratch->numbers[i];
        const uint16_t *around = frontier->around[cell];
        int sum = 0;
#pragma GCC unroll 8
        for (int n = 0; n < MAX_NEIGHBOURS; n++)
            sum += increments[facts[around[n]]];
        const CellInfo info = {(int8_t)(position->cells[cell] - (sum >> 4)), (int8_t)(sum & 0xF),
                               true, false};
        const bool matters = (info.unknown | info.need) != 0;
        scratch->infos[cell] = info;
        scratch->numbers[kept] = cell;
        scratch->decisive[decisive] = cell;
        kept += matters;
        decisive += matters & is_decisive(info);
    }
    scratch->number_count = kept;
    scratch->decisive_count = decisive;
}

static void decide_cell(Frontier *frontier, Cell cell, bool is_mine)
{
    Scratch *scratch = frontier->scratch;
    const uint16_t *around = frontier->around[cell];
    int decisive = scratch->decisive_count;
    for (int n = 0; n < MAX_NEIGHBOURS; n++) {
        CellInfo *info = &scratch->infos[around[n]];
        const bool was_waiting = info->is_number & !is_decisive(*info);
        info->need = (int8_t)(info->need - is_mine);
        info->unknown--;
        scratch->decisive[decisive] = around[n];
        decisive += was_waiting & is_decisive(*info);
    }
    scratch->decisive_count = decisive;
    scratch->undecided--;
    frontier->facts[cell] = is_mine ? FACT_MINE : FACT_SAFE;
    frontier->known_mines += is_mine;
    frontier->known_safe += !is_mine;
}

/* Returns a number that cannot be satisfied, or NO_CELL. */
static Cell decide_cells(Frontier *frontier)
{
    Scratch *scratch = frontier->scratch;
    while (scratch->decisive_count > 0) {
        const Cell cell = scratch->decisive[--scratch->decisive_count];
        const CellInfo info = scratch->infos[cell];
        if (info.need < 0 || info.need > info.unknown)
            return cell;
        const uint16_t *around = frontier->around[cell];
        for (int n = 0; scratch->infos[cell].unknown > 0; n++) {
            if (frontier->facts[around[n]] == FACT_NONE)
                decide_cell(frontier, around[n], info.need > 0);
        }
    }
    return NO_CELL;
}

/* Grouping */

static void list_clues(Frontier *frontier)
{
    Scratch *scratch = frontier->scratch;
    for (int i = 0; i < scratch->number_count; i++) {
        const Cell cell = scratch->numbers[i];
        const CellInfo info = scratch->infos[cell];
        if (info.unknown == 0)
            continue;
        scratch->clue_at[cell] = frontier->clue_count;
        frontier->clues[frontier->clue_count++] =
            (Clue){.cell = cell, .need = info.need, .unknown = info.unknown};
    }
}

static bool have_same_clues(const Group *a, const Group *b)
{
    return a->clue_count == b->clue_count && memcmp(a->clues, b->clues, sizeof a->clues) == 0;
}

/* Adds a cell beside `clue` to the group that has the same clues, or else to a new group. */
static void group_cell(Frontier *frontier, const Clue *clue, Cell cell)
{
    Group *single = &frontier->groups[frontier->group_count];
    *single = (Group){.size = 1, .cells = {cell}};
    int count = 0;
    for (int n = 0; n < MAX_NEIGHBOURS; n++) {
        const int index = frontier->scratch->clue_at[frontier->around[cell][n]];
        single->clues[count] = index == NO_CLUE ? 0 : index;
        count += index != NO_CLUE;
    }
    single->clue_count = count;
    for (int i = 0; i < clue->group_count; i++) {
        Group *group = &frontier->groups[clue->groups[i]];
        if (have_same_clues(group, single)) {
            group->cells[group->size++] = cell;
            return;
        }
    }
    for (int i = 0; i < count; i++) {
        Clue *touched = &frontier->clues[single->clues[i]];
        touched->groups[touched->group_count++] = frontier->group_count;
    }
    frontier->group_count++;
}

static void group_cells(Frontier *frontier)
{
    Scratch *scratch = frontier->scratch;
    frontier->interior_count = scratch->undecided;
    for (int i = 0; i < frontier->clue_count; i++) {
        const Clue *clue = &frontier->clues[i];
        for (int n = 0; n < MAX_NEIGHBOURS; n++) {
            const Cell cell = frontier->around[clue->cell][n];
            if ((frontier->facts[cell] != FACT_NONE) | scratch->infos[cell].is_grouped)
                continue;
            scratch->infos[cell].is_grouped = true;
            group_cell(frontier, clue, cell);
            frontier->interior_count--;
        }
    }
    for (int i = 0; i < frontier->clue_count; i++)
        scratch->clue_at[frontier->clues[i].cell] = NO_CLUE;
}

/* Searches breadth first. Along a thin frontier, that is already a good order for the sweep. */
static Component gather_component(Frontier *frontier, int first_clue, int *groups, int *clues)
{
    Component component = {groups, 0, clues, 1};
    clues[0] = first_clue;
    frontier->clues[first_clue].is_visited = true;
    for (int next = 0; next < component.clue_count; next++) {
        const Clue *clue = &frontier->clues[clues[next]];
        for (int g = 0; g < clue->group_count; g++) {
            Group *group = &frontier->groups[clue->groups[g]];
            if (group->is_visited)
                continue;
            group->is_visited = true;
            groups[component.group_count++] = clue->groups[g];
            for (int c = 0; c < group->clue_count; c++) {
                Clue *beyond = &frontier->clues[group->clues[c]];
                clues[component.clue_count] = group->clues[c];
                component.clue_count += !beyond->is_visited;
                beyond->is_visited = true;
            }
        }
    }
    return component;
}

static void split_components(Frontier *frontier)
{
    int *groups = frontier->scratch->group_order;
    int *clues = frontier->scratch->clue_order;
    for (int first_clue = 0; first_clue < frontier->clue_count; first_clue++) {
        if (frontier->clues[first_clue].is_visited)
            continue;
        const Component component = gather_component(frontier, first_clue, groups, clues);
        frontier->components[frontier->component_count++] = component;
        groups += component.group_count;
        clues += component.clue_count;
    }
}

Cell frontier_build(Frontier *frontier, const Position *position)
{
    frontier->clue_count = frontier->group_count = frontier->component_count = 0;
    read_cells(frontier, position);
    count_around_numbers(frontier, position);
    const Cell impossible_cell = decide_cells(frontier);
    if (impossible_cell != NO_CELL)
        return impossible_cell;
    list_clues(frontier);
    group_cells(frontier);
    split_components(frontier);
    return NO_CELL;
}
