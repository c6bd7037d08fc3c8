/* What is worth telling the player as a game goes on. */
#ifndef HOST_COMMENTARY_H
#define HOST_COMMENTARY_H

#include "history/daily_results.h"
#include "host/live_game.h"

/* All that there is to say when a game begins or is resumed. */
void comment_on_beginning(const LiveGame *live, Messages *messages);

/* That a no-guess board was asked for and not found. */
void comment_on_dealing(const Record *record, Messages *messages);

/* The goal before the first click, and that only mines are left. */
void comment_on_position(const Game *game, Messages *messages);

/* `name_word` is what to type to rename a win, or NULL if that is not offered. */
void comment_on_ending(const LiveGame *live, const char *name_word, Messages *messages);

/* After a move that changed the board. */
void comment_on_lifted_flags(const Record *record, Move move, Messages *messages);

/* As in "won in 12.345 s"; empty for a board that was not tried. */
Sentence describe_daily_try(DailyTry first);

/* Today's result and the streak; empty if there is neither. */
Sentence describe_daily_results(const DailyResults *results);

#endif
