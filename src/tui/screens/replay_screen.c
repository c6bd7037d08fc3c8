/* A game played back, with the verdict on each move and the proof of a better one. */
#include "tui/screens/screens.h"

#include "base/memory.h"
#include "coach/playback.h"
#include "history/game_list.h"
#include "host/replay_controller.h"
#include "report/progress_bar.h"
#include "text/translate.h"
#include "text/width.h"
#include "tui/board/board_page.h"
#include "tui/term/canvas.h"

typedef struct {
    Screen screen;
    Review *own_review; /* NULL if the review is that of the review screen below */
    ReplayController *replay;
    BoardInput input;
} ReplayScreen;

static Navigation handle(Screen *screen, const UiEvent *event)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    const CommandResult result = board_input_handle(&self->input, event);
    if (result.kind == RESULT_NEW_BOARD)
        return PLAY(self->replay->game_to_play);
    if (result.kind == RESULT_PAGE && self->replay->is_playing)
        controller_run(&self->replay->base, (Command){.kind = COMMAND_PLAY_OR_STOP});
    if (result.kind != RESULT_PAGE || result.page != PAGE_REVIEW)
        return navigation_after(result);
    if (!self->own_review)
        return CLOSE;
    return (Navigation){NAVIGATE_PAGE, .page = PAGE_REVIEW,
                        .record = record_copy(review_record(self->own_review))};
}

/* A game that took no time is spread out by its moves instead. */
static int column_of(const Review *review, int moves, Millis time, int width)
{
    const Millis duration = review_measures(review).time;
    if (duration > 0)
        return (int)(time * (width - 1) / duration);
    return review_length(review) > 0 ? (int)((Millis)moves * (width - 1) / review_length(review))
                                     : 0;
}

static int column_of_move(const Review *review, int index, int width)
{
    return column_of(review, index + 1, review_move(review, index)->time, width);
}

typedef enum {
    MARK_NONE,
    MARK_STALL,
    MARK_GUESS,
    MARK_MISTAKE
} TimelineMark;

static TimelineMark mark_of(const ReplayController *replay, int index)
{
    const ReviewedMove *move = review_move(replay->review, index);
    if (move_was_mistake(move))
        return MARK_MISTAKE;
    if (verdict_is_guess(move->judgement.verdict))
        return MARK_GUESS;
    return charge_of(replay->review, replay->pace, index).delay_kind == DELAY_STALL ? MARK_STALL
                                                                                    : MARK_NONE;
}

/* The move to mark in a column that holds those from `first` to before `end`, or NO_MOVE. A column
 * without moves is a part of the pause before the next. */
static int most_notable(const ReplayController *replay, int first, int end)
{
    if (first == end)
        return end < review_length(replay->review) && mark_of(replay, end) == MARK_STALL ? end
                                                                                         : NO_MOVE;
    int notable = first;
    for (int i = first + 1; i < end; i++)
        notable = mark_of(replay, i) > mark_of(replay, notable) ? i : notable;
    return mark_of(replay, notable) == MARK_NONE ? NO_MOVE : notable;
}

/* A click on it goes to that time or, at a mark, to just before the marked move. */
static void timeline_draw(Canvas *canvas, Rect line, const ReplayController *replay)
{
    static const char *const marks[] = {
        [MARK_STALL] = "~", [MARK_GUESS] = "?", [MARK_MISTAKE] = "!"};
    const Review *review = replay->review;
    const Playback *playback = replay->playback;
    const Sentence end = compose("%s", seconds_from_millis(review_measures(review).time).text);
    const Sentence now =
        text_pad_left(seconds_from_millis(playback_time(playback)).text, text_width(end.text));
    const Sentence clock = compose(" %s / %s", now.text, end.text);
    const int width = line.width - text_width(clock.text);
    const int head = column_of(review, playback_moves(playback), playback_time(playback), width);
    canvas_text(canvas, (Point){line.x + width, line.y}, ROLE_FAINT, clock.text);
    for (int x = 0, done = 0; x < width; x++) {
        const int first = done;
        while (done < review_length(review) && column_of_move(review, done, width) <= x)
            done++;
        const int notable = most_notable(replay, first, done);
        const Point at = {line.x + x, line.y};
        if (x == head)
            canvas_text(canvas, at, ROLE_SELECTED, "|");
        else if (notable == NO_MOVE)
            canvas_glyph(canvas, at, x < head ? ROLE_LINK : ROLE_FAINT,
                         x < head ? GLYPH_PLAYED : GLYPH_ACROSS);
        else
            canvas_text(canvas, at, mark_of(replay, notable) == MARK_GUESS ? ROLE_STRONG : ROLE_BAD,
                        marks[mark_of(replay, notable)]);
        canvas_add_target(
            canvas, (Rect){at.x, at.y, 1, 1},
            (ClickTarget){
                TARGET_TIMELINE,
                .command = {COMMAND_SEEK, .number = notable == NO_MOVE ? done : notable}});
    }
}

