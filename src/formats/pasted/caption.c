#include "formats/pasted/caption.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    MAX_DIGITS = 9
};

/* The text after whichever of the words it starts with, in upper or lower case; or NULL. */
static const char *after_word(const char *text, const char *const *words)
{
    for (; *words; words++) {
        if (strncasecmp(text, *words, strlen(*words)) == 0)
            return text + strlen(*words);
    }
    return NULL;
}

/* The text after the number that it starts with, or NULL. */
static const char *after_number(const char *text, int *number)
{
    const size_t sign = *text == '-';
    const size_t length = sign + strspn(text + sign, "0123456789");
    char word[WORD_SIZE] = "";
    memcpy(word, text, length < MAX_DIGITS ? length : 0);
    return word_to_int(word, number) ? text + length : NULL;
}

/* This game's status line has "Mines 8", and later the time. */
static bool read_counter(const char *text, int *count)
{
    for (; *text; text++) {
        const char *figure = after_word(text, WORDS("Mines ", "雷数 "));
        const char *rest = figure ? after_number(figure, count) : NULL;
        if (rest && strncmp(rest, "  ", 2) == 0)
            return strstr(rest, "  Time ") || strstr(rest, "  用时 ");
    }
    return false;
}

/* The text after a size such as 9x9, or NULL. */
static const char *after_size(const char *text)
{
    const char *rest = after_number(text, &(int){0});
    rest = rest ? after_word(rest, WORDS("x", "×")) : NULL;
    return rest ? after_number(rest, &(int){0}) : NULL;
}

/* A caption has a number and a word for mines, and at most one word that says which are meant. */
static MinesKind read_form(const char *text, int *count)
{
    MinesKind said = MINES_NOT_STATED;
    const char *number = NULL;
    const char *mines = NULL;
    text += text[0] == '-' && text[1] == ' ';
    while (*(text += strspn(text, " \t#*_>`()[]:=,;.!\""))) {
        const char *rest = NULL;
        if ((rest = after_word(text,
                               WORDS("number of", "count", "there are", "there is", "is", "有"))) ||
            (rest = after_size(text)))
            ; /* these say nothing */
        else if (!number && (rest = after_number(text, count)))
            number = text;
        else if (!mines && (rest = after_word(text, WORDS("mines", "mine", "bombs", "bomb", "个雷",
                                                          "颗雷", "雷数", "地雷", "雷"))))
            mines = text;
        else if (!said && (rest = after_word(text, WORDS("total", "in total", "in all", "共",
                                                         "一共", "总共", "总"))))
            said = MINES_IN_ALL;
        else if (!said && (rest = after_word(text, WORDS("left", "remaining", "to go", "剩余",
                                                         "还剩", "还有", "剩下", "剩"))))
            said = MINES_LEFT;
        else
            return MINES_NOT_STATED;
        text = rest;
    }
    if (!number || !mines)
        return MINES_NOT_STATED;
    if (said)
        return said;
    return number < mines ? MINES_IN_ALL : MINES_EITHER;
}

void captions_add(Captions *captions, MinesKind kind, int count)
{
    if (kind > captions->kind)
        *captions = (Captions){kind, count, false};
    else if (kind == captions->kind && count != captions->count)
        captions->is_contradicted = true;
}

bool captions_read(Captions *captions, const char *text)
{
    int count = 0;
    const MinesKind kind = read_counter(text, &count) ? MINES_ON_COUNTER : read_form(text, &count);
    if (kind != MINES_NOT_STATED)
        captions_add(captions, kind, count);
    return kind != MINES_NOT_STATED;
}

static const char *skip_markup(const char *text)
{
    return text + strspn(text, "#*_>-[ ");
}

bool caption_starts_answer(const char *text)
{
    return after_word(skip_markup(text), WORDS("output", "sample output", "expected", "answer",
                                               "result", "explanation", "输出", "样例输出"));
}

bool caption_starts_example(const char *text)
{
    return after_word(skip_markup(text),
                      WORDS("input", "sample input", "example", "输入", "样例输入", "示例"));
}

MinesKind caption_kind_below(const char *text)
{
    char joined[WORD_SIZE];
    snprintf(joined, sizeof joined, "%s 0", text);
    const MinesKind kind = read_form(joined, &(int){0});
    const bool is_other =
        after_word(skip_markup(text), WORDS("remain", "left", "flags", "time", "score", "level",
                                            "剩", "还", "时间", "用时"));
    return kind || (is_other && !strpbrk(text, "0123456789")) ? kind : MINES_IN_ALL;
}

bool caption_is_size(const char *text)
{
    const char *rest = after_size(text);
    return rest && !rest[strspn(rest, " ")];
}

bool caption_is_date(const char *text)
{
    for (const char *form = "20##-##-##"; *form; form++, text++) {
        if (*form == '#' ? *text < '0' || *text > '9' : *text != *form)
            return false;
    }
    return true;
}

/* The name of a language may follow it, but so may the first row. */
bool caption_is_fence(const char *text)
{
    if (strncmp(text, "```", 3) != 0)
        return strcmp(text, "~~~") == 0;
    text += strspn(text, "`");
    return !*text ||
           (!text[strspn(text, "abcdefghijklmnopqrstuvwxyz+")] && text[strspn(text, "xo")]);
}
