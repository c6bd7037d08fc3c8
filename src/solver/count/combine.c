#include "solver/count/combine.h"

#include "base/bounds.h"

#include <math.h>

/* Counts of layouts by excess: how many mines some components hold above their minimum. */
typedef struct {
    Weight *at;
    int length;
} Polynomial;

double combine_cost(const Frontier *frontier)
{
    double cost = 0;
    double length = 1;
    for (int i = 0; i < frontier->component_count; i++) {
        const int range = frontier->components[i].range;
        cost += range > 1 ? length * range / 2 : 0;
        length += range - 1;
    }
    return cost;
}

static Polynomial zero_polynomial(Arena *arena, int length)
{
    return (Polynomial){arena_allocate(arena, length, sizeof(Weight)), length};
}

/* part / whole, but never rounded down to zero. */
static double share_of(Weight part, Weight whole)
{
    return weight_is_zero(part) ? 0 : fmax(weight_ratio(part, whole), 1e-300);
}

static Weight binomial(int n, int k)
{
    Weight ways = weight_of(1);
    for (int done = 0, count = min_int(k, n - k); done < count;) {
        /* Sixteen factors of 16 bits fit a double, which saves the slow divisions. */
        double above = 1;
        double below = 1;
        for (const int end = min_int(count, done + 16); done < end; done++) {
            above *= n - done;
            below *= done + 1;
        }
        ways = weight_times(ways, weight_of(above / below));
    }
    return ways;
}

/* For each excess, the ways to put the remaining `spare - excess` mines in the interior's cells. */
static void count_interior_ways(Polynomial ways, int cells, int spare)
{
    for (int excess = 0; excess < ways.length; excess++) {
        const int mines = spare - excess;
        if (mines < 0 || mines > cells)
            continue;
        if (excess == 0 || mines == cells)
            ways.at[excess] = binomial(cells, mines);
        else
            ways.at[excess] =
                weight_times(ways.at[excess - 1], weight_of((mines + 1.0) / (cells - mines)));
    }
}

static Polynomial multiply(Arena *arena, Polynomial before, const Component *component)
{
    const Polynomial after = zero_polynomial(arena, before.length + component->range - 1);
    for (int j = 0; j < component->range; j++) {
        const Weight count = weight_of(component->counts[j]);
        for (int k = 0; k < before.length; k++)
            after.at[k + j] = weight_plus(after.at[k + j], weight_times(before.at[k], count));
    }
    return after;
}

static Weight dot(Polynomial series, const Weight *other)
{
    Weight sum = weight_of(0);
    for (int k = 0; k < series.length; k++)
        sum = weight_plus(sum, weight_times(series.at[k], other[k]));
    return sum;
}

/* Replaces a component's counts with chances. `rest` holds the ways to finish a layout after this
 * component, and is updated to hold the ways to finish from before it. */
static void counts_to_chances(Polynomial before, Weight *rest, const Component *component,
                              Weight total, Weight *shares)
{
    double *counts = component->counts;
    const int range = component->range;
    for (int j = 0; j < range; j++)
        shares[j] = dot(before, rest + j);
    for (int k = 0; k < before.length; k++) {
        Weight sum = weight_of(0);
        for (int j = 0; j < range; j++)
            sum = weight_plus(sum, weight_times(weight_of(counts[j]), rest[k + j]));
        rest[k] = sum;
    }
    for (int j = 0; j < range; j++)
        counts[j] = counts[j] > 0 ? share_of(shares[j], total) : 0;
}

static Weight sum_layouts(Polynomial all, Polynomial ways, Group *interior, int spare)
{
    Weight total = weight_of(0);
    Weight mined = weight_of(0);
    Weight safe = weight_of(0);
    for (int excess = 0; excess < all.length; excess++) {
        const Weight layouts = weight_times(all.at[excess], ways.at[excess]);
        if (weight_is_zero(layouts))
            continue;
        const int mines = spare - excess;
        total = weight_plus(total, layouts);
        mined = weight_plus(mined, weight_times(layouts, weight_of(mines)));
        safe = weight_plus(safe, weight_times(layouts, weight_of(interior->size - mines)));
    }
    const Weight scale = {1, total.exponent}; /* a power of two, which rounds nothing */
    interior->mined = share_of(mined, scale);
    interior->safe = share_of(safe, scale);
    return total;
}

