/* A Session in the real world: on the machine's clock, saved as it goes, and scored at its end.
 * If something cannot be saved, a message says so and play goes on. */
#ifndef HOST_LIVE_GAME_H
#define HOST_LIVE_GAME_H

#include "history/daily_results.h"
#include "history/game_list.h"
#include "host/messages.h"
#include "play/session.h"

typedef struct LiveGame LiveGame;

/* What a win means among the player's other games. */
typedef struct {
    GameSummary game;
    Standing standing; /* if it is on the leaderboard */
    int daily_streak;
} Win;

/* The first try at the daily board of this date and rules. It reads the history. */
DailyTry load_first_daily_try(const GameSetup *setup);

/* Takes the record over. The messages must outlive the game. */
LiveGame *live_game_new(Record *record, Messages *messages);

/* The unfinished game with that ID, or without an ID the newest. NULL if there is none. */
LiveGame *live_game_resume(const GameId *id, Messages *messages);

/* An unfinished game stays on disk, to be resumed. */
void live_game_free(LiveGame *live);

MsResult live_game_move(LiveGame *live, Move move);
bool live_game_flag_the_rest(LiveGame *live);

/* Writes nothing: the pointer's path is saved with the next move. */
void live_game_point(LiveGame *live, Cell cell);

/* For a front end that cannot hide the board. To stop the clock then counts as help, and so does a
 * kill. */
void live_game_keep_in_view(LiveGame *live);

/* True if the time counted until this pause, and now does not. */
bool live_game_pause(LiveGame *live);
void live_game_continue(LiveGame *live);

/* Stores the running clock, so that a kill does not drop the time since the last move. Returns how
 * soon to call it again: within a second, or WAIT_FOREVER if the clock is stopped. */
Millis live_game_tick(LiveGame *live);

/* After a hint or the odds. It makes the game unranked. */
void live_game_note_help(LiveGame *live);
void live_game_abandon(LiveGame *live);

const Game *live_game_board(const LiveGame *live);
const Record *live_game_record(const LiveGame *live);
Millis live_game_time(const LiveGame *live);

/* NULL unless the game is won. The second is also NULL unless the win is on the leaderboard. */
const Win *live_game_win(const LiveGame *live);
const Win *live_game_score(const LiveGame *live);

/* Puts the game's score, which it must have, under another name. */
bool live_game_rename(LiveGame *live, Name name, FileLog *log);

#endif
