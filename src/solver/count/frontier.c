#include "solver/count/frontier.h"

#include "solver/bits.h"

#include <string.h>

/* A run is cells that are handled together, by vector instructions where the processor has them.
 * Comparing two runs gives -1 for each cell where the comparison holds, and 0 for the others. */
enum {
    RUN = 16,
    CELLS_PER_NUMBER = 10 /* with fewer numbers, a second reading is not worth while */
};
typedef int8_t Run __attribute__((vector_size(RUN)));

typedef struct {
    Frontier *frontier;
    int offsets[MAX_NEIGHBOURS]; /* from a cell to its neighbours, in reading order */

    /* For each cell. A link joins a number and an undecided neighbour. Each of the two has a bit
     * for it, by its place in `offsets`. `need` and `unknown` mean the same as in a Clue. */
    uint8_t *links;
    int8_t *need;
    int8_t *unknown;
    uint16_t *clue_at;

    Cell *numbers; /* those that had covered neighbours when they were read, or are wrong */
    int number_count;
    Cell *decisive; /* a stack of the numbers for which is_decisive holds */
    int decisive_count;
} Builder;

/* Reading the position */

static Run run_at(const void *cells)
{
    Run run;
    memcpy(&run, cells, RUN);
    return run;
}

static void put_run(void *cells, Run run)
{
    memcpy(cells, &run, RUN);
}

static int count_true(Run comparison)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t halves[2];
    memcpy(halves, &comparison, RUN);
    return (int)(((halves[0] & ones) + (halves[1] & ones)) * ones >> 56);
}

/* An array of bytes for the cells, with margins so that any run and its neighbours lie within. */
static void *new_bytes(Frontier *frontier, int value)
{
    const int margin = frontier->grid.cols + 1;
    const int length = grid_size(frontier->grid) + 2 * margin + RUN;
    return (char *)memset(arena_allocate(&frontier->arena, length, 1), value, (size_t)length) +
           margin;
}

/* A copy of the cells in which every step to a neighbour in the column `across` needs no test for
 * the edge: a step off the board finds SEEN_SAFE, also where it wraps round to another row. */
static SeenCell *padded_cells(Frontier *frontier, const SeenCell *seen, int across)
{
    const Grid grid = frontier->grid;
    SeenCell *cells = memcpy(new_bytes(frontier, SEEN_SAFE), seen, (size_t)grid_size(grid));
    for (int row = 0; across != 0 && row < grid.rows; row++)
        cells[row * grid.cols + (across < 0 ? grid.cols - 1 : 0)] = SEEN_SAFE;
    return cells;
}

static void read_run(Builder *builder, Cell first, Run seen, const SeenCell *const *beside)
{
    const Run is_number = seen >= 0;
    const Run is_covered = seen == SEEN_COVERED;
    const Run is_mine = seen == SEEN_MINE;
    Run covered_beside = {0};
    Run numbers_beside = {0};
    Run unknown = {0};
    Run need = seen;
#pragma GCC unroll 8
    for (int n = 0; n < MAX_NEIGHBOURS; n++) {
        const Run other = run_at(beside[n] + first);
        covered_beside |= (other == SEEN_COVERED) & (int8_t)(1 << n);
        numbers_beside |= (other >= 0) & (int8_t)(1 << n);
        unknown -= other == SEEN_COVERED;
        need += other == SEEN_MINE;
    }
    const Run facts = (is_mine & FACT_MINE) | (~is_mine & ~is_covered & FACT_OPEN);
    put_run(&builder->frontier->facts[first], facts);
    put_run(&builder->links[first], (is_number & covered_beside) | (is_covered & numbers_beside));
    put_run(&builder->need[first], need & is_number);
    put_run(&builder->unknown[first], unknown & is_number);
    builder->frontier->interior.size += count_true(is_covered);
    builder->frontier->known_mines += count_true(is_mine);
    builder->number_count += count_true(is_number & ((unknown | need) != 0));
}

