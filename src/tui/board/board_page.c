#include "tui/board/board_page.h"

#include "base/bounds.h"
#include "report/review_report.h"
#include "text/describe.h"
#include "text/describe_sharing.h"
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

/* Takes lines off the bottom of an area. */
static Rect take_lines(Rect *area, int count)
{
    area->height -= count;
    return (Rect){area->x, area->y + area->height, area->width, count};
}

static bool is_game(const BoardInput *input)
{
    return input->controller->dialogue.question <= QUESTION_OPERATION;
}

static Mood mood_of(const BoardView *view, Selection selection)
{
    if (game_status(view->game) != MS_PLAYING)
        return game_status(view->game) == MS_WON ? MOOD_WON : MOOD_LOST;
    return selection.pressed.cell != NO_CELL ? MOOD_TENSE : MOOD_SMILING;
}

static void add_measures(Messages *messages, Level level, Measures measures)
{
    const bool is_competitive = level_is_competitive(level);
    Sentence text =
        is_competitive ? describe_measures(measures) : describe_measures_plainly(measures);
    const Millis estimate = measures_estimated_time(measures);
    if (is_competitive && measures.status == MS_LOST && estimate > 0)
        text = compose("%s   %s %s", text.text, tr("On pace for"), describe_time(estimate).text);
    messages_add(messages, TONE_PLAIN, text);
}

/* Where there is no side panel. During play the standing comes first, so that it is never cut off.
 * At the end the stages follow the first message, which says who won. */
static void add_race(Messages *messages, const BoardView *view)
{
    const Messages others = *messages;
    const Tone tone = view->race->lead < 0 && !view->race->rival_is_out ? TONE_BAD : TONE_GOOD;
    messages->count = view->takes_moves ? 0 : min_int(1, others.count);
    const int kept = messages->count;
    if (view->takes_moves)
        messages_add(messages, tone, describe_race(view->race));
    else
        messages_add(messages, TONE_PLAIN, describe_stages(view->race));
    for (int i = kept; i < others.count; i++)
        messages_add(messages, others.at[i].tone, others.at[i].sentence);
}

/* The controller's messages, and what only the full screen has to add. While there is nothing else
 * to say, the goal stays in view. */
static Messages messages_for(const Canvas *canvas, const BoardInput *input, const BoardView *view,
                             Selection selection)
{
    const Rules rules = game_rules(view->game);
    Messages messages = input->controller->messages;
    if (view->race && input->viewport.panel.width == 0 && game_is_started(view->game))
        add_race(&messages, view);
    messages_add(&messages, TONE_PLAIN,
                 odds_caption(view, selection,
                              canvas_takes_pictures(canvas) ? 0 : input->viewport.geometry.tile.x));
    if (view->beside)
        messages_add(
            &messages, TONE_QUIET,
            input->viewport.pair_shift > 0
                ? say("Left: as played. Right: the shortest way, with the mines known.")
                : say("This is the shortest way, with the mines known. Press f to go back."));
    if (view->measures && !view->race && input->viewport.panel.width == 0)
        add_measures(&messages, rules.level, *view->measures);
    if (messages.count == 0 && is_game(input) && view->takes_moves)
        messages_add(&messages, TONE_QUIET,
                     input->switches[SWITCH_FLAG]
                         ? say("Flag is on: a left click marks, and a right click opens.")
                         : compose("%s", describe_goal(rules.win)));
    messages_add(&messages, TONE_PLAIN,
                 compose("%s", gloss(question_text(input->controller->dialogue.question))));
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

Rect board_page_draw(Canvas *canvas, BoardInput *input, const BoardView *view,
                     const PushButton *buttons, int button_count)
{
    const Dialogue *dialogue = &input->controller->dialogue;
    const bool has_prompt = dialogue->question != QUESTION_NONE;
    const Selection selection = board_input_selection(input);
    Viewport *viewport = &input->viewport;
    viewport->stays_small = input->controller->settings->tiles == TILES_SMALL;
    viewport->wants_pair = view->beside != NULL;
    viewport_fit(viewport, canvas);
    const Messages messages = messages_for(canvas, input, view, selection);

    Rect area = viewport->footer;
    const Rect no_lines = {area.x, area.y, area.width, 0}; /* drawing there only measures */
    const Footer wanted = {
        .frame = viewport->has_frame,
        .closing = draw_message(canvas, no_lines, &view->closing),
        .messages = draw_messages(canvas, no_lines, &messages),
        .prompt = prompt_draw(&input->prompt, dialogue, canvas, no_lines),
        .buttons = 1,
    };
    const Footer footer = share_out(area.height, wanted, !has_prompt);

    status_bar_draw(canvas, viewport, view, mood_of(view, selection),
                    is_game(input) ? command_target((Command){.kind = COMMAND_AGAIN})
                                   : (ClickTarget){0});
    board_widget_draw(canvas, viewport, view, selection, footer.frame > 0);
    if (viewport->pair_shift > 0)
        draw_board_beside(canvas, *viewport, view->beside, selection, footer.frame > 0);
    if (footer.buttons > 0)
        draw_buttons(canvas, take_lines(&area, 1), buttons, button_count);
    const Rect prompt = take_lines(&area, footer.prompt);
    draw_messages(canvas, take_lines(&area, footer.messages), &messages);
    draw_message(canvas, take_lines(&area, footer.closing), &view->closing);
    if (has_prompt)
        prompt_draw(&input->prompt, dialogue, canvas, prompt);
    return prompt;
}
