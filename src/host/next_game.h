/* The game that will be dealt next. The command line and set-up change it, and `again` takes it as
 * it is. */
#ifndef HOST_NEXT_GAME_H
#define HOST_NEXT_GAME_H

#include "host/live_game.h"
#include "play/settings.h"

typedef struct {
    Rules rules;   /* a customized level has no mines until its size is chosen */
    Mode mode;     /* as wished; what does not fit the board is left out when it is dealt */
    uint64_t seed; /* for ORIGIN_SEED */
    Record *board; /* a game with no move made, which takes the place of all the above; or NULL */
} NextGame;

/* `easy`, as the settings say. */
NextGame next_game_usual(const Settings *settings);

/* Takes the record over. */
NextGame next_game_on_board(Record *board);

/* This level as the settings say. The origin stays. */
void next_game_choose(NextGame *next, const Settings *settings, Rules level);

/* The same kind as this game: the same board if that is a shared one, and else a random one. */
void next_game_repeat(NextGame *next, const Record *record);

/* Back to random boards. This also releases it. */
void next_game_forget_origin(NextGame *next);

/* An unfinished first try at the daily board is continued. The messages must outlive the game. */
LiveGame *next_game_begin(const NextGame *next, Name player, Messages *messages);

#endif