/* Every covered cell counts as interior, until it is decided or put in a group. */
static void read_cells(Builder *builder, const SeenCell *seen)
{
    Frontier *frontier = builder->frontier;
    const SeenCell *columns[] = {padded_cells(frontier, seen, -1), padded_cells(frontier, seen, 0),
                                 padded_cells(frontier, seen, 1)};
    const SeenCell *beside[MAX_NEIGHBOURS];
    for (int n = 0; n < MAX_NEIGHBOURS; n++) {
        const int place = n + (n >= MAX_NEIGHBOURS / 2); /* among three by three cells */
        builder->offsets[n] = (place / 3 - 1) * frontier->grid.cols + place % 3 - 1;
        beside[n] = columns[place % 3] + builder->offsets[n];
    }
    frontier->interior.size = frontier->known_mines = builder->number_count = 0;
    for (Cell first = 0, size = grid_size(frontier->grid); first < size; first += RUN)
        read_run(builder, first, run_at(columns[1] + first), beside);
}

/* A copy of the cells that were read, with a mine wherever a number needs all its neighbours. */
static SeenCell *with_obvious_mines(const Builder *builder, const SeenCell *seen)
{
    SeenCell *cells = padded_cells(builder->frontier, seen, 0);
    for (Cell first = 0, size = grid_size(builder->frontier->grid); first < size; first += RUN) {
        Run full = {0};
#pragma GCC unroll 8
        for (int n = 0; n < MAX_NEIGHBOURS; n++) {
            const Cell other = first + builder->offsets[n];
            full |= (run_at(&builder->need[other]) == run_at(&builder->unknown[other])) &
                    (int8_t)(1 << n);
        }
        const Run run = run_at(&cells[first]);
        const Run is_mine = (run == SEEN_COVERED) & ((full & run_at(&builder->links[first])) != 0);
        put_run(&cells[first], (is_mine & SEEN_MINE) | (~is_mine & run));
    }
    return cells;
}

/* Deciding cells by single numbers. This runs very often, and a mispredicted branch is slow. So
 * instead of `if (x) list[count++] = item`, the loops always write the item and then add x to
 * count. */

static void list_numbers(Builder *builder)
{
    Cell *numbers =
        arena_allocate(&builder->frontier->arena, builder->number_count + 1, sizeof(Cell));
    for (int first = 0, count = 0; count < builder->number_count; first += RUN) {
        const Run matters = (run_at(&builder->need[first]) | run_at(&builder->unknown[first])) != 0;
        if (count_true(matters) == 0)
            continue;
#pragma GCC unroll 16
        for (int i = 0; i < RUN; i++) {
            numbers[count] = first + i;
            count -= matters[i];
        }
    }
    builder->numbers = numbers;
}

/* Whether the number's undecided neighbours must be all safe or all mines. */
static bool is_decisive(int need, int unknown)
{
    return (need <= 0) | (need >= unknown);
}

static void decide_cell(Builder *builder, Cell cell, bool is_mine)
{
    for (Bits links = builder->links[cell]; links;) {
        const int n = pop_lowest_bit(&links);
        const Cell number = cell + builder->offsets[n];
        const int need = (int)builder->need[number];
        const int unknown = (int)builder->unknown[number];
        builder->need[number] = (int8_t)(need - is_mine);
        builder->unknown[number]--;
        builder->links[number] ^= (uint8_t)(0x80 >> n); /* the opposite direction */
        builder->decisive[builder->decisive_count] = number;
        builder->decisive_count +=
            is_decisive(need - is_mine, unknown - 1) - is_decisive(need, unknown);
    }
    builder->frontier->facts[cell] = is_mine ? FACT_MINE : FACT_SAFE;
    builder->frontier->known_mines += is_mine;
    builder->frontier->known_safe += !is_mine;
    builder->frontier->interior.size--;
}

/* Returns a number that cannot be satisfied, or NO_CELL. */
static Cell decide_cells(Builder *builder)
{
    list_numbers(builder);
    builder->decisive =
        arena_allocate(&builder->frontier->arena, builder->number_count + 1, sizeof(Cell));
    builder->decisive_count = 0;
    for (int i = 0; i < builder->number_count; i++) {
        const Cell cell = builder->numbers[i];
        builder->decisive[builder->decisive_count] = cell;
        builder->decisive_count += is_decisive(builder->need[cell], builder->unknown[cell]);
    }
    while (builder->decisive_count > 0) {
        const Cell cell = builder->decisive[--builder->decisive_count];
        const int need = (int)builder->need[cell];
        if (need < 0 || need > builder->unknown[cell])
            return cell;
        for (Bits links = builder->links[cell]; links;)
            decide_cell(builder, cell + builder->offsets[pop_lowest_bit(&links)], need > 0);
    }
    return NO_CELL;
}

