/* The measure for the solver's speed: Mines, from Simon Tatham's Portable Puzzle Collection, run
 * on the same machine at the same time. */
#ifndef BENCH_YARDSTICK_H
#define BENCH_YARDSTICK_H

/* Processor time a board for `sgt-mines --generate BOARDS PARAMS`. PARAMS is as in "30x16n99":
 * columns, rows, mines. */
double yardstick_millis(const char *params, int boards);

#endif
