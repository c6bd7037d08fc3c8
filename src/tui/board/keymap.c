#include "tui/board/keymap.h"

#include "base/memory.h"
#include "base/phrase.h"
#include "core/grid.h"

enum {
    PAGE_ROWS = 10,
    EDGE = GRID_MAX_SIDE,
    ALL_MOVES = 1 << 30
};

#define MOVE(dx, dy) .action = ACTION_MOVE_CURSOR, .step = {dx, dy}
#define RUN(name, value) .command = {COMMAND_##name, .number = (value)}
#define SHOW(name) .command = {COMMAND_SHOW, .page = PAGE_##name}
#define HELP(names, text) .keys = (names), .meaning = (text)

static const Binding bindings[] = {
    {PRESS_UP, WHEN_EMPTY, MOVE(0, -1), HELP(N_("Arrows"), N_("show and move the cell cursor"))},
    {PRESS_DOWN, WHEN_EMPTY, MOVE(0, 1)},
    {PRESS_LEFT, WHEN_EMPTY, MOVE(-1, 0)},
    {PRESS_RIGHT, WHEN_EMPTY, MOVE(1, 0)},
    {PRESS_PAGE_UP, WHEN_EMPTY, MOVE(0, -PAGE_ROWS), HELP("PgUp PgDn", N_("move it ten rows"))},
    {PRESS_PAGE_DOWN, WHEN_EMPTY, MOVE(0, PAGE_ROWS)},
    {PRESS_HOME, WHEN_EMPTY, MOVE(-EDGE, 0), HELP("Home End", N_("move it to an end of the row"))},
    {PRESS_END, WHEN_EMPTY, MOVE(EDGE, 0)},
    {PRESS_TAB, WHEN_EMPTY, ACTION_JUMP, .step = {1, 0},
     HELP("Tab", N_("move it to the next covered cell beside a number; with Shift, back"))},
    {PRESS_BACK_TAB, WHEN_EMPTY, ACTION_JUMP, .step = {-1, 0}},
    {PRESS_ENTER, WHEN_DONE, RUN(DONE, 0),
     HELP("Enter", N_("when only mines are left, flag them all"))},
    {' ', WHEN_CURSOR, ACTION_AT_CURSOR, RUN(CLICK, 0),
     HELP(N_("Space Enter"), N_("click the cell, while the cursor shows"))},
    {PRESS_ENTER, WHEN_CURSOR, ACTION_AT_CURSOR, RUN(CLICK, 0)},
    {'f', WHEN_CURSOR, ACTION_AT_CURSOR, RUN(MARK, 0),
     HELP("f", N_("mark it, while the cursor shows"))},
    {'F', WHEN_CURSOR, ACTION_AT_CURSOR, RUN(MARK, 0)},
    {' ', WHEN_POINTING, ACTION_AT_POINTER,
     HELP(N_("Space"), N_("without the cursor, mark or chord the cell under the pointer"))},
    {'+', WHEN_EMPTY, ACTION_ZOOM, .step = {1, 0},
     HELP("+ -", N_("make the tiles larger or smaller"))},
    {'=', WHEN_EMPTY, ACTION_ZOOM, .step = {1, 0}},
    {'-', WHEN_EMPTY, ACTION_ZOOM, .step = {-1, 0}},
    {PRESS_F1, WHEN_ASKING, SHOW(HELP), HELP("F1 ?", N_("show how to play"))},
    {'?', WHEN_EMPTY, SHOW(HELP)},
    {PRESS_F2, WHEN_ASKING, RUN(AGAIN, 0),
     HELP("F2", N_("deal the same kind of board again, at once"))},
    {':', WHEN_EMPTY, .action = ACTION_TYPE, HELP(":", N_("type a word"))},
    {CONTROL('D'), WHEN_EMPTY, RUN(QUIT, 0), HELP("Ctrl-D", N_("quit"))},

    {'h', WHEN_VI, MOVE(-1, 0),
     HELP("h j k l", N_("show and move the cell cursor; 5 then l moves it five cells"))},
    {'j', WHEN_VI, MOVE(0, 1)},
    {'k', WHEN_VI, MOVE(0, -1)},
    {'l', WHEN_VI, MOVE(1, 0)},
    {'w', WHEN_VI, ACTION_JUMP, .step = {1, 0},
     HELP("w b", N_("move it to the next or previous covered cell beside a number"))},
    {'b', WHEN_VI, ACTION_JUMP, .step = {-1, 0}},
    {'n', WHEN_VI_BOARD, RUN(NEW, 0), HELP("n q", "new, quit")},
    {'q', WHEN_VI, RUN(QUIT, 0)},
    {'s', WHEN_VI, SHOW(SCORES), HELP("s p d", "scores, pause, done")},
    {'p', WHEN_VI, SHOW(PAUSE)},
    {'d', WHEN_VI, RUN(DONE, 0)},
    {'i', WHEN_VI, RUN(HINT, 0), HELP("i o", "hint, odds")},
    {'o', WHEN_VI, RUN(ODDS, 0)},

    {' ', WHEN_REPLAY, RUN(PLAY_OR_STOP, 0), HELP(N_("Space Enter"), N_("play or stop"))},
    {PRESS_ENTER, WHEN_REPLAY, RUN(PLAY_OR_STOP, 0)},
    {PRESS_LEFT, WHEN_REPLAY, RUN(STEP, -1), HELP(N_("Left Right h l"), N_("step back or on"))},
    {PRESS_RIGHT, WHEN_REPLAY, RUN(STEP, 1)},
    {'h', WHEN_REPLAY, RUN(STEP, -1)},
    {'l', WHEN_REPLAY, RUN(STEP, 1)},
    {PRESS_HOME, WHEN_REPLAY, RUN(SEEK, 0), HELP("Home End", N_("go to the start or the end"))},
    {PRESS_END, WHEN_REPLAY, RUN(SEEK, ALL_MOVES)},
    {PRESS_UP, WHEN_REPLAY, ACTION_SCROLL, .step = {0, -1},
     HELP(N_("Up Down"), N_("scroll a large board"))},
    {PRESS_DOWN, WHEN_REPLAY, ACTION_SCROLL, .step = {0, 1}},
    {'+', WHEN_REPLAY, RUN(SPEED, 1), HELP("+ - s", N_("change the speed"))},
    {'=', WHEN_REPLAY, RUN(SPEED, 1)},
    {'-', WHEN_REPLAY, RUN(SPEED, -1)},
    {'s', WHEN_REPLAY, RUN(NEXT_SPEED, 0)},
    {'m', WHEN_REPLAY, RUN(MISTAKE, 1),
     HELP("m M", N_("go to the next or previous mistake, and see the safe move"))},
    {'M', WHEN_REPLAY, RUN(MISTAKE, -1)},
    {'o', WHEN_REPLAY, RUN(ODDS, 0), HELP("o", N_("show each cell's chance of a mine"))},
    {'f', WHEN_REPLAY, RUN(FEWEST, 0),
     HELP("f", N_("compare with the fewest clicks that clear the board"))},
    {'r', WHEN_REPLAY, RUN(RETRY, 0), HELP("r", N_("retry from here, in a new and unranked game"))},
    {'a', WHEN_REPLAY, RUN(RACE, 0), HELP("a", N_("race against this game, on its board"))},
    {'v', WHEN_REPLAY, SHOW(REVIEW), HELP("v", N_("open the review"))},
    {PRESS_F1, WHEN_REPLAY, SHOW(REPLAY_HELP)},
    {'?', WHEN_REPLAY, SHOW(REPLAY_HELP)},
    {PRESS_ESCAPE, WHEN_REPLAY, RUN(QUIT, 0)},
    {'q', WHEN_REPLAY, RUN(QUIT, 0)},
};

