#include "formats/pasted/symbol.h"

#include "base/memory.h"

#include <string.h>

enum {
    FIRST_LONG_SYMBOL = 0x80
};

/* For each kind: its ASCII characters, and its longer symbols, each followed by a space. The
 * numbers are those of programs that keep a board as a matrix. */
static const struct {
    const char *ascii;
    const char *longer;
} kinds[] = {
    [SYMBOL_UNKNOWN] = {"", ""},
    [SYMBOL_NUMBER] = {"012345678", ""},
    [SYMBOL_SOLID] = {"*#xX9", "-1 ■ █ ▓ ▒ ◼ ▪ "},
    [SYMBOL_FLAG] = {"Ff!MmP@",
                     "11 -2 旗 雷 ★ ▲ ⚑ ⚐ 🚩 ⛳ 🏴 💣 💥 ✹ ● :bomb: :boom: "
                     ":triangular_flag_on_post: :flag_black: [炸弹] "},
    [SYMBOL_COVER] = {"?HhUuE", "10 ❓ ❔ :question: "},
    [SYMBOL_HOLLOW] = {" .-_oO~B",
                       "· • ░ 空 口 □ ☐ ◻ ▫ ○ ⬜ ⬛ 🟦 🟩 🟫 🔲 🔳 "
                       ":white_large_square: "
                       ":black_large_square: :blue_square: "},
    [SYMBOL_START] = {"Ss", ""},
};

static const char *const number_names[] = {
    ":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"};

typedef struct {
    Symbol symbol;
    SymbolKind kind;
    const char *text;
    int length;
} LongSymbol;

/* Goes through the longer symbols. Start with a zeroed one. */
static bool next_long_symbol(LongSymbol *at)
{
    at->symbol = at->text ? at->symbol + 1 : FIRST_LONG_SYMBOL;
    at->text = at->text ? at->text + at->length + 1 : "";
    while (!*at->text && (int)at->kind + 1 < COUNT_OF(kinds))
        at->text = kinds[++at->kind].longer;
    at->length = (int)strcspn(at->text, " ");
    return at->length > 0;
}

Symbol symbol_find(const char *text, int length)
{
    if (length == 1)
        return (Symbol)*text < FIRST_LONG_SYMBOL ? (Symbol)*text : NO_SYMBOL;
    for (int i = 0; *text == ':' && i < COUNT_OF(number_names); i++) {
        if (strncmp(text, number_names[i], (size_t)length) == 0)
            return (Symbol)('0' + i);
    }
    for (LongSymbol at = {0}; next_long_symbol(&at);) {
        if (at.length == length && memcmp(at.text, text, (size_t)length) == 0)
            return at.symbol;
    }
    return NO_SYMBOL;
}

static LongSymbol long_symbol(Symbol symbol)
{
    LongSymbol at = {0};
    while (next_long_symbol(&at)) {
        if (at.symbol == symbol)
            return at;
    }
    return (LongSymbol){.text = ""};
}

SymbolKind symbol_kind(Symbol symbol)
{
    if (symbol >= FIRST_LONG_SYMBOL)
        return long_symbol(symbol).kind;
    for (int kind = 0; symbol != NO_SYMBOL && kind < COUNT_OF(kinds); kind++) {
        if (strchr(kinds[kind].ascii, symbol))
            return (SymbolKind)kind;
    }
    return SYMBOL_UNKNOWN;
}

/* Of the longer symbols for a covered cell or a blank, all but a few are squares. */
bool symbol_is_square(Symbol symbol)
{
    return symbol >= FIRST_LONG_SYMBOL && !strstr("-1 空 · • ░ ▒ ○", symbol_text(symbol).text) &&
           (symbol_kind(symbol) == SYMBOL_SOLID || symbol_kind(symbol) == SYMBOL_HOLLOW);
}

SymbolText symbol_text(Symbol symbol)
{
    SymbolText written = {{(char)symbol}};
    if (symbol >= FIRST_LONG_SYMBOL) {
        const LongSymbol at = long_symbol(symbol);
        memcpy(written.text, at.text, (size_t)at.length);
    }
    return written;
}
