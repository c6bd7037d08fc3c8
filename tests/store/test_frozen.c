/* What a player stored with a release opens, whole, in every later one. tests/frozen has a home
 * folder for each version of the formats. If a test here fails, fix the code and not the files. */
#include "base/memory.h"
#include "history/history.h"
#include "store/practice.h"
#include "support/run.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

#define WON_GAME "games/20261225-072043-711-69a9d8.msr"

static void run_tool(const char *program, const char *const *args)
{
    Run *run = run_start((Launch){.program = program, .args = args}, NULL);
    ck_assert_int_eq(run_status(run), 0);
    run_free(run);
}

static void copy_home(const char *frozen)
{
    run_tool("cp", STRINGS("-R", frozen, scratch_path(screen_test_home(), ".")));
}

static void copy_version_1(void)
{
    copy_home("tests/frozen/1/.");
}

static void copy_version_3(void)
{
    copy_home("tests/frozen/3/.");
}

static void make_home_read_only(void)
{
    run_tool("chmod", STRINGS("-R", "a-w", scratch_path(screen_test_home(), ".")));
}

/* Checks that nothing was skipped. */
static const char *run_quietly(const char *const *args, const char *input)
{
    const char *said = run_expecting(args, input, 0);
    ASSERT_LACKS(said, "Warning");
    return said;
}

START_TEST(the_scores_open)
{
    if (_i == 1)
        make_home_read_only();
    const char *json = run_quietly(STRINGS("scores", "--json"), NULL);
    ASSERT_HAS(json, "[{\"level\":\"easy\",\"no_guess\":false,\"rank\":1,\"name\":\"tester\","
                     "\"seconds\":3.252,\"date\":\"2026-12-25T07:20:43Z\",\"3bv\":13,");
    ASSERT_HAS(json, "{\"level\":\"easy\",\"no_guess\":true,\"rank\":1,\"name\":\"小 \\\"明\\\"\","
                     "\"seconds\":3.252,\"date\":\"2026-12-25T07:20:47Z\",\"3bv\":13,");
    ASSERT_LACKS(json, "\"rank\":2");
}
END_TEST

/* Version 2 has only the files that changed, so it is laid over the home folder of version 1. */
START_TEST(the_history_opens)
{
    if (_i % 2 == 1)
        copy_home("tests/frozen/2/.");
    if (_i >= 2)
        make_home_read_only();
    const char *games = run_quietly(NULL, "games\n");
    ASSERT_HAS(games, "711-69a9d8  2026-12-25  easy            ");
    ASSERT_HAS(games, "2026-12-25  easy, no-guess  小 \"明\"         won          3.252 ");
    ASSERT_HAS(games, "2026-12-25  beginner        tester          lost         0.500 ");
    ASSERT_HAS(games, "2026-12-25  medium          tester          abandoned    0.249 ");
}
END_TEST

START_TEST(the_details_of_version_2_are_read_without_the_games)
{
    copy_home("tests/frozen/2/.");
    run_tool("rm", STRINGS("-R", scratch_path(screen_test_home(), "data/minesweeper/games")));
    History history;
    ck_assert(history_load(&history, GAMES_PLAYED, NO_PROGRESS, NULL) && history.length == 4);
    const GameSummary *win = history_find(&history, (GameId){"20261225-072043-711-69a9d8"});
    ck_assert(rules_have_same_size(win->kind.rules, rules_for_size((Grid){8, 8}, 8)));
    ck_assert(win->kind.rules.win == MS_WIN_BY_FLAGS && win->kind.help == HELP_NONE);
    ck_assert(win->worth == TIME_RANKED && win->flags == FLAGS_SET);
    ck_assert(win->bbbv == 13 && win->solved_bbbv == 1 && win->clicks == 13);
    history_release(&history);
}
END_TEST

START_TEST(a_record_of_version_2_opens_with_its_pointer)
{
    const char *path = "tests/frozen/2/data/minesweeper/games/20261225-150456-143-f1bddc.msr";
    const char *json = run_quietly(STRINGS("review", path, "--json"), NULL);
    ASSERT_HAS(json, "\"left\":2,\"right\":1,");
    ASSERT_HAS(json, "\"path\":6.414,");
}
END_TEST

