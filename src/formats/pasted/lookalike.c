#include "formats/pasted/lookalike.h"

#include "base/bounds.h"

#include <string.h>
#include <strings.h>

enum {
    MIN_RUN = 3,     /* fewer symbols in a row are common in any sentence */
    MAX_TOUCHING = 2 /* characters of a remark, such as a full stop, that may touch the row */
};

static bool is_spelling(char character)
{
    return is_letter(character) && character != FOREIGN_LETTER && !is_known_symbol(character);
}

/* A letter beside one that is no symbol is part of a word. */
static bool is_cell(Word word, int index)
{
    const bool is_in_word =
        is_spelling(word.at[index + 1]) || (index > 0 && is_spelling(word.at[index - 1]));
    return is_known_symbol(word.at[index]) && !(is_letter(word.at[index]) && is_in_word);
}

/* As "Board" is, but not "abcd". */
static bool is_spelled(Word word)
{
    return is_letter(*word.at) && !strstr(word.at, "ab") &&
           (int)strspn(word.at + 1, "abcdefghijklmnopqrstuvwyz\2") == word.length - 1;
}

static bool has_joined_row(Word word, int cols, bool is_whole_line)
{
    int cells = 0;
    int run = 0;
    for (int i = 0; i <= word.length; i++) {
        const bool goes_on = i < word.length && is_cell(word, i);
        if (!goes_on && run >= max_int(cols, MIN_RUN) && run <= cols + MAX_TOUCHING)
            return true;
        cells += goes_on;
        run = goes_on ? run + 1 : 0;
    }
    if (is_whole_line && word.length == cols && !is_spelled(word))
        return true;
    return cols >= MIN_RUN && word.length >= cols && word.length <= cols + MAX_TOUCHING &&
           2 * cells >= word.length;
}

bool looks_like_row(const ScannedLine *line, const char *row, int cols)
{
    const char *separator = strchr(row, '|') ? "|" : ",";
    const int separators = count_among(row, separator);
    if (separators > 1 && count_among(line->text, separator) >= separators)
        return true;
    const bool is_joined = first_word(row).length == cols;
    int run = 0;
    for (Word word = first_word(line->text); word.length > 0; word = next_word(word)) {
        const bool is_one_cell = word_symbol(word) != NO_SYMBOL;
        run += is_one_cell || is_cell(word, 0);
        if (run >= max_int(cols - 1, MIN_RUN) ||
            (is_joined && has_joined_row(word, cols, line->words == 1)))
            return true;
        run = is_one_cell ? run : is_cell(word, word.length - 1);
    }
    return false;
}

/* As "= mine", "is a bomb" and "是雷" do. */
static bool says_is_mine(const char *text)
{
    text += strspn(text, " ");
    if (*text == FOREIGN_LETTER)
        return (Symbol)text[1] == symbol_find("雷", strlen("雷"));
    const size_t verb = *text == '=' ? 1 : strncmp(text, "is ", 3) == 0 ? 3 : 0;
    text += verb + strspn(text + verb, " a");
    return verb > 0 && (strncasecmp(text, "mine", 4) == 0 || strncasecmp(text, "bomb", 4) == 0);
}

Symbol symbol_called_mine(const ScannedLine *line)
{
    for (Word word = first_word(line->text); word.length > 0; word = next_word(word)) {
        const SymbolKind kind = symbol_kind((Symbol)*word.at);
        if ((kind == SYMBOL_COVER || kind == SYMBOL_HOLLOW || *word.at == '0') &&
            says_is_mine(word.at + 1))
            return (Symbol)*word.at;
    }
    return NO_SYMBOL;
}
