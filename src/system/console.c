#include "system/console.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

enum {
    STALL_SECONDS = 1 /* how long output may hold up the end of the program */
};

static const int handled_signals[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT,
                                      SIGPIPE, SIGTSTP, SIGWINCH, SIGCONT};

static struct sigaction inherited[COUNT_OF(handled_signals)];
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t suspend_wanted;
static volatile sig_atomic_t redraw_wanted;

static bool asks_for_redraw(int signal_number)
{
    return signal_number == SIGWINCH || signal_number == SIGCONT;
}

static bool ends_program(int signal_number)
{
    return signal_number != SIGTSTP && !asks_for_redraw(signal_number);
}

static void discard_if_stalled(int descriptor)
{
    if (poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, 0) != 0)
        return;
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, descriptor);
    close(nowhere);
}

/* ncurses repeats an interrupted write, so a terminal that takes no more would hold us for ever.
 * With that output thrown away, the program saves its game and ends in the usual way. */
static void discard_stalled_output(int signal_number)
{
    (void)signal_number;
    const int interrupted_errno = errno;
    discard_if_stalled(STDOUT_FILENO);
    discard_if_stalled(STDERR_FILENO);
    alarm(STALL_SECONDS);
    errno = interrupted_errno;
}

static void install_handler(int signal_number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

static void remember_signal(int signal_number)
{
    if (asks_for_redraw(signal_number)) {
        redraw_wanted = 1;
    } else if (signal_number == SIGTSTP) {
        suspend_wanted = 1;
    } else if (!ending_signal) {
        ending_signal = signal_number;
        install_handler(SIGALRM, discard_stalled_output, SA_RESTART);
        alarm(STALL_SECONDS);
    }
}

/* No SA_RESTART for a signal that ends the program: it must interrupt a write to a full pipe. */
static void catch_signal(int signal_number)
{
    install_handler(signal_number, remember_signal, ends_program(signal_number) ? 0 : SA_RESTART);
}

void console_open(void)
{
    for (int i = 0; i < COUNT_OF(handled_signals); i++) {
        sigaction(handled_signals[i], NULL, &inherited[i]);
        if (inherited[i].sa_handler != SIG_IGN || asks_for_redraw(handled_signals[i]))
            catch_signal(handled_signals[i]);
    }
}

/* WOKEN_BY_DEADLINE if no signal has come. */
static WakeReason take_signal(void)
{
    if (ending_signal)
        return WOKEN_TO_END;
    if (suspend_wanted) {
        suspend_wanted = 0;
        return WOKEN_TO_SUSPEND;
    }
    if (redraw_wanted) {
        redraw_wanted = 0;
        return WOKEN_TO_REDRAW;
    }
    return WOKEN_BY_DEADLINE;
}

/* Signals are blocked from the check of the flags until pselect sleeps, so that none is missed. */
static WakeReason await_input(Millis timeout)
{
    sigset_t blocked;
    sigset_t usual;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(handled_signals); i++)
        sigaddset(&blocked, handled_signals[i]);
    sigprocmask(SIG_BLOCK, &blocked, &usual);
    WakeReason woken = take_signal();
    if (woken == WOKEN_BY_DEADLINE) {
        fd_set readable = {0};
        FD_SET(STDIN_FILENO, &readable);
        const struct timespec limit = {timeout / 1000, timeout % 1000 * 1000000};
        const int ready = pselect(STDIN_FILENO + 1, &readable, NULL, NULL,
                                  timeout == WAIT_FOREVER ? NULL : &limit, &usual);
        woken = ready > 0 || (ready < 0 && errno != EINTR) ? WOKEN_BY_INPUT : take_signal();
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return woken;
}

WakeReason console_wait(Millis timeout, InputChunk *input)
{
    const WakeReason woken = await_input(timeout);
    if (woken != WOKEN_BY_INPUT)
        return woken;
    const ssize_t length = read(STDIN_FILENO, input->bytes, sizeof input->bytes);
    input->length = length > 0 ? (int)length : 0;
    const bool try_later = length < 0 && (errno == EINTR || errno == EAGAIN);
    return length > 0 || try_later ? WOKEN_BY_INPUT : WOKEN_TO_END;
}

void console_suspend(void)
{
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP);
}

void console_close(void)
{
    for (int i = 0; i < COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &inherited[i], NULL);
    if (ending_signal)
        raise(ending_signal);
}

bool console_was_signalled(void)
{
    return ending_signal != 0;
}

bool console_is_watched(void)
{
    return isatty(STDOUT_FILENO) && (ending_signal == 0 || ending_signal == SIGINT);
}
