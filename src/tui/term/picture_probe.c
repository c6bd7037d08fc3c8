#include "tui/term/picture_probe.h"

#include "system/machine.h"

#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    REPLY_PATIENCE = 500 /* ms, from the question */
};

static Size character_size_from_system(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
        return (Size){0, 0};
    return (Size){window.ws_xpixel / window.ws_col, window.ws_ypixel / window.ws_row};
}

bool picture_probe_ask(PictureProbe *probe, Buffer *codes)
{
    if (probe->is_up_to_date || probe->is_waiting || probe->quirks.spoils_pictures)
        return false;
    probe->partial = picture_support_new(character_size_from_system());
    probe->is_up_to_date = true;
    probe->is_waiting = true;
    probe->asked_at = machine_now();
    buffer_add(codes, NAME_QUESTION PICTURE_QUESTIONS);
    return true;
}

void picture_probe_expire(PictureProbe *probe)
{
    probe->is_up_to_date = false;
}

bool picture_probe_take_reply(PictureProbe *probe, const char *reply)
{
    quirks_read_reply(&probe->quirks, reply);
    if (!probe->is_waiting || !picture_support_read(&probe->partial, reply))
        return false;
    if (probe->quirks.spoils_pictures)
        probe->partial = (PictureSupport){0};
    probe->is_waiting = false;
    const bool has_changed = !picture_support_equals(probe->support, probe->partial);
    probe->support = probe->partial;
    return has_changed;
}

static bool read_byte_before(Millis deadline, char *byte)
{
    const Millis left = deadline - machine_now();
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return left > 0 && poll(&input, 1, (int)left) > 0 && read(STDIN_FILENO, byte, 1) == 1;
}

void picture_probe_finish(PictureProbe *probe)
{
    char before = ';';
    char byte;
    while (probe->is_waiting && read_byte_before(probe->asked_at + REPLY_PATIENCE, &byte)) {
        probe->is_waiting = byte != 'c' || !strchr("0123456789;", before); /* the last one's end */
        before = byte;
    }
    probe->is_waiting = false;
}