START_TEST(a_record_whose_mines_moved_opens)
{
    const char *path = "tests/frozen/2/data/minesweeper/games/20261225-153909-040-19abfc.msr";
    const char *json = run_quietly(STRINGS("review", path, "--json"), NULL);
    ASSERT_HAS(json, "\"result\":\"won\"");
    ASSERT_HAS(json, "\"clicks\":5,");
}
END_TEST

START_TEST(the_names_open)
{
    copy_home("tests/frozen/2/.");
    if (_i == 1)
        make_home_read_only();
    ASSERT_HAS(run_quietly(STRINGS("scores", "--json"), NULL), "\"name\":\"renamed\"");
}
END_TEST

START_TEST(the_recent_games_open)
{
    copy_home("tests/frozen/2/.");
    ASSERT_HAS(run_quietly(STRINGS("review", "--json"), NULL), "\"won\",\"seconds\":3.252");
    ASSERT_HAS(run_quietly(NULL, "resume\n1 5 m\n2 3 m\n4 5 m\n4 6 m\n5 2 m\n"), "is : 6");
}
END_TEST

static const struct {
    const char *file;
    const char *facts;
} games[] = {
    {WON_GAME, "{\"rows\":8,\"cols\":8,\"mines\":8,\"result\":\"won\",\"seconds\":3.252,"
               "\"3bv\":13,\"solved_3bv\":1,\"clicks\":13,"},
    {"games/20261225-072047-466-dcbc14.msr",
     "{\"rows\":8,\"cols\":8,\"mines\":8,\"result\":\"won\",\"seconds\":3.252,"
     "\"3bv\":13,\"solved_3bv\":1,\"clicks\":13,"},
    {"games/20261225-072051-221-9f8783.msr",
     "{\"rows\":8,\"cols\":8,\"mines\":10,\"result\":\"lost\",\"seconds\":0.500,"
     "\"3bv\":11,\"solved_3bv\":1,\"clicks\":2,"},
    {"games/20261225-072051-973-36133d.msr",
     "{\"rows\":16,\"cols\":16,\"mines\":32,\"result\":\"unfinished\",\"seconds\":0.249,"
     "\"3bv\":43,\"solved_3bv\":1,\"clicks\":1,"},
};

START_TEST(a_finished_game_opens)
{
    const char *path =
        scratch_path(screen_test_home(), compose("data/minesweeper/%s", games[_i].file).text);
    ASSERT_HAS(run_quietly(STRINGS("review", path, "--json"), NULL), games[_i].facts);
}
END_TEST

START_TEST(the_unfinished_game_is_resumed_and_won)
{
    const char *said = run_quietly(NULL, "resume\nboard\n1 5 m\n2 3 m\n4 5 m\n4 6 m\n5 2 m\n");
    ASSERT_HAS(said, "  1     1  *  F  *  *  *\n");
    ASSERT_HAS(said, WIN_LINE);
}
END_TEST

START_TEST(practice_goes_on_where_it_was)
{
    const char *said = run_quietly(STRINGS("drill"), "next\nnext\n");
    ASSERT_HAS(said, "1 of 18: From your own games");
    ASSERT_HAS(said, "Lesson 3 of 18: Safe cells");
    ck_assert_ptr_null(strstr(said, "What a number means"));
}
END_TEST

START_TEST(the_settings_open)
{
    ASSERT_HAS(run_quietly(NULL, "settings\n"),
               "name = Tester #1\ntheme = moss\nlanguage = en\nkeys = vi\nquestion-marks = off\n"
               "no-guess = on\nascii = on\nboard = off\n");
}
END_TEST

START_TEST(the_theme_opens)
{
    Player *player = game_start((Launch){0});
    ck_assert(!player_sees(player, "Warning"));
    type_and_wait(player, "resume\r", OPERATION_PROMPT);
    ck_assert_int_eq(cell_symbol(player, 1, 4), 'P');
    ck_assert_int_eq(player_glyph(player, cell_point(player, 1, 3)).background, 71);
    ck_assert(player_glyph(player, cell_point(player, 1, 2)).underline);
}
END_TEST

