#include "formats/pasted/lookalike.h"

#include "base/bounds.h"

#include <string.h>
#include <strings.h>

enum {
    MIN_RUN = 3,     /* fewer symbols in a row are common in any sentence */
    MAX_TOUCHING = 2 /* characters of a remark, such as a full stop, that may touch the row */
};

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwyz" /* but for x, which is mostly a cell */

static bool spells_with(char letter, char other)
{
    const bool is_small = other != letter && other != '\0' && strchr(SMALL_LETTERS, other);
    return is_letter(letter) && letter != 'x' && other != FOREIGN_LETTER && is_letter(other) &&
           (!is_known_symbol(other) || (is_small && strchr(SMALL_LETTERS, letter)));
}

/* A letter that is part of a word is not a cell. */
static bool is_cell(Word word, int index)
{
    const char symbol = word.at[index];
    return is_known_symbol(symbol) && !spells_with(symbol, word.at[index + 1]) &&
           !(index > 0 && spells_with(symbol, word.at[index - 1]));
}

/* As "Board" is, but not "abcd". */
static bool is_spelled(Word word)
{
    return is_letter(*word.at) && !strstr(word.at, "ab") &&
           (int)strspn(word.at + 1, SMALL_LETTERS "\2") == word.length - 1;
}

/* The word has about as many cells as a row, or half as many with labels or words among them. */
static bool has_joined_row(Word word, int cols, bool is_whole_line)
{
    int cells = 0;
    for (int i = 0; i < word.length; i++)
        cells += is_cell(word, i);
    if (is_whole_line && word.length == cols && !is_spelled(word))
        return true;
    const bool is_date = memchr(word.at, '/', (size_t)word.length);
    return !is_date && cols >= MIN_RUN && word.length >= cols && 2 * cells >= cols &&
           (cells <= cols + MAX_TOUCHING || cells < word.length);
}

/* A row may have a word, such as "safe" or "None", in some of its cells. */
static bool has_words_as_cells(const ScannedLine *line, int cols)
{
    int cells = 0;
    Word last = {"", 0};
    for (Word word = first_word(line->text); word.length > 0; word = next_word(word)) {
        const bool is_one_cell = word_symbol(word) != NO_SYMBOL;
        cells += is_one_cell ||
                 (word.length == last.length && !strncmp(word.at, last.at, (size_t)word.length));
        last = is_one_cell ? last : word;
    }
    return (line->words == cols || line->words == cols + 1) && 2 * cells >= line->words &&
           cells > 1;
}

bool looks_like_row(const ScannedLine *line, const char *row, int cols)
{
    const char *separator = strchr(row, '|') ? "|" : ",";
    const int separators = count_among(row, separator);
    const bool is_joined = first_word(row).length == cols;
    if ((separators > 1 && count_among(line->text, separator) >= separators) ||
        (!is_joined && has_words_as_cells(line, cols)))
        return true;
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
