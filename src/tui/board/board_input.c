#include "tui/board/board_input.h"

#include "base/bounds.h"
#include "base/words.h"
#include "tui/board/keymap.h"

#include <stdlib.h>

static const CommandResult nothing = {.kind = RESULT_NOTHING};

static bool is_replay(const BoardInput *input)
{
    return input->controller->dialogue.question == QUESTION_NONE;
}

static void put_cursor(BoardInput *input, Cell cell)
{
    if (cell == NO_CELL)
        return;
    input->cursor = cell;
    input->viewport.wanted = cell;
}

static void reset_typing(BoardInput *input)
{
    prompt_set(&input->prompt, "");
    input->is_typing_word = false;
    input->cursor_shows = false;
}

BoardView board_input_view(BoardInput *input)
{
    const BoardView view = controller_view(input->controller);
    if (input->board_number != input->controller->board_number && view.game) {
        input->board_number = input->controller->board_number;
        viewport_set_grid(&input->viewport, game_rules(view.game).grid);
        reset_typing(input);
        input->is_flagging = false;
        input->cursor = 0;
        input->hovered = NO_CELL;
        input->pressed.cell = NO_CELL;
        input->focus = NO_CELL;
    }
    if (input->focus != input->controller->focus)
        put_cursor(input, input->controller->focus);
    input->focus = input->controller->focus;
    return view;
}

static bool uses_letters(const Controller *controller)
{
    const Settings *settings = controller->settings;
    if (settings->symbols != SYMBOLS_AUTO)
        return settings->symbols == SYMBOLS_LETTERS;
    return settings->tiles == TILES_SMALL || !level_is_competitive(controller->level);
}

/* A replay has no cursor of the player's. It marks the move in focus, or the cell that is held. */
Selection board_input_selection(const BoardInput *input)
{
    Selection selection = {input->cursor, input->hovered, input->pressed,
                           uses_letters(input->controller)};
    if (is_replay(input)) {
        selection.cursor = input->pressed.cell != NO_CELL ? input->pressed.cell : input->focus;
        selection.pressed.cell = NO_CELL;
    } else if (!input->cursor_shows) {
        selection.cursor = parse_named_cell(&input->controller->dialogue, input->prompt.text);
    }
    return selection;
}

/* Keys */

