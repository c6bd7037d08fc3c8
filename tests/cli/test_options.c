/* The command line: options, the `scores` command and exit statuses. */
#include "base/memory.h"
#include "support/player.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define SCORE_FILE "data/minesweeper/scores"
#define SCORE_HEADER "minesweeper-scores 1\n"
#define DATE "2026-01-02T03:04:05Z"

static Scratch *scratch;

static void set_up(void)
{
    scratch = scratch_new();
}

static void tear_down(void)
{
    scratch_free(scratch);
}

/* What a run prints that must succeed without a warning. It lasts until the end of the test. */
static const char *output_of(const char *const *args, const char *input)
{
    Run *run = run_game(args, input);
    ck_assert_str_eq(run_errors(run), "");
    ck_assert_int_eq(run_status(run), 0);
    scratch_write(scratch, "output", run_output(run));
    run_free(run);
    return scratch_read(scratch, "output");
}

static void assert_fails(Run *run, int status, const char *cause)
{
    ck_assert_int_eq(run_status(run), status);
    ck_assert_str_eq(run_output(run), "");
    ASSERT_HAS(run_errors(run), cause);
    ASSERT_LACKS(run_errors(run), "\033");
    run_free(run);
}

START_TEST(help_names_the_options_and_commands)
{
    static const char *const parts[] = {"--plain", "--seed",  "--board",   "--win",  "--name",
                                        "--keys",  "--ascii", "--version", "scores", "LEVEL"};
    const char *help = output_of(STRINGS("--help"), NULL);
    for (int i = 0; i < COUNT_OF(parts); i++)
        ASSERT_HAS(help, parts[i]);
    ASSERT_HAS(output_of(STRINGS("scores", "--help"), NULL), "--json");
}
END_TEST

START_TEST(the_version_is_one_line)
{
    const char *version = output_of(STRINGS("--version"), NULL);
    ck_assert_ptr_eq(strstr(version, "minesweeper "), version);
    ck_assert_str_eq(strchr(version, '\n'), "\n");
}
END_TEST

static const struct {
    const char *args[4];
    const char *cause;
} misuses[] = {
    {{"--bogus"}, "--bogus"},
    {{"-Z"}, "-Z"},
    {{"--plain=yes"}, "--plain"},
    {{"--no-guess=never"}, "off|on"},
    {{"--board", "file", "--no-guess"}, "--no-guess does not go with --board"},
    {{"--code", "code", "--no-guess"}, "--no-guess does not go with --code"},
    {{"--seed"}, "--seed"},
    {{"--seed", "-1"}, "--seed"},
    {{"--seed", "18446744073709551616"}, "--seed"},
    {{"--win", "luck"}, "flags|clear"},
    {{"--keys", "piano"}, "vi"},
    {{"--name", " "}, "--name"},
    {{"impossible"}, "impossible"},
    {{"\033[2J"}, "level"},
    {{"easy", "hard"}, "hard"},
    {{"3x8/1"}, "4 to 64"},
    {{"8x65/1"}, "4 to 64"},
    {{"4x4/0"}, "1 to 16"},
    {{"4x4/17"}, "1 to 16"},
    {{"4x4"}, "ROWSxCOLS/MINES"},
    {{"easy", "--board", "file"}, "--board"},
    {{"--json"}, "--json"},
    {{"scores", "--seed", "1"}, "--seed"},
    {{"scores", "impossible"}, "impossible"},
    {{"scores", "customized"}, "not ranked"},
};

START_TEST(wrong_usage_exits_with_2)
{
    assert_fails(run_game(misuses[_i].args, NULL), 2, misuses[_i].cause);
}
END_TEST

static const struct {
    const char *level;
    const char *mines;
    const char *last_column;
    const char *last_row;
    const char *row_beyond;
} levels[] = {
    {"easy", "Mines 8 ", " 8\n  1", "\n  8  *", "\n  9  *"},
    {"medium", "Mines 32 ", "16\n  1", "\n 16  *", "\n 17  *"},
    {"hard", "Mines 64 ", "32\n  1", "\n 16  *", "\n 17  *"},
    {"beginner", "Mines 10 ", " 8\n  1", "\n  8  *", "\n  9  *"},
    {"intermediate", "Mines 40 ", "16\n  1", "\n 16  *", "\n 17  *"},
    {"expert", "Mines 99 ", "30\n  1", "\n 16  *", "\n 17  *"},
    {"20x30/120", "Mines 120 ", "30\n  1", "\n 20  *", "\n 21  *"},
};

