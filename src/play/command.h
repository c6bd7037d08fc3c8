/* What the player asks for. Typing is parsed into a Command; a key, a button or a click makes one
 * directly. A controller carries it out, and answers with a CommandResult. */
#ifndef PLAY_COMMAND_H
#define PLAY_COMMAND_H

#include "core/game.h"

/* Something to look at instead of the board: a screen, or in line mode a piece of text. */
typedef enum {
    PAGE_HELP,
    PAGE_REPLAY_HELP,
    PAGE_SCORES,
    PAGE_PAUSE,
    PAGE_STATS,
    PAGE_COACH,
    PAGE_GAMES,
    PAGE_SETTINGS,
    PAGE_NAME,
    PAGE_DRILL, /* within a drill: the list of drills */
    PAGE_REVIEW,
    PAGE_REPLAY,
    PAGE_SHARE,
    PAGE_MORE /* what else can be done; in set-up, the further levels and ways to play */
} Page;

typedef enum {
    SOURCE_SHORTCUT, /* a key, or the mouse on a cell */
    SOURCE_TYPED,
    SOURCE_BUTTON
} CommandSource;

/* A comment names the member of Command that the kind uses. */
typedef enum {
    COMMAND_EMPTY, /* Enter, with nothing typed */
    COMMAND_SHOW,  /* page */
    COMMAND_QUIT,

    /* Choosing a game */
    COMMAND_NEW,
    COMMAND_LEVEL,  /* level */
    COMMAND_NUMBER, /* number: of rows, columns or mines */
    COMMAND_NO_GUESS,
    COMMAND_GRADE,   /* number: a Grade */
    COMMAND_GUESSES, /* number: a Guesses */
    COMMAND_BACK,
    COMMAND_MENU,
    COMMAND_AGAIN,
    COMMAND_RESUME, /* number: of the unfinished game, from 0 for the newest */
    COMMAND_UNDO,
    COMMAND_DAILY,
    COMMAND_CODE, /* text: a board code, or NULL to ask for one */
    COMMAND_NAME, /* text: the name for the leaderboard */
    COMMAND_RACE, /* against the best win; in a replay, against that game */

    /* On a board */
    COMMAND_CLICK, /* cell */
    COMMAND_MARK,  /* cell */
    COMMAND_CHORD, /* cell */
    COMMAND_DONE,
    COMMAND_HINT,
    COMMAND_ODDS,
    COMMAND_ROW,  /* cell: any in that row */
    COMMAND_LOOK, /* cell */
    COMMAND_BOARD,
    COMMAND_NEXT,
    COMMAND_CHOOSE, /* number: of a row in the list of drills, from 1 */

    /* In a replay */
    COMMAND_PLAY_OR_STOP,
    COMMAND_STEP,       /* number: of moves to go forward, or back if negative */
    COMMAND_SEEK,       /* number: of moves from the start */
    COMMAND_MISTAKE,    /* number: 1 for the next one, -1 for the previous one */
    COMMAND_SPEED,      /* number: 1 for faster, -1 for slower */
    COMMAND_NEXT_SPEED, /* faster, and after the fastest the slowest */
    COMMAND_FEWEST,     /* show or hide the way with the fewest clicks */
    COMMAND_RETRY
} CommandKind;

typedef struct {
    CommandKind kind;
    union {
        int number;
        Cell cell;
        Level level;
        Page page;
        const char *text; /* part of the typed line */
    };
    CommandSource source;
} Command;

static inline bool command_equals(Command a, Command b)
{
    return a.kind == b.kind && a.number == b.number;
}

/* The move that COMMAND_CLICK, COMMAND_MARK or COMMAND_CHORD means on the board as it is now. */
static inline Move command_move(Command command, const Game *game, bool question_marks)
{
    if (command.kind == COMMAND_MARK)
        return game_mark_move(game, command.cell, question_marks);
    return command.kind == COMMAND_CHORD ? (Move){MOVE_CHORD, command.cell}
                                         : game_click_move(game, command.cell);
}

#endif
