/* Other programs' formats, on files that are built here. */
#include "base/memory.h"
#include "coach/measures.h"
#include "core/rng.h"
#include "formats/io/calendar.h"
#include "formats/memory_file.h"
#include "formats/recordings/fingerprint.h"
#include "support/suite.h"

#include <math.h>

#define BYTES(literal) literal, sizeof(literal) - 1
#define NAME "na\x1B[2J\x81\xFF" /* an escape code, and bytes of no encoding */

/* The same game in each format: 2 rows of 3 with a mine at the top right, begun at the top left
 * and won at the bottom right after 1.25 seconds, on 2 January 2025. */
#define RAWVF_BOARD "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n"

typedef enum {
    AVF,
    RMV_1,
    RMV_2,
    EVF_3,
    EVF_4,
    RAWVF
} Sample;

/* clang-format off */
static const struct {
    const char *name;
    const char *bytes;
    int length;
} samples[] = {
    [AVF] = {"a.avf", BYTES(
        "\x34\0\0\0\0\x06" "\x02\x01\0\x01" "\x01\x03" "[x\x7F\0"
        "[3|W3H2M1|2.1.2025.03:04:05:0000|2.03:04:06:2500|B2T2.25]" "\x09\x09\x09\x09\x09"
        "\x03\0\x01\x08\0\0\0\x08" "\x05\0\x01\x08\0\0\0\x08"
        "\x03\0\x02\x28\x19\0\0\x18" "\x05\0\x02\x28\x19\0\0\x18" "\0\0\0\0\0\0\0\0"
        "sum\r" NAME "\rMinesweeper Arbiter")},
    [RMV_1] = {"1.rmv", BYTES(
        "*rmv\0\x01" "\0\0\0\0" "\0\0" "\0\0" "\0\x0B" "\0\x0A" "\0\0" "\0\x04" "\0\0\0\x22" "\0\x01"
        "\0\x01\x08" NAME "\x67\x76\x02\x25\x03\x02\0\x01\x02\0" "\0\0\0\x03"
        "\x03\0\0\0\0\0\x14\0\x40" "\x12\0\0"
        "\x02\0\x04\xE2\0\0\x34\0\x50" "\x03\0\x04\xE2\0\0\x34\0\x50" "\x10\0\x04\xE2" "s")},
    [RMV_2] = {"2.rmv", BYTES(
        "*rmv\0\x02\0\0" "\0\0\0\0" "\0\0" "\0\x0B" "\0\x0A" "\0\0" "\0\x07" "\0\0" "\0\0\0\x22" "\0\0"
        "\0\x01\x08" NAME "\x67\x76\x02\x25\x03\x02\0\x01\x02\0" "\0\0\0\x03\x02\0\x20"
        "\x03\0\0\0\0\0\x08\0\x08" "\x1C\x05\0"
        "\x02\0\x04\xE2\0\0\x50\0\x30" "\x03\0\x04\xE2\0\0\x50\0\x30" "\x10\0\x04\xE2")},
    [EVF_3] = {"3.evf", BYTES(
        "\x03\x80\0\x02\x03\0\x01\x10\0\0\0\x02\0\x04\xE2"
        "p\0" NAME "\0\0\0" "1735787045000000\0" "\0\0\0" "\x20"
        "\x02\0\0\0\0\x08\0\x08" "\x03\0\0\x32\0\x08\0\x08"
        "\x0A\0\x05\0\0\x28\0\x18" "\x0A\0\x05\x14\0\x28\0\x18" "\xFF")},
    [EVF_4] = {"4.evf", BYTES(
        "\x04\x88\0\x02\x03\0\x01\x10\0\0\0\x02\0\0\x04\xE2" "XX"
        "\0\0\0\0\x67\x76\x02\x25" "\0\0\0\0\0\0\0\0" "p\0q\0gbk\0" NAME "\0\0\0" "\0\x01" "d"
        "\x20" "\0\x01" "m\0"
        "\x02\0\0\x08\0\x08" "\x03\x32\0\0\0\0" "\x64\x0A\0\0" "\xC9\0\0\0" "t\0" "\xFF\x04\xD8"
        "\x02\0\0\x20\0\x10" "\x03\0\0\0\0\0" "\x52\0" "\0" "\0\x01" "s")},
    [RAWVF] = {"a.rawvf", BYTES(
        "Player: " NAME "\nTimestamp: 2025-01-02T03:04:05\n" RAWVF_BOARD
        "-0.05 lc 1 1 (8 8) (l)\n0.00 lr 1 1 (8 8) ()\nnumber0 1 1\n"
        "1.2 lc (40 24)\n1,250 lr (40 24)\n1.250 won\n")},
};
/* clang-format on */