Weight combine(Frontier *frontier, int mines_left)
{
    Arena *arena = &frontier->arena;
    const Component *components = frontier->components;
    const int count = frontier->component_count;
    Polynomial *before = arena_allocate(arena, count, sizeof *before); /* each component */
    Polynomial product = zero_polynomial(arena, 1);
    product.at[0] = weight_of(1);

    /* A component that always has the same number of mines only multiplies the total. */
    Weight fixed = weight_of(1);
    int spare = mines_left;
    for (int i = 0; i < count; i++) {
        before[i] = product;
        spare -= components[i].min_mines;
        if (components[i].range > 1)
            product = multiply(arena, product, &components[i]);
        else
            fixed = weight_times(fixed, weight_of(components[i].counts[0]));
    }
    const Polynomial rest = zero_polynomial(arena, product.length);
    count_interior_ways(rest, frontier->interior.size, spare);
    const Weight total = sum_layouts(product, rest, &frontier->interior, spare);

    /* The product has served, so its room is free for the shares. */
    for (int i = count - 1; i >= 0 && !weight_is_zero(total); i--) {
        if (components[i].range > 1)
            counts_to_chances(before[i], rest.at, &components[i], total, product.at);
        else
            components[i].counts[0] = 1;
    }
    return weight_times(total, fixed);
}

/* Approximate odds, for when exact counting is too hard. In place of the total of mines, every cell
 * gets the same prior odds, adjusted until about that many mines are expected. A component that
 * could not be swept uses belief propagation: again and again, each clue corrects the odds of its
 * cells, given what the other clues say. No estimate is zero, so none can make a false fact. */

enum {
    MIN_ROUNDS = 4,
    MAX_ROUNDS = 60,
    STEPS_PER_CLUE = 40
};

#define MIN_RATIO 1e-4

/* In a loop of clues the same evidence comes round again and is counted twice. So each clue is
 * trusted a little less, and no result is surer than real layouts show it to be: of the cells that
 * propagation puts below 5%, about one in twenty is a mine, however low their figure. */
#define CLUE_TRUST 0.9
#define MIN_PROPAGATED_CHANCE 0.05

/* For each of a clue's groups, the factor by which the clue multiplies the odds of a cell in it. */
typedef struct {
    double factors[MAX_NEIGHBOURS];
} ClueFactors;

typedef struct {
    Frontier *frontier;
    ClueFactors *clues; /* for each clue */
    double prior;       /* the odds (mine : safe) of a cell that touches no number */
} Beliefs;

/* NaN, the result of 0.0 / 0.0, gives the lower bound. */
static double within_bounds(double ratio)
{
    return fmin(fmax(ratio, MIN_RATIO), 1 / MIN_RATIO);
}

static double chance_from(double odds)
{
    return odds / (1 + odds);
}

/* Given the odds of the clue's cells: the ways to satisfy it with a mine in one cell of group
 * `own`, divided by the ways without that mine. */
static double factor_for_group(const Frontier *frontier, const Clue *clue, const double *odds,
                               int own)
{
    double ways[MAX_NEIGHBOURS + 1] = {1};
    for (int g = 0; g < clue->group_count; g++) {
        for (int cell = g == own; cell < frontier->groups[clue->groups[g]].size; cell++) {
            for (int mines = clue->need; mines > 0; mines--)
                ways[mines] += ways[mines - 1] * odds[g];
        }
    }
    return pow(within_bounds(ways[clue->need - 1] / ways[clue->need]), CLUE_TRUST);
}

/* During propagation, a group's `mined` holds the product of the factors from its clues. */
static void update_factors(Beliefs *beliefs, int index)
{
    const Clue *clue = &beliefs->frontier->clues[index];
    double *factors = beliefs->clues[index].factors;
    double odds[MAX_NEIGHBOURS];
    for (int g = 0; g < clue->group_count; g++)
        odds[g] = beliefs->prior * beliefs->frontier->groups[clue->groups[g]].mined / factors[g];
    for (int g = 0; g < clue->group_count; g++) {
        /* Move only half of the way, or the odds in a loop of clues would swing back and forth. */
        const double factor = sqrt(factors[g] * factor_for_group(beliefs->frontier, clue, odds, g));
        beliefs->frontier->groups[clue->groups[g]].mined *= factor / factors[g];
        factors[g] = factor;
    }
}

