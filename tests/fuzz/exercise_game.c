#include "fuzz/exercise_game.h"

#include "base/memory.h"
#include "coach/playback.h"
#include "coach/puzzle_maker.h"
#include "fuzz/target.h"

/* Above these limits, one input would take as long as thousands of others. */
enum {
    MAX_CELLS_REVIEWED = 100,
    MAX_EVENTS_REVIEWED = 60,
    MAX_CELLS_WRITTEN = 2500
};

static void try_review(const Record *record)
{
    Review *review = review_new(record_copy(record), NO_PROGRESS);
    REQUIRE(review_survival(review) >= 0 && review_survival(review) <= 1);
    Playback *playback = playback_new(review);
    playback_seek(playback, review_length(review));
    REQUIRE(game_status(playback_game(playback)) == record_status(record));
    playback_seek_time(playback, record_duration(record) / 2);
    playback_free(playback);

    const int mistake = review_next_mistake(review, NO_MOVE, 1);
    if (mistake != NO_MOVE) {
        const int event = review_move(review, mistake)->event;
        puzzle_free(puzzle_from_mistake(record, event, &(Rng){0}));
        record_free(record_retry(record, event));
    }
    review_free(review);
}

static Record *read_back(const Format *format, const Buffer *file)
{
    MemorySource memory = memory_source(file->bytes, file->length);
    TextReader *reader = text_reader_new(&memory.source);
    REQUIRE(format_detect("-", reader) == format);
    Problem problem;
    Record *record = format_read_game(format, reader, &problem);
    REQUIRE(record && !problem.cause.format);
    text_reader_free(reader);
    return record;
}

static void require_same_mines(const Layout *a, const Layout *b)
{
    const Grid grid = layout_grid(a);
    REQUIRE(grid.rows == layout_grid(b).rows && grid.cols == layout_grid(b).cols);
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        REQUIRE(layout_is_mine(a, cell) == layout_is_mine(b, cell));
}

static void try_format(const Format *format, const Record *record, Measures measures)
{
    Buffer file = {0};
    Problem problem = {0};
    if (!format_write_game(format, record, &file, &problem)) {
        require_explained(&problem);
        buffer_release(&file);
        return;
    }
    Record *back = read_back(format, &file);
    if (record_layout(record))
        require_same_mines(record_layout(record), record_layout(back));
    REQUIRE((record_status(back) == MS_LOST) == (measures.status == MS_LOST));
    const Rules rules = record_setup(record)->rules;
    if (measures.status == MS_WON && rules.mines < grid_size(rules.grid))
        REQUIRE(record_status(back) == MS_WON);
    if (format == format_from_path(".msr")) { /* the only format that loses nothing */
        Buffer again = {0};
        REQUIRE(format_write_game(format, back, &again, &problem));
        require_same_bytes(&file, &again);
        buffer_release(&again);
    }
    record_free(back);
    buffer_release(&file);
}

void exercise_game(const Record *record)
{
    static const char *const endings[] = {".msr", ".evf", ".rawvf"};
    const int cells = grid_size(record_setup(record)->rules.grid);
    require_harmless(record_setup(record)->player.text);
    const Measures measures = measures_of(record);
    REQUIRE(measures.time >= 0 && measures.solved_bbbv <= measures.bbbv);
    if (cells <= MAX_CELLS_REVIEWED && record_length(record) <= MAX_EVENTS_REVIEWED)
        try_review(record);
    for (int i = 0; cells <= MAX_CELLS_WRITTEN && i < COUNT_OF(endings); i++)
        try_format(format_from_path(endings[i]), record, measures);
}

void exercise_game_file(const char *name, TextReader *reader)
{
    Problem problem;
    Record *record = format_read_game(format_from_path(name), reader, &problem);
    if (record)
        exercise_game(record);
    if (!record || problem.cause.format)
        require_explained(&problem);
    record_free(record);
}
