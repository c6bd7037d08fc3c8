/* One line of a pasted board, rewritten with one byte for each character: a Symbol, '|' for an
 * upright line, ',' for a comma, a semicolon or a tab, and a space for quotes, brackets and other
 * decoration. So a byte's index is its place on the screen. */
#ifndef FORMATS_PASTED_SCANNED_LINE_H
#define FORMATS_PASTED_SCANNED_LINE_H

#include "base/phrase.h"
#include "base/unicode.h"
#include "formats/pasted/symbol.h"

#define SEPARATORS "|,"
#define GAPS " " SEPARATORS

enum {
    QUOTED_SPACE = 1, /* it is a cell, which other spaces need not be */
    FOREIGN_LETTER,   /* a letter outside ASCII */
    FOREIGN_SIGN      /* any other character that is not a Symbol */
};

typedef enum {
    LINE_EMPTY,
    LINE_RULE,   /* a level part of a frame or a table */
    LINE_WORDS,  /* for people */
    LINE_FILLER, /* only dashes, or only empty fields: it may be a row or decoration */
    LINE_SYMBOLS
} LineKind;

typedef struct {
    int number;
    LineKind kind;
    char *text;
    int symbols; /* all that are not gaps, known or not */
    int words;
    int separators;
    bool has_long_word; /* that is not one cell */
    int hidden;         /* the symbols that are in spoilers */
    Rune foreign;       /* the first character outside ASCII that is no Symbol, for a message */
    bool has_arrow;     /* this game's sign that more of the board is out of sight */
    bool ends_list;     /* it has ]] */
    bool follows_break; /* an empty line or a rule came before it */
} ScannedLine;

/* What stands between two gaps. Its length is 0 at the end of the text. */
typedef struct {
    const char *at;
    int length;
} Word;

/* The column numbers above a board. */
typedef struct {
    int count; /* 0 if there are none */
    int first_x;
    int step;
    char first; /* 0, 1 or a letter */
    int line;
} Ruler;

/* Scans one row, and moves `text` past it. That is the whole line, unless the line is a list of
 * rows. Free the result's text. */
ScannedLine scanned_line_read(const char **text, int number);

/* Leaves out words that stand to the right of the last column. */
void scanned_line_drop_side_text(ScannedLine *line, Ruler ruler);

/* The column numbers, if the line is nothing else. */
Ruler scanned_line_ruler(const ScannedLine *line);

/* The first character of `text`, a part of the line, that cannot be a cell; or 0. */
Rune scanned_line_unknown(const ScannedLine *line, const char *text);

/* The cause for a line that may be a row or something else. */
Phrase row_doubt(void);

int count_among(const char *text, const char *characters);
bool is_letter(char character);
bool is_known_symbol(char character);

Word first_word(const char *text);
Word next_word(Word word);

/* The place of the first word. */
int indent_of(const char *text);

/* A word as a row's or column's number, where A is 1; or -1. */
int word_number(Word word);

/* A word as one cell, such as "10" or "1.0"; or NO_SYMBOL. */
Symbol word_symbol(Word word);

#endif
