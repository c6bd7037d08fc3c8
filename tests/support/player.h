/* Someone at a terminal on which the game runs.
 *
 *     Player *player = player_start((Launch){.args = STRINGS("easy", "--seed", "1")});
 *     player_click(player, POINTER_RIGHT, player_wait_for(player, "*"));
 *     player_wait_for(player, "F");
 *     player_type(player, "quit\r");
 *     ck_assert_int_eq(player_wait_for_exit(player), 0);
 *     ck_assert(player_terminal_is_restored(player));
 *     player_free(player);
 *
 * A wait ends only when the game has read all input and is asleep, so the display is never half
 * drawn. A timeout fails the test, with a picture of the display. */
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include "support/display.h"
#include "support/job.h"
#include "support/pointer.h"

typedef struct Player Player;

/* Returns once the program first waits for input, or has ended. */
Player *player_start(Launch launch);

/* Kills the program if it still runs. */
void player_free(Player *player);

/* ---- Acting. Nothing here waits for an effect. ---- */

/* In one write, or as few as the terminal's buffer allows. Enter is "\r", and Ctrl-Z "\032". */
void player_type(Player *player, const char *text);
void player_send(Player *player, const char *bytes, int length);

/* The default is POINTER_SGR. */
void player_use_protocol(Player *player, PointerProtocol protocol);
void player_press(Player *player, PointerButton button, DisplayPoint spot);
void player_drag(Player *player, PointerButton button, DisplayPoint spot);
void player_release(Player *player, PointerButton button, DisplayPoint spot);
void player_click(Player *player, PointerButton button, DisplayPoint spot);

/* Waits for the text, then clicks its first character with the left button. If the last click was
 * in that place, it hesitates first, so that the two are not taken for a double click. */
void player_click_on(Player *player, const char *text);

void player_resize(Player *player, int rows, int cols);

/* SIGCONT acts like the shell's `fg`. */
void player_signal(Player *player, int signal);
void player_hang_up(Player *player);

/* ---- Waiting ---- */

/* Until the game has dealt with all that was sent, which shows that something did not happen.
 * What it does later by the clock, as for a lone Esc, needs one of the other waits. */
void player_settle(Player *player);

/* Until a click no longer counts as half of a double click, nor Enter as a slip at a game's end. */
void player_hesitate(Player *player);

/* Returns where the text first stands. */
DisplayPoint player_wait_for(Player *player, const char *text);
void player_wait_for_at(Player *player, DisplayPoint spot, const char *text);
void player_wait_for_no(Player *player, const char *text);
void player_wait_for_mode(Player *player, DisplayMode mode, bool on);
void player_wait_for_stop(Player *player);

/* The exit status, or ENDED_BY a signal. */
int player_wait_for_exit(Player *player);

/* For any other condition; `what` names it in the failure. */
typedef bool PlayerCondition(Player *player, const void *context);
void player_wait_until(Player *player, PlayerCondition *condition, const void *context,
                       const char *what);

/* ---- Looking. Each calls player_settle first. ---- */

Display *player_display(Player *player);
bool player_sees(Player *player, const char *text);
Glyph player_glyph(Player *player, DisplayPoint spot);

/* Every byte that the program has written. */
const char *player_transcript(Player *player);

/* The main screen, a visible cursor, no mouse or paste mode, and the first line settings. */
bool player_terminal_is_restored(Player *player);

Job *player_job(Player *player);

#endif
