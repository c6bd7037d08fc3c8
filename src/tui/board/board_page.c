#include "tui/board/board_page.h"

#include "base/bounds.h"
#include "text/describe.h"
#include "text/describe_sharing.h"
#include "text/width.h"
#include "tui/board/board_widget.h"
#include "tui/board/status_bar.h"

/* How many lines each part under the board gets. */
typedef struct {
    int frame;
    int closing;
    int messages;
    int prompt;
    int buttons;
} Footer;

static int take_room(int *room, int wanted)
{
    const int taken = clamp(wanted, 0, *room);
    *room -= taken;
    return taken;
}

/* Where lines are short, the frame is left out first, then the buttons, then the messages. With
 * no prompt to stand in for them, the buttons are kept rather than the messages. */
static Footer share_out(int room, Footer wanted, bool needs_buttons)
{
    Footer footer = {0};
    footer.prompt = take_room(&room, wanted.prompt);
    footer.closing = take_room(&room, wanted.closing);
    footer.buttons = take_room(&room, needs_buttons ? wanted.buttons : 0);
    footer.messages = take_room(&room, wanted.messages);
    footer.buttons += take_room(&room, wanted.buttons - footer.buttons);
    footer.frame = take_room(&room, wanted.frame);
    return footer;
}

static bool is_game(const BoardInput *input)
{
    return input->controller->dialogue.question <= QUESTION_OPERATION;
}

static FigureKind face_of(const BoardInput *input, const BoardView *view, Selection selection)
{
    if (!is_game(input))
        return FIGURE_NONE;
    if (game_status(view->game) != MS_PLAYING)
        return game_status(view->game) == MS_WON ? FIGURE_WINNING_FACE : FIGURE_LOSING_FACE;
    return selection.pressed.cell != NO_CELL ? FIGURE_TENSE_FACE : FIGURE_SMILING_FACE;
}

/* Where there is no side panel, a competitive game has its figures in the title line. */
static Sentence figures_for_title(const BoardInput *input, const BoardView *view)
{
    if (!view->measures || input->viewport.panel.width > 0 ||
        !level_is_competitive(game_rules(view->game).level))
        return (Sentence){""};
    return compose("3BV %d/%d  3BV/s %.2f", view->measures->solved_bbbv, view->measures->bbbv,
                   measures_speed(*view->measures));
}

/* Where there is no side panel. The standing comes first, so that it is never cut off. */
static void add_race(Messages *messages, const Race *race)
{
    const Messages others = *messages;
    messages->count = 0;
    messages_add(messages, race->lead < 0 && !race->rival_is_out ? TONE_BAD : TONE_GOOD,
                 describe_race(race));
    for (int i = 0; i < others.count; i++)
        messages_add(messages, others.at[i].tone, others.at[i].sentence);
}

/* The end says one thing more, apart from any warnings. */
static Messages closing_messages(const Messages *all)
{
    Messages kept = {0};
    bool has_said = false;
    for (int i = 0; i < all->count; i++) {
        if (all->at[i].tone == TONE_WARNING || !has_said)
            messages_add(&kept, all->at[i].tone, all->at[i].sentence);
        has_said |= all->at[i].tone != TONE_WARNING;
    }
    return kept;
}

/* The controller's messages, and what only the full screen has to add. While there is nothing else
 * to say, the goal stays in view. */
static Messages messages_for(const Canvas *canvas, const BoardInput *input, const BoardView *view,
                             Selection selection)
{
    const Rules rules = game_rules(view->game);
    Messages messages = input->controller->messages;
    if (view->closing.sentence.text[0])
        return closing_messages(&messages);
    if (view->race && input->viewport.panel.width == 0 && game_is_started(view->game))
        add_race(&messages, view->race);
    messages_add(&messages, TONE_PLAIN,
                 odds_caption(view, selection,
                              canvas_takes_pictures(canvas) ? 0 : input->viewport.geometry.tile.x));
    if (view->beside)
        messages_add(
            &messages, TONE_QUIET,
            input->viewport.pair_shift > 0
                ? say("Left: as played. Right: the shortest way, with the mines known.")
                : say("This is the shortest way, with the mines known. Press f to go back."));

    if (messages.count == 0 && is_game(input) && view->takes_moves)
        messages_add(&messages, TONE_QUIET,
                     input->is_flagging
                         ? say("Flag is on: a left click marks, and a right click opens.")
                         : compose("%s", describe_goal(rules.win)));
    return messages;
}

static void draw_board_beside(Canvas *canvas, Viewport viewport, const Game *game,
                              Selection selection, bool has_bottom)
{
    const BoardView view = {.game = game, .highlights = {.safe = NO_CELL, .guess = NO_CELL}};
    viewport.geometry.origin.x -= viewport.pair_shift;
    selection.cursor = NO_CELL;
    board_widget_draw(canvas, &viewport, &view, selection, has_bottom);
}

