#include "formats/pasted/scanned_line.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "formats/pasted/caption.h"

#include <string.h>

#define DIGITS "0123456789"

enum {
    FIRST_CHINESE_BYTE = 0xE4 /* in UTF-8 */
};

Phrase row_doubt(void)
{
    return phrase("cannot tell whether this line is a row; take away all that is not cells");
}

/* Words */

int count_among(const char *text, const char *characters)
{
    int count = 0;
    for (; (text = strpbrk(text, characters)); text++)
        count++;
    return count;
}

bool is_letter(char character)
{
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || character == FOREIGN_LETTER;
}

Word first_word(const char *text)
{
    text += strspn(text, GAPS);
    return (Word){text, (int)strcspn(text, GAPS)};
}

Word next_word(Word word)
{
    return first_word(word.at + word.length);
}

int indent_of(const char *text)
{
    return (int)strspn(text, GAPS);
}

/* "1." and "1.0" become "1". */
static Word without_decimals(Word word)
{
    const int point = word.length - 1 - (word.length > 0 && word.at[word.length - 1] == '0');
    if (point > 0 && word.at[point] == '.' && strchr(DIGITS, word.at[point - 1]))
        word.length = point;
    return word;
}

int word_number(Word word)
{
    word = without_decimals(word);
    if (word.length == 1 && is_letter(*word.at) && *word.at != FOREIGN_LETTER)
        return (*word.at | 0x20) - 'a' + 1;
    int value = word.length > 0 && word.length <= 5 ? 0 : -1;
    for (int i = 0; i < word.length && value >= 0; i++)
        value = strchr(DIGITS, word.at[i]) ? 10 * value + word.at[i] - '0' : -1;
    return value;
}

Symbol word_symbol(Word word)
{
    word = without_decimals(word);
    return word.length == 1 ? (Symbol)*word.at : symbol_find(word.at, word.length);
}

bool is_known_symbol(char character)
{
    return character == QUOTED_SPACE || symbol_kind((Symbol)character) != SYMBOL_UNKNOWN;
}

Rune scanned_line_unknown(const ScannedLine *line, const char *text)
{
    while (*text && (is_known_symbol(*text) || strchr(GAPS, *text)))
        text++;
    const bool is_rewritten = *text == FOREIGN_LETTER || *text == FOREIGN_SIGN || *text == '=';
    return is_rewritten && line->foreign ? line->foreign : (Rune)*text;
}

/* What kind of line it is */

/* An unknown character alone is more likely a slip in a row. */
static bool is_for_people(const ScannedLine *line)
{
    bool has_symbol = false;
    for (const char *at = line->text; *at; at++) {
        if (is_letter(at[0]) && is_letter(at[1]) && (at[0] != at[1] || at[0] == FOREIGN_LETTER) &&
            !(is_known_symbol(at[0]) && is_known_symbol(at[1])))
            return true;
        has_symbol = has_symbol || (*at != ' ' && is_known_symbol(*at));
    }
    return !has_symbol && (line->symbols > 1 || word_number(first_word(line->text)) < 0);
}

static LineKind kind_of(const ScannedLine *line)
{
    const char *text = line->text;
    if (line->symbols == 0)
        return line->separators > 0 ? LINE_FILLER : LINE_EMPTY;
    const bool is_in_table = count_among(text, "|") > 2 && line->words < line->symbols;
    if (!text[strspn(text, GAPS "-_=+^v")] && (strpbrk(text, "=+^v") || is_in_table))
        return LINE_RULE;
    const char dash[] = {*first_word(text).at, '\0'};
    if (strchr("-_~", *dash) && count_among(text, dash) == line->symbols)
        return LINE_FILLER;
    return is_for_people(line) ? LINE_WORDS : LINE_SYMBOLS;
}

static void classify(ScannedLine *line)
{
    line->words = line->symbols = 0;
    for (Word word = first_word(line->text); word.length > 0; word = next_word(word)) {
        line->words++;
        line->symbols += word.length;
        line->has_long_word |= word_symbol(word) == NO_SYMBOL;
    }
    line->separators = count_among(line->text, SEPARATORS);
    line->kind = kind_of(line);
    line->has_arrow |= line->kind == LINE_RULE && strpbrk(line->text, "^v");
}

void scanned_line_drop_side_text(ScannedLine *line, Ruler ruler)
{
    const int edge = ruler.first_x + ruler.count * ruler.step;
    if (edge < (int)strlen(line->text) && strchr(GAPS, line->text[edge]) &&
        scanned_line_unknown(line, line->text + edge)) {
        line->text[edge + 1] = '\0';
        classify(line);
    }
}

