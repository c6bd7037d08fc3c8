#include "support/launch.h"

#include "base/memory.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

enum {
    CANNOT_EXECUTE = 127
};

static void change_environment(const char *const *changes)
{
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '='))
            putenv(abort_if_null(strdup(*changes)));
        else
            unsetenv(*changes);
    }
}

static void set_environment(const Launch *launch)
{
    change_environment(STRINGS("LANG=C.UTF-8", "USER=tester", "LOGNAME=tester", "TZ=UTC0",
                               "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "NO_COLOR",
                               "COLORTERM", "XTERM_VERSION", "LINES", "COLUMNS", "TMUX", "STY",
                               "ZELLIJ", "TERM_PROGRAM"));
    setenv("TERM", launch->term ? launch->term : "xterm-256color", true);
    change_environment(launch->env);
}

/* A shell has its background jobs ignore some signals, and exec would pass that on. */
static void reset_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static void obey_file_permissions(void)
{
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
#endif
}

static char **argument_vector(const Launch *launch)
{
    size_t count = 0;
    while (launch->args && launch->args[count])
        count++;
    char **vector = allocate(count + 2, sizeof *vector);
    vector[0] = abort_if_null(strdup(launch->program ? launch->program : GAME_PATH));
    for (size_t i = 0; i < count; i++)
        vector[i + 1] = abort_if_null(strdup(launch->args[i]));
    return vector;
}

void launch_exec(const Launch *launch)
{
    char **arguments = argument_vector(launch);
    set_environment(launch);
    reset_signals();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    obey_file_permissions();
    launch_tie_to_parent();
    if (launch->prepare)
        launch->prepare();
    execvp(arguments[0], arguments);
    perror(arguments[0]);
    _exit(CANNOT_EXECUTE);
}

void launch_tie_to_parent(void)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

int launch_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? ENDED_BY(WTERMSIG(wait_status)) : WEXITSTATUS(wait_status);
}
