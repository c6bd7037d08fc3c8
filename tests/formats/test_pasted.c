/* Boards as people paste them. */
#include "base/memory.h"
#include "formats/memory_file.h"
#include "support/suite.h"

#define SMALL "2 01**/012*/001*"
#define ROWS "01F*\n012*\n001*\n"

/* An answer that is a refusal gives only its beginning. */
static const struct {
    const char *text;
    int mines;
    const char *answer;
} positions[] = {
    {ROWS, 2, SMALL},
    {"3 4\n" ROWS, 2, SMALL},
    {"3 4 2\n" ROWS, 7, SMALL},
    {"2\n" ROWS, -1, SMALL},
    {"2\n" ROWS, 2, SMALL},
    {"Stuck again.\n2 mines in all\n" ROWS "Any ideas?\n", -1, SMALL},
    {"I have found 1 mine so far.\n" ROWS, 2, SMALL},
    {"Total mines: 9\n" ROWS, 2, SMALL},
    {"还剩 1 个雷\n" ROWS, -1, SMALL},
    {"```\n" ROWS "```\n1 mine to go\n", -1, SMALL},
    {"3x4\n" ROWS, 2, SMALL},
    {"0 1 旗 口\n0 1 2 口\n0 0 1 口\n", 2, SMALL},
    {"0 0 0\n1 1 1\n? ? ? <- here\n", 1, "3: cannot tell whether this line"},
    {"3x4, 2 mines\n" ROWS, -1, SMALL},
    {"Total mine count: 2\n" ROWS, -1, SMALL},
    {"|-|1|0|0|\n|-|-|-|-|\n|-|2|1|1|\n|-|-|-|-|\n|-|-|-|-|\n", 3, "3 *100/*211/****/****"},
    {"   1.\n1122.\n.....\n", 3, "1: cannot tell"},
    {"- ? 1 0\n- ? 1 0\n- ? 1 0\n", 1, "1: cannot tell what"},
    {"? 1 0 0\n? 2 1 1\n? ? ? ?\n. . . .\n", 3, "4: cannot tell what '.'"},
    {"```" ROWS "```\n", 2, SMALL},
    {"????\n```text\n" ROWS "```\n", 2, SMALL},
    {"HELP ME\n\n" ROWS "🙂\n", 2, SMALL},
    {">!01F*!<\n>!012*!<\n>!001*!<\n", 2, SMALL},
    {"░1F▓\n░12▓\n░░1▓\n", 2, SMALL},
    {"| | | | |\n|-|-|-|-|\n|0|1|F|*|\n|0|1|2|*|\n|0|0|1|*|\n", 2, SMALL},
    {"There are 2 mines.\n" ROWS, -1, SMALL},
    {"0 1 2 3 4\n1 0 1 F *\n2 0 1 2 *\n3 0 0 1 *\n", 2, SMALL},
    {"- | - | -\n- | 1 | 1\n- | 1 | #\n", 1, "1 000/011/01*"},
    {",1,?\n,1,?\n,1,?\n", 1, "1 01*/01*/01*"},
    {"..1\n...\n", 1, "1 **1/***"},
    {"10 10 10 10\n10 10 1 10\n", 1, "1 ****/**1*"},
    {ROWS "Mines left: 1\n", -1, SMALL},
    {"Mines: 2\n01**\n012*\n001*\n", -1, SMALL},
    {"Mines: 1\n" ROWS, 2, SMALL},
    {"2024-05-01\n" ROWS, 2, SMALL},
    {"Board\n----\n" ROWS "----\n", 2, SMALL},
    {"01F*\n\n012*\n\n001*\n", 2, SMALL},
    {"> 01F*\n> 012*\n> 001*\n", 2, SMALL},
    {"-1F#\n-12#\n--1#\n", 2, SMALL},
    {"_1..\n_13.\n__1.\n", 3, "3 01**/013*/001*"},
    {"⬜1️⃣🚩🟦\n⬜1️⃣3️⃣🟦\n⬜⬜1️⃣🟦\n", 3, "3 01**/013*/001*"},
    {"board = [[0,1,-1,-1],[0,1,2,-1],[0,0,1,-1]]", 2, SMALL},
    {"[\" 1F?\", \" 12?\", \"  1?\"]", 2, SMALL},
    {"[ ][1][F][#]\n[ ][1][2][#]\n[ ][ ][1][#]\n", 2, SMALL},
    {"|   | A | B | C | D |\n|---|---|---|---|---|\n| 1 | | 1 | F | ? |\n| 2 | | 1 | 2 | ? |\n"
     "| 3 | | | 1 | ? |\n",
     2, SMALL},
    {"| | | | |\n|:-:|:-:|:-:|:-:|\n| |1|F|?|\n| |1|2|?|\n| | |1|?|\n", 2, SMALL},
    {"\t1\t2\t3\t4\n1\t\t1\tF\t#\n2\t\t1\t2\t#\n3\t\t\t1\t#\n", 2, SMALL},
    {"  1234\nA 01F*\nB 012*\nC 001*\n  1234\n", 2, SMALL},
    {"1 1 1\n1 # 1\n1 1 1\n", 1, "1 111/1*1/111"},
    {"# # #\n1 1 1\n0 0 0\n", 1, "1 ***/111/000"},
    {"Mines 1   Time 3\n     1  2  3  4\n  1    [1] F >*<\n  2     1  2 #*\n  3        1  *\n", -1,
     SMALL},
    {"Row 1: 0 1 F *\nRow 2: 0 1 2 *\nRow 3: 0 0 1 *\n", 2, SMALL},
    {"■■1F□\n■■2□□\n■■1F□\n", 3, "3 001**/002**/001**"},
    {"#####\n2024-05-01\n12:30\n3 4 2\n" ROWS, -1, SMALL},

    {ROWS, -1, "1: the text does not say clearly how many"},
    {"Mines: 1\n" ROWS, -1, "2: cannot tell whether 1 is all the mines or those left"},
    {"2 mines (1 left)\n" ROWS, -1, "2: the text does not say clearly how many"},
    {"2 mines\n3 mines\n" ROWS, -1, "3: the text does not say clearly how many"},
    {"Mines left: 1\n01*x\n012x\n01xx\n", -1, "2: cannot tell which cells are flags"},
    {"----\n1111\n####\n", 2, "1: cannot tell whether this line is a row"},
    {"**** <- look at this row\n" ROWS, 2, "1: cannot tell whether this line is a row"},
    {"2 3 2\n# # #\n# # #\n", 4, "1: cannot tell whether this line is a row"},
    {"**1** 0 1 #\n**2** 0 1 #\n", 1, "1: cannot tell whether a space"},
    {"求助01?\n01?\n01?\n", 1, "1: cannot tell whether this line is a row"},
    {"01?\n01? <- here\n01?\n01?\n", 1, "2: cannot tell whether this line is a row"},
    {"a b 1 0\n? ? 1 0\n? ? 1 0\n", 1, "1: unknown character 'a' in row 1"},
    {"ab10\n??10\n??10\n", 1, "1: unknown character 'a' in row 1"},
    {"? ? 1 0\n? ? 1 0\nA C 1 0\n", 1, "3: unknown character 'A' in row 3"},
    {"Here's mine: # # 1 .\n# # 1 .\n# # 1 .\n", 1, "1: cannot tell whether this line is a row"},
    {"01##\n01##\n#### (1 mine)\n", 1, "3: cannot tell whether this line is a row"},
    {"01??\n01??\n01?? (10 mines)\n", 1, "3: cannot tell whether this line is a row"},
    {"0001雷\n0012口\n001口口\n001口口\n", 3, "3 0001*/0012*/001**/001**"},
    {"Board\n-----\n01---\n01---\n", 1, "2: cannot tell whether this line is a row"},
    {"-----\n01---\n01---\n01---\n-----\n", 2, "1: cannot tell what '-' means"},
    {"01?\n01?\n???\n", 2, "1: cannot tell what '?' means"},
    {"#####\n#01##\n#01##\n#####\n", 1, "1: cannot tell what '#' means"},
    {"1??...\n11?...\n01?...\n", 2, "1: cannot tell what '.' means"},
    {"A B C\n1 2 1\n? 1 0\n", 2, "1: cannot tell whether this line is a row"},
    {"■■1□□\n■■1□□\n", 1, "1: cannot tell what"},
    {"7\nWhat now?\n" ROWS, 2, SMALL},
    {"7\nWhat now?\n" ROWS, -1, "3: the text does not say clearly how many"},
    {"1x2x1\n11211\n00000\n", 2, "2 1*2*1/11211/00000"},
    {"01||*||\n01||1||\n", 1, "1: cannot tell whether the spoilers"},
    {"0 1 ? ?\n0 1 ? ?\n???\n", 1, "3: cannot tell whether this line is a row"},
    {":one: :zero:\n:one: :one:\n:flag: :blue_square:\n", 1, "3: unknown character ':' in row 3"},
    {"0 1 safe ?\n0 1 ? ?\n0 1 ? ?\n", 1, "1: cannot tell whether this line is a row"},
    {"口1口\n口1口\n[地雷]口口\n", 1, "3: unknown character '[' in row 3"},
    {"01F**\n012**\n001**\n还剩1个雷\n", -1, "2 01***/012**/001**"},
    {ROWS "-1 mines\n", -1, "1: the text does not say clearly how many"},
    {ROWS "-2 mines left\n", -1, "1: the text does not say clearly how many"},
    {"01—\n01--\n", 1, "1: unknown character '—' in row 1"},
    {"Remaining:\n1 mine\n" ROWS, -1, "3: cannot tell whether 1 is all the mines or those left"},
    {"Time: 35\n2 mines\n" ROWS, -1, SMALL},
    {" 1##\n 1##\n", 1, "1: cannot tell whether a space"},
    {"+-+-+-+\n| | | |\n+-+-+-+\n|1|1|1|\n+-+-+-+\n|#|#|#|\n", 1, "1 000/111/***"},
    {"6\n\n" ROWS, -1, "3: the text does not say clearly how many"},
    {"6\n\n" ROWS, 2, SMALL},
    {"11\n" ROWS, 2, "1: cannot tell whether this line is a row"},
    {"Mines left:\n1\n" ROWS, -1, SMALL},
    {"Mines:\n2\n" ROWS, -1, "3: cannot tell whether 2 is all the mines or those left"},
    {"Minecount:\n1\n" ROWS, 2, SMALL},
    {"Time:\n3\n" ROWS, -1, "3: the text does not say clearly how many"},
    {"Ann 2024/5/1 12:03\n" ROWS, 2, SMALL},
    {"空空空\n121\n???\n", 2, "2 000/121/***"},
    {"**01?**\n**01?**\n", 1, "1: cannot tell what"},
    {"-1F\n-11\n", 1, "1: cannot tell what '-' means"},
    {".1#\n..#\n", 1, "1: cannot tell what '.' means"},
    {"01q*\n012*\n001*\n", 2, "1: unknown character 'q' in row 1"},
    {"01F*\n012*\n001q\n", 2, "3: unknown character 'q' in row 3"},
    {"01F*\n012*\n01*\n", 2, "3: row 3 has 3 cells, but should have 4"},
    {"01F\n012*\n001*\n", 2, "1: row 1 has 3 cells, but should have 4"},
    {"-,-,-\n1,1,-\n0,1,-\n", 1, "1 ***/11*/01*"},
    {"Bob 12:01\n" ROWS, 2, SMALL},
    {"💣 2\n" ROWS, 2, "1: cannot tell"},
    {"*1 1*\n*1 1*\n", 2, "1: cannot tell whether a space"},
    {ROWS "\n" ROWS, 2, "4: cannot tell whether the board ends"},
    {"Mines 1   Time 3\n   1  2  3\n1     1  ⚑\n2     1\n", -1, "3: this copy shows a lost game"},
    {"Mines 1   Time 3\n   1  2  3\n1     1  X\n2     1  *\n", -1,
     "3: this copy shows a lost game"},
    {"Mines 1   Time 3\n   1 2 3\n1 │* * *►\n", -1, "3: this is only a part of the board"},
    {"Mines 1   Time 3\n   1 2 3\n1 |* * *|\n  +--v--+\n", -1,
     "4: this is only a part of the board"},
    {"Mines 1   Time 3\n   1 2 3\n1  * * *\n3  * * *\n", -1,
     "4: expected the row with the number 2"},
};

