/* Bytes in memory that a TextReader takes in pieces, as it does a file's. */
#ifndef SUPPORT_MEMORY_SOURCE_H
#define SUPPORT_MEMORY_SOURCE_H

#include "base/bounds.h"
#include "formats/io/text_reader.h"

#include <string.h>

typedef struct {
    ByteSource source;
    const char *next;
    int left;
} MemorySource;

static inline int read_memory(ByteSource *source, uint8_t *into, int room, Phrase *cause)
{
    (void)cause;
    MemorySource *memory = (MemorySource *)source;
    const int length = min_int(room, memory->left);
    memcpy(into, memory->next, (size_t)length);
    memory->next += length;
    memory->left -= length;
    return length;
}

static inline MemorySource memory_source(const char *bytes, int length)
{
    return (MemorySource){{.read = read_memory}, bytes, length};
}

#endif
