#include "solver/count/combine.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <math.h>

/* Counts of layouts by excess: how many mines some components hold above their minimum. */
typedef struct {
    Weight *at;
    int length;
} Polynomial;

double combine_cost(const Frontier *frontier, const Sweep *sweeps)
{
    double cost = 0;
    double length = 1;
    for (int i = 0; i < frontier->component_count; i++) {
        cost += sweeps[i].range > 1 ? length * sweeps[i].range / 2 : 0;
        length += sweeps[i].range - 1;
    }
    return cost;
}

double combine_share(Weight part, Weight whole)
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
            ways.at[excess] = weight_of(0);
        else if (excess == 0 || mines == cells)
            ways.at[excess] = binomial(cells, mines);
        else
            ways.at[excess] =
                weight_times(ways.at[excess - 1], weight_of((mines + 1.0) / (cells - mines)));
    }
}

/* Adds a component, by multiplying as polynomials. The result is stored right after `before`. */
static Polynomial multiply(Polynomial before, const double *counts, int range)
{
    const Polynomial after = {before.at + before.length, before.length + range - 1};
    for (int k = 0; k < after.length; k++)
        after.at[k] = weight_of(0);
    for (int j = 0; j < range; j++) {
        const Weight count = weight_of(counts[j]);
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
static void counts_to_chances(Polynomial before, Weight *rest, double *counts, int range,
                              Weight total, Weight *shares)
{
    for (int j = 0; j < range; j++)
        shares[j] = dot(before, rest + j);
    for (int k = 0; k < before.length; k++) {
        Weight sum = weight_of(0);
        for (int j = 0; j < range; j++)
            sum = weight_plus(sum, weight_times(weight_of(counts[j]), rest[k + j]));
        rest[k] = sum;
    }
    for (int j = 0; j < range; j++)
        counts[j] = counts[j] > 0 ? combine_share(shares[j], total) : 0;
}

static CombinedCounts sum_layouts(Polynomial all, Polynomial ways, int cells, int spare)
{
    CombinedCounts combined = {0};
    for (int excess = 0; excess < all.length; excess++) {
        const Weight layouts = weight_times(all.at[excess], ways.at[excess]);
        if (weight_is_zero(layouts))
            continue;
        const int mines = spare - excess;
        combined.layouts = weight_plus(combined.layouts, layouts);
        combined.mined = weight_plus(combined.mined, weight_times(layouts, weight_of(mines)));
        combined.safe = weight_plus(combined.safe, weight_times(layouts, weight_of(cells - mines)));
    }
    return combined;
}

/* Room for two series of the full length, then for each product on the way to it. */
static int make_room(Combiner *combiner, const Sweep *sweeps, int count)
{
    int length = 1;
    int products = 1;
    for (int i = 0; i < count; i++) {
        length += sweeps[i].range - 1;
        products += sweeps[i].range > 1 ? length : 0;
    }
    combiner->weights =
        reserve(combiner->weights, &combiner->capacity, 2 * length + products, sizeof(Weight));
    return length;
}

CombinedCounts combine(Combiner *combiner, SweepTables *tables, const Frontier *frontier,
                       const Sweep *sweeps, int mines_left)
{
    const int count = frontier->component_count;
    const int length = make_room(combiner, sweeps, count);
    const Polynomial rest = {combiner->weights, length};
    Weight *shares = rest.at + length;
    Polynomial product = {shares + length, 1};
    product.at[0] = weight_of(1);

    /* A component that always has the same number of mines only multiplies the total. */
    Weight fixed = weight_of(1);
    int spare = mines_left;
    for (int i = 0; i < count; i++) {
        double *counts = sweep_counts(tables, sweeps[i]);
        spare -= sweeps[i].min_mines;
        if (sweeps[i].range > 1)
            product = multiply(product, counts, sweeps[i].range);
        else
            fixed = weight_times(fixed, weight_of(counts[0]));
    }
    count_interior_ways(rest, frontier->interior_count, spare);
    CombinedCounts combined = sum_layouts(product, rest, frontier->interior_count, spare);

    for (int i = count - 1; i >= 0 && !weight_is_zero(combined.layouts); i--) {
        if (sweeps[i].range == 1) {
            *sweep_counts(tables, sweeps[i]) = 1;
            continue;
        }
        product.length -= sweeps[i].range - 1;
        product.at -= product.length;
        counts_to_chances(product, rest.at, sweep_counts(tables, sweeps[i]), sweeps[i].range,
                          combined.layouts, shares);
    }
    combined.layouts = weight_times(combined.layouts, fixed);
    return combined;
}