static Buffer file_of(const char *bytes, int length)
{
    Buffer file = {0};
    buffer_add_bytes(&file, bytes, length);
    return file;
}

static Record *game_of(const char *start, const char *rest)
{
    Buffer file = {0};
    buffer_format(&file, "%s%s", start, rest);
    Record *record = memory_file_game("-", &file);
    buffer_release(&file);
    return record;
}

/* ---- Recordings ---- */

START_TEST(each_reader_gives_the_same_game_by_ending_or_by_contents)
{
    Record *expected = game_of("minesweeper-record 1\nrules customized 2 3 1 clear\n",
                               "origin import 0\nplayer \"na?[2J??\"\ndate 2025-01-02T03:04:05Z\n"
                               "layout ..*/...\n0.000 1 1 click\n1.250 2 3 click\n");
    Buffer file = file_of(samples[_i].bytes, samples[_i].length);
    const char *const names[] = {samples[_i].name, "-", "game.txt"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Record *record = memory_file_game(names[i], &file);
        assert_same_record(record, expected);
        record_free(record);
    }
    record_free(expected);
    buffer_release(&file);
}
END_TEST

START_TEST(a_cut_at_any_byte_is_noticed)
{
    Buffer file = file_of(samples[_i].bytes, samples[_i].length);
    Record *whole = memory_file_game(samples[_i].name, &file);
    for (int length = 0; length < file.length; length++)
        assert_cut_is_noticed(samples[_i].name, &file, length, whole);
    record_free(whole);
    buffer_release(&file);
}
END_TEST

START_TEST(any_wrong_byte_gives_a_refusal_or_a_game_that_can_be_saved)
{
    static const char values[] = {0, 1, '9', 0x7F, (char)0xFF};
    for (int i = 0; i < samples[_i].length * COUNT_OF(values); i++) {
        Buffer file = file_of(samples[_i].bytes, samples[_i].length);
        file.bytes[i / COUNT_OF(values)] = values[i % COUNT_OF(values)];
        Problem problem;
        Record *record = memory_file_try_game(samples[_i].name, &file, &problem);
        ck_assert(record || problem.cause.format);
        if (record) {
            Record *back = memory_file_round_trip(".msr", record);
            assert_same_record(back, record);
            record_free(back);
        }
        record_free(record);
        buffer_release(&file);
    }
}
END_TEST

static const struct {
    Sample sample;
    int offset;
    char value;
    const char *error;
} damages[] = {
    {AVF, 5, 9, "no level has the code 9"},
    {AVF, 6, (char)255, "size limit of 255 x 255"},
    {AVF, 9, 0, "do not agree"},
    {AVF, 10, 3, "row 3, column 3 is off the board"},
    {RMV_1, 5, 3, "version 3"},
    {RMV_1, 22, (char)255, "cut short"},
    {RMV_1, 46, 2, "mines take 4 bytes, but it has 2"},
    {RMV_1, 51, 11, "recursive"},
    {RMV_1, 51, 17, "mode 17, whose rules are unknown"},
    {RMV_1, 82, 0x40, "was won, but its replay is lost"},
    {RMV_1, 83, 15, "was lost, but its replay is won"},
    {RMV_1, 83, 17, "is unfinished, but its replay is won"},
    {RMV_2, 57, 0, "no size"},
    {RMV_2, 58, 8, "no event has the code 8"},
    {EVF_3, 3, 0, "the board is empty"},
    {EVF_3, 7, 64, "was won, but its replay is unfinished"},
    {EVF_4, 98, 83, "was lost, but its replay is won"},
    {EVF_4, 98, 81, "the board changes"},
    {EVF_4, 0, 5, "version 5"},
    {EVF_4, 6, 2, "mines as 2, but its board has 1"},
    {EVF_4, 7, 0, "no size"},
    {RAWVF, 55, '4', "row 1 has 3 cells, but should have 4"},
    {RAWVF, 65, '1', "one row too many"},
    {RAWVF, 74, '2', "mines as 2, but its board has 1"},
    {RAWVF, 100, 'x', "expected a line TIME"},
};

