/* Presses and releases to gestures. A story has a letter for each report: L, M and R go down,
 * l, m and r come up, A and a are the left button with Alt, C and c with Ctrl, S and s with Shift,
 * u is a legacy release and d a drag. */
#include "base/memory.h"
#include "support/suite.h"
#include "tui/term/mouse.h"

#include <string.h>

static Input report(char letter, int x)
{
    static const char letters[] = "LMRAlmraudCcSs";
    static const Input inputs[] = {
        {.kind = INPUT_PRESS, .button = BUTTON_LEFT},
        {.kind = INPUT_PRESS, .button = BUTTON_MIDDLE},
        {.kind = INPUT_PRESS, .button = BUTTON_RIGHT},
        {.kind = INPUT_PRESS, .button = BUTTON_LEFT, .alt = true},
        {.kind = INPUT_RELEASE, .button = BUTTON_LEFT},
        {.kind = INPUT_RELEASE, .button = BUTTON_MIDDLE},
        {.kind = INPUT_RELEASE, .button = BUTTON_RIGHT},
        {.kind = INPUT_RELEASE, .button = BUTTON_LEFT, .alt = true},
        {.kind = INPUT_RELEASE, .button = BUTTON_UNNAMED},
        {.kind = INPUT_DRAG, .button = BUTTON_LEFT},
        {.kind = INPUT_PRESS, .button = BUTTON_LEFT, .ctrl = true},
        {.kind = INPUT_RELEASE, .button = BUTTON_LEFT, .ctrl = true},
        {.kind = INPUT_PRESS, .button = BUTTON_LEFT, .shift = true},
        {.kind = INPUT_RELEASE, .button = BUTTON_LEFT, .shift = true},
    };
    Input input = inputs[strchr(letters, letter) - letters];
    input.at.x = x;
    return input;
}

/* Each report is one column on from the last. Returns what the last one made. */
static Gesture tell(Mouse *mouse, const char *story)
{
    Gesture made = {GESTURE_NONE};
    for (int i = 0; story[i]; i++) {
        const Input input = report(story[i], i);
        made = mouse_update(mouse, &input);
    }
    return made;
}

/* Under each report, what it makes: c is a click, f a mark, h a chord and a dot nothing. */
static const struct {
    const char *story;
    const char *gestures;
} stories[] = {
    /* Every report arrives. */
    {"LlLl", ".c.c"},
    {"RrRr", "f.f."},
    {"Mm", ".h"},
    {"AaLl", ".f.c"},
    {"Lddl", "...c"},
    {"Rdr", "f.."},
    {"LRlrLl", "..h..c"},
    {"LRrlRr", "..h.f."},
    /* Ctrl and Shift never click, whether they are let go early or pressed late. */
    {"CcSsLl", ".f.h.c"},
    {"ClSl", ".f.h"},
    {"LcLs", ".f.h"},
    {"cs", "fh"},
    {"CuSu", ".f.h"},
    /* tmux drops a press that follows another button's, and one release of a chord. */
    {"Llr", ".cf"},
    {"Rrl", "f.c"},
    {"Llm", ".ch"},
    {"Rra", "f.f"},
    {"LrLl", ".h.c"},
    {"RlRr", "fhf."},
    {"LRlLl", "..h.c"},
    {"LRlRr", "..hf."},
    {"LLl", "..c"},
    {"RRr", "ff."},
    /* The legacy protocol names no button in a release. */
    {"LuRuMu", ".cf..h"},
    {"Au", ".f"},
    {"LRuuLu", "..h..c"},
    {"Luu", ".cf"},
    {"Ruu", "f.c"},
};

START_TEST(a_story_makes_its_gestures)
{
    static const char letters[] = {
        [GESTURE_NONE] = '.', [GESTURE_CLICK] = 'c', [GESTURE_MARK] = 'f', [GESTURE_CHORD] = 'h'};
    Mouse mouse = {0};
    char made[16] = "";
    for (int i = 0; stories[_i].story[i]; i++) {
        const Input input = report(stories[_i].story[i], i);
        made[i] = letters[mouse_update(&mouse, &input).kind];
    }
    ck_assert_str_eq(made, stories[_i].gestures);
    ck_assert_int_eq(mouse_pending(&mouse).kind, GESTURE_NONE);
}
END_TEST

START_TEST(a_click_acts_where_the_button_comes_up)
{
    const Gesture made = tell(&(Mouse){0}, "dLdl");
    ck_assert_int_eq(made.from.x, 1);
    ck_assert_int_eq(made.at.x, 3);
}
END_TEST

START_TEST(a_release_alone_begins_where_it_ends)
{
    const Gesture made = tell(&(Mouse){0}, "Llr");
    ck_assert_int_eq(made.from.x, 2);
    ck_assert_int_eq(made.at.x, 2);
}
END_TEST

static const struct {
    const char *story;
    GestureKind pending;
} holds[] = {
    {"Ldd", GESTURE_CLICK}, {"Ad", GESTURE_MARK}, {"Md", GESTURE_CHORD},
    {"LRd", GESTURE_CHORD}, {"Rd", GESTURE_NONE}, {"LRld", GESTURE_NONE},
};

START_TEST(a_held_press_tells_what_it_would_do_and_where)
{
    Mouse mouse = {0};
    tell(&mouse, holds[_i].story);
    ck_assert_int_eq(mouse_pending(&mouse).kind, holds[_i].pending);
    ck_assert_int_eq(mouse_pending(&mouse).at.x, (int)strlen(holds[_i].story) - 1);
}
END_TEST

/* Here only a drag, or a motion with no button (written -), moves the pointer. */
static const struct {
    const char *story;
    const char *gestures;
} held_stories[] = {
    {"LRrdRrdl", "..h..h.."},
    {"RLldLldr", "f.h..h.."},
    {"RLlLlrLl", "f.h.h..c"},
    {"RLl-Ll", "f.h..c"},
};

START_TEST(a_button_that_stays_down_chords_again_and_does_nothing_else)
{
    Mouse mouse = {0};
    int x = 0;
    for (int i = 0; held_stories[_i].story[i]; i++) {
        const char letter = held_stories[_i].story[i];
        x += letter == 'd' || letter == '-';
        const Input input =
            letter == '-' ? (Input){.kind = INPUT_MOVE, .at.x = x} : report(letter, x);
        ck_assert_int_eq(".cfh"[mouse_update(&mouse, &input).kind], held_stories[_i].gestures[i]);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("gestures");
    tcase_add_loop_test(tests, a_story_makes_its_gestures, 0, COUNT_OF(stories));
    tcase_add_test(tests, a_click_acts_where_the_button_comes_up);
    tcase_add_test(tests, a_release_alone_begins_where_it_ends);
    tcase_add_loop_test(tests, a_held_press_tells_what_it_would_do_and_where, 0, COUNT_OF(holds));
    tcase_add_loop_test(tests, a_button_that_stays_down_chords_again_and_does_nothing_else, 0,
                        COUNT_OF(held_stories));
    Suite *suite = suite_create("gestures");
    suite_add_tcase(suite, tests);
    return suite;
}