/* The line has room for one of the two. Their keys always work. */
static PushButton play_button(const ReplayController *replay)
{
    if (!replay->is_playing && replay->moves > 0 && replay_controller_can_retry(replay))
        return command_button(tr("Retry"), COMMAND_RETRY);
    return command_button(replay_controller_can_race(replay) ? tr("Race") : NULL, COMMAND_RACE);
}

static void draw(Screen *screen, Canvas *canvas)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    const BoardView view = board_input_view(&self->input);
    const ReplayController *replay = self->replay;
    const Sentence speed = compose("x%g", replay_controller_speed(replay));
    PushButton buttons[] = {
        command_button(tr("Back"), COMMAND_QUIT),
        {"<", .target = command_target((Command){COMMAND_STEP, .number = -1})},
        command_button(replay->is_playing ? tr("Stop") : tr("Play"), COMMAND_PLAY_OR_STOP),
        {">", .target = command_target((Command){COMMAND_STEP, .number = 1})},
        command_button(speed.text, COMMAND_NEXT_SPEED),
        command_button(tr("Odds"), COMMAND_ODDS),
        {review_fewest(replay->review) ? tr("Fewest") : NULL,
         command_target((Command){.kind = COMMAND_FEWEST}), .is_on = replay->fewest_game != NULL},
        page_button(tr("Review"), PAGE_REVIEW),
        {review_mistakes(replay->review) > 0 ? tr("Mistake") : NULL,
         .target = command_target((Command){COMMAND_MISTAKE, .number = 1})},
        play_button(replay),
        page_button("?", PAGE_REPLAY_HELP),
    };
    const Rect line =
        board_page_draw(canvas, &self->input, &view, buttons, COUNT_OF(buttons), NULL);
    timeline_draw(canvas, line, replay);
}

static Millis tick(Screen *screen)
{
    return controller_tick(((ReplayScreen *)screen)->input.controller);
}

static void release(Screen *screen)
{
    ReplayScreen *self = (ReplayScreen *)screen;
    replay_controller_free(self->replay);
    review_free(self->own_review);
}

Screen *replay_screen_at(const Settings *settings, const Review *review, int move)
{
    static const ScreenClass class = {handle, draw, .release = release, .tick = tick};
    ReplayScreen *self = allocate(1, sizeof *self);
    self->screen.class = &class;
    self->replay = replay_controller_new(settings, review);
    self->input.controller = &self->replay->base;
    controller_run(
        &self->replay->base,
        (Command){move == NO_MOVE ? COMMAND_PLAY_OR_STOP : COMMAND_SEEK, .number = move});
    return &self->screen;
}

Screen *replay_screen_new(const Settings *settings, Record *record, int move)
{
    Review *review = review_with_progress_bar(record);
    Screen *screen = replay_screen_at(settings, review, move);
    ((ReplayScreen *)screen)->own_review = review;
    return screen;
}

Navigation replay_screen_open(const Settings *settings, const History *history, GameId id, int move,
                              Messages *messages)
{
    FileLog log = {0};
    Record *record = history_load_game(history, id, &log);
    messages->count = 0;
    messages_add_log(messages, tr("Could not open the game:"), &log);
    return record ? OPEN(replay_screen_new(settings, record, move)) : STAY;
}