START_TEST(a_level_skips_the_first_two_questions)
{
    const char *output = output_of(STRINGS(levels[_i].level), NULL);
    ASSERT_LACKS(output, "Start a new game");
    ASSERT_LACKS(output, "Select a difficulty");
    ASSERT_HAS(output, levels[_i].mines);
    ASSERT_HAS(output, levels[_i].last_column);
    ASSERT_HAS(output, levels[_i].last_row);
    ASSERT_LACKS(output, levels[_i].row_beyond);
}
END_TEST

START_TEST(customized_still_asks_for_the_size)
{
    const char *output = output_of(STRINGS("customized"), NULL);
    ASSERT_LACKS(output, "Select a difficulty");
    ASSERT_HAS(output, "Set row of game : ");
}
END_TEST

START_TEST(a_seed_gives_the_same_board_in_every_release)
{
    static const char rows[] = "  3  1  1  1               \n"
                               "  4  *  *  2        1  1  1\n"
                               "  5  *  *  2        1  *  *\n"
                               "  6  *  *  2  1     1  *  *\n";
    ASSERT_HAS(output_of(STRINGS("easy", "--seed", "1"), "4 4 click\n"), rows);
    ASSERT_HAS(output_of(STRINGS("--seed", "1"), "yes\neasy\n4 4 click\n"), rows);
    ASSERT_LACKS(output_of(STRINGS("easy", "--seed", "2"), "4 4 click\n"), rows);
}
END_TEST

START_TEST(a_seed_is_about_the_first_game_only)
{
    const char *output = output_of(STRINGS("easy", "--seed", "1"), "new\neasy\n");
    ASSERT_HAS(output, "unranked");
    ASSERT_HAS(output, "Select a difficulty");
    ASSERT_LACKS(strstr(output, "Select a difficulty"), "unranked");
}
END_TEST

START_TEST(a_board_is_won_by_flags_unless_win_says_otherwise)
{
    const char *board = scratch_write(scratch, "board", "2 3\n??*\n???\n");
    static const char clear[] = "1 1 click\n2 3 click\n";
    ASSERT_LACKS(output_of(STRINGS("--board", board), clear), "You win");
    ASSERT_HAS(output_of(STRINGS("--board", board), "1 1 click\n1 3 mark\n"), "You win");
    ASSERT_HAS(output_of(STRINGS("--board", board, "--win", "clear"), clear), "You win");
    ASSERT_HAS(output_of(STRINGS("--board", board), "1 3 click\n"), "Auh!");
}
END_TEST

START_TEST(only_the_other_win_rule_makes_a_level_unranked)
{
    ASSERT_HAS(output_of(STRINGS("easy", "--win", "clear"), NULL), "unranked");
    ASSERT_LACKS(output_of(STRINGS("easy", "--win", "flags"), NULL), "unranked");
}
END_TEST

static const struct {
    const char *text;
    const char *cause;
} bad_boards[] = {
    {"2 2\n??\n??\n", "at least one mine"},
    {"2 2\n*?\n?x\n", "board:3"},
    {"2 2\n*?\n???\n", "board:3"},
    {"65 2\n", "64"},
    {"", "board"},
};

START_TEST(a_bad_board_exits_with_1)
{
    const char *board = scratch_write(scratch, "board", bad_boards[_i].text);
    assert_fails(run_game(STRINGS("--board", board), NULL), 1, bad_boards[_i].cause);
}
END_TEST

START_TEST(a_missing_board_is_named)
{
    const char *board = scratch_path(scratch, "missing");
    assert_fails(run_game(STRINGS("--board", board), NULL), 1, board);
}
END_TEST

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

