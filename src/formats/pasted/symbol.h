/* The symbols that programs and people write for a cell, and what each of them can mean. */
#ifndef FORMATS_PASTED_SYMBOL_H
#define FORMATS_PASTED_SYMBOL_H

#include <stdbool.h>
#include <stdint.h>

/* An ASCII character stands for itself. Higher values are emoji, names like :bomb: and so on. */
typedef uint8_t Symbol;

enum {
    NO_SYMBOL = 0,
    SYMBOL_LIMIT = 256
};

typedef enum {
    SYMBOL_UNKNOWN,
    SYMBOL_NUMBER, /* 0 to 8 */
    SYMBOL_SOLID,  /* a covered cell in a position, and a mine in a layout */
    SYMBOL_FLAG,   /* the same, but it is never the only kind of covered cell */
    SYMBOL_COVER,  /* a covered cell in a position, and a safe one in a layout */
    SYMBOL_HOLLOW, /* covered or blank in a position, and safe in a layout */
    SYMBOL_START
} SymbolKind;

typedef struct {
    char text[32];
} SymbolText;

/* The symbol that is written as these `length` bytes, or NO_SYMBOL. */
Symbol symbol_find(const char *text, int length);

SymbolKind symbol_kind(Symbol symbol);
bool symbol_is_square(Symbol symbol);
SymbolText symbol_text(Symbol symbol);

#endif
