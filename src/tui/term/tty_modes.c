#include "tui/term/tty_modes.h"

#include "base/memory.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Clicks, drags, motion, SGR reports and paste. Some terminals take only one mode from each
 * sequence. Last, a keypad that sends plain characters: otherwise PuTTY's / is the same as F2. */
#define MODES_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?2004h\033>"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
#define ERASE_SCREEN "\033[m\033[H\033[J"

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* Global, because a signal handler can reach nothing else. */
static struct termios original;
static char codes_after_crash[256];

void tty_send(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, text, left);
        if (written < 0 && errno == EAGAIN) /* another program left the terminal non-blocking */
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return;
        if (written > 0) {
            text += written;
            left -= (size_t)written;
        }
    }
}

static void restore_and_die(int signal_number)
{
    tty_send(codes_after_crash);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void handle_crashes(void (*handler)(int))
{
    for (int i = 0; i < COUNT_OF(crashes); i++)
        signal(crashes[i], handler);
}

void tty_modes_remember(void)
{
    tcgetattr(STDIN_FILENO, &original);
}

void tty_modes_on(Buffer *codes, const char *reset_codes)
{
    snprintf(codes_after_crash, sizeof codes_after_crash, FRAME_ENDS MODES_OFF ERASE_SCREEN "%s",
             reset_codes);
    handle_crashes(restore_and_die);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | ISTRIP);
        modes.c_lflag &= ~(tcflag_t)(IEXTEN | ICANON | ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    buffer_add(codes, MODES_ON);
}

void tty_modes_off(void)
{
    tty_send(MODES_OFF);
    tcflush(STDIN_FILENO, TCIFLUSH); /* or the shell would get the last reports as typing */
    /* ncurses does this through standard output, which is discarded if the terminal stalls. */
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
    handle_crashes(SIG_DFL);
}