START_TEST(ascii_draws_with_nothing_else)
{
    Player *usual = player_start((Launch){.args = STRINGS("easy")});
    Player *plain = player_start((Launch){.args = STRINGS("easy", "--ascii")});
    player_wait_for(plain, "*");
    ck_assert(!is_ascii(display_text(player_display(usual))));
    ck_assert(is_ascii(display_text(player_display(plain))));
    player_free(plain);
    player_free(usual);
}
END_TEST

START_TEST(with_vi_keys_a_letter_acts_at_once)
{
    Player *player = player_start((Launch){.args = STRINGS("easy", "--keys", "vi")});
    player_type(player, "q");
    ck_assert_int_eq(player_wait_for_exit(player), 0);
    player_free(player);
}
END_TEST

/* ---- scores ---- */

/* Twelve wins on easy, slowest first, and one on expert. */
static void store_scores(void)
{
    Buffer file = {0};
    buffer_add(&file, SCORE_HEADER "expert ordinary 99.500 " DATE " game-0 \"sweeper\"\n");
    for (int rank = 12; rank >= 1; rank--)
        buffer_format(&file, "easy ordinary %d.250 " DATE " game-%d \"place-%02d\"\n", rank, rank,
                      rank);
    scratch_write(scratch, SCORE_FILE, file.bytes);
    buffer_release(&file);
}

START_TEST(no_scores_is_no_error)
{
    ASSERT_HAS(output_of(STRINGS("scores"), NULL), "No wins");
    ck_assert_str_eq(output_of(STRINGS("scores", "--json"), NULL), "[]\n");
}
END_TEST

START_TEST(scores_lists_the_best_ten_of_each_level_in_order)
{
    static const char *const parts[] = {"easy",     "place-01", "1.250",  "2026-01-02",
                                        "place-02", "place-10", "expert", "sweeper"};
    store_scores();
    const char *rest = output_of(STRINGS("scores"), NULL);
    ASSERT_LACKS(rest, "place-11");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        ASSERT_HAS(rest, parts[i]);
        rest = strstr(rest, parts[i]);
    }
}
END_TEST

START_TEST(scores_takes_a_level_and_all)
{
    store_scores();
    const char *output = output_of(STRINGS("scores", "easy", "--all"), NULL);
    ASSERT_HAS(output, "place-12");
    ASSERT_LACKS(output, "sweeper");
    ASSERT_LACKS(output_of(STRINGS("scores", "--json"), NULL), "\"rank\":11");
    ASSERT_HAS(output_of(STRINGS("scores", "--json", "--all"), NULL), "\"rank\":12");
}
END_TEST

START_TEST(scores_in_json_is_one_line_with_the_documented_keys)
{
    store_scores();
    const char *json = output_of(STRINGS("scores", "expert", "--json"), NULL);
    ASSERT_HAS(json, "[{\"level\":\"expert\",\"no_guess\":false,\"rank\":1,\"name\":\"sweeper\","
                     "\"seconds\":99.500,\"date\":\"" DATE "\"");
    ck_assert_str_eq(strchr(json, '}'), "}]\n");
}
END_TEST

START_TEST(a_name_from_the_file_is_only_ever_text)
{
    scratch_write(scratch, SCORE_FILE,
                  SCORE_HEADER "easy ordinary 1.000 " DATE " game \"\033[2J\"a\\\xC2\x9B雷\"\n");
    ASSERT_HAS(output_of(STRINGS("scores"), NULL), "?[2J\"a\\?雷");
    ASSERT_HAS(output_of(STRINGS("scores", "--json"), NULL), "\"?[2J\\\"a\\\\?雷\"");
}
END_TEST

START_TEST(a_damaged_score_is_skipped_with_a_warning)
{
    scratch_write(scratch, SCORE_FILE,
                  SCORE_HEADER "rubbish\neasy ordinary 1.000 " DATE " game \"kept\"\n");
    Run *run = run_game(STRINGS("scores", "--json"), NULL);
    ck_assert_int_eq(run_status(run), 0);
    ASSERT_HAS(run_output(run), "kept");
    ASSERT_HAS(run_errors(run), "scores:2");
    run_free(run);
}
END_TEST

