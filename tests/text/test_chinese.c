/* The game in Chinese: how it is chosen, what stays English, and wide text on the screen. */
#include "base/memory.h"
#include "play/vocabulary.h"
#include "support/run.h"
#include "text/translate.h"
#include "tui/earlier_games.h"

static const struct {
    const char *config;
    const char *args[4];
    const char *env[3];
    bool is_chinese;
} choices[] = {
    {"", {"--help"}, {NULL}, false},
    {"", {"--help", "--lang", "zh"}, {NULL}, true},
    {"", {"--help", "--lang", "zh"}, {"LANG"}, true},
    {"", {"--help", "--lang", "zh"}, {"LC_ALL=C"}, false}, /* which could not show it */
    {"", {"--help"}, {"LANG=zh_CN.UTF-8"}, true},          /* generated or not */
    {"", {"--help"}, {"LC_ALL=zh_CN.utf8"}, true},
    {"", {"--help"}, {"LC_MESSAGES=zh_CN.UTF-8"}, true},
    {"", {"--help"}, {"LANGUAGE=zh_CN:en"}, true},
    {"", {"--help"}, {"LANG=zh_CN.UTF-8", "LC_ALL=en_US.UTF-8"}, false},
    {"", {"--help", "--lang", "en"}, {"LANG=zh_CN.UTF-8"}, false},
    {"", {"--help"}, {"LANGUAGE=fr::zh_CN:en"}, true},
    {"", {"--help"}, {"LANGUAGE=fr:en_GB:zh"}, false},
    {"", {"--help"}, {"LANGUAGE=fr", "LANG=zh_CN.UTF-8"}, true},
    {"", {"--help", "--lang", "zh"}, {"LANG=C"}, true},
    {"", {"--help"}, {"LANG=C", "LANGUAGE=zh"}, false},
    {"language = zh", {"--help"}, {NULL}, true},
    {"language = en", {"--help"}, {"LANG=zh_CN.UTF-8"}, false},
};

START_TEST(the_option_then_the_settings_then_the_locale_choose)
{
    scratch_write(screen_test_home(), "config/minesweeper/config", choices[_i].config);
    Run *run = run_start((Launch){.args = choices[_i].args, .env = choices[_i].env}, NULL);
    ASSERT_HAS(run_output(run), choices[_i].is_chinese ? "用法：" : "Usage:");
    run_free(run);
}
END_TEST

START_TEST(the_questions_and_closing_lines_stay_english)
{
    const char *said = run_expecting(STRINGS("--lang", "zh"), "y\nc\n4\n4\n16\n1 1 c\n", 0);
    ASSERT_HAS(said, START_PROMPT);
    ASSERT_HAS(said, "Select a difficulty ( easy / medium / hard / customized ) : ");
    ASSERT_HAS(said, "Set row of game : ");
    ASSERT_HAS(said, "Set col of game : ");
    ASSERT_HAS(said, "Set number of mines : ");
    ASSERT_HAS(said, OPERATION_PROMPT);
    ASSERT_HAS(said, "每一格都是雷");
    const char *const *args = STRINGS("--lang", "zh", "--board", write_small_board());
    ASSERT_HAS(run_expecting(args, "1 1 click\n", 0), LOSS_LINE);
    ASSERT_HAS(run_expecting(args, "５，６，ｃｌｉｃｋ\n1 1 m\n1 3 m\n4 1 m\n", 0), WIN_LINE);
}
END_TEST

START_TEST(where_chinese_cannot_be_shown_the_game_says_why)
{
    const Launch launch = {.args = STRINGS("--lang", "zh"), .env = STRINGS("LC_ALL=C")};
    Run *run = run_start(launch, "");
    ASSERT_HAS(run_errors(run), "Chinese needs UTF-8");
    run_free(run);
    player_wait_for(game_start(launch), "Chinese needs UTF-8");
}
END_TEST

static const struct {
    const char *gloss;
    const char *answer;
} questions[] = {
    {"开始新游戏吗？（是 / 否）", "是"},
    {"请选择难度（简单 / 中等 / 困难 / 自定义）", "自定义"},
    {"请设置行数", "4"},
    {"请设置列数", "5"},
    {"请设置雷数", "1"},
    {"行，列，点击 / 标记", "退出"},
};

START_TEST(each_question_is_glossed_and_can_be_answered_in_chinese)
{
    Player *player =
        game_start((Launch){.args = STRINGS("--lang", "zh"), .env = STRINGS("LANG=C")});
    Buffer answers = {0};
    for (int i = 0; i < COUNT_OF(questions); i++) {
        player_wait_for(player, questions[i].gloss);
        if (i == QUESTION_LEVEL)
            type_and_wait(player, "更多\r", "expert        高级");
        player_type(player, questions[i].answer);
        player_type(player, "\r");
        buffer_format(&answers, "%s\n", questions[i].answer);
    }
    ck_assert_int_eq(player_wait_for_exit(player), 0);
    const char *said = run_expecting(STRINGS("--lang", "zh"), answers.bytes, 0);
    for (int i = 0; i < COUNT_OF(questions); i++) {
        const char *form = i == QUESTION_OPERATION ? OPERATION_PATTERN "\n" : "";
        ASSERT_HAS(said,
                   compose("%s\n%s%s", questions[i].gloss, form, question_text((Question)i)).text);
    }
    buffer_release(&answers);
}
END_TEST