START_TEST(a_wrong_size_count_mode_or_result_is_named)
{
    const Sample sample = damages[_i].sample;
    Buffer file = file_of(samples[sample].bytes, samples[sample].length);
    file.bytes[damages[_i].offset] = damages[_i].value;
    Problem problem;
    ck_assert_ptr_null(memory_file_try_game(samples[sample].name, &file, &problem));
    ASSERT_HAS(fixture_phrase_text(problem.cause), damages[_i].error);
    buffer_release(&file);
}
END_TEST

/* ---- From the mouse to moves ---- */

#define OPENING "0 lc (8 8)\n0 lr (8 8)\n"

static const struct {
    const char *text;
    const char *moves; /* how the record ends */
} gestures[] = {
    {RAWVF_BOARD "0 lc (8 8)\n0 lr (-5 8)\n3 mv (0 0)", "\n0.000 0 0 click\n0.000 pause\n"},
    {RAWVF_BOARD OPENING "1 lc (24 8)\n1 lr (24 8)\n2 mv (0 0)", "1.000 1 2 click\n2.000 pause\n"},
    {RAWVF_BOARD OPENING "1 rc (40 8)\n2 lc (24 8)\n3 lr (24 8)", "1 3 flag\n3.000 1 2 chord\n"},
    {RAWVF_BOARD OPENING "1 rc (24 8)\n1 lc (24 8)\n2 rr (24 8)\n3 lr (40 8)",
     "0.000 1 1 click\n2.000 1 2 chord\n3.000 pause\n"},
    {RAWVF_BOARD OPENING "1 rc (24 8)\n1 rr (24 8)\n1 mr (99 8)", "1 2 flag\n1.000 pause\n"},
    {RAWVF_BOARD OPENING "1 sc (24 8)\n1 lr (24 8)", "1 2 chord\n1.000 pause\n"},
    {"SuperClick: on\n" RAWVF_BOARD OPENING "1 lc (24 8)\n1 lr (24 8)", "chord\n1.000 pause\n"},
    {RAWVF_BOARD "1 mt\n1 rc (8 8)\n1 rr (8 8)\n2 rc (8 8)", "0.000 1 1 question\n0.000 pause\n"},
    {RAWVF_BOARD OPENING "2 rc (8 8)\n2 rr (8 8)\n1 lc (40 8)\n1 lr (40 8)\n5 mr (8 8)",
     "1.000 1 1 flag\n1.000 1 3 click\n"},
};

START_TEST(clicks_are_logged_as_players_count_them)
{
    Record *record = game_of(gestures[_i].text, "");
    Buffer text = fixture_record_text(record);
    ck_assert_str_eq(text.bytes + text.length - strlen(gestures[_i].moves), gestures[_i].moves);
    buffer_release(&text);
    record_free(record);
}
END_TEST

START_TEST(the_lucky_mode_of_freesweeper_is_read_from_an_avf)
{
    Buffer file = file_of(samples[AVF].bytes, samples[AVF].length);
    file.bytes[2] = 1;
    file.bytes[0] = _i ? 0 : 52; /* Arbiter has other data in that byte */
    Record *record = memory_file_game("a.avf", &file);
    ck_assert_int_eq(record_mode(record).guesses, _i ? GUESSES_FAIR : GUESSES_LUCK);
    record_free(record);
    buffer_release(&file);
}
END_TEST

/* ---- Exports ---- */

/* Careful enough to win often, by either rule. */
static Move random_move(const Layout *layout, Rng *rng)
{
    const Cell cell = (Cell)rng_below(rng, grid_size(layout_grid(layout)));
    if (rng_below(rng, 4) == 0)
        return (Move){(MoveKind)rng_below(rng, MOVE_UNMARK + 1), cell};
    return (Move){layout_is_mine(layout, cell) ? MOVE_FLAG : MOVE_CLICK, cell};
}