START_TEST(scores_of_a_newer_version_exit_with_1)
{
    scratch_write(scratch, SCORE_FILE, "minesweeper-scores 999\n");
    assert_fails(run_game(STRINGS("scores"), NULL), 1, "newer");
}
END_TEST

static void write_to_a_full_disk(void)
{
    const int full = open("/dev/full", O_WRONLY);
    if (full >= 0)
        dup2(full, STDOUT_FILENO);
}

static const char *const writers[] = {"scores", "easy", "--help"};

START_TEST(output_that_cannot_be_written_exits_with_1)
{
    const Launch launch = {.args = STRINGS(writers[_i]), .prepare = write_to_a_full_disk};
    assert_fails(run_start(launch, NULL), 1, "standard output");
}
END_TEST

START_TEST(a_switch_can_turn_its_setting_off)
{
    scratch_write(scratch, "config/minesweeper/config", "no-guess = on\nascii = on\nboard = off\n");
    const char *off =
        output_of(STRINGS("--no-guess=off", "--ascii=off", "--no-board=off"), "settings\n");
    ASSERT_HAS(off, "no-guess = off\nascii = off\n");
    ASSERT_HAS(off, "board = on\n");
    ASSERT_HAS(output_of(STRINGS("--no-guess=off", "--no-guess=on"), "settings\n"), "guess = on");
    ASSERT_HAS(output_of(STRINGS("--no-guess", "easy"), NULL), "Mines 8");
}
END_TEST

START_TEST(help_is_also_a_command)
{
    ASSERT_HAS(output_of(STRINGS("help"), NULL), "Commands:");
    ASSERT_HAS(output_of(STRINGS("help", "convert"), NULL), "Usage: minesweeper convert");
}
END_TEST

START_TEST(resume_is_also_a_command)
{
    ASSERT_HAS(output_of(STRINGS("resume"), NULL), "no unfinished game");
    output_of(STRINGS("easy"), "1 1 mark\n");
    const char *resumed = output_of(STRINGS("resume"), NULL);
    ASSERT_LACKS(resumed, "Start a new game");
    ASSERT_HAS(resumed, "  1  F  *");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("options");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, help_names_the_options_and_commands);
    tcase_add_test(tests, the_version_is_one_line);
    tcase_add_loop_test(tests, wrong_usage_exits_with_2, 0, COUNT_OF(misuses));
    tcase_add_loop_test(tests, a_level_skips_the_first_two_questions, 0, COUNT_OF(levels));
    tcase_add_test(tests, customized_still_asks_for_the_size);
    tcase_add_test(tests, a_seed_gives_the_same_board_in_every_release);
    tcase_add_test(tests, a_seed_is_about_the_first_game_only);
    tcase_add_test(tests, a_board_is_won_by_flags_unless_win_says_otherwise);
    tcase_add_test(tests, only_the_other_win_rule_makes_a_level_unranked);
    tcase_add_loop_test(tests, a_bad_board_exits_with_1, 0, COUNT_OF(bad_boards));
    tcase_add_test(tests, a_missing_board_is_named);
    tcase_add_test(tests, ascii_draws_with_nothing_else);
    tcase_add_test(tests, with_vi_keys_a_letter_acts_at_once);
    tcase_add_test(tests, no_scores_is_no_error);
    tcase_add_test(tests, scores_lists_the_best_ten_of_each_level_in_order);
    tcase_add_test(tests, scores_takes_a_level_and_all);
    tcase_add_test(tests, scores_in_json_is_one_line_with_the_documented_keys);
    tcase_add_test(tests, a_name_from_the_file_is_only_ever_text);
    tcase_add_test(tests, a_damaged_score_is_skipped_with_a_warning);
    tcase_add_test(tests, scores_of_a_newer_version_exit_with_1);
    tcase_add_loop_test(tests, output_that_cannot_be_written_exits_with_1, 0, COUNT_OF(writers));
    tcase_add_test(tests, a_switch_can_turn_its_setting_off);
    tcase_add_test(tests, help_is_also_a_command);
    tcase_add_test(tests, resume_is_also_a_command);
    Suite *suite = suite_create("options");
    suite_add_tcase(suite, tests);
    return suite;
}
