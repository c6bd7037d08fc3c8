/* The settings: their file, the options over it, their screen, and what they do to a game. */
#include "base/memory.h"
#include "tui/earlier_games.h"

#include <sys/stat.h>
#include <unistd.h>

#define CONFIG "config/minesweeper/config"
#define DOWN "\033[B"
#define LEFT "\033[D"

static const char *write_config(const char *text)
{
    return scratch_write(screen_test_home(), CONFIG, text);
}

static const char *read_config(void)
{
    return scratch_read(screen_test_home(), CONFIG);
}

static const char *listed_settings(const char *const *args)
{
    return run_expecting(args, "settings\n", 0);
}

static Player *open_settings(void)
{
    Player *player = game_start((Launch){0});
    click_and_wait(player, "more", "[Back]");
    click_and_wait(player, "settings", "Question marks");
    return player;
}

static void switch_question_marks(Player *player)
{
    player_click_on(player, "Question marks");
    player_settle(player);
}

START_TEST(without_a_file_there_are_defaults_and_none_is_made)
{
    ASSERT_HAS(listed_settings(NULL), "name = tester\ntheme = default\nlanguage = auto\n"
                                      "keys = default\nquestion-marks = auto\nno-guess = off\n");
    ck_assert_int_eq(scratch_count(screen_test_home(), CONFIG), 0);
}
END_TEST

static const char *const spellings[] = {
    "name = A B\nquestion-marks = off\n",
    "\xEF\xBB\xBFname=A B\r\n\r\nquestion-marks=off",
    "  Name :\tA B   # mine\nQuestion Marks = No\n",
    "name = \"A B\"\n; a remark\nquestion_marks = false\n",
    "ｎａｍｅ　＝　A B\nquestion-marks＝ｏｆｆ\n",
    "name = C\nname = A B\nquestion-marks = 0\n",
};

START_TEST(a_file_means_the_same_however_it_is_spelt)
{
    write_config(spellings[_i]);
    const char *said = listed_settings(NULL);
    ASSERT_HAS(said, "name = A B\n");
    ASSERT_HAS(said, "question-marks = off\n");
    ASSERT_LACKS(said, "Warning");
}
END_TEST

START_TEST(options_override_the_file_and_leave_it_alone)
{
    const char *config = "name = filed\ntheme = mono\nlanguage = zh\nkeys = vi\n";
    write_config(config);
    ASSERT_HAS(listed_settings(STRINGS("--name", "given", "--lang", "en", "--keys", "default")),
               "name = given\ntheme = mono\nlanguage = en\nkeys = default\n");
    ck_assert_str_eq(read_config(), config);
}
END_TEST

START_TEST(a_wrong_line_is_named_and_the_rest_applies)
{
    write_config("keys = emacs\n\nnonsense\ncolour = red\ntheme = plaid\nname = kept\n");
    const char *said = listed_settings(NULL);
    ASSERT_HAS(said, "config:1: keys takes default|vi, not \"emacs\"");
    ASSERT_HAS(said, "config:3: expected a line KEY = VALUE, but found \"nonsense\"");
    ASSERT_HAS(said, "config:4: unknown setting \"colour\"");
    ASSERT_HAS(said, "config:5: there is no theme \"plaid\"");
    ASSERT_HAS(said, "name = kept\ntheme = default\n");
    player_wait_for(game_start((Launch){0}), "\"emacs\"");
}
END_TEST

START_TEST(saving_keeps_every_other_line)
{
    write_config("# mine\n\nquestion-marks = auto  # for now\nlater = 1\nnonsense\n# \xD6\xD0\n");
    switch_question_marks(open_settings());
    ck_assert_str_eq(
        read_config(),
        "# mine\n\nquestion-marks = off  # for now\nlater = 1\nnonsense\n# \xD6\xD0\n");
}
END_TEST

START_TEST(saving_keeps_what_was_written_since_the_start)
{
    Player *player = open_settings();
    write_config("keys = vi\n");
    switch_question_marks(player);
    ck_assert_str_eq(read_config(), "keys = vi\nquestion-marks = off\n");
}
END_TEST

