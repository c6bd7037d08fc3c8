/* A journal is a file with a version line, then one entry on each line. It is only appended to. So
 * a kill or damage loses one entry at most, and adding stays quick however long the file is.
 *
 * A tool that copies the data folder between machines replaces such a file with the other
 * machine's. That is harmless for a summary. An entry that is known nowhere else gets a file of its
 * own instead, in the folder NAME.d, and that file never changes. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "base/buffer.h"
#include "formats/io/text_reader.h"
#include "store/file_log.h"

typedef struct {
    const char *name;      /* in the data folder */
    const char *signature; /* the first word of the version line */
    int version;
} JournalKind;

/* The first member of whatever collects the entries. */
typedef struct EntryReader EntryReader;
struct EntryReader {
    /* False for a damaged line, which gets a warning. */
    bool (*read)(EntryReader *reader, TextLine entry);
};

/* Reads the file, and then the entries in its folder, the oldest first. A missing file has no
 * entries. False if it cannot be read. */
bool journal_read(const JournalKind *kind, EntryReader *reader, FileLog *log);

/* For a summary. A newer version's file is left alone. */
bool journal_append(const JournalKind *kind, const Buffer *entries, FileLog *log);

/* For any other entry. It is on the disk when this returns true. */
bool journal_add_file(const JournalKind *kind, const Buffer *entry, FileLog *log);

#endif
