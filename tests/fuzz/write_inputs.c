/* write_inputs FOLDER: writes the fuzzers' first inputs, into a folder there for each target. */
#include "base/memory.h"
#include "formats/format.h"
#include "formats/own/summary_text.h"
#include "fuzz/sample_game.h"
#include "support/fatal.h"
#include "text/shipped.h"
#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LITERAL(text) text, sizeof(text) - 1

static const struct {
    const char *target;
    const char *bytes;
    int length;
} written_out[] = {
    {"terminal", LITERAL("a\r\n\t\177扫\033[A\033OB\033[5~\033[1;5C\033[[A\033")},
    {"terminal", LITERAL("\033[<0;3;4M\033[<34;4;4M\033[<2;4;4M\033[<0;4;4m\033[<65;1;1M")},
    {"terminal", LITERAL("\033[M !!\033[M#!!\033[200~3 4\tc\n\033[201~")},
    {"commands", LITERAL("yes\neasy\n( 3 ), ( 4 ), click\n1 1 m\npause\n３，４ c\ndone\nnew\n")},
    {"commands", LITERAL("y\nno-guess\ncustomized\n4\n5\nback\n4\n2\n1 1 c\n4 4 mark\nquit\n")},
    {"boards", LITERAL("[[\"E\",\"M\"],[\"B\",\"1\"]]\n[0,0]\n")},
    {"boards", LITERAL("board = ['EEE','EEM'], click = [0,0]")},
    {"boards", LITERAL("Title\n2 3\n*.S\n??*\n1 1\n*\n0 0\n")},
    {"boards", LITERAL("\xff\xfe"
                       "1\0 \0"
                       "2\0\n\0*\0.\0")},
    {"boards", LITERAL("02 02 00 01 01 01\n")},
    {"boards", LITERAL("3x2x1\n01F\n011\n")},
    {"positions", LITERAL("3x2x1\n01H\n01H\n")},
    {"positions", LITERAL("4 5 4\n01***\n12*F*\n***2?\n*****\n")},
    {"positions", LITERAL("6 6 9\n******\n*2**3*\n******\n**3***\n*1**2*\n******\n")},
    {"positions", LITERAL("Mines 1\n    1 2 3\n  ┌──────┐\n1 │   1 F│  Clicks 4\n2 │   1 *│\n")},
    {"positions", LITERAL("2 mines\n```\n| |1|#|\n|-|-|-|\n| |1|#|\n```\n")},
    {"positions", LITERAL("board = [[0,1,10],[0,1,11]]\n")},
    {"boards", LITERAL("Input:\n+---+\n| * |\n|   |\n+---+\nOutput:\n1*1\n111\n")},
    {"boards", LITERAL("||:one:||||:bomb:||\n||1️⃣||||1️⃣||\n")},
    {"boards", LITERAL("EEM\nEEE\n1 0\n")},
    {"journals", LITERAL("minesweeper-practice 1\n1 0 right\n2-safe-cells 3 wrong\n")},
    {"settings", LITERAL("# mine\nname = 'a #b' # c\n\nlang: zh\nQuestion marks ＝ no\nx\n")},
    {"settings", LITERAL("it's \"#1\"\0name = old\ntheme = mono\nkeys = vi\n")},
    {"settings", LITERAL("msgid \"He\"\n\"lp\"\nmsgstr \"帮助\\n\"\n")},
    /* The formats that the game does not write: a 4x4 board with two mines, and one click. */
    {"binary_games",
     LITERAL("\0\0\0\0\0\6\3\3\0\2\1\1\1\3\21\0[3|W4H4M2|2.1.2026.03:04:05]"
             "\3\0\1\70\0\0\0\70\5\0\2\70\0\0\0\70\0\0\0\0\0\0\0\0\rplayer\rArbiter")},
    {"binary_games", LITERAL("\4\4\0\2\0\0\2\0\0\0" /* .mvf: plain, then shuffled in two ways */
                             "\0\0\1\0\10\0\10\0\0\0\5"
                             "0123456789")},
    {"binary_games", LITERAL("\0\0     \1\2\7\327\3\4\5\4\1time & counts"
                             "\0\4\4\0\2\1\1\3\1\2\315\346\354\256\0\0\2\1\0\0\0\0\0\0\0\0\0")},
    {"binary_games",
     LITERAL("\21Minesweeper Clone\t2004-2007, and more text up to the body at byte 71.."
             "\1\2\7\327\3\4\5\4\1\0\0\5\0\4\4\0\2\1\1\3\1\1p\354\256\0\0\2first second")},
    {"binary_games", LITERAL("*rmv\0\2\0\0\0\0\0\0"                   /* version, program, length */
                             "\0\0\0\4\0\14\0\4\0\7\0\0\0\0\0\15\0\0" /* each part's length */
                             "\0\1\1p"                                /* player */
                             "\151\0\0\0\4\4\0\2\0\0\2\0"             /* board */
                             "\0\1\0\0"                               /* flags */
                             "\1\0\0\3\0\0\20"                        /* properties */
                             "\3\0\0\0\0\0\70\0\70\34\5\0\17")},
};

