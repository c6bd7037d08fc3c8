/* Layouts, letter boards, and telling a file's format from its contents. */
#include "formats/boards/layout_text.h"
#include "formats/boards/letter_text.h"
#include "formats/format.h"
#include "fuzz/target.h"

enum {
    MAX_CELLS_WRITTEN = 2500
};

static void require_round_trip(const Format *format, const Layout *layout)
{
    Buffer file = {0};
    format->write_layout(layout, &file);
    MemorySource memory = memory_source(file.bytes, file.length);
    TextReader *reader = text_reader_new(&memory.source);
    Layout *back = format_read_layout(format, reader, FILE_MAX_SIDE, &(Problem){0});
    REQUIRE(back);
    Buffer again = {0};
    format->write_layout(back, &again);
    require_same_bytes(&file, &again);
    layout_free(back);
    text_reader_free(reader);
    buffer_release(&again);
    buffer_release(&file);
}

static void read_layout(const char *name, TextReader *reader)
{
    Problem problem = {0};
    Layout *layout =
        format_read_layout(format_detect(name, reader), reader, FILE_MAX_SIDE, &problem);
    if (!layout) {
        require_explained(&problem);
    } else if (grid_size(layout_grid(layout)) <= MAX_CELLS_WRITTEN) {
        require_round_trip(format_from_path(".txt"), layout);
        require_round_trip(format_from_path(".mbf"), layout);
    }
    layout_free(layout);
}

static void read_many_layouts(TextReader *reader)
{
    for (ReadResult result = READ_ONE; result == READ_ONE;) {
        Layout *layout = NULL;
        Problem problem = {0};
        result = layout_text_read(reader, GRID_MAX_SIDE, &layout, &problem);
        if (result == READ_FAILED)
            require_explained(&problem);
        layout_free(layout);
    }
}

static void read_letter_board(TextReader *reader)
{
    LetterBoard board = {0};
    Cell click = NO_CELL;
    Problem problem = {0};
    Buffer answer = {0};
    const ReadResult result = letter_text_read(reader, &board, &click, &problem);
    if (result == READ_ONE) {
        REQUIRE(board.letters.length == grid_size(board.grid));
        REQUIRE(click >= 0 && click < board.letters.length);
        letter_board_click(&board, click);
        REQUIRE(board.letters.bytes[click] != 'E' && board.letters.bytes[click] != 'M');
        letter_text_write(&board, &answer);
    } else if (result == READ_FAILED) {
        require_explained(&problem);
    }
    buffer_release(&answer);
    buffer_release(&board.letters);
}

void fuzz(Bytes input)
{
    read_as_file(input, "-", read_layout);
    read_as_file(input, ".mbf", read_layout);
    read_as_file(input, ".mine", read_layout);
    read_as_text(input, read_many_layouts);
    read_as_text(input, read_letter_board);
}
