#include "store/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool find_path(const char *variable, const char *under_home, const char *name, Path *path,
                      FileLog *log)
{
    const char *base = getenv(variable);
    const bool is_absolute = base && base[0] == '/'; /* XDG says to ignore a relative path */
    if (!is_absolute)
        base = getenv("HOME");
    if (!base || !*base)
        return file_log_fail(log, "", (Problem){0, phrase("neither HOME nor %s is set", variable)});
    const int length = snprintf(path->text, sizeof path->text, "%s%s/minesweeper/%s", base,
                                is_absolute ? "" : under_home, name);
    if (length < (int)sizeof path->text)
        return true;
    errno = ENAMETOOLONG;
    return file_log_errno(log, base);
}

bool paths_data(const char *name, Path *path, FileLog *log)
{
    return find_path("XDG_DATA_HOME", "/.local/share", name, path, log);
}

bool paths_data_exists(void)
{
    Path folder;
    return paths_data("", &folder, NULL) && access(folder.text, F_OK) == 0;
}

bool paths_config(const char *name, Path *path, FileLog *log)
{
    return find_path("XDG_CONFIG_HOME", "/.config", name, path, log);
}

bool paths_cache(const char *name, Path *path, FileLog *log)
{
    return find_path("XDG_CACHE_HOME", "/.cache", name, path, log);
}

bool paths_make_folders(const Path *file, FileLog *log)
{
    Path folder = *file;
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat status;
        if (stat(folder.text, &status) != 0 && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return file_log_errno(log, folder.text);
        *slash = '/';
    }
    return true;
}
