#include "solver/clicks/plan.h"

static void add_chain(Plan *plan, Bits links)
{
    plan->chains[plan->chain_count] = links;
    plan->links |= links;
    plan->chain_count += links != 0;
}

static Bits with_borders(Bits links, const CutStep *step)
{
    for (int i = 0; i < step->border_count; i++)
        links |= links & step->borders[i].chain ? step->borders[i].links : 0;
    return links;
}

/* Gives a chain to both plans. If the chord joins it, it goes to `joined` instead. */
static void pass_on(Bits links, const CutStep *step, Plan *skipped, Plan *chorded, Bits *joined)
{
    const Bits later = with_borders(links, step) & ~step->ended_links;
    add_chain(skipped, later);
    if (links & step->joins) {
        *joined |= later;
        chorded->cost--;
    } else {
        add_chain(chorded, later);
    }
}

bool plan_branch(const Plan *plan, const CutStep *step, Plan *skipped, Plan *chorded)
{
    int new_chains = 0;
    for (int i = 0; i < step->border_count; i++)
        new_chains += step->borders[i].is_new;
    if (plan->chain_count + new_chains >= PLAN_MAX_CHAINS)
        return false;

    const Bits assets = plan->assets | step->new_islands;
    skipped->assets = assets & ~step->ended_assets;
    chorded->assets = (assets | step->mines) & ~step->islands & ~step->ended_assets;
    skipped->cost = plan->cost;
    chorded->cost = plan->cost + CLICK_AND_CHORD + bits_count(step->mines & ~assets) -
                    bits_count(step->islands & assets);
    skipped->last_chord = chorded->last_chord = plan->last_chord;
    skipped->links = chorded->links = 0;
    skipped->chain_count = chorded->chain_count = 0;

    Bits joined = step->reaches;
    for (int i = 0; i < plan->chain_count; i++)
        pass_on(plan->chains[i], step, skipped, chorded, &joined);
    for (int i = 0; i < step->border_count; i++) {
        if (step->borders[i].is_new)
            pass_on(step->borders[i].chain, step, skipped, chorded, &joined);
    }
    add_chain(chorded, joined);
    return true;
}

/* What a plan has that the other lacks. Each of these can make up for one saving of the other's. */
typedef struct {
    const Plan *plan;
    Bits assets;
    Bits chains; /* by place in the plan */
} Spares;

static bool use_asset(Spares *spares, Bits fitting)
{
    fitting &= spares->assets;
    spares->assets &= ~(fitting & -fitting);
    return fitting != 0;
}

/* The first of the plan's chains that is among `places` and has all these links, or 0. */
static Bits find_chain(const Plan *plan, Bits places, Bits links)
{
    for (; places; places &= places - 1) {
        if (!(links & ~plan->chains[lowest_bit(places)]))
            return bit_at(lowest_bit(places));
    }
    return 0;
}

static bool use_chain(Spares *spares, Bits links)
{
    const Bits place = find_chain(spares->plan, spares->chains, links);
    spares->chains &= ~place;
    return place != 0;
}

/* The most that a chain with these links can save beyond the spares. It saves a click for each
 * later chain that joins it, so at most one for a group of links that are all linked to each other.
 */
static int chain_saving(Bits chain, Spares *spares, const Links *links)
{
    const Plan *plan = spares->plan;
    Bits lost = chain & ~spares->assets;
    spares->assets &= ~chain;
    for (Bits rest = spares->chains; rest; rest &= rest - 1) {
        if (plan->chains[lowest_bit(rest)] & lost) {
            lost &= ~plan->chains[lowest_bit(rest)];
            spares->chains &= ~bit_at(lowest_bit(rest));
        }
    }
    int saving = 0;
    for (Bits rest = lost; rest;) {
        Bits shared = ~(Bits)0;
        for (Bits group = rest; group; group &= links->linked[lowest_bit(group)]) {
            rest &= ~bit_at(lowest_bit(group));
            shared &= links->assets_of[lowest_bit(group)];
        }
        saving += !use_asset(spares, shared);
    }
    /* If the plan has joined two of the other's chains, it is only one saving behind. */
    return saving > 1 && find_chain(plan, bit_at(plan->chain_count) - 1, lost) ? 1 : saving;
}

/* The other plan can save a click with each asset that this one lacks, and with its chains. */
bool plan_beats(const Plan *plan, const Plan *other, const Links *links)
{
    int lead = other->cost - plan->cost;
    Spares spares = {plan, plan->assets & ~other->assets, bit_at(plan->chain_count) - 1};
    Bits lacking = 0; /* the assets that a spare might make up for */
    for (Bits rest = other->assets & ~plan->assets; rest && lead >= 0; rest &= rest - 1) {
        const int asset = lowest_bit(rest);
        if ((links->stand_ins[asset] & spares.assets) || !(links->users[asset] & ~plan->links))
            lacking |= bit_at(asset);
        else
            lead--;
    }
    if (lead < 0)
        return false;
    Bits unmatched = 0;
    for (int i = 0; i < other->chain_count; i++)
        unmatched |= use_chain(&spares, other->chains[i]) ? 0 : bit_at(i);
    for (; unmatched && lead >= 0; unmatched &= unmatched - 1)
        lead -= chain_saving(other->chains[lowest_bit(unmatched)], &spares, links);
    for (; lacking && lead >= 0; lacking &= lacking - 1)
        lead -= !use_asset(&spares, links->stand_ins[lowest_bit(lacking)]) &&
                !use_chain(&spares, links->users[lowest_bit(lacking)]);
    return lead >= 0;
}