static const Binding own_bindings[OWN_KEY_COUNT] = {
    [OWN_KEY_OPEN] = {.action = ACTION_AT_CURSOR, RUN(CLICK, 0), .meaning = N_("open a cell")},
    [OWN_KEY_MARK] = {.action = ACTION_AT_CURSOR,
                      RUN(MARK, 0),
                      .meaning = N_("mark a cell with F; again for ? or no mark")},
    [OWN_KEY_UP] = {MOVE(0, -1), .meaning = N_("move the cursor up")},
    [OWN_KEY_DOWN] = {MOVE(0, 1), .meaning = N_("move the cursor down")},
    [OWN_KEY_LEFT] = {MOVE(-1, 0), .meaning = N_("move the cursor left")},
    [OWN_KEY_RIGHT] = {MOVE(1, 0), .meaning = N_("move the cursor right")},
    [OWN_KEY_NEXT] = {.action = ACTION_JUMP, .step = {1, 0}, .meaning = "Tab"},
    [OWN_KEY_PREVIOUS] = {.action = ACTION_JUMP, .step = {-1, 0}, .meaning = "Shift+Tab"},
    [OWN_KEY_AGAIN] = {RUN(AGAIN, 0), .meaning = N_("deal the same kind of board again, at once")},
    [OWN_KEY_HINT] = {RUN(HINT, 0), .meaning = N_("show a safe move; ask again to see why")},
    [OWN_KEY_ODDS] = {RUN(ODDS, 0), .meaning = N_("show each cell's chance of a mine")},
    [OWN_KEY_PAUSE] = {SHOW(PAUSE), .meaning = N_("stop the clock and hide the board")},
};

const Binding *keymap_find(Key key, unsigned conditions)
{
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].key == key && (bindings[i].when & conditions))
            return &bindings[i];
    }
    return NULL;
}

const Binding *keymap_find_own(Key key, const Settings *settings)
{
    for (int i = 0; i < OWN_KEY_COUNT; i++) {
        if (key != 0 && key == (Key)settings->own_keys[i])
            return &own_bindings[i];
    }
    return NULL;
}

const Binding *keymap_binding(int index)
{
    return index < COUNT_OF(bindings) ? &bindings[index] : NULL;
}
