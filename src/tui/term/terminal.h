/* The screen, through ncurses. No other file includes curses.h. */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include "tui/term/canvas.h"
#include "tui/term/decoder.h"

typedef struct Terminal Terminal;

/* NULL where there can be no full screen: not a terminal, or a dumb one. */
Terminal *terminal_open(bool with_colour);
void terminal_close(Terminal *terminal);

/* 0 if there are none, or none are wanted. */
int terminal_colours(const Terminal *terminal);
Point terminal_size(const Terminal *terminal);
void terminal_teach_keys(const Terminal *terminal, Decoder *decoder);

void terminal_take_reply(Terminal *terminal, const char *reply);

/* Begins a frame on the canvas, and tells it what the terminal can do. If pictures are wanted,
 * terminal_show then asks the terminal whether it has them. */
void terminal_prepare_canvas(Terminal *terminal, Canvas *canvas, bool wants_pictures);
void terminal_show(Terminal *terminal, const Canvas *canvas);

/* Reads the size again, and has the next frame painted in full. */
void terminal_reset(Terminal *terminal);

/* Gives the terminal back, stops the process, and takes the terminal again when continued. False if
 * it was continued only to end; all that is left to do is then to close. */
bool terminal_suspend(Terminal *terminal);

#endif
