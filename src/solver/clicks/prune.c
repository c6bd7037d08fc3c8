#include "solver/clicks/prune.h"

#include "base/bounds.h"
#include "base/memory.h"

enum {
    COST_LEVELS = 12,
    RANKS_PER_COST = 32,
    MAX_LEAD = 5 /* a rival that is cheaper by more than this is always compared in full */
};

/* 64 kept plans, with one bit for each, so that a plan can be compared with all of them at once. */
typedef struct {
    Bits holding[BITS_SIZE];   /* for each asset, and each link that is no island */
    Bits at_most[COST_LEVELS]; /* for each level of cost */
} Block;

static int cost_level(const Plan *plan, int least_cost)
{
    return min_int(plan->cost - least_cost, COST_LEVELS - 1);
}

/* A plan can only beat those that cost as much or more, and seldom one that holds more. */
static int rank_of(const Plan *plan, int least_cost)
{
    const int held = bits_count(plan->assets) + bits_count(plan->links);
    return cost_level(plan, least_cost) * RANKS_PER_COST + max_int(RANKS_PER_COST - 1 - held, 0);
}

/* The indexes of the plans, by a counting sort. The caller frees them. */
static int *sort_by_rank(const Plan *plans, int count, int least_cost)
{
    int *order = allocate(2 * (size_t)count, sizeof(int));
    int *ranks = order + count;
    int starts[COST_LEVELS * RANKS_PER_COST + 1] = {0};
    for (int i = 0; i < count; i++) {
        ranks[i] = rank_of(&plans[i], least_cost);
        starts[ranks[i] + 1]++;
    }
    for (int rank = 1; rank < COUNT_OF(starts); rank++)
        starts[rank] += starts[rank - 1];
    for (int i = 0; i < count; i++)
        order[starts[ranks[i]]++] = i;
    return order;
}

static void add_to_block(Block *block, Bits place, const Plan *plan, int least_cost,
                         const Links *links)
{
    for (Bits rest = plan->assets | (plan->links & links->non_islands); rest; rest &= rest - 1)
        block->holding[lowest_bit(rest)] |= place;
    for (int level = cost_level(plan, least_cost); level < COST_LEVELS; level++)
        block->at_most[level] |= place;
}

/* `leads[n]` is the set of rivals that lead by n clicks or more. All but `spared` lose one. */
static inline void take_a_click(Bits *leads, Bits spared)
{
#pragma GCC unroll 8
    for (int lead = 0; lead <= MAX_LEAD; lead++)
        leads[lead] = (leads[lead] & spared) | leads[lead + 1];
}

/* The plans of a block that are worth a full comparison. A rival loses a click of its lead for each
 * of the plan's assets that it lacks and has no stand-in for, and for each chain of which it lacks
 * a link. That rules out a few which would win, but to keep a beaten plan does no harm. */
static Bits find_rivals(const Block *block, const Plan *plan, int least_cost, const Links *links)
{
    Bits leads[MAX_LEAD + 2];
#pragma GCC unroll 8
    for (int lead = 0; lead < COUNT_OF(leads); lead++) {
        const int level = plan->cost - least_cost - lead;
        leads[lead] = level < 0 ? 0 : block->at_most[min_int(level, COST_LEVELS - 1)];
    }
    for (Bits rest = plan->assets; rest; rest &= rest - 1) {
        Bits holding_any = block->holding[lowest_bit(rest)];
        for (Bits more = links->stand_ins[lowest_bit(rest)] & ~plan->assets; more; more &= more - 1)
            holding_any |= block->holding[lowest_bit(more)];
        take_a_click(leads, holding_any);
    }
    for (int i = 0; i < plan->chain_count && leads[0]; i++) {
        Bits holding_all = ~(Bits)0;
        for (Bits rest = plan->chains[i] & links->non_islands; rest; rest &= rest - 1)
            holding_all &= block->holding[lowest_bit(rest)];
        take_a_click(leads, holding_all);
    }
    return leads[0];
}

int plans_prune(const Plan *plans, int count, const Links *links, Plan *kept, int64_t *work)
{
    int least_cost = plans[0].cost;
    for (int i = 1; i < count; i++)
        least_cost = min_int(least_cost, plans[i].cost);
    int *order = sort_by_rank(plans, count, least_cost);
    Block *blocks = allocate((size_t)count / BITS_SIZE + 1, sizeof(Block));
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const Plan *plan = &plans[order[i]];
        bool is_beaten = false;
        for (int first = 0; first < kept_count && !is_beaten; first += BITS_SIZE) {
            Bits rivals = find_rivals(&blocks[first / BITS_SIZE], plan, least_cost, links);
            for (++*work; rivals && !is_beaten; rivals &= rivals - 1, ++*work)
                is_beaten = plan_beats(&kept[first + lowest_bit(rivals)], plan, links);
        }
        if (!is_beaten) {
            add_to_block(&blocks[kept_count / BITS_SIZE], bit_at(kept_count % BITS_SIZE), plan,
                         least_cost, links);
            kept[kept_count++] = *plan;
        }
    }
    deallocate(blocks);
    deallocate(order);
    return kept_count;
}