START_TEST(saving_follows_a_link)
{
    const char *target = scratch_write(screen_test_home(), "dotfiles/mines", "# linked\n");
    scratch_make_folder(screen_test_home(), "config/minesweeper");
    ck_assert_int_eq(symlink(target, scratch_path(screen_test_home(), CONFIG)), 0);
    switch_question_marks(open_settings());
    ck_assert_str_eq(scratch_read(screen_test_home(), "dotfiles/mines"),
                     "# linked\nquestion-marks = off\n");
}
END_TEST

START_TEST(a_change_that_cannot_be_saved_says_so_and_still_holds)
{
    ck_assert_int_eq(chmod(write_config("# fixed\n"), S_IRUSR), 0);
    Player *player = open_settings();
    switch_question_marks(player);
    player_wait_for(player, "Could not save the settings:");
    player_wait_for(player, "Question marks      off");
    ck_assert_str_eq(read_config(), "# fixed\n");
}
END_TEST

static const char *const names[] = {"小明", "No. #1", "\"quoted\"", "it's \"odd\" #2", "a = b"};

START_TEST(a_typed_name_is_read_back)
{
    Player *player = open_settings();
    type_and_wait(player, "\r", "Your name on the leaderboard");
    player_type(player, names[_i]);
    type_and_wait(player, "\r", "click, or Enter, to change");
    const char *said = listed_settings(NULL);
    const char *name = strstr(said, "name = ") + strlen("name = ");
    ck_assert_msg(strcspn(name, "\n") == strlen(names[_i]) && strstr(name, names[_i]) == name, "%s",
                  said);
}
END_TEST

START_TEST(the_theme_changes_at_once_and_goes_both_ways)
{
    Player *player = open_settings();
    type_and_wait(player, DOWN "\r", "⚑");
    ck_assert_str_eq(read_config(), "theme = glyphs\n");
    type_and_wait(player, LEFT, "Theme               default");
    ck_assert(!player_sees(player, "⚑"));
}
END_TEST

START_TEST(without_question_marks_a_mark_takes_the_flag_off)
{
    write_config("question-marks = off\n");
    Player *player = game_start_small();
    click_cell(player, POINTER_RIGHT, 2, 2);
    ck_assert_int_eq(cell_symbol(player, 2, 2), 'F');
    click_cell(player, POINTER_RIGHT, 2, 2);
    ck_assert_int_eq(cell_symbol(player, 2, 2), '*');
}
END_TEST

START_TEST(no_guess_from_the_file_deals_such_boards)
{
    write_config("no-guess = on\n");
    ASSERT_HAS(run_expecting(STRINGS("easy"), "4 4 click\n", 0), "easy, no-guess");
}
END_TEST

START_TEST(an_own_theme_applies_but_for_its_wrong_lines)
{
    scratch_write(screen_test_home(), "config/minesweeper/themes/own.theme",
                  "covered = 16 on 71\nflag = sparkly\ncovered-symbol = o\n");
    Player *player =
        game_start((Launch){.args = STRINGS("--theme", "own", "--board", write_small_board())});
    player_wait_for(player, "\"sparkly\"");
    ck_assert_int_eq(cell_symbol(player, 1, 1), 'o');
    ck_assert_int_eq(player_glyph(player, cell_point(player, 1, 1)).background, 71);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("settings");
    tcase_add_test(tests, without_a_file_there_are_defaults_and_none_is_made);
    tcase_add_loop_test(tests, a_file_means_the_same_however_it_is_spelt, 0, COUNT_OF(spellings));
    tcase_add_test(tests, options_override_the_file_and_leave_it_alone);
    tcase_add_test(tests, a_wrong_line_is_named_and_the_rest_applies);
    tcase_add_test(tests, saving_keeps_every_other_line);
    tcase_add_test(tests, saving_keeps_what_was_written_since_the_start);
    tcase_add_test(tests, saving_follows_a_link);
    tcase_add_test(tests, a_change_that_cannot_be_saved_says_so_and_still_holds);
    tcase_add_loop_test(tests, a_typed_name_is_read_back, 0, COUNT_OF(names));
    tcase_add_test(tests, the_theme_changes_at_once_and_goes_both_ways);
    tcase_add_test(tests, without_question_marks_a_mark_takes_the_flag_off);
    tcase_add_test(tests, no_guess_from_the_file_deals_such_boards);
    tcase_add_test(tests, an_own_theme_applies_but_for_its_wrong_lines);
    return screen_test_suite("settings", tests);
}