/* Most numbers in a real game only show obvious mines, and those are found faster a run at a time.
 * But that could move the blame for a contradiction, so then the numbers are followed one by one.
 */
static Cell read_and_decide(Builder *builder, const Position *position)
{
    read_cells(builder, position->cells);
    if (builder->number_count * CELLS_PER_NUMBER > grid_size(position->grid)) {
        read_cells(builder, with_obvious_mines(builder, position->cells));
        if (decide_cells(builder) == NO_CELL)
            return NO_CELL;
        read_cells(builder, position->cells);
    }
    return decide_cells(builder);
}

/* Grouping */

static void list_clues(Builder *builder)
{
    Frontier *frontier = builder->frontier;
    int link_count = 0;
    for (int i = 0; i < builder->number_count; i++) {
        const Cell cell = builder->numbers[i];
        builder->numbers[frontier->clue_count] = cell;
        frontier->clue_count += builder->unknown[cell] > 0;
        link_count += builder->unknown[cell];
    }
    builder->clue_at =
        arena_allocate(&frontier->arena, grid_size(frontier->grid), sizeof(uint16_t));
    frontier->clues = arena_allocate(&frontier->arena, frontier->clue_count, sizeof(Clue));
    frontier->groups = arena_allocate(&frontier->arena, link_count, sizeof(Group));
    for (int i = 0; i < frontier->clue_count; i++) {
        const Cell cell = builder->numbers[i];
        builder->clue_at[cell] = (uint16_t)i;
        frontier->clues[i] =
            (Clue){.cell = cell, .need = builder->need[cell], .unknown = builder->unknown[cell]};
    }
}

static bool have_same_clues(const Group *a, const Group *b)
{
    return a->clue_count == b->clue_count && memcmp(a->clues, b->clues, sizeof a->clues) == 0;
}

/* Adds a cell beside `clue` to the group that has the same clues, or else to a new group. It takes
 * the cell's links from those clues, so that they do not add it again. */
static void group_cell(Builder *builder, const Clue *clue, Cell cell)
{
    Frontier *frontier = builder->frontier;
    Group *single = &frontier->groups[frontier->group_count];
    *single = (Group){.size = 1, .cells = {cell}};
    for (Bits links = builder->links[cell]; links;) {
        const int n = pop_lowest_bit(&links);
        single->clues[single->clue_count++] = builder->clue_at[cell + builder->offsets[n]];
        builder->links[cell + builder->offsets[n]] ^= (uint8_t)(0x80 >> n);
    }
    frontier->interior.size--;
    for (int i = 0; i < clue->group_count; i++) {
        Group *group = &frontier->groups[clue->groups[i]];
        if (have_same_clues(group, single)) {
            group->cells[group->size++] = cell;
            return;
        }
    }
    for (int i = 0; i < single->clue_count; i++) {
        Clue *touched = &frontier->clues[single->clues[i]];
        touched->groups[touched->group_count++] = frontier->group_count;
    }
    frontier->group_count++;
}

static void group_cells(Builder *builder)
{
    for (int i = 0; i < builder->frontier->clue_count; i++) {
        const Clue *clue = &builder->frontier->clues[i];
        for (Bits links = builder->links[clue->cell]; links;)
            group_cell(builder, clue, clue->cell + builder->offsets[pop_lowest_bit(&links)]);
    }
}

/* Searches breadth first. Along a thin frontier, that is already a good order for the sweep. */
static Component gather_component(Frontier *frontier, int first_clue, int *groups, int *clues)
{
    Component component = {.groups = groups, .clues = clues, .clue_count = 1};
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
    int *groups = arena_allocate(&frontier->arena, frontier->group_count, sizeof(int));
    int *clues = arena_allocate(&frontier->arena, frontier->clue_count + 1, sizeof(int));
    frontier->components =
        arena_allocate(&frontier->arena, frontier->clue_count, sizeof(Component));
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
    *frontier = (Frontier){.grid = position->grid};
    frontier->facts = new_bytes(frontier, 0);
    Builder builder = {.frontier = frontier,
                       .links = new_bytes(frontier, 0),
                       .need = new_bytes(frontier, 0),
                       .unknown = new_bytes(frontier, 0)};
    const Cell impossible_cell = read_and_decide(&builder, position);
    if (impossible_cell != NO_CELL)
        return impossible_cell;
    list_clues(&builder);
    group_cells(&builder);
    split_components(frontier);
    return NO_CELL;
}