/* ---- Version 3 is a home of its own ---- */

START_TEST(the_summaries_and_names_of_version_3_open)
{
    const char *const left_out[] = {"games", "history", "scores"};
    const Sentence name = compose("data/minesweeper/%s", left_out[_i]);
    run_tool("rm", STRINGS("-R", scratch_path(screen_test_home(), name.text)));
    make_home_read_only();
    const char *json = run_quietly(STRINGS("scores", "--json"), NULL);
    ASSERT_HAS(json, "\"rank\":1,\"name\":\"Ann\",\"seconds\":1.597,");
    ASSERT_HAS(json, "\"rank\":2,\"name\":\"小 \\\"明\\\"\",\"seconds\":1.598,");
    json = run_quietly(STRINGS("stats", "--json"), NULL);
    ASSERT_HAS(json, "\"easy\",\"no_guess\":false,\"games\":2,\"wins\":2,");
    ASSERT_HAS(json, "\"beginner\",\"no_guess\":false,\"games\":1,\"wins\":0,");
}
END_TEST

START_TEST(the_practice_of_version_3_opens)
{
    Practice *practice = practice_load(NULL);
    ck_assert_int_eq(practice->length, 1);
    ck_assert_int_eq(practice_streak(practice, (Exercise){{"first-click"}, 0}), 1);
    practice_free(practice);
}
END_TEST

START_TEST(a_game_that_was_killed_in_view_goes_on_unranked)
{
    Player *player = game_start((Launch){0});
    type_and_wait(player, "resume\r", "unranked: paused in line mode");
    ck_assert_int_eq(cell_symbol(player, 1, 5), 'F');
}
END_TEST

START_TEST(a_resumed_game_and_the_note_of_help_open)
{
    copy_home("tests/frozen/3-resumed/.");
    ASSERT_HAS(run_quietly(STRINGS("games", "--json"), NULL),
               "\"id\":\"20261231-011328-236-108c1d-xgkv\"");
    ASSERT_HAS(run_quietly(STRINGS("review", "108c1d-xgkv", "--json"), NULL), "\"result\":\"won\"");
    Player *player = game_start((Launch){0});
    type_and_wait(player, "resume\r", "medium  unranked");
}
END_TEST

static TCase *version_3_tests(void)
{
    TCase *tests = screen_test_case("version 3");
    tcase_add_checked_fixture(tests, copy_version_3, NULL);
    tcase_add_loop_test(tests, the_summaries_and_names_of_version_3_open, 0, 3);
    tcase_add_test(tests, the_practice_of_version_3_opens);
    tcase_add_test(tests, a_resumed_game_and_the_note_of_help_open);
    tcase_add_test(tests, a_game_that_was_killed_in_view_goes_on_unranked);
    return tests;
}

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("versions 1 and 2");
    tcase_add_checked_fixture(tests, copy_version_1, NULL);
    tcase_add_loop_test(tests, the_scores_open, 0, 2);
    tcase_add_loop_test(tests, the_history_opens, 0, 4);
    tcase_add_test(tests, the_details_of_version_2_are_read_without_the_games);
    tcase_add_test(tests, a_record_of_version_2_opens_with_its_pointer);
    tcase_add_test(tests, the_recent_games_open);
    tcase_add_test(tests, a_record_whose_mines_moved_opens);
    tcase_add_loop_test(tests, the_names_open, 0, 2);
    tcase_add_loop_test(tests, a_finished_game_opens, 0, COUNT_OF(games));
    tcase_add_test(tests, the_unfinished_game_is_resumed_and_won);
    tcase_add_test(tests, practice_goes_on_where_it_was);
    tcase_add_test(tests, the_settings_open);
    tcase_add_test(tests, the_theme_opens);
    Suite *suite = screen_test_suite("frozen", tests);
    suite_add_tcase(suite, version_3_tests());
    return suite;
}
