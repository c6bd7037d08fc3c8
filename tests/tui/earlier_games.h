/* Stored games for the tests of review, replay and statistics. Use within a screen_test_case. */
#ifndef TUI_EARLIER_GAMES_H
#define TUI_EARLIER_GAMES_H

#include "coach/coached_bot.h"
#include "tui/screen_test.h"

#include <string.h>

/* A record up to its layout. */
#define RECORD_HEAD(rules, name)                                                                   \
    "minesweeper-record 1\nrules customized " rules "\norigin random 0\nplayer \"" name            \
    "\"\ndate 2025-01-02T03:04:05Z\n"

/* Opens all of write_small_board but the first column, 1,2 and 1,3. Then 1,2 and 3,1 are safe. */
#define SMALL_OPENING "layout *.*.../....../....../*...../......\n0.000 5 6 click\n"

/* Move 3 is a needless guess, since opening 1,2 would have settled it. Move 5 is a blunder. */
#define LOST_GAME                                                                                  \
    RECORD_HEAD("6 6 4 flags", "tester")                                                           \
    "layout *.*.../....../*...../....../....../*.....\n0.000 5 6 click\n"                          \
    "1.000 1 3 flag\n4.000 5 1 click\n4.500 1 2 click\n6.000 1 1 click\n"

/* Names are within the game's data folder, as in "games/lost.msr". */
const char *data_file_write(const char *name, const char *text); /* returns the path */
const char *data_file_read(const char *name);                    /* "" if there is no such file */

/* Adds games that the bot plays to the history. The first of a home is named "game-0". */
void store_games(Bot bot, Level level, int first_seed, int count);

/* There must be exactly one unfinished game. */
const char *unfinished_game_path(void);

/* A line "ROW COL mark" for each of its mines, valid until the next call. */
const char *marks_on_every_mine(void);

/* Runs the game without a terminal, asserts its exit status, and returns its output and errors,
 * which are valid until the next run. */
const char *run_expecting(const char *const *args, const char *input, int status);

/* Types the keys, and waits for the text. */
void type_and_wait(Player *player, const char *keys, const char *text);

/* Clicks on the label, and waits for the text. */
void click_and_wait(Player *player, const char *label, const char *text);

#endif
