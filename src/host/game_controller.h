/* The controller of the game itself: the first question, set-up, play and the end, game after game.
 * It also holds the settings, which the other controllers share. */
#ifndef HOST_GAME_CONTROLLER_H
#define HOST_GAME_CONTROLLER_H

#include "history/digest.h"
#include "host/controller.h"
#include "host/next_game.h"
#include "store/config.h"
#include "store/saved_games.h"

/* Others may read the members, but change them only through the functions below. */
typedef struct {
    Controller base;
    Settings settings;
    bool has_own_name; /* the player chose it; otherwise it is the login name */
    bool is_line_mode; /* the board cannot be hidden, and there are no buttons; set it at once */

    NextGame next;
    LiveGame *live;        /* being played or just ended; NULL on the start screen and in set-up */
    LiveGame *given_up;    /* kept for `undo` until the next game's first click */
    Resumables resumables; /* while the start screen shows */
    Record *ended;         /* the last game that was won or lost in this run, or NULL */
    Digest digest;
    bool has_digest;
    bool has_marked; /* in this run */

    /* About the live game */
    Measures measures;     /* once it has ended */
    Millis ended_at;       /* on the machine's clock */
    Race race;             /* if it has a rival */
    CellList start_cross;  /* the start cell's row and column, which lead the eye to it */
    CommandKind warned_of; /* the button whose cost was just told, or COMMAND_EMPTY */
} GameController;

/* Takes `next` over. Any warnings about the config file are its first messages. */
GameController *game_controller_new(const Config *config, NextGame next);
void game_controller_free(GameController *controller);

/* COMMAND_AGAIN begins the next game, COMMAND_RESUME resumes one, and COMMAND_EMPTY asks. */
void game_controller_start(GameController *controller, CommandKind first);

/* Begins this retry or race, and takes it over. A game in play is kept. */
void game_controller_play(GameController *controller, Record *board);

/* Makes the digest current. That takes a moment with a long history, so the front end says when. */
void game_controller_read_history(GameController *controller);

/* Whether the command has anything behind it now, and so may be offered. */
bool game_controller_offers(const GameController *controller, Command command);

/* A copy of the game that ended last. If NULL, the messages say why. */
Record *game_controller_last_record(GameController *controller);

/* Whether the game just won is on the leaderboard under a name that the player never chose. */
bool game_controller_offers_name(const GameController *controller);

/* Applies a value that the setting takes, and saves it. False if it could not be saved. */
bool game_controller_change_setting(GameController *controller, const Setting *setting,
                                    const char *value, FileLog *log);

/* Stop and start the clock, for as long as the board is out of sight. In line mode a pause may cost
 * the rank, and the sentence then says so. Otherwise it is empty. */
Sentence game_controller_pause(GameController *controller);
void game_controller_continue(GameController *controller);

/* These three are in game_choice.c, and for the controller's own use. The first carries out the
 * commands that choose a game, and ignores any other. */
ResultKind game_controller_choose(GameController *self, Command command);
void game_controller_abandon_given_up(GameController *self);
void game_controller_drop_game(GameController *self);

#endif