/* The strongest thing on the screen: a band of colour, as wide as the board if it can be. */
static int draw_closing(Canvas *canvas, Rect area, const BoardView *view, int board_width)
{
    if (!view->closing.sentence.text[0])
        return 0;
    const MsStatus status = game_status(view->game);
    const Sentence line = compose("%s%s%s", view->closing.sentence.text,
                                  *gloss_ending(status) ? "  " : "", gloss_ending(status));
    const Role role = status == MS_WON ? ROLE_SAFE : ROLE_FATAL;
    const Rect band =
        rect_centred(area, max_int(board_width, text_width(line.text) + 4), area.height);
    if (text_width(line.text) > band.width)
        return draw_wrapped(canvas, band, role, line.text);
    if (area.height > 0) {
        canvas_fill_with(canvas, (Rect){band.x, band.y, band.width, 1}, canvas_style(canvas, role),
                         ' ');
        draw_centred(canvas, (Rect){band.x, band.y, band.width, 1}, role, line.text);
    }
    return 1;
}

/* The prompt stays near the board in a tall window, and in its place whatever the messages are. */
static Rect draw_footer(Canvas *canvas, BoardInput *input, const BoardView *view,
                        const Messages *messages, Footer footer)
{
    enum {
        USUAL_LINES_ABOVE_PROMPT = 5
    };
    const Rect area = input->viewport.footer;
    const int said = footer.frame + footer.closing + footer.messages;
    const int above =
        clamp(USUAL_LINES_ABOVE_PROMPT, said, area.height - footer.prompt - footer.buttons);
    const Rect prompt = {area.x, area.y + above, area.width, footer.prompt};

    Rect lines = {area.x, area.y + footer.frame + (above > said && !footer.frame), area.width,
                  footer.closing};
    draw_closing(canvas, lines, view, geometry_area(&input->viewport.geometry).width);
    draw_messages(canvas, (Rect){area.x, lines.y + footer.closing, area.width, footer.messages},
                  messages);
    if (input->controller->dialogue.question != QUESTION_NONE)
        prompt_draw(&input->prompt, &input->controller->dialogue, &input->choices, canvas, prompt);
    if (view->takes_moves && input->cursor_shows && prompt_is_empty(&input->prompt))
        canvas->caret = NOWHERE; /* one cursor at a time */
    return prompt;
}

Rect board_page_draw(Canvas *canvas, BoardInput *input, const BoardView *view, PushButton *buttons,
                     int button_count, const char *advice)
{
    const Dialogue *dialogue = &input->controller->dialogue;
    const Selection selection = board_input_selection(input);
    Viewport *viewport = &input->viewport;
    viewport->stays_small = input->controller->settings->tiles == TILES_SMALL;
    viewport->wants_pair = view->beside != NULL;
    viewport_fit(viewport, canvas);

    Messages messages = messages_for(canvas, input, view, selection);
    const Rect area = viewport->footer;
    const Rect no_lines = {area.x, area.y, area.width, 0}; /* drawing there only measures */
    if (advice && draw_messages(canvas, no_lines, &messages) == 1)
        messages_add(&messages, TONE_PLAIN, compose("%s", advice));
    const Footer wanted = {
        .frame = viewport->has_frame,
        .closing = draw_closing(canvas, no_lines, view, 0),
        .messages = draw_messages(canvas, no_lines, &messages),
        .prompt = prompt_draw(&input->prompt, dialogue, NULL, canvas, no_lines),
        .buttons = 1,
    };
    const Footer footer = share_out(area.height, wanted, dialogue->question == QUESTION_NONE);

    const bool has_free_line =
        viewport->geometry.tile.x >= 3 && !viewport->has_frame && viewport->geometry.origin.y > 2;
    status_bar_draw(canvas, view, figures_for_title(input, view), face_of(input, view, selection),
                    1 + has_free_line);
    board_widget_draw(canvas, viewport, view, selection, footer.frame > 0);
    if (viewport->pair_shift > 0)
        draw_board_beside(canvas, *viewport, view->beside, selection, footer.frame > 0);
    const Rect prompt = draw_footer(canvas, input, view, &messages, footer);
    if (dialogue->question == QUESTION_START)
        choices_add_buttons(&input->choices, buttons, button_count);
    if (footer.buttons > 0)
        draw_buttons(canvas, buttons, button_count);
    return prompt;
}

/* On a board that scrolls, or with odds to tell, more than the cursor would change. */
bool board_page_move_cursor(Canvas *canvas, BoardInput *input, const BoardView *view, Key key)
{
    const Geometry *geometry = &input->viewport.geometry;
    const Cell before = input->cursor;
    if (!view->takes_moves || view->highlights.odds ||
        grid_size(geometry->shown) < grid_size(geometry->grid) ||
        !board_input_follow_arrow(input, key))
        return false;
    board_widget_move_cursor(canvas, &input->viewport, view, board_input_selection(input), before);
    return true;
}