static void assert_answer(Buffer read, const char *answer, const char *text)
{
    const size_t length = strchr(answer, ':') ? strlen(answer) : strlen(answer) + 1;
    ck_assert_msg(strncmp(read.bytes, answer, length) == 0, "%s\ngave %s, not %s", text, read.bytes,
                  answer);
    buffer_release(&read);
}

START_TEST(a_position_is_read_or_refused_with_its_cause)
{
    assert_answer(memory_file_position_or_cause(positions[_i].text, positions[_i].mines),
                  positions[_i].answer, positions[_i].text);
}
END_TEST

#define MINES "*.../..*./...."

static const struct {
    const char *text;
    const char *answer;
} layouts[] = {
    {"#---\n--#-\n----\n", MINES},
    {"3 4 2\nMEEE\nEEME\nEEEE\n", MINES},
    {"1000\n0010\n0000\n", MINES},
    {"[[-1, 2, 1, 1],\n [1, 2, -1, 1],\n [0, 1, 1, 1]]\n", MINES},
    {"[[1. 0. 0. 0.]\n [0. 0. 1. 0.]\n [0. 0. 0. 0.]]\n", MINES},
    {"2\n*.\n..\n", "*./.."},
    {"9211\n1291\n0111\n", MINES},
    {"*211\n12*1\n.111\n", MINES},
    {"[\n  \"*   \",\n  \"  * \",\n  \"    \"\n]\n", MINES},
    {"3 4\n╔════╗\n║*   ║\n║  * ║\n║    ║\n╚════╝\n", MINES},
    {"```text\n💣⬜⬜⬜\n⬜⬜💣⬜\n⬜⬜⬜⬜\n```\n", MINES},
    {"||💣|| ||2️⃣||\n:two: ||💣||\n", "*./.*"},
    {"3 4\n  1 2 3 4\n1 * . . .\n2 . . * .\n3 . . . .\n", MINES},

    {"*  \n  *\n", "1: cannot tell what '*' means"},
    {"O = mine, X = empty\nX O X\nX X X\n", "1: cannot tell what 'O' means"},
    {"□是雷，■是安全\n■□■\n■■■\n", "1: cannot tell what '□' means"},
    {"# is a mine\n#---\n--#-\n----\n", MINES},
    {"||:one:||||:one:||\n||<:mine:8123>||||:one:||\n", "2: unknown character '<' in row 2"},
    {"*.#\n...\n", "1: cannot tell what '#' means"},
    {"*.-\n...\n", "1: cannot tell what '-' means"},
    {"01**\n012*\n", "2: not a layout: the 2 at 2,3"},
    {"1 2\nxo\nox\n", "3: one row too many"},
};

START_TEST(a_layout_is_read_or_refused_with_its_cause)
{
    assert_answer(memory_file_layout_or_cause(layouts[_i].text), layouts[_i].answer,
                  layouts[_i].text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("pasted");
    tcase_add_loop_test(tests, a_position_is_read_or_refused_with_its_cause, 0,
                        COUNT_OF(positions));
    tcase_add_loop_test(tests, a_layout_is_read_or_refused_with_its_cause, 0, COUNT_OF(layouts));
    Suite *suite = suite_create("pasted");
    suite_add_tcase(suite, tests);
    return suite;
}
