/* The player's settings file and the themes that they wrote. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include "formats/own/settings_text.h"
#include "store/paths.h"

typedef struct {
    Path path; /* empty if there is no home */
    Settings settings;
    Warnings warnings;
    int theme_line; /* the line of the file that names the theme, for error messages */
} Config;

/* Where the settings file is, or would be. */
bool config_path(Path *path, FileLog *log);

/* The defaults, changed by what the file says, if there is one. */
Config config_load(void);

/* Changes one setting in the file, and keeps every other line as it is. */
bool config_save(const Setting *setting, const char *value, FileLog *log);

/* False if the player has no theme of this name. */
bool config_theme_path(const char *name, Path *path);

/* Lists up to `capacity` of the player's themes, sorted by name, and returns how many. */
int config_themes(Name *names, int capacity);

#endif
