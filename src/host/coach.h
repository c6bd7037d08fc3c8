/* Hints and odds for the game in play, and a word about the move that lost it. */
#ifndef HOST_COACH_H
#define HOST_COACH_H

#include "host/notes.h"
#include "play/record.h"
#include "solver/reason.h"

typedef struct Coach Coach;

/* What the coach is pointing at on the board. */
typedef struct {
    Cell safe;            /* or NO_CELL */
    Cell guess;           /* or NO_CELL */
    const Reason *reason; /* or NULL */
    const Odds *odds;     /* or NULL */
} Pointing;

/* The cell to go to next, or NO_CELL. */
static inline Cell pointing_cell(Pointing pointing)
{
    return pointing.safe != NO_CELL ? pointing.safe : pointing.guess;
}

/* The game must outlive the coach, who costs next to nothing until asked. */
Coach *coach_new(const Game *game);
void coach_free(Coach *coach);

/* After each move that changed the board. */
void coach_notice_move(Coach *coach, Cell cell);

/* Each call says more: whether there is a safe move, where it is, and why. */
void coach_hint(Coach *coach, Notes *notes);

/* While odds are shown, they follow the game. */
void coach_show_odds(Coach *coach, bool shown);

/* Says whether the record's last move, which lost, was forced. */
void coach_explain_loss(Coach *coach, const Record *record, Notes *notes);

/* Which numbers show that a move, not yet made, would hit a mine. Empty if it takes the total to
 * show that, or if it cannot be shown. */
Sentence coach_explain_blunder(Counter *counter, const Game *game, Move move);

Pointing coach_pointing(const Coach *coach);

#endif