static void write_input(const char *target, const char *bytes, int length)
{
    static int count;
    MUST_SUCCEED(mkdir(target, S_IRWXU) == 0 || errno == EEXIST);
    FILE *file = fopen(compose("%s/seed-%d", target, ++count).text, "w");
    MUST_SUCCEED(file);
    MUST_SUCCEED(fwrite(bytes, 1, (size_t)length, file) == (size_t)length && fclose(file) == 0);
}

static void write_game(const Record *record)
{
    static const struct {
        const char *extension;
        const char *target;
    } forms[] = {{".msr", "text_games"},
                 {".rawvf", "text_games"},
                 {".evf", "binary_games"},
                 {".txt", "boards"},
                 {".mbf", "boards"}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Format *format = format_from_path(forms[i].extension);
        Buffer file = {0};
        if (format->write_game)
            MUST_SUCCEED(format_write_game(format, record, &file, &(Problem){0}));
        else
            format->write_layout(record_layout(record), &file);
        write_input(forms[i].target, file.bytes, file.length);
        write_input("boards", file.bytes, file.length); /* to be recognised */
        buffer_release(&file);
    }
}

static void write_journals(const Record *record)
{
    Buffer scores = {0};
    Buffer history = {0};
    buffer_add(&scores, "minesweeper-scores 1\n");
    buffer_add(&history,
               "minesweeper-history 1\neasy ordinary lost 1.000 2 1 2025-01-02T03:04:05Z\n");
    for (int i = 0; i <= 12; i++) {
        GameSummary game = summary_of((GameId){{(char)('a' + i)}}, record);
        game.kind.rules = level_rules(LEVEL_EASY);
        game.kind.mode.no_guess = i == 0;
        game.status = (MsStatus)(i % 3);
        game.time /= 1 + i % 5;
        score_line_write(&game, &scores);
        history_line_write(&game, &history);
    }
    write_input("journals", scores.bytes, scores.length);
    write_input("journals", history.bytes, history.length);
    buffer_release(&scores);
    buffer_release(&history);
}

static void write_shipped(const char *folder)
{
    for (int i = 0; shipped_file(folder, i); i++)
        write_input("settings", shipped_file(folder, i)->bytes, shipped_file(folder, i)->length);
}

int main(int argc, char **argv)
{
    if (argc != 2 || chdir(argv[1]) != 0)
        fatal("usage: write_inputs FOLDER");
    for (int i = 0; i < COUNT_OF(written_out); i++)
        write_input(written_out[i].target, written_out[i].bytes, written_out[i].length);
    write_shipped("themes");
    write_shipped("lessons");

    static const MsStatus endings[] = {MS_WON, MS_LOST, MS_PLAYING};
    const Rules levels[] = {rules_customized((Grid){4, 5}, 3), level_rules(LEVEL_BEGINNER)};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(endings) * COUNT_OF(levels); i++) {
        Record *record =
            sample_game(levels[i / COUNT_OF(endings)], endings[i % COUNT_OF(endings)], &rng);
        write_game(record);
        if (i == 0)
            write_journals(record);
        record_free(record);
    }
    return EXIT_SUCCESS;
}