/* This function and the next return how many mines the component is expected to hold. */
static double propagate(Beliefs *beliefs, Component component)
{
    for (int i = 0; i < component.clue_count; i++)
        update_factors(beliefs, component.clues[i]);
    double expected = 0;
    for (int i = 0; i < component.group_count; i++) {
        const Group *group = &beliefs->frontier->groups[component.groups[i]];
        expected += group->size * chance_from(beliefs->prior * group->mined);
    }
    return expected;
}

static double expected_mines(Component component, double prior, Weight *total)
{
    Weight power = weight_of(1);
    Weight excess = weight_of(0);
    *total = weight_of(0);
    for (int k = 0; k < component.range; k++, power = weight_times(power, weight_of(prior))) {
        const Weight layouts = weight_times(power, weight_of(component.counts[k]));
        *total = weight_plus(*total, layouts);
        excess = weight_plus(excess, weight_times(layouts, weight_of(k)));
    }
    return component.min_mines + weight_ratio(excess, *total);
}

static void run_round(Beliefs *beliefs, int mines_left)
{
    const Frontier *frontier = beliefs->frontier;
    double expected = frontier->interior.size * chance_from(beliefs->prior);
    for (int i = 0; i < frontier->component_count; i++) {
        Weight total;
        const Component component = frontier->components[i];
        expected += component.range == 0 ? propagate(beliefs, component)
                                         : expected_mines(component, beliefs->prior, &total);
    }
    if (mines_left != MINES_UNKNOWN)
        beliefs->prior = within_bounds(beliefs->prior * (mines_left + 0.5) / (expected + 0.5));
}

static void apply_prior_to_counts(Component component, double prior)
{
    Weight total;
    expected_mines(component, prior, &total);
    Weight power = weight_of(1);
    for (int k = 0; k < component.range; k++, power = weight_times(power, weight_of(prior)))
        component.counts[k] = component.counts[k] > 0 ? share_of(power, total) : 0;
}

static Beliefs first_beliefs(Frontier *frontier)
{
    Beliefs beliefs = {frontier,
                       arena_allocate(&frontier->arena, frontier->clue_count, sizeof(ClueFactors)),
                       0.25};
    for (int i = 0; i < frontier->clue_count; i++)
        beliefs.clues[i] = (ClueFactors){{1, 1, 1, 1, 1, 1, 1, 1}};
    for (int i = 0; i < frontier->component_count; i++) {
        const Component component = frontier->components[i];
        for (int g = 0; g < component.group_count && component.range == 0; g++)
            frontier->groups[component.groups[g]].mined = 1;
    }
    return beliefs;
}

static void apply_prior_to_groups(Frontier *frontier, Component component, double prior)
{
    for (int i = 0; i < component.group_count; i++) {
        Group *group = &frontier->groups[component.groups[i]];
        const double chance = chance_from(group->mined * prior);
        group->mined = fmin(fmax(chance, MIN_PROPAGATED_CHANCE), 1 - MIN_PROPAGATED_CHANCE);
        group->safe = 1 - group->mined;
    }
}

void estimate(Frontier *frontier, int mines_left, int steps)
{
    Beliefs beliefs = first_beliefs(frontier);
    const int affordable = steps / STEPS_PER_CLUE / (frontier->clue_count + 1);
    for (int round = clamp(affordable, MIN_ROUNDS, MAX_ROUNDS); round > 0; round--)
        run_round(&beliefs, mines_left);
    for (int i = 0; i < frontier->component_count; i++) {
        if (frontier->components[i].range == 0)
            apply_prior_to_groups(frontier, frontier->components[i], beliefs.prior);
        else
            apply_prior_to_counts(frontier->components[i], beliefs.prior);
    }
    frontier->interior.mined = beliefs.prior;
    frontier->interior.safe = 1;
}
