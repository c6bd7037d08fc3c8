/* The 256 numbered colours of a terminal, as xterm shows them. */
#ifndef TUI_TERM_PALETTE_H
#define TUI_TERM_PALETTE_H

enum {
    NAMED_COLOURS = 16 /* the first ones, which differ from terminal to terminal */
};

/* The colour with a number from 0 to 255, as 0xRRGGBB. */
int palette_rgb(int number);

/* The number of the colour that is one step lighter. The named ones have no steps, and stay. */
int palette_lighter(int number);

#endif
