/* The files under some paths, at any depth, and reading a game from each. */
#ifndef STORE_FOUND_FILES_H
#define STORE_FOUND_FILES_H

#include "base/phrase.h"
#include "base/text_set.h"
#include "play/record.h"

typedef struct {
    char *path;
    bool must_be_game; /* it was named by the player, or has the ending of a recording */
    int folder_error;  /* the errno, if this is a folder that could not be listed */
} FoundFile;

/* A zeroed FoundFiles is empty. */
typedef struct {
    FoundFile *files;
    int length;
    int capacity;
    TextSet folders; /* each is entered once, however many links lead to it */
} FoundFiles;

/* Adds a file, or all that a folder holds, in the order of the names. Links are followed. */
void found_files_add(FoundFiles *found, const char *path);
void found_files_release(FoundFiles *found);

/* As format_read_game. It never changes the file or waits for a pipe, and it finds the format even
 * under a wrong ending. Several threads may call it at once. */
Record *found_file_read(const FoundFile *file, Problem *problem);

#endif
