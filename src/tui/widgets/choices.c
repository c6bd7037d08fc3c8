#include "tui/widgets/choices.h"

/* `count` if it is not there. */
static int index_of(const Choices *choices, Command command)
{
    int index = 0;
    while (index < choices->count && !command_equals(choices->all[index], command))
        index++;
    return index;
}

void choices_begin(Choices *choices, int page, Command usual, Command typed)
{
    choices->was_moved &=
        page == choices->page && index_of(choices, choices->chosen) < choices->count;
    if (page == choices->page && index_of(choices, typed) < choices->count)
        choices->chosen = typed;
    else if (!choices->was_moved)
        choices->chosen = usual;
    choices->page = page;
    choices->count = 0;
}

bool choices_add(Choices *choices, Command command, int line)
{
    if (choices->count == CHOICES_MAX || index_of(choices, command) < choices->count)
        return false;
    choices->all[choices->count] = command;
    choices->lines[choices->count++] = line;
    return command_equals(command, choices->chosen);
}

void choices_add_buttons(Choices *choices, PushButton *buttons, int count)
{
    for (int i = 0; i < count; i++)
        buttons[i].stands_out =
            buttons[i].label && choices_add(choices, buttons[i].target.command, -1);
}

/* Left and Right stay in their line, so that they never reach an answer that is elsewhere. Up and
 * Down go to the first choice of another line. After the last comes the first again. */
bool choices_move(Choices *choices, Key key)
{
    const bool is_vertical = key == PRESS_UP || key == PRESS_DOWN;
    if (choices->count == 0 || !(is_vertical || key == PRESS_LEFT || key == PRESS_RIGHT))
        return false;

    const int step = key == PRESS_DOWN || key == PRESS_RIGHT ? 1 : choices->count - 1;
    const int from = index_of(choices, choices->chosen) % choices->count;
    int index = (from + step) % choices->count;
    while (is_vertical && index != from && index > 0 &&
           choices->lines[index] == choices->lines[index - 1])
        index = (index + step) % choices->count;
    while (!is_vertical && choices->lines[index] != choices->lines[from])
        index = (index + step) % choices->count;
    choices->chosen = choices->all[index];
    choices->was_moved = true;
    return true;
}
