/* A Session in the real world: on the machine's clock, saved as it goes, and scored at its end.
 * Whatever could not be saved is told in the notes, and play goes on. */
#ifndef HOST_MATCH_H
#define HOST_MATCH_H

#include "host/notes.h"
#include "play/session.h"
#include "store/shelf.h"

typedef struct Match Match;

/* Takes the record over. The notes must outlive the match. */
Match *match_new(Record *record, Notes *notes);

/* The newest unfinished game; NULL if there is none. */
Match *match_resume(Notes *notes);

/* An unfinished game stays on the shelf. */
void match_free(Match *match);

MsResult match_move(Match *match, Move move);
bool match_flag_the_rest(Match *match);
void match_pause(Match *match);
void match_continue(Match *match);

/* Makes the game unranked. */
void match_note_help(Match *match);
void match_abandon(Match *match);

const Session *match_session(const Match *match);
Millis match_time(const Match *match);

/* NULL unless the game is won and on the leaderboard. */
const Outcome *match_score(const Match *match);

#endif
