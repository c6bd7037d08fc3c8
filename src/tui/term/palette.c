#include "tui/term/palette.h"

#include "base/bounds.h"

/* Sixteen named colours come first, then a cube of red, green and blue, then greys. */
enum {
    FIRST_MIXED = NAMED_COLOURS,
    CUBE_SIDE = 6,
    FIRST_GREY = 232,
    LAST_GREY = 255,
    GREYS_IN_A_STEP = 2
};

int palette_rgb(int number)
{
    static const int named[FIRST_MIXED] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
    };
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (number < FIRST_MIXED)
        return named[number];
    if (number >= FIRST_GREY)
        return 0x010101 * (8 + 10 * (number - FIRST_GREY));
    const int mix = number - FIRST_MIXED;
    return levels[mix / 36] << 16 | levels[mix / 6 % 6] << 8 | levels[mix % 6];
}

int palette_lighter(int number)
{
    if (number < FIRST_MIXED)
        return number;
    if (number >= FIRST_GREY)
        return min_int(number + GREYS_IN_A_STEP, LAST_GREY);
    int lighter = FIRST_MIXED;
    for (int unit = 1; unit <= CUBE_SIDE * CUBE_SIDE; unit *= CUBE_SIDE)
        lighter += unit * min_int((number - FIRST_MIXED) / unit % CUBE_SIDE + 1, CUBE_SIDE - 1);
    return lighter;
}