static Record *random_game(Rng *rng)
{
    const Grid grid = {3, 4};
    Layout *layout = abort_if_null(layout_new(grid));
    for (int mines = 1 + (int)rng_below(rng, 3); mines > 0; mines--)
        layout_set_mine(layout, (Cell)rng_below(rng, grid_size(grid)), true);
    GameSetup setup = {.rules = rules_customized(grid, layout_mines(layout)),
                       .mode.origin = ORIGIN_BOARD};
    setup.rules.win = (MsWinRule)rng_below(rng, 2);
    Record *record = record_new(&setup);
    record_set_layout(record, layout);
    Game *game = record_game_after(record, 0);
    Millis now = 0;
    for (int moves = (int)rng_below(rng, 40); moves > 0; moves--) {
        const Move move = random_move(layout, rng);
        now += game_is_started(game) ? (Millis)rng_below(rng, 70000) : 0;
        record_add(record, (Event){now, EVENT_MOVE, move});
        game_apply(game, move);
    }
    game_free(game);
    layout_free(layout);
    return record;
}

START_TEST(an_export_keeps_the_layout_time_result_and_fingerprint)
{
    Rng rng = rng_seeded(1);
    int results[MS_LOST + 1] = {0};
    for (int i = 0; i < 2000; i++) {
        Record *record = random_game(&rng);
        Record *back = memory_file_round_trip(_i == 0 ? ".evf" : ".rawvf", record);
        const Measures before = measures_of(record);
        const Measures after = measures_of(back);
        ck_assert_int_eq(after.status, before.status);
        ck_assert_int_eq(after.time, before.time);
        ck_assert(fingerprint_of(back) == fingerprint_of(record));
        for (Cell cell = 0; cell < grid_size(record_setup(record)->rules.grid); cell++)
            ck_assert(layout_is_mine(record_layout(back), cell) ==
                      layout_is_mine(record_layout(record), cell));
        results[after.status]++;
        record_free(back);
        record_free(record);
    }
    ck_assert(results[MS_PLAYING] > 0 && results[MS_WON] > 0 && results[MS_LOST] > 0);
}
END_TEST

START_TEST(dates_keep_to_the_calendar)
{
    ck_assert_str_eq(calendar_from_timestamp(1709251199000).text, "2024-02-29T23:59:59Z");
    ck_assert_int_eq(calendar_seconds((Date){"2024-02-29T23:59:59Z"}), 1709251199);
    ck_assert_str_eq(calendar_from_text("29.2.2023.10:00:00").text, "");
    ck_assert_str_eq(calendar_from_text("yesterday").text, "");
}
END_TEST

static const char *const zones[][2] = {
    {"2026-03-02T01:00:00+08:00", "2026-03-01T17:00:00Z"},
    {"2026-03-02T01:00:00.825-0330", "2026-03-02T04:30:00Z"},
    {"2026-03-02 01:00:00 GMT+8", "2026-03-01T17:00:00Z"},
    {"2026-03-02T01:00+05:45", "2026-03-01T19:15:00Z"},
    {"2026-03-02 01:00:00 UTC", "2026-03-02T01:00:00Z"},
    {"2026-03-02T01:00:00.825Z", "2026-03-02T01:00:00Z"},
    {"2.3.2026.01:00:00:5503|2.01:00:09:0000|B2T10.00]+1", "2026-03-02T01:00:00Z"},
    {"2026-03-02 01:00:00 CST", ""},
    {"2026-03-02T01:00:00+99:00", ""},
    {"9999-12-31T23:00:00-08:00", ""},
};

START_TEST(a_time_zone_is_applied_or_the_date_is_unknown)
{
    const Date date = calendar_from_text(zones[_i][0]);
    ck_assert_str_eq(date.text, zones[_i][1]);
}
END_TEST

/* ---- Boards ---- */

static const struct {
    const char *name;
    const char *bytes;
    int length;
    const char *error; /* NULL for the layout of the samples */
} boards[] = {
    {"a.MBF", BYTES("\x03\x02\0\x01\x02\0"), NULL},
    {"-", BYTES("\x03\x02\0\x01\x02\0"), NULL},
    {"a.abf", BYTES("03 02 00 01\r\n02 00"), NULL},
    {"-", BYTES("A board\n03 02 00 01 02 00\n"), NULL},
    {"-", BYTES("3x2x1\n01F\nHHH\n"), NULL},
    {"-", BYTES(RAWVF_BOARD), NULL},
    {"a.mbf", BYTES("\x03\x02\0\x01\x02"), "cut short"},
    {"a.mbf", BYTES("\x03\x02\0\x01\x03\0"), "off the board"},
    {"a.mbf", BYTES("\x03\x02\0\x02\x02\0\x02\0"), "listed twice"},
    {"a.mbf", BYTES("\0\x02\0\0"), "the board is empty"},
    {"a.mine", BYTES("3x2x1\n01H\nHHH\n"), "but it marks 0"},
    {"a.mine", BYTES("3x2x1\n01H\nFHH\n"), "the number at row 1, column 1"},
    {"a.mine", BYTES("3x2x1\n01F\n"), "row 2 of 2 is missing"},
    {"a.mine", BYTES("256x2x1\n"), "size limit of 255 x 255"},
};

