/* Where the player's files are, by the XDG base directory rules. */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include "store/file_log.h"

typedef struct {
    char text[4096];
} Path;

/* The path of `name` in the game's data folder. Fails when there is no home. */
bool paths_data(const char *name, Path *path, FileLog *log);

/* False until something has been stored there. */
bool paths_data_exists(void);

/* Paths in its settings folder and its cache folder. */
bool paths_config(const char *name, Path *path, FileLog *log);
bool paths_cache(const char *name, Path *path, FileLog *log);

/* Creates the folders that lead to a file. */
bool paths_make_folders(const Path *file, FileLog *log);

#endif
