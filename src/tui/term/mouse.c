#include "tui/term/mouse.h"

enum {
    LEFT = 1U << BUTTON_LEFT,
    MIDDLE = 1U << BUTTON_MIDDLE,
    RIGHT = 1U << BUTTON_RIGHT
};

static Gesture gesture(const Mouse *mouse, GestureKind kind)
{
    return (Gesture){kind, mouse->from, mouse->at};
}

Gesture mouse_pending(const Mouse *mouse)
{
    if ((mouse->held & MIDDLE) || mouse->held == (LEFT | RIGHT))
        return gesture(mouse, GESTURE_CHORD);
    if (mouse->held == LEFT)
        return gesture(mouse, mouse->left);
    return gesture(mouse, GESTURE_NONE);
}

/* What a press and a release together do, with the keys that are down. */
static GestureKind whole_click(Button button, const Input *input)
{
    if (button == BUTTON_MIDDLE)
        return GESTURE_CHORD;
    if (button == BUTTON_RIGHT || input->alt || input->ctrl)
        return GESTURE_MARK;
    return input->shift ? GESTURE_CHORD : GESTURE_CLICK;
}

static Gesture press(Mouse *mouse, const Input *input)
{
    const unsigned button = 1U << input->button;
    if (mouse->held & button) /* its release was lost, and perhaps another's too */
        mouse->held = 0;
    mouse->held |= button;
    mouse->spent = 0;
    mouse->last = input->button;
    mouse->left = whole_click(BUTTON_LEFT, input);
    mouse->from = input->at;
    return gesture(mouse, mouse->held == RIGHT ? GESTURE_MARK : GESTURE_NONE);
}

/* tmux drops a press that follows another button's, so an unnamed release alone is the other. */
static Button name_released(const Mouse *mouse)
{
    const unsigned candidates = mouse->held ? mouse->held : mouse->spent;
    if (candidates & LEFT)
        return BUTTON_LEFT;
    if (candidates)
        return candidates & RIGHT ? BUTTON_RIGHT : BUTTON_MIDDLE;
    return mouse->last == BUTTON_LEFT ? BUTTON_RIGHT : BUTTON_LEFT;
}

static Gesture release(Mouse *mouse, const Input *input)
{
    const Button named = input->button == BUTTON_UNNAMED ? name_released(mouse) : input->button;
    const unsigned button = 1U << named;
    Gesture made = mouse_pending(mouse);
    if (mouse->spent & button)
        made.kind = GESTURE_NONE;
    else if (mouse->held != button && (mouse->held | button) == (LEFT | RIGHT))
        made.kind = GESTURE_CHORD; /* even if tmux has dropped the second press */
    else if (!(mouse->held & button))
        made = (Gesture){whole_click(named, input), input->at, input->at};
    mouse->spent = mouse->held & ~button;
    mouse->held = 0;
    mouse->last = named;
    return made;
}

Gesture mouse_update(Mouse *mouse, const Input *input)
{
    /* A fast player holds one button through many chords. Its moves are then reported as drags, so
     * a press where the pointer was last seen finds it still down. Otherwise its release was lost.
     */
    const bool is_in_place = input->at.x == mouse->at.x && input->at.y == mouse->at.y;
    if (input->kind == INPUT_PRESS && is_in_place)
        mouse->held |= mouse->spent & ~(1U << input->button);
    if (input->kind == INPUT_MOVE)
        mouse->spent = 0;
    mouse->at = input->at;
    if (mouse->left == GESTURE_CLICK) /* a key that goes down a moment late still counts */
        mouse->left = whole_click(BUTTON_LEFT, input);
    if (input->kind == INPUT_PRESS)
        return press(mouse, input);
    return input->kind == INPUT_RELEASE ? release(mouse, input) : gesture(mouse, GESTURE_NONE);
}