START_TEST(a_board_gives_its_layout_or_a_reason)
{
    Buffer file = file_of(boards[_i].bytes, boards[_i].length);
    Problem problem = {0};
    Layout *layout = memory_file_try_layout(boards[_i].name, &file, &problem);
    ck_assert_msg(!layout == !!boards[_i].error, "%s", fixture_phrase_text(problem.cause));
    if (boards[_i].error)
        ASSERT_HAS(fixture_phrase_text(problem.cause), boards[_i].error);
    else
        ck_assert_str_eq(fixture_layout_text(layout), "..*/...");
    layout_free(layout);
    buffer_release(&file);
}
END_TEST

/* A pipe whose writer has sent some text, and waits for the answer. */
static int read_without_end(ByteSource *source, uint8_t *into, int room, Phrase *cause)
{
    (void)room, (void)cause;
    MemorySource *memory = (MemorySource *)source;
    ck_assert_int_gt(memory->left--, 0);
    *into = (uint8_t)*memory->next++;
    return 1;
}

START_TEST(a_position_is_read_without_waiting_for_more)
{
    const char *text = _i == 0 ? "A title\n1 2 1\n1*\n" : "2x1x1\n1H\n";
    MemorySource pipe = {{.read = read_without_end}, text, (int)strlen(text)};
    TextReader *reader = text_reader_new(&pipe.source);
    ParsedPosition written = {0};
    Problem problem;
    const ReadResult result =
        format_read_position(format_detect("-", reader), reader, &written, &problem);
    ck_assert_int_eq(result, READ_ONE);
    ck_assert_int_eq(written.position->grid.cols, 2);
    position_free(written.position);
    text_reader_free(reader);
}
END_TEST

START_TEST(the_small_moves_of_rmv_2_are_part_of_the_path)
{
    Buffer file = file_of(samples[RMV_2].bytes, samples[RMV_2].length);
    char *small_move = memchr(file.bytes, 0x1C, (size_t)file.length);
    small_move[2] = (char)0x87; /* from 8,8 to 0,15; the next click is at 80,48 */
    Record *record = memory_file_game(samples[RMV_2].name, &file);
    ck_assert_double_eq_tol(measures_of(record).path, (hypot(8, 7) + hypot(80, 33)) / 32, 0.02);
    record_free(record);
    buffer_release(&file);
}
END_TEST

Suite *test_suite(void)
{
    const int formats = COUNT_OF(samples);
    TCase *all = tcase_create("foreign formats");
    tcase_add_loop_test(all, each_reader_gives_the_same_game_by_ending_or_by_contents, 0, formats);
    tcase_add_loop_test(all, a_cut_at_any_byte_is_noticed, 0, formats);
    tcase_add_loop_test(all, any_wrong_byte_gives_a_refusal_or_a_game_that_can_be_saved, 0,
                        formats);
    tcase_add_loop_test(all, a_wrong_size_count_mode_or_result_is_named, 0, COUNT_OF(damages));
    tcase_add_loop_test(all, clicks_are_logged_as_players_count_them, 0, COUNT_OF(gestures));
    tcase_add_loop_test(all, the_lucky_mode_of_freesweeper_is_read_from_an_avf, 0, 2);
    tcase_add_loop_test(all, an_export_keeps_the_layout_time_result_and_fingerprint, 0, 2);
    tcase_add_test(all, dates_keep_to_the_calendar);
    tcase_add_loop_test(all, a_time_zone_is_applied_or_the_date_is_unknown, 0, COUNT_OF(zones));
    tcase_add_loop_test(all, a_board_gives_its_layout_or_a_reason, 0, COUNT_OF(boards));
    tcase_add_loop_test(all, a_position_is_read_without_waiting_for_more, 0, 2);
    tcase_add_test(all, the_small_moves_of_rmv_2_are_part_of_the_path);
    Suite *suite = suite_create("foreign formats");
    suite_add_tcase(suite, all);
    return suite;
}
