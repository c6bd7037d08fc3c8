/* The unfinished games as a whole: which one to resume, and putting away those that are over. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "store/game_file.h"
#include "store/leaderboard.h"

typedef struct {
    GameFile *file;
    Record *record;
} ShelvedGame;

/* How a game that is over was put away. */
typedef struct {
    bool is_scored;
    Score score;
    Standing standing;
} Outcome;

/* Claims the newest game that no running game holds; both members are NULL if there is none. The
 * fault may hold a warning about it, or about a file that was passed over. */
ShelvedGame shelf_take_newest(Fault *fault);

/* Saves a game that is over, scores it if it is a ranked win, archives it and adds it to the
 * history. After a failure its file stays on the shelf, to be put away when it is next met. */
bool shelf_put_away(GameFile *file, const Record *record, Outcome *outcome, Fault *fault);

/* Puts away as abandoned all but the newest ten. */
void shelf_tidy(void);

#endif
