#include "fuzz/target.h"

#include "base/unicode.h"
#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz((Bytes){.next = data, .left = (int)size});
    return 0;
}

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

void require_harmless(const char *text)
{
    REQUIRE(utf8_is_valid(text));
    while (*text)
        REQUIRE(!rune_is_control(utf8_next(&text)));
}

void require_explained(const Problem *problem)
{
    REQUIRE(problem->cause.format && problem->line >= 0);
    require_harmless(say_problem("file", problem).text);
}

void require_same_bytes(const Buffer *a, const Buffer *b)
{
    REQUIRE(a->length == b->length);
    REQUIRE(memcmp(buffer_text(a), buffer_text(b), (size_t)a->length) == 0);
}

void read_as_text(Bytes input, void (*read)(TextReader *reader))
{
    TextReader *reader = text_reader_of_bytes((const char *)input.next, input.left);
    read(reader);
    text_reader_free(reader);
}

void read_as_file(Bytes input, const char *name, void (*read)(const char *name, TextReader *reader))
{
    MemorySource memory = memory_source((const char *)input.next, input.left);
    TextReader *reader = text_reader_new(&memory.source);
    read(name, reader);
    text_reader_free(reader);
}