/* The numbers may be joined, and may show only their last digit. A corner cell beside an open one
 * is at most 2, so a line that counts up to 3 cannot be a top row. */
static Ruler count_up(const ScannedLine *line, Word word)
{
    const bool is_joined = next_word(word).length == 0;
    Ruler ruler = {.first = *word.at, .line = line->number};
    int expected = ruler.first != '0';
    for (; word.length > 0; word = next_word(word), expected++) {
        word.length = is_joined ? 1 : word.length;
        if (word_number(word) != expected && word_number(word) != expected % 10)
            return (Ruler){0};
        const int x = (int)(word.at - line->text) + word.length - 1;
        ruler.first_x = ruler.count == 0 ? x : ruler.first_x;
        ruler.step = ruler.count++ == 1 ? x - ruler.first_x : ruler.step;
    }
    return expected > 3 ? ruler : (Ruler){0};
}

Ruler scanned_line_ruler(const ScannedLine *line)
{
    const Word corner = first_word(line->text);
    const Ruler ruler = count_up(line, corner);
    return ruler.count == 0 && line->words > 2 && corner.length <= 3
               ? count_up(line, next_word(corner))
               : ruler;
}

/* Scanning */

typedef struct {
    ScannedLine line;
    Buffer text;
    bool has_spoilers; /* Discord hides a cell between two pairs of bars, and Reddit in >! !< */
    int spoiler_marks; /* so far; there are two before a spoiler, and two after it */
    bool has_boxes;    /* as in [1][2] */
    bool is_list;      /* then its indent means nothing */
    bool has_angle;
    Rune quote;  /* that is open, or 0 */
    int quoted;  /* characters since it was opened */
    Rune before; /* the last character */
} Scanner;

static bool has_spoilers(const char *text)
{
    const char *bars = strchr(text, '|');
    if (!bars)
        return strstr(text, ">!") && strstr(text, "!<");
    while (bars && bars[1] == '|')
        bars = strchr(bars + 2, '|');
    return !bars && count_among(text, "|") > 2;
}

/* Passes over a name, as in "board = [" and "Row 1:". */
static const char *skip_name(const char *text)
{
    const char *bracket = text + strcspn(text, "[]" DIGITS);
    if (bracket == text + strlen("Row ") && (*text | 0x20) == 'r' && !strncmp(text + 1, "ow ", 3))
        return bracket;
    const char *sign = bracket;
    while (sign > text && sign[-1] == ' ')
        sign--;
    return *bracket == '[' && sign > text && strchr("=:(", sign[-1]) ? bracket : text;
}

static bool is_among(Rune rune, const Rune *runes)
{
    while (*runes && *runes != rune)
        runes++;
    return *runes != 0;
}

static char scan_opening(Scanner *scanner, Rune rune, const char *rest)
{
    if (rune == '[' && scanner->has_boxes)
        return scanner->before == ']' ? '\0' : '|';
    if (rune == scanner->quote) {
        scanner->quote = 0;
    } else if (!scanner->quote && is_among(rune, U"\"'") && strchr(rest, (int)rune)) {
        scanner->quote = rune;
        scanner->quoted = 0;
    }
    if (!scanner->is_list && !*first_word(buffer_text(&scanner->text)).at) {
        scanner->is_list = true;
        buffer_truncate(&scanner->text, 0);
    }
    return ' ';
}

/* What the character becomes, or NUL if it takes no room. `rest` is the text after it. */
static char scan_ascii(Scanner *scanner, Rune rune, const char *rest)
{
    const bool is_spoiler_mark =
        is_among(rune, U"|<>") || (rune == '!' && (scanner->before == '>' || *rest == '<'));
    if (scanner->has_spoilers && is_spoiler_mark) {
        scanner->spoiler_marks += rune != '>' || *rest == '!'; /* it may only quote the line */
        return '\0';
    }
    switch (rune) {
    case '<':
    case '>': scanner->has_angle = true; return ' ';
    case ',':
    case ';':
    case '\t': return is_among(scanner->before, U"]}\"'") && !rest[strspn(rest, " ")] ? ' ' : ',';
    case '"':
    case '\'':
    case '[':
    case '{': return scan_opening(scanner, rune, rest);
    case ']': scanner->line.ends_list = *rest == ']'; return scanner->has_boxes ? '|' : ' ';
    case ' ': return scanner->quote ? QUOTED_SPACE : ' ';
    case ':': return *rest == '-' && is_among(scanner->before, U"| ") ? '=' : ' '; /* |:-:| */
    case '`':
    case '\\': return '\0';
    default: return is_among(rune, U"()}\f\x1A") ? ' ' : (char)rune;
    }
}

