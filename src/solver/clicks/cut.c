#include "solver/clicks/cut.h"

#include "base/bounds.h"

/* The bit that one thing has at the cut. */
typedef struct {
    Bits bit; /* 0 until it is needed */
    int last; /* the last candidate that touches the thing */
} BitSlot;

struct Cut {
    const Candidates *candidates;
    int next;
    int horizon; /* the last candidate that touches an asset at the cut */
    bool is_too_wide;
    BitSlot *slots; /* for each cell */
    Bits used;
    Bits used_links;
    Bits chain_links;       /* the links that are existing chains */
    Cell owners[BITS_SIZE]; /* of each link: its candidate or chain */
    Links links;
};

Cut *cut_new(const Candidates *candidates)
{
    Cut *cut = arena_allocate(candidates->arena, 1, sizeof *cut);
    cut->candidates = candidates;
    cut->slots = arena_allocate(candidates->arena, grid_size(candidates->grid), sizeof(BitSlot));
    for (int place = 0; place < candidates->count; place++) {
        const Candidate *candidate = candidates->order[place];
        cut->slots[candidate->cell].last = place;
        for (int i = 0; i < candidate->ties.count; i++)
            cut->slots[candidate->ties.at[i]].last = place;
    }
    return cut;
}

static Bits take_bit(Cut *cut, Cell cell)
{
    BitSlot *slot = &cut->slots[cell];
    if (!slot->bit) {
        cut->is_too_wide |= ~cut->used == 0;
        slot->bit = bit_at(cut->is_too_wide ? 0 : lowest_bit(~cut->used));
        cut->used |= slot->bit;
    }
    return slot->bit;
}

/* The bit, if the next candidate is the last to need it. */
static Bits bit_if_ending(const Cut *cut, Cell cell)
{
    return cut->slots[cell].last == cut->next ? cut->slots[cell].bit : 0;
}

static Bits take_assets(Cut *cut, const ShortList *cells, CutStep *step)
{
    Bits assets = 0;
    for (int i = 0; i < cells->count; i++) {
        assets |= take_bit(cut, cells->at[i]);
        cut->horizon = max_int(cut->horizon, cut->slots[cells->at[i]].last);
        step->ended_assets |= bit_if_ending(cut, cells->at[i]);
    }
    return assets;
}

/* Each of the two cells is a candidate or a chain. */
static bool are_linked(const Cut *cut, Cell a, Cell b)
{
    const Candidate *first = cut->candidates->at[a];
    const Candidate *second = cut->candidates->at[b];
    if (first)
        return second ? candidates_are_linked(first, second) : short_list_has(&first->chains, b);
    return second && short_list_has(&second->chains, a);
}

/* Makes a candidate or a chain a link, unless it is one already. */
static Bits take_link(Cut *cut, Cell owner)
{
    const Bits bit = take_bit(cut, owner);
    if (cut->used_links & bit)
        return bit;
    const Candidate *candidate = cut->candidates->at[owner];
    const int link = lowest_bit(bit);
    Links *links = &cut->links;
    cut->owners[link] = owner;
    cut->chain_links |= candidate ? 0 : bit;
    links->non_islands |= candidate && short_list_has(&candidate->islands, owner) ? 0 : bit;
    links->linked[link] = 0;
    for (Bits rest = cut->used_links; rest; rest &= rest - 1) {
        const int other = lowest_bit(rest);
        links->linked[other] &= ~bit;
        if (are_linked(cut, owner, cut->owners[other])) {
            links->linked[link] |= bit_at(other);
            links->linked[other] |= bit;
        }
    }
    cut->used_links |= bit;
    return bit;
}

static void take_links(Cut *cut, const Candidate *candidate, CutStep *step)
{
    step->joins = step->ended_links = cut->slots[candidate->cell].bit & cut->used_links;
    for (int i = 0; i < candidate->chains.count; i++) {
        step->joins |= take_link(cut, candidate->chains.at[i]);
        step->ended_links |= bit_if_ending(cut, candidate->chains.at[i]);
    }
    for (int i = 0; i < candidate->neighbours.count; i++) {
        const Candidate *beside = cut->candidates->at[candidate->neighbours.at[i]];
        if (beside && beside->place > cut->next)
            step->reaches |= take_link(cut, beside->cell);
    }
}

static void list_borders(const Cut *cut, Bits new_links, CutStep *step)
{
    for (Bits rest = cut->chain_links; rest; rest &= rest - 1) {
        const int chain = lowest_bit(rest);
        const ChainBorder border = {bit_at(chain), cut->links.linked[chain] & cut->used_links,
                                    new_links & bit_at(chain)};
        if (border.is_new || (border.links & new_links))
            step->borders[step->border_count++] = border;
    }
}

static Bits bits_of(const Cut *cut, const ShortList *cells)
{
    Bits bits = 0;
    for (int i = 0; i < cells->count; i++)
        bits |= cut->slots[cells->at[i]].bit;
    return bits;
}

/* Notes which undecided candidates touch each asset. */
static void relate_assets(Cut *cut)
{
    Links *links = &cut->links;
    for (Bits rest = cut->used; rest; rest &= rest - 1) {
        links->assets_of[lowest_bit(rest)] = links->users[lowest_bit(rest)] = 0;
        links->stand_ins[lowest_bit(rest)] = ~(Bits)0;
    }
    for (int i = cut->next; i <= cut->horizon; i++) {
        const Candidate *candidate = cut->candidates->order[i];
        const Bits assets = bits_of(cut, &candidate->mines) | bits_of(cut, &candidate->islands);
        const Bits link = cut->slots[candidate->cell].bit & cut->used_links;
        if (link)
            links->assets_of[lowest_bit(link)] = assets;
        for (Bits rest = assets; rest; rest &= rest - 1) {
            links->stand_ins[lowest_bit(rest)] &= assets;
            links->users[lowest_bit(rest)] |= link ? link : ~(Bits)0;
        }
    }
}

bool cut_advance(Cut *cut, CutStep *step)
{
    const Candidate *candidate = cut->candidates->order[cut->next];
    const Bits old_bits = cut->used;
    const Bits old_links = cut->used_links;
    *step = (CutStep){.cell = candidate->cell};
    step->mines = take_assets(cut, &candidate->mines, step);
    step->islands = take_assets(cut, &candidate->islands, step);
    step->new_islands = step->islands & ~old_bits;
    take_links(cut, candidate, step);
    if (cut->is_too_wide)
        return false;
    list_borders(cut, cut->used_links & ~old_links, step);
    cut->used &= ~(step->ended_assets | (step->ended_links & cut->chain_links) |
                   bit_if_ending(cut, candidate->cell));
    cut->used_links &= ~step->ended_links;
    cut->chain_links &= ~step->ended_links;
    cut->links.non_islands &= ~step->ended_links;
    cut->next++;
    relate_assets(cut);
    return true;
}

const Links *cut_links(const Cut *cut)
{
    return &cut->links;
}
