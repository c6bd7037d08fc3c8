/* Asks the terminal about pictures, and collects its replies as they come among the keys. No frame
 * waits for them: until they are all in, and for ever if they never come, there is only text. */
#ifndef TUI_TERM_PICTURE_PROBE_H
#define TUI_TERM_PICTURE_PROBE_H

#include "base/date_time.h"
#include "tui/pictures/picture_support.h"
#include "tui/term/quirks.h"

/* Zeroed but for its quirks, it has not asked yet. */
typedef struct {
    Quirks quirks;
    PictureSupport support; /* from the last whole set of replies */
    PictureSupport partial;
    bool is_up_to_date;
    bool is_waiting;
    Millis asked_at;
} PictureProbe;

/* Adds the questions, unless their answers are known or on their way. Returns whether it did. Some
 * terminals print what they do not understand, so the screen should then be erased. */
bool picture_probe_ask(PictureProbe *probe, Buffer *codes);

/* After a resize, which may have come from a change of font. */
void picture_probe_expire(PictureProbe *probe);

/* Returns whether `support` has changed. */
bool picture_probe_take_reply(PictureProbe *probe, const char *reply);

/* Before the terminal is given back: waits briefly for replies that are still on their way, which
 * the shell would otherwise take for typing. */
void picture_probe_finish(PictureProbe *probe);

#endif
