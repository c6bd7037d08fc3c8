/* What real players did with the mouse, sent to the real program as a terminal would report it.
 * The linker's --wrap lets this file listen to what the readers tell the importer. */
#include "base/memory.h"
#include "conformance/corpus.h"
#include "formats/memory_file.h"
#include "formats/recordings/importer.h"
#include "tui/screen_test.h"

#define RECORDINGS "replays/*"
#define PLAYED "data/minesweeper/*/*.msr"

enum {
    SCREEN_COLS = 120,
    LINES_AROUND_BOARD = 9
};

static struct {
    MouseSettings settings;
    MouseEvent *events;
    int length;
    int capacity;
} heard;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
Importer *__real_importer_new(Layout *layout, MouseSettings settings);
Importer *__wrap_importer_new(Layout *layout, MouseSettings settings);
void __real_importer_feed(Importer *importer, MouseEvent event);
void __wrap_importer_feed(Importer *importer, MouseEvent event);

Importer *__wrap_importer_new(Layout *layout, MouseSettings settings)
{
    heard.settings = settings;
    heard.length = 0;
    return __real_importer_new(layout, settings);
}

void __wrap_importer_feed(Importer *importer, MouseEvent event)
{
    /* A player who switches them during the game gets them from the start. */
    heard.settings.question_marks |= event.action == MOUSE_SWITCH_QUESTIONS;
    heard.events = reserve(heard.events, &heard.capacity, heard.length + 1, sizeof event);
    heard.events[heard.length++] = event;
    __real_importer_feed(importer, event);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct {
    Player *player;
    Grid grid;
    DisplayPoint corner; /* of the first cell */
    int cell_width;
    DisplayPoint at;
    bool held[POINTER_NONE];
} Hand;

/* Every place off the board becomes one in the empty margin. */
static DisplayPoint place_of(const Hand *hand, MouseEvent event)
{
    const int64_t row = event.y / heard.settings.cell_pixels;
    const int64_t col = event.x / heard.settings.cell_pixels;
    if (event.x < 0 || event.y < 0 || row >= hand->grid.rows || col >= hand->grid.cols)
        return (DisplayPoint){hand->corner.row, 0};
    return (DisplayPoint){hand->corner.row + (int)row,
                          hand->corner.col + (int)col * hand->cell_width};
}

/* A terminal reports motion only to another character, and names the lowest button held. */
static void move_to(Hand *hand, DisplayPoint place)
{
    PointerButton button = POINTER_LEFT;
    while (button < POINTER_NONE && !hand->held[button])
        button++;
    if (place.row != hand->at.row || place.col != hand->at.col)
        player_drag(hand->player, button, place);
    hand->at = place;
}

static void set_button(Hand *hand, PointerButton button, bool down)
{
    hand->held[button == POINTER_SHIFT_LEFT ? POINTER_LEFT : button] = down;
    (down ? player_press : player_release)(hand->player, button, hand->at);
}

static void perform(Hand *hand, MouseEvent event)
{
    if (event.action != MOUSE_SWITCH_QUESTIONS)
        move_to(hand, place_of(hand, event));
    const bool *held = hand->held;
    switch (event.action) {
    case MOUSE_LEFT_DOWN: set_button(hand, POINTER_LEFT, true); break;
    case MOUSE_SHIFT_LEFT_DOWN: set_button(hand, POINTER_SHIFT_LEFT, true); break;
    case MOUSE_LEFT_UP: set_button(hand, POINTER_LEFT, false); break;
    case MOUSE_LEFT_TOGGLE: set_button(hand, POINTER_LEFT, !held[POINTER_LEFT]); break;
    case MOUSE_RIGHT_DOWN: set_button(hand, POINTER_RIGHT, true); break;
    case MOUSE_RIGHT_UP: set_button(hand, POINTER_RIGHT, false); break;
    case MOUSE_RIGHT_TOGGLE: set_button(hand, POINTER_RIGHT, !held[POINTER_RIGHT]); break;
    case MOUSE_MIDDLE_DOWN: set_button(hand, POINTER_MIDDLE, true); break;
    case MOUSE_MIDDLE_UP: set_button(hand, POINTER_MIDDLE, false); break;
    case MOUSE_MIDDLE_TOGGLE: set_button(hand, POINTER_MIDDLE, !held[POINTER_MIDDLE]); break;
    case MOUSE_INITIAL_FLAG: player_click(hand->player, POINTER_RIGHT, hand->at); break;
    case MOUSE_BOTH_DOWN:
        if (!held[POINTER_LEFT])
            set_button(hand, POINTER_LEFT, true);
        if (!held[POINTER_RIGHT])
            set_button(hand, POINTER_RIGHT, true);
        break;
    case MOUSE_MOVE:
    case MOUSE_SWITCH_QUESTIONS: break;
    }
}

/* Returns the game that the program saved. */
static Record *play_by_hand(Player *player, Grid grid)
{
    Hand hand = {player, grid, .corner = cell_point(player, 1, 1)};
    hand.cell_width = cell_point(player, 1, 2).col - hand.corner.col;
    for (int i = 0; i < heard.length; i++)
        perform(&hand, heard.events[i]);
    player_settle(player);

    Scratch *home = screen_test_home();
    ck_assert_int_eq(scratch_count(home, PLAYED), 1);
    Buffer file = {0};
    buffer_add(&file, scratch_read(home, scratch_match(home, PLAYED, 0)));
    Record *played = memory_file_game("played.msr", &file);
    buffer_release(&file);
    return played;
}

static void expect_same_end(const char *name, const Record *played, const Record *recorded)
{
    const Measures ours = measures_of(played);
    const Measures theirs = measures_of(recorded);
    ck_assert_msg(ours.status == theirs.status && ours.solved_bbbv == theirs.solved_bbbv,
                  "%s: status %d with %d of the 3BV solved, not status %d with %d", name,
                  ours.status, ours.solved_bbbv, theirs.status, theirs.solved_bbbv);
}

START_TEST(the_mouse_events_of_a_recording_give_its_result)
{
    const CorpusPath path = corpus_match(RECORDINGS, _i);
    Buffer file = corpus_read(&path);
    Record *recorded = memory_file_game(path.text, &file);
    const Rules rules = record_setup(recorded)->rules;
    if (heard.settings.question_marks)
        scratch_write(screen_test_home(), "config/minesweeper/config", "question-marks = on\n");

    Player *player = game_start((Launch){.args = STRINGS("--board", path.text),
                                         .rows = rules.grid.rows + LINES_AROUND_BOARD,
                                         .cols = SCREEN_COLS});
    if (rules.mines == 0) { /* such a board can be replayed, but not played */
        player_wait_for(player, "minesweeper:");
        ASSERT_HAS(player_transcript(player), "needs at least one mine");
    } else {
        Record *played = play_by_hand(player, rules.grid);
        expect_same_end(path.text, played, recorded);
        record_free(played);
    }
    record_free(recorded);
    buffer_release(&file);
}
END_TEST

Suite *test_suite(void)
{
    TCase *cases = screen_test_case("hands");
    tcase_add_loop_test(cases, the_mouse_events_of_a_recording_give_its_result, 0,
                        corpus_count(RECORDINGS));
    return screen_test_suite("hand conformance", cases);
}
