#include "solver/clicks/search.h"

#include "base/memory.h"
#include "solver/clicks/prune.h"

enum {
    NO_CHORD = -1,
    GROWTH_PERCENT = 220 /* pruning is slow, so it waits until the plans have grown to this */
};

/* Plans share their earlier chords, so these form a tree. */
typedef struct {
    Cell cell;
    int previous; /* or NO_CHORD */
} Chord;

typedef struct {
    Plan *at;
    int count;
    int capacity;
} Plans;

typedef struct {
    Cut *cut;
    Plans plans;
    Plans spare;
    int count_after_pruning;
    Chord *chords;
    int chord_count;
    int chord_capacity;
    int64_t work;
} Search;

static Plan *make_room(Plans *plans, int count)
{
    plans->at = reserve(plans->at, &plans->capacity, count, sizeof(Plan));
    return plans->at;
}

/* The first `count` spare plans become the plans. */
static void swap_plans(Search *search, int count)
{
    const Plans old = search->plans;
    search->plans = search->spare;
    search->plans.count = count;
    search->spare = old;
}

static void note_chord(Search *search, Plan *plan, Cell cell)
{
    search->chords[search->chord_count] = (Chord){cell, plan->last_chord};
    plan->last_chord = search->chord_count++;
}

static bool decide_next(Search *search)
{
    CutStep step;
    if (!cut_advance(search->cut, &step))
        return false;
    const Links *links = cut_links(search->cut);
    Plan *next = make_room(&search->spare, 2 * search->plans.count);
    search->chords = reserve(search->chords, &search->chord_capacity,
                             search->chord_count + search->plans.count, sizeof(Chord));
    int count = 0;
    for (int i = 0; i < search->plans.count; i++) {
        Plan *skipped = &next[count++];
        Plan *chorded = &next[count];
        if (!plan_branch(&search->plans.at[i], &step, skipped, chorded))
            return false;
        if (plan_beats(skipped, chorded, links))
            continue;
        note_chord(search, chorded, step.cell);
        if (plan_beats(chorded, skipped, links))
            *skipped = *chorded;
        else
            count++;
    }
    search->work += count;
    swap_plans(search, count);
    return true;
}

static void prune(Search *search)
{
    const Plans *plans = &search->plans;
    Plan *kept = make_room(&search->spare, plans->count);
    search->count_after_pruning =
        plans_prune(plans->at, plans->count, cut_links(search->cut), kept, &search->work);
    swap_plans(search, search->count_after_pruning);
}

/* An estimate, so that a pruning far beyond the limit is not even begun. */
static int64_t work_to_prune(const Search *search)
{
    return (int64_t)search->plans.count * search->plans.count / BITS_SIZE;
}

static bool decide_all(Search *search, int candidate_count, int64_t max_work)
{
    for (int i = 0; i < candidate_count; i++) {
        if (!decide_next(search) || search->work + work_to_prune(search) > max_work)
            return false;
        if (100 * search->plans.count > GROWTH_PERCENT * search->count_after_pruning)
            prune(search);
    }
    prune(search);
    return true;
}

bool search_best_chords(const Candidates *candidates, int64_t max_work, bool *is_chorded)
{
    Search search = {.cut = cut_new(candidates), .plans.count = 1};
    *make_room(&search.plans, 1) = (Plan){.last_chord = NO_CHORD};
    const bool is_done = decide_all(&search, candidates->count, max_work);
    for (int i = is_done ? search.plans.at[0].last_chord : NO_CHORD; i != NO_CHORD;
         i = search.chords[i].previous)
        is_chorded[search.chords[i].cell] = true;
    cut_free(search.cut);
    deallocate(search.plans.at);
    deallocate(search.spare.at);
    deallocate(search.chords);
    return is_done;
}
