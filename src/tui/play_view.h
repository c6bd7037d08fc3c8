/* The game screen's picture while there is a board. */
#ifndef TUI_PLAY_VIEW_H
#define TUI_PLAY_VIEW_H

#include "host/host.h"
#include "tui/cell_look.h"
#include "tui/prompt.h"
#include "tui/viewport.h"

void play_view_draw(Canvas *canvas, const Host *host, const Viewport *viewport, const Scene *scene,
                    const Prompt *prompt);

#endif
