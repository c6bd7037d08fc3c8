/* Played games, for the fuzzers to start from and for the monkey to find on the leaderboard. */
#ifndef FUZZ_SAMPLE_GAME_H
#define FUZZ_SAMPLE_GAME_H

#include "core/rng.h"
#include "play/record.h"

/* Someone who can see the mines plays at random, with every kind of move, until the game has the
 * wanted status; for MS_PLAYING, a few moves. */
Record *sample_game(Rules rules, MsStatus wanted, Rng *rng);

#endif
