/* Which screens the monkey has been to, so that a run that got nowhere cannot pass. */
#ifndef FUZZ_TOUR_H
#define FUZZ_TOUR_H

#include "support/display.h"

typedef struct Tour Tour;

Tour *tour_new(void);
void tour_free(Tour *tour);

void tour_look(Tour *tour, Display *display);

/* Prints how often each screen was seen, and tells whether all were. */
bool tour_report(const Tour *tour);

#endif
