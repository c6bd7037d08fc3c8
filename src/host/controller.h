/* Runs a board for either front end: it takes Commands, and gives a BoardView to show. What every
 * board has is here: the question, the messages, hints and odds, and describing cells in words. A
 * game, a drill and a replay each add which moves they accept and what ends them. */
#ifndef HOST_CONTROLLER_H
#define HOST_CONTROLLER_H

#include "host/advisor.h"
#include "play/dialogue.h"
#include "play/settings.h"
#include "system/console.h"

typedef struct Controller Controller;

/* What is left for the front end to do after a command. */
typedef enum {
    RESULT_NOTHING,
    RESULT_MESSAGES,     /* only the messages or the question changed */
    RESULT_HINT,         /* also bring the highlighted cell into view */
    RESULT_MOVED,        /* a move was made, or tried */
    RESULT_NEW_BOARD,    /* another board has begun */
    RESULT_BOARD_WANTED, /* print the board, even with --no-board */
    RESULT_PAGE,         /* show `page` */
    RESULT_LEAVE         /* the player is done with this controller */
} ResultKind;

typedef struct {
    ResultKind kind;
    Page page;
} CommandResult;

typedef struct {
    /* Carries out the commands that only this kind of controller knows. */
    ResultKind (*run)(Controller *controller, Command command);

    /* Makes the move, or returns MS_GAME_OVER if it is not allowed. NULL if no command can ask for
     * one. */
    MsResult (*move)(Controller *controller, Move move);

    /* Fills in the view of the board, all but `game` and `highlights`. */
    void (*describe)(const Controller *controller, BoardView *view);

    /* As controller_tick. */
    Millis (*tick)(Controller *controller);

    /* The pointer is on this cell, or NO_CELL. NULL if that is of no interest. */
    void (*point)(Controller *controller, Cell cell);
} ControllerClass;

/* The first member of every kind of controller. Front ends may read it. */
struct Controller {
    const ControllerClass *class;
    const Settings *settings;
    Dialogue dialogue;
    Messages messages;
    Sentence task;      /* stays as the first message: what a lesson asks */
    Sentence narration; /* what the last command did to the board, if it was typed */

    const Game *game; /* NULL when there is no board */
    Advisor *advisor; /* for that game */
    Level level;      /* of the game that the board began with */
    int board_number; /* changes when another board begins */
    Cell focus;       /* to be brought into view, or NO_CELL */
};

CommandResult controller_run(Controller *controller, Command command);

/* Runs the command of a button, which the player may have hit by accident. */
CommandResult controller_press_button(Controller *controller, Command command);

/* Runs a typed line. A wrong one changes nothing but the messages. */
CommandResult controller_run_line(Controller *controller, const char *line);

/* Tells where the pointer is on the board. It is not a command, and changes no message. */
void controller_point(Controller *controller, Cell cell);

/* Does what the passing of time asks for. Returns how soon to call it again, or WAIT_FOREVER. */
Millis controller_tick(Controller *controller);

/* Valid until the next command or tick. */
BoardView controller_view(const Controller *controller);

/* For the kinds of controller. The game must stay valid until the board ends or another begins. */
void controller_begin_board(Controller *controller, const Game *game, Question question);
void controller_end_board(Controller *controller);
void controller_say(Controller *controller, Tone tone, Sentence sentence);

#endif
