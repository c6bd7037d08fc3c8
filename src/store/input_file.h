/* A file that the player names on the command line, where - is standard input. */
#ifndef STORE_INPUT_FILE_H
#define STORE_INPUT_FILE_H

#include "formats/format.h"
#include "play/record.h"
#include "store/paths.h"

typedef struct {
    const char *name; /* for messages */
    bool is_typed; /* it is a terminal, where a person waits for each answer before typing more */
    TextReader *reader;
    const Format *format; /* NULL until input_file_format is called */
} InputFile;

/* A stored game's ID, or its ending, may stand for a path. Then this gives that game's path, which
 * it writes to `stored`, or NULL if there is not exactly one such game. Else it gives `path`. */
const char *input_file_locate(const char *path, Path *stored, FileLog *log);

/* NULL if it cannot be opened. Opening one of the player's unfinished games makes it unranked,
 * with a warning. */
InputFile *input_file_open(const char *path, FileLog *log);
void input_file_close(InputFile *input);

/* Call it before reading anything, because it may look at the first bytes. */
const Format *input_file_format(InputFile *input);

/* The game in a file of any format. NULL if there is none. */
Record *input_file_load_record(const char *path, FileLog *log);

#endif
