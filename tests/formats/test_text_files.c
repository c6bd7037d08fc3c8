/* The text reader, and layouts read through it. */
#include "base/memory.h"
#include "formats/boards/layout_text.h"
#include "support/encode.h"
#include "support/fixture.h"
#include "support/suite.h"

#include <stdlib.h>

#define BOM "\xEF\xBB\xBF"

/* A slow pipe: every read gives one byte. */
typedef struct {
    ByteSource source;
    MemorySource memory;
} SlowSource;

static int read_one_byte(ByteSource *source, uint8_t *into, int room, Phrase *cause)
{
    (void)room;
    ByteSource *memory = &((SlowSource *)source)->memory.source;
    return memory->read(memory, into, 1, cause);
}

static SlowSource slow_source_of(const char *bytes, int length)
{
    return (SlowSource){{.read = read_one_byte}, memory_source(bytes, length)};
}

static Layout *read_layout(const char *bytes, int length, Problem *problem)
{
    TextReader *reader = text_reader_of_bytes(bytes, length);
    Layout *layout = layout_text_read_first(reader, CUSTOM_MAX_SIDE, problem);
    text_reader_free(reader);
    return layout;
}

static void assert_next_line(TextReader *reader, int number, const char *text)
{
    TextLine line;
    ck_assert(text_reader_next(reader, &line));
    ck_assert_int_eq(line.number, number);
    ck_assert_str_eq(line.text, text);
}

START_TEST(lines_come_whole_from_a_pipe_in_every_encoding)
{
    Buffer bytes = {0};
    encoding_write((Encoding)_i, BOM " one \r\n\r\n雷💣\rｔｗｏ\n\nlast", &bytes);
    SlowSource pipe = slow_source_of(bytes.bytes, bytes.length);
    TextReader *reader = text_reader_new(&pipe.source);
    assert_next_line(reader, 1, "one");
    assert_next_line(reader, 3, "雷💣");
    text_reader_unread(reader);
    assert_next_line(reader, 3, "雷💣");
    assert_next_line(reader, 4, "two");
    assert_next_line(reader, 6, "last");
    ck_assert(!text_reader_next(reader, &(TextLine){0}));
    ck_assert(!text_reader_failed(reader, &(Problem){0}));
    text_reader_free(reader);
    buffer_release(&bytes);
}
END_TEST

START_TEST(layouts_are_read_one_by_one_and_not_a_byte_ahead)
{
    static const char text[] = "1 2\n*?\n1 1\n*\n0 0\n";
    SlowSource pipe = slow_source_of(text, (int)strlen(text));
    TextReader *reader = text_reader_new(&pipe.source);
    static const char *const rests[] = {"1 1\n*\n0 0\n", "0 0\n"};
    Problem problem;
    Layout *layout = NULL;
    for (int i = 0; i < COUNT_OF(rests); i++) {
        ck_assert_int_eq(layout_text_read(reader, 2, &layout, &problem), READ_ONE);
        ck_assert_str_eq(pipe.memory.next, rests[i]);
        layout_free(layout);
    }
    ck_assert_int_eq(layout_text_read(reader, 2, &layout, &problem), READ_END);
    text_reader_free(reader);
}
END_TEST

static const char *const spellings[] = {
    "2 3\n*??\n?S*\n",
    "2 3\r\n*..\r\n.s*",
    "\uFEFF2 3\n\n* ? ?  \n\n? S *\n\n",
    "My board\n2,3\n*,?,?\n?,S,*\n,,\n",
    "２　３\n＊？？\n？Ｓ＊\n",
};

START_TEST(a_layout_means_the_same_however_it_was_saved)
{
    for (Encoding encoding = ENCODING_UTF8; encoding <= ENCODING_UTF16_BIG; encoding++) {
        /* Without a byte-order mark, only ASCII at the start shows a file to be UTF-16. */
        Buffer bytes = {0};
        encoding_write(encoding, spellings[_i][0] & 0x80 ? BOM : "", &bytes);
        encoding_write(encoding, spellings[_i], &bytes);
        Layout *layout = read_layout(bytes.bytes, bytes.length, &(Problem){0});
        ck_assert_str_eq(fixture_layout_text(layout), "*../.S*");
        layout_free(layout);
        buffer_release(&bytes);
    }
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *cause;
} faults[] = {
    {"", 1, "empty"},
    {"Dear diary\n", 1, "expected a board, but found \"Dear diary\""},
    {"2 x\n*?\n?*\n", 1, "cannot tell whether a space"},
    {"-2 2\n", 1, "needs a row and a column"},
    {"65 2\n", 1, "64 x 64"},
    {"2 99999999999\n", 1, "64 x 64"},
    {"2 2\n*?\n", 2, "row 2 of 2 is missing"},
    {"2 2\n*?\n\n???\n", 4, "has 3 cells, but should have 2"},
    {"2 2\n*?\n?#\n", 3, "cannot tell what '#' means"},
    {"2 2\n*?\n?%\n", 3, "unknown character '%'"},
    {"2 2\n*\033\n", 2, "not text"},
    {"2 2\n*\xFF\n", 2, "not text"},
    {"2 2\nS*\n?S\n", 3, "a second S"},
    {"1 2\n*?\n?*\n", 3, "one row too many"},
};

START_TEST(a_bad_layout_is_refused_with_its_line_and_cause)
{
    Problem problem = {0};
    ck_assert_ptr_null(read_layout(faults[_i].text, (int)strlen(faults[_i].text), &problem));
    ASSERT_HAS(fixture_phrase_text(problem.cause), faults[_i].cause);
    ck_assert_int_eq(problem.line, faults[_i].line);
}
END_TEST

START_TEST(an_endless_line_is_refused_by_the_size_limit)
{
    const int size = FILE_MAX_BYTES + 1;
    char *bytes = memset(allocate(size, 1), '?', size);
    Problem problem = {0};
    ck_assert_ptr_null(read_layout(bytes, size, &problem));
    ASSERT_HAS(fixture_phrase_text(problem.cause), "16 MiB");
    free(bytes);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("text_files");
    tcase_add_loop_test(tests, lines_come_whole_from_a_pipe_in_every_encoding, ENCODING_UTF8,
                        ENCODING_UTF16_BIG + 1);
    tcase_add_test(tests, layouts_are_read_one_by_one_and_not_a_byte_ahead);
    tcase_add_loop_test(tests, a_layout_means_the_same_however_it_was_saved, 0,
                        COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_bad_layout_is_refused_with_its_line_and_cause, 0,
                        COUNT_OF(faults));
    tcase_add_test(tests, an_endless_line_is_refused_by_the_size_limit);
    Suite *suite = suite_create("text_files");
    suite_add_tcase(suite, tests);
    return suite;
}