static bool is_letter(Key key)
{
    return (key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z');
}

static CommandResult submit(BoardInput *input)
{
    const CommandResult result =
        prompt_is_empty(&input->prompt)
            ? controller_run(input->controller, (Command){.kind = COMMAND_EMPTY})
            : controller_run_line(input->controller, input->prompt.text);
    reset_typing(input);
    return result;
}

static CommandResult type(BoardInput *input, Key key)
{
    const Dialogue *dialogue = &input->controller->dialogue;
    if (is_replay(input))
        return nothing;
    if (key == PRESS_ENTER)
        return submit(input);
    /* One letter may be a slip of the finger, so the cursor stays. If no word begins with it, it is
     * not even typed. */
    input->cursor_shows &= prompt_is_empty(&input->prompt) && is_letter(key);
    if (input->cursor_shows && !*parse_completion(dialogue, utf8_encode(key).text))
        return nothing;
    if (key != ' ' || !prompt_is_empty(&input->prompt))
        prompt_edit(&input->prompt, dialogue, key);
    input->is_typing_word &= !prompt_is_empty(&input->prompt);
    put_cursor(input, parse_named_cell(dialogue, input->prompt.text));
    return nothing;
}

/* The first arrow only shows the cursor, so that the player sees where it is before it moves. */
static void move_cursor(BoardInput *input, Point step)
{
    const Grid grid = input->controller->dialogue.grid;
    if (!input->cursor_shows && abs(step.x + step.y) == 1)
        step = (Point){0, 0};
    input->cursor_shows = true;
    put_cursor(input,
               grid_cell(grid, clamp(grid_row(grid, input->cursor) + step.y, 0, grid.rows - 1),
                         clamp(grid_col(grid, input->cursor) + step.x, 0, grid.cols - 1)));
}

bool board_input_follow_arrow(BoardInput *input, Key key)
{
    const Binding *binding = keymap_find(key, WHEN_EMPTY);
    if (!binding || binding->action != ACTION_MOVE_CURSOR || !input->cursor_shows ||
        !prompt_is_empty(&input->prompt) || input->pressed.cell != NO_CELL)
        return false;
    input->shortcut = key;
    move_cursor(input, binding->step);
    return true;
}

static bool is_covered_beside_number(const Game *game, Cell cell)
{
    const MsTile tile = game_tile(game, cell);
    return (tile == MS_TILE_COVERED || tile == MS_TILE_QUESTION) &&
           game_touches_open_cell(game, cell);
}

/* In reading order, and after the last cell comes the first. */
static void jump_cursor(BoardInput *input, int way)
{
    const int size = grid_size(input->controller->dialogue.grid);
    input->cursor_shows = true;
    for (int distance = 1; distance <= size; distance++) {
        const Cell cell = (input->cursor + way * distance + size) % size;
        if (is_covered_beside_number(input->controller->game, cell)) {
            put_cursor(input, cell);
            return;
        }
    }
}

/* With neither a cursor nor a pointer on the board, the key only shows the cursor. */
static CommandResult act_on_cell(BoardInput *input, CommandKind kind)
{
    const Cell cell = input->cursor_shows ? input->cursor : input->hovered;
    input->cursor_shows |= cell == NO_CELL;
    put_cursor(input, cell == NO_CELL ? input->cursor : cell);
    return cell == NO_CELL ? nothing
                           : controller_run(input->controller, (Command){kind, .cell = cell});
}

static CommandResult perform(BoardInput *input, const Binding *binding)
{
    Controller *controller = input->controller;
    switch (binding->action) {
    case ACTION_RUN:
        if (is_replay(input) ||
            vocabulary_has(vocabulary_of(controller->dialogue.question), binding->command))
            return controller_run(controller, binding->command);
        break;
    case ACTION_AT_CURSOR: return act_on_cell(input, binding->command.kind);
    case ACTION_AT_POINTER:
        return act_on_cell(input, tile_is_open(game_tile(controller->game, input->hovered))
                                      ? COMMAND_CHORD
                                      : COMMAND_MARK);
    case ACTION_MOVE_CURSOR: move_cursor(input, binding->step); break;
    case ACTION_JUMP: jump_cursor(input, binding->step.x); break;
    case ACTION_ZOOM:
        viewport_zoom(&input->viewport, binding->step.x);
        input->viewport.wanted = input->hovered != NO_CELL ? input->hovered : input->cursor;
        break;
    case ACTION_SCROLL: viewport_scroll(&input->viewport, binding->step); break;
    case ACTION_TYPE:
        input->is_typing_word = true;
        input->cursor_shows = false;
        break;
    }
    return nothing;
}

/* Outside play the arrows move the highlight, and Enter or Space takes it. A key in the moment
 * after a game has ended was meant for that game. False if the key is for something else. */
static bool choose(BoardInput *input, const BoardView *view, Key key, CommandResult *result)
{
    const bool is_empty = prompt_is_empty(&input->prompt);
    const Question question = input->controller->dialogue.question;
    *result = nothing;
    if (question >= QUESTION_OPERATION)
        return false;
    if ((is_empty || key == PRESS_UP || key == PRESS_DOWN) && choices_move(&input->choices, key))
        prompt_set(&input->prompt, "");
    else if (is_empty && (key == PRESS_ENTER || key == ' '))
        *result = view->has_just_ended ? nothing
                                       : controller_run(input->controller, input->choices.chosen);
    else if (is_empty && key == PRESS_ESCAPE && question != QUESTION_START)
        *result = controller_run(input->controller, (Command){.kind = COMMAND_BACK});
    else
        return false;
    return true;
}

/* The conditions of the keymap that hold now, or would if nothing were typed. */
static unsigned conditions_of(const BoardInput *input, const BoardView *view)
{
    if (is_replay(input))
        return WHEN_REPLAY;
    unsigned conditions = WHEN_ASKING | WHEN_EMPTY;
    if (view->takes_moves && (input->cursor_shows || input->hovered != NO_CELL))
        conditions |= input->cursor_shows ? WHEN_CURSOR : WHEN_POINTING;
    if (input->controller->dialogue.question == QUESTION_OPERATION &&
        game_only_mines_left(view->game))
        conditions |= WHEN_DONE;
    if (input->controller->settings->keys == KEYS_VI && view->game)
        conditions |= view->takes_moves ? WHEN_VI | WHEN_VI_BOARD : WHEN_VI_BOARD;
    return conditions;
}

/* A key that moves the cursor takes over what little was typed: a stray letter is dropped, and in
 * vi mode a number is how often to move. Returns false if the key is for the prompt after all. */
static bool move_past_typing(BoardInput *input, unsigned conditions, Key key)
{
    int count = 1;
    const bool has_count =
        (conditions & WHEN_VI) && is_letter(key) && word_to_int(input->prompt.text, &count);
    const bool has_stray_letter =
        (conditions & WHEN_CURSOR) && !prompt_is_empty(&input->prompt) && !is_letter(key);
    const Binding *binding = keymap_find(key, conditions);
    if (!(has_count || has_stray_letter) || !binding ||
        (binding->action != ACTION_MOVE_CURSOR && binding->action != ACTION_JUMP))
        return false;
    reset_typing(input);
    input->cursor_shows = true;
    for (int i = 0; i < min_int(count, POSITION_MAX_SIDE); i++)
        perform(input, binding);
    return true;
}

static CommandResult handle_key(BoardInput *input, const BoardView *view, Key key)
{
    input->pressed.cell = NO_CELL; /* the key may open a screen, which would get the release */
    const unsigned conditions = conditions_of(input, view);
    CommandResult result = nothing;
    if (choose(input, view, key, &result) || move_past_typing(input, conditions, key))
        return result;
    const bool is_typing = !prompt_is_empty(&input->prompt) || input->is_typing_word;
    const Binding *own =
        !is_typing && view->takes_moves ? keymap_find_own(key, input->controller->settings) : NULL;
    if (own)
        return perform(input, own);
    const Binding *binding = keymap_find(key, is_typing ? WHEN_ASKING : conditions);
    if (!view->game &&
        (!binding || (binding->action != ACTION_RUN && binding->action != ACTION_TYPE)))
        return type(input, key);
    if (binding) {
        input->shortcut = key;
        input->tile_before_shortcut =
            view->game ? game_tile(view->game, input->cursor) : MS_TILE_COVERED;
        return perform(input, binding);
    }
    const bool is_unbound_vi_letter = (conditions & WHEN_VI) && !is_typing && is_letter(key);
    return is_unbound_vi_letter ? nothing : type(input, key);
}

/* The mouse */

/* With the Flag switch on, only the right button opens a covered cell. */
static Command command_of(const BoardInput *input, const UiEvent *event)
{
    const Cell cell = event->target.value;
    if (event->gesture == GESTURE_CHORD)
        return (Command){COMMAND_CHORD, .cell = cell};
    const bool is_swapped =
        input->is_flagging && !tile_is_open(game_tile(input->controller->game, cell));
    const bool clicks = is_swapped ? event->is_right_button : event->gesture == GESTURE_CLICK;
    return (Command){clicks ? COMMAND_CLICK : COMMAND_MARK, .cell = cell};
}

static void hold(BoardInput *input, const BoardView *view, const UiEvent *event)
{
    input->cursor_shows = false;
    input->pressed.cell = NO_CELL;
    if (event->target.kind != TARGET_CELL || !(view->takes_moves || is_replay(input)))
        return;
    const Move move = command_move(command_of(input, event), view->game, false);
    if (!move_is_mark(move))
        input->pressed = move;
}

/* Only one cell is lit, so that it is clear where Space will act. */
static void hover(BoardInput *input, Cell cell)
{
    input->cursor_shows &= cell == NO_CELL || cell == input->hovered;
    input->hovered = cell;
}

static CommandResult handle_gesture(BoardInput *input, const BoardView *view, const UiEvent *event)
{
    const ClickTarget target = event->target;
    if (target.kind == TARGET_CELL && view->takes_moves) {
        input->cursor = target.value;
        return controller_run(input->controller, command_of(input, event));
    }
    if (ui_event_clicks(event, TARGET_COMMAND))
        return controller_press_button(input->controller, target.command);
    if (ui_event_clicks(event, TARGET_FLAG_SWITCH))
        input->is_flagging ^= true;
    if (ui_event_clicks(event, TARGET_SCROLL))
        viewport_scroll_half(&input->viewport, (Key)target.value);
    return nothing;
}

static CommandResult handle(BoardInput *input, const UiEvent *event)
{
    const BoardView view = board_input_view(input);
    if (event->target.kind == TARGET_TIMELINE && event->gesture == GESTURE_CLICK)
        return controller_run(input->controller, event->target.command);
    if (event->kind == UI_HOVER || event->kind == UI_HOLD || event->kind == UI_GESTURE)
        controller_point(input->controller,
                         event->target.kind == TARGET_CELL ? event->target.value : NO_CELL);
    switch (event->kind) {
    case UI_KEY: return handle_key(input, &view, event->key);
    case UI_PASTE: return type(input, event->key);
    case UI_GESTURE: return handle_gesture(input, &view, event);
    case UI_HOLD: hold(input, &view, event); break;
    case UI_HOVER:
        hover(input, event->target.kind == TARGET_CELL && view.takes_moves ? event->target.value
                                                                           : NO_CELL);
        break;
    case UI_WHEEL:
        viewport_scroll(&input->viewport, event->turn);
        input->cursor_shows = false;
        break;
    }
    return nothing;
}

/* Vi's n has begun a new game at once, but it was the first letter of "no". */
static CommandResult go_back_to_no(BoardInput *input)
{
    prompt_set(&input->prompt, "no");
    return controller_run(input->controller, (Command){.kind = COMMAND_BACK});
}

/* The f has marked the cursor's cell, but it was the first letter of "flag". */
static CommandResult go_back_to_flag(BoardInput *input)
{
    Controller *controller = input->controller;
    for (int marks = 0; marks < 2 && game_status(controller->game) == MS_PLAYING &&
                        game_tile(controller->game, input->cursor) != input->tile_before_shortcut;
         marks++)
        controller_run(controller, (Command){COMMAND_MARK, .cell = input->cursor});
    reset_typing(input);
    prompt_set(&input->prompt, "fl");
    return nothing;
}

CommandResult board_input_handle(BoardInput *input, const UiEvent *event)
{
    const Question question = input->controller->dialogue.question;
    const Key shortcut = input->shortcut;
    if (event->kind != UI_HOVER)
        input->shortcut = 0;
    if (shortcut == 'n' && event_is_key(event, 'o') && question == QUESTION_LEVEL &&
        !input->was_playing)
        return go_back_to_no(input);
    if ((shortcut == 'f' || shortcut == 'F') &&
        (event_is_key(event, 'l') || event_is_key(event, 'L')) &&
        question_takes_operations(question) && input->controller->settings->keys != KEYS_VI)
        return go_back_to_flag(input);

    const CommandResult result = handle(input, event);
    if (event->kind == UI_KEY)
        input->was_playing = question != QUESTION_START;
    /* What was being typed stays through a click or a shortcut, but not to another question. */
    if (input->controller->dialogue.question != question)
        reset_typing(input);
    if (result.kind == RESULT_HINT) {
        put_cursor(input, highlighted_cell(controller_view(input->controller).highlights));
        input->cursor_shows = false;
    }
    return result;
}