static char scan_other(Scanner *scanner, Rune rune, Symbol symbol)
{
    if (is_among(rune, U"\uFE0E\uFE0F\u20E3")) /* these make an emoji of the character before */
        return '\0';
    if (is_among(rune, U"◄►▼") || (rune == U'▲' && scanner->before == U'─')) {
        scanner->line.has_arrow = true;
        return '=';
    }
    if (is_among(rune, U"│┃║"))
        return '|';
    if (symbol != NO_SYMBOL)
        return (char)symbol;
    scanner->line.foreign = scanner->line.foreign ? scanner->line.foreign : rune;
    if ((rune >= U'─' && rune <= U'▇') || rune == U'—')
        return '=';
    const bool is_sign = rune < 0xC0 || (rune >= 0x2000 && rune < 0x2E00) || rune >= RUNE_INVALID;
    return is_sign ? FOREIGN_SIGN : FOREIGN_LETTER;
}

/* The length of an emoji's name that the text starts with, or 0: :bomb:, <:mine:123> or [炸弹]. */
static size_t name_length(const char *text)
{
    if (*text == '[') {
        const size_t length = strcspn(text + 1, "[] ,") + 1;
        const bool is_word = length >= strlen("[炸弹") && (uint8_t)text[1] >= FIRST_CHINESE_BYTE &&
                             utf8_length((uint8_t)text[1]) == 3;
        return is_word && text[length] == ']' ? length + 1 : 0;
    }
    const size_t is_custom = *text == '<';
    if (text[is_custom] != ':' || !is_letter(text[is_custom + 1]))
        return 0;
    const size_t end = is_custom + 1 + strcspn(text + is_custom + 1, ": |");
    const size_t last = is_custom && text[end] ? end + 1 + strspn(text + end + 1, DIGITS) : end;
    return text[end] == ':' && text[last] ? last + 1 : 0;
}

/* Takes one character, or an emoji's name, or a date, whose digits cannot be cells. */
static char scan_next(Scanner *scanner, const char **text)
{
    const char *start = *text;
    const size_t length = name_length(start);
    if (length > 0) {
        *text += length;
        return scan_other(scanner, (Rune)*start, symbol_find(start, (int)length));
    }
    if (caption_is_date(start)) {
        *text += strlen("2024-05-01");
        buffer_add(&scanner->text, "date");
        return ' ';
    }
    const Rune written = utf8_next(text);
    if (is_among(written, U"\uFEFF\u200B"))
        return '\0';
    const Rune rune = rune_to_ascii(written);
    const char plain =
        rune < 0x7F && rune > FOREIGN_SIGN
            ? scan_ascii(scanner, rune, *text)
            : scan_other(scanner, rune,
                         rune < 0x80 ? NO_SYMBOL : symbol_find(start, (int)(*text - start)));
    scanner->before = rune;
    scanner->quoted++;
    return plain;
}

/* Between the rows of [[1,2],[3,4]] and of ["12","34"]. */
static bool is_between_rows(const Scanner *scanner, const char *rest)
{
    if (*rest != ',')
        return false;
    const Rune next = (Rune)rest[1 + strspn(rest + 1, " ")];
    if (is_among(scanner->before, U"]}"))
        return is_among(next, U"[{");
    return is_among(next, U"\"'") && next == scanner->before && !scanner->quote &&
           scanner->quoted > (int)strlen("'10'");
}

ScannedLine scanned_line_read(const char **text, int number)
{
    Scanner scanner = {.line.number = number,
                       .has_spoilers = has_spoilers(*text),
                       .has_boxes = strstr(*text, "][")};
    bool has_ended = false;
    for (*text = skip_name(*text); **text && !has_ended;) {
        const char plain = scan_next(&scanner, text);
        if (plain && (plain != ' ' || scanner.text.length > 0 || !scanner.is_list))
            buffer_add_char(&scanner.text, plain);
        scanner.line.hidden += scanner.spoiler_marks % 4 == 2 && plain && plain != ' ';
        has_ended = scanner.line.ends_list || is_between_rows(&scanner, *text);
    }
    *text += scanner.line.ends_list ? strlen(*text) : has_ended;
    scanner.line.text = scanner.text.bytes ? scanner.text.bytes : allocate(1, 1);
    scanner.line.has_arrow |= scanner.has_angle && count_among(scanner.line.text, "|") == 1;
    classify(&scanner.line);
    return scanner.line;
}
