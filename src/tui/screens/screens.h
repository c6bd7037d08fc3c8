/* Every screen. Each is made in the file of its name. Settings must outlive a screen that gets
 * them. */
#ifndef TUI_SCREENS_SCREENS_H
#define TUI_SCREENS_SCREENS_H

#include "history/coaching.h"
#include "host/game_controller.h"
#include "tui/screens/screen.h"

/* The screen that shows a Page. One that is about a game takes `record` over, or with NULL is about
 * the last game. NULL if that game cannot be opened; the controller's messages then say why. */
Screen *page_screen_new(GameController *controller, Page page, Record *record);

/* The first screen, which holds the whole dialogue: the start, set-up, play and the end. */
Screen *game_screen_new(GameController *controller);

Screen *more_screen_new(const GameController *controller);

/* Hides the board while the clock is stopped. */
Screen *pause_screen_new(const Settings *settings, Millis time);

/* It opens on the basics, or for PAGE_REPLAY_HELP on the keys of a replay. */
Screen *help_screen_new(const Settings *settings, Page page);

/* Each change applies and is saved at once. */
Screen *settings_screen_new(GameController *controller);

/* Takes the name for the leaderboard, which also applies to the game just won. */
Screen *name_screen_new(Controller *controller);

/* The leaderboard, with a tab for each ranked level. It opens on that of `live`, unless NULL. */
Screen *scores_screen_new(const Settings *settings, const LiveGame *live);

Screen *games_screen_new(const Settings *settings, GameFilter filter, GameOrder order);
Screen *stats_screen_new(void);
Screen *coach_screen_new(const Settings *settings, GameFilter filter, Name rival);

/* A round of one pattern, or with PATTERN_NONE of whatever is due. */
Screen *drill_screen_new(const Settings *settings, Pattern pattern);

/* These three take the record over. To open the first copies the game's result to the clipboard. */
Screen *share_screen_new(Record *record);
Screen *review_screen_new(const Settings *settings, Record *record);
Screen *replay_screen_new(const Settings *settings, Record *record, int move); /* or NO_MOVE */

/* A replay paused just before one of the moves of a review, which must outlive the screen. */
Screen *replay_screen_at(const Settings *settings, const Review *review, int move);

/* Opens a stored game just before a move, or with NO_MOVE plays it from the start. If it cannot,
 * the messages say why. */
Navigation replay_screen_open(const Settings *settings, const History *history, GameId id, int move,
                              Messages *messages);

#endif
