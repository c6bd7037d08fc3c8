#include "solver/clicks/candidates.h"

#include "base/memory.h"
#include "solver/clicks/chains.h"

enum {
    NO_CANDIDATE = -1
};

/* What is known of each cell while the candidates are made. */
typedef struct {
    const Layout *layout;
    Chains chains;
    bool *is_done; /* a chain opens it or, if it is a mine, has it flagged */
    int *index_of; /* its candidate, or NO_CANDIDATE */
} Survey;

static void add(ShortList *list, int item)
{
    list->at[list->count++] = item;
}

static void mark_done(Survey *survey)
{
    for (int i = 0; i < survey->chains.length; i++) {
        const Cell cell = survey->chains.walk[i];
        const Neighbours around = grid_neighbours(layout_grid(survey->layout), cell);
        survey->is_done[cell] = true;
        for (int j = 0; j < around.count; j++)
            survey->is_done[around.cells[j]] = true;
    }
}

static void describe(const Survey *survey, Cell cell, Candidate *candidate)
{
    candidate->cell = cell;
    if (!survey->is_done[cell])
        add(&candidate->islands, cell);
    const Neighbours around = grid_neighbours(layout_grid(survey->layout), cell);
    for (int i = 0; i < around.count; i++) {
        const Cell beside = around.cells[i];
        const int chain = survey->chains.chain_of[beside];
        if (!survey->is_done[beside])
            add(layout_is_mine(survey->layout, beside) ? &candidate->mines : &candidate->islands,
                beside);
        if (chain != NO_CHAIN && !short_list_has(&candidate->chains, chain))
            add(&candidate->chains, chain);
        if (survey->index_of[beside] != NO_CANDIDATE)
            add(&candidate->neighbours, survey->index_of[beside]);
    }
}

Candidates candidates_find(const Layout *layout, const bool *is_chorded, Area area)
{
    const Grid grid = layout_grid(layout);
    Survey survey = {layout, chains_find(layout, is_chorded),
                     allocate((size_t)grid_size(grid), sizeof(bool)),
                     allocate((size_t)grid_size(grid), sizeof(int))};
    mark_done(&survey);
    Candidates candidates = {.grid = grid, .chain_count = survey.chains.count};
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const bool is_candidate = area_holds(area, grid, cell) && !layout_is_mine(layout, cell) &&
                                  layout_number(layout, cell) > 0;
        survey.index_of[cell] = is_candidate ? candidates.count++ : NO_CANDIDATE;
    }
    candidates.at = allocate((size_t)candidates.count, sizeof(Candidate));
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (survey.index_of[cell] != NO_CANDIDATE)
            describe(&survey, cell, &candidates.at[survey.index_of[cell]]);
    }
    chains_release(&survey.chains);
    deallocate(survey.is_done);
    deallocate(survey.index_of);
    return candidates;
}

void candidates_release(Candidates *candidates)
{
    deallocate(candidates->at);
}

static ShortList renumber(const ShortList *list, const int *new_index)
{
    ShortList renumbered = {0};
    for (int i = 0; i < list->count; i++) {
        if (new_index[list->at[i]] != NO_CANDIDATE)
            add(&renumbered, new_index[list->at[i]]);
    }
    return renumbered;
}

void candidates_keep(Candidates *candidates, const int *order, int count)
{
    int *new_index = allocate((size_t)candidates->count, sizeof(int));
    for (int i = 0; i < candidates->count; i++)
        new_index[i] = NO_CANDIDATE;
    for (int i = 0; i < count; i++)
        new_index[order[i]] = i;
    Candidate *kept = allocate((size_t)count, sizeof(Candidate));
    for (int i = 0; i < count; i++) {
        kept[i] = candidates->at[order[i]];
        kept[i].neighbours = renumber(&kept[i].neighbours, new_index);
    }
    deallocate(new_index);
    deallocate(candidates->at);
    candidates->at = kept;
    candidates->count = count;
}

bool candidates_are_linked(const Candidates *candidates, int a, int b)
{
    const Candidate *first = &candidates->at[a];
    for (int i = 0; i < first->chains.count; i++) {
        if (short_list_has(&candidates->at[b].chains, first->chains.at[i]))
            return true;
    }
    return short_list_has(&first->neighbours, b);
}
