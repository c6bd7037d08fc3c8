#include "tui/term/theme.h"

Style style_over(Style under, Style over)
{
    if (over.foreground == COLOUR_DEFAULT)
        over.foreground = under.foreground;
    if (over.background == COLOUR_DEFAULT)
        over.background = under.background;
    over.effects |= under.effects;
    return over;
}

bool theme_has_colour(const Theme *theme)
{
    return theme->styles[ROLE_COVERED].background != COLOUR_DEFAULT;
}