START_TEST(a_space_stands_beside_numbers_but_not_between_chinese_words)
{
    const char *const *args = STRINGS("--lang", "zh", "--board", write_small_board());
    const char *said = run_expecting(args, "row 1\n你 好\n", 0);
    ASSERT_HAS(said, "第 1 行：第 1 到 6 列都是未翻开");
    ASSERT_HAS(said, "你 好"); /* what the player typed is left alone */
}
END_TEST

START_TEST(combining_marks_in_a_name_are_shown)
{
    data_file_write("scores",
                    "minesweeper-scores 1\n"
                    "easy ordinary 11.000 2025-01-02T03:04:05Z a \"Zoe\u0308 か\u3099!\"\n");
    Player *player = game_start((Launch){0});
    type_and_wait(player, "scores\r", "11.000");
    ASSERT_HAS(player_transcript(player), "Zoe\u0308 か\u3099!");
}
END_TEST

START_TEST(json_stays_english)
{
    const char *game = data_file_write("lost.msr", LOST_GAME);
    Run *english = run_game(STRINGS("review", game, "--json"), NULL);
    ck_assert_str_eq(run_expecting(STRINGS("review", game, "--json", "--lang", "zh"), NULL, 0),
                     run_output(english));
    run_free(english);
}
END_TEST

START_TEST(errors_are_translated_with_their_arguments_reordered)
{
    ASSERT_HAS(run_expecting(STRINGS("annotate", "--lang", "zh"), "2 2\n**\n*z\n", 1),
               ":3: 第 2 行有未知字符 'z'");
    ASSERT_HAS(run_expecting(STRINGS("--lang", "zh", "--nonsense"), NULL, 2),
               "未知的选项 --nonsense");
}
END_TEST

START_TEST(hints_and_lessons_are_translated)
{
    const char *const *args = STRINGS("--lang", "zh", "--board", write_small_board());
    ASSERT_HAS(run_expecting(args, "5 6 click\nhint\nhint\nhint\n", 0), "1,3 是雷。");
    ASSERT_HAS(run_expecting(STRINGS("drill", "--lang", "zh"), NULL, 0),
               "第 1 课，共 18 课：第一次点击");
}
END_TEST

static Player *start_in_chinese(void)
{
    return game_start((Launch){.args = STRINGS("--lang", "zh", "--board", write_small_board())});
}

START_TEST(every_column_of_a_wide_button_is_clickable)
{
    Player *player = start_in_chinese();
    type_and_wait(player, "5 6 click\r1 3 click\r", LOSS_LINE);
    DisplayPoint spot = player_wait_for(player, "[排行榜]");
    spot.col += _i;
    player_click(player, POINTER_LEFT, spot);
    player_wait_for(player, "还没有获胜记录。");
    type_and_wait(player, "\r", LOSS_LINE);
}
END_TEST

START_TEST(the_buttons_after_a_game_all_fit)
{
    Player *player = start_in_chinese();
    type_and_wait(player, "5 6 click\r1 3 click\r", LOSS_LINE);
    player_wait_for(player, "[再来一局]  [撤销]  [排行榜]  [复盘]  [更多]");
    click_and_wait(player, "[更多]", "帮助");
    click_and_wait(player, "录像", "[播放]");
    ck_assert(player_sees(player, "[失误]"));
    click_and_wait(player, "[<]", "[重试]  [?]");
}
END_TEST

START_TEST(columns_line_up_under_wide_text)
{
    data_file_write("scores", "minesweeper-scores 1\n"
                              "easy ordinary 11.000 2025-01-02T03:04:05Z a \"小明\"\n"
                              "easy ordinary 22.000 2025-01-03T03:04:05Z b \"tester\"\n");
    Player *player = game_start((Launch){.args = STRINGS("--lang", "zh")});
    type_and_wait(player, "scores\r", "名次");
    ck_assert_int_eq(player_wait_for(player, "小明").col, player_wait_for(player, "名字").col);
    ck_assert_int_eq(player_wait_for(player, "11.000").col, player_wait_for(player, "22.000").col);
    ck_assert_int_eq(player_wait_for(player, "2025-01-02").col,
                     player_wait_for(player, "日期").col);
}
END_TEST

START_TEST(the_language_changes_at_once_in_the_settings)
{
    Player *player = game_start((Launch){0});
    type_and_wait(player, "settings\r", "Language");
    click_and_wait(player, "Language", "Language            en");
    click_and_wait(player, "Language", "问号标记");
    click_and_wait(player, "语言", "Question marks");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = screen_test_case("chinese");
    tcase_add_loop_test(tests, the_option_then_the_settings_then_the_locale_choose, 0,
                        COUNT_OF(choices));
    tcase_add_test(tests, the_questions_and_closing_lines_stay_english);
    tcase_add_test(tests, where_chinese_cannot_be_shown_the_game_says_why);
    tcase_add_test(tests, each_question_is_glossed_and_can_be_answered_in_chinese);
    tcase_add_test(tests, a_space_stands_beside_numbers_but_not_between_chinese_words);
    tcase_add_test(tests, combining_marks_in_a_name_are_shown);
    tcase_add_test(tests, json_stays_english);
    tcase_add_test(tests, errors_are_translated_with_their_arguments_reordered);
    tcase_add_test(tests, hints_and_lessons_are_translated);
    tcase_add_loop_test(tests, every_column_of_a_wide_button_is_clickable, 0, 8);
    tcase_add_test(tests, the_buttons_after_a_game_all_fit);
    tcase_add_test(tests, columns_line_up_under_wide_text);
    tcase_add_test(tests, the_language_changes_at_once_in_the_settings);
    return screen_test_suite("chinese", tests);
}
