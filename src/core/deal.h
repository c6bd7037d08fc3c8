/* Laying mines at random around a first click. */
#ifndef CORE_DEAL_H
#define CORE_DEAL_H

#include "core/layout.h"
#include "core/rng.h"

/* Replaces the layout's mines with `mines` new ones, fewer than there are cells. `first` is safe
 * and has as few mines beside it as can be; all such layouts are equally likely. */
void deal_blank_start(Layout *layout, int mines, Cell first, Rng *rng);

/* The most mines that leave room for a blank wherever the first click falls. */
int deal_most_mines_for_blank(Grid grid);

#endif
