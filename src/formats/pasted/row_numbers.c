#include "formats/pasted/row_numbers.h"

#include <string.h>

int row_number(const Rows *rows, int index)
{
    return word_number(first_word(rows->at[index].text));
}

int count_numbered_rows(const Rows *rows)
{
    const int first = row_number(rows, 0);
    int count = 0;
    while (count < rows->count && (first == 0 || first == 1) &&
           row_number(rows, count) == first + count)
        count++;
    return count;
}

bool counts_past_two(const Rows *rows)
{
    return count_numbered_rows(rows) == rows->count && row_number(rows, rows->count - 1) > 2;
}

static Word last_word(const char *text)
{
    Word word = first_word(text);
    while (next_word(word).length > 0)
        word = next_word(word);
    return word;
}

void take_off_row_numbers(Rows *rows)
{
    const Word top = first_word(rows->at->text);
    const int margin = indent_of(rows->at->text) + top.length;
    Ruler *ruler = &rows->ruler;
    if (ruler->first == '0' && word_number(top) == 1 && ruler->first_x < margin)
        *ruler =
            (Ruler){ruler->count - 1, ruler->first_x + ruler->step, ruler->step, '1', ruler->line};
    rows->cols = ruler->count;
    ruler->count = ruler->first_x < margin ? 0 : ruler->count; /* it has lost its indent */

    bool is_repeated = counts_past_two(rows);
    for (int i = 0; i < rows->count; i++)
        is_repeated &= rows->at[i].line->words > 1 &&
                       word_number(last_word(rows->at[i].text)) == row_number(rows, i);
    for (Row *row = rows->at; row < rows->at + rows->count; row++) {
        const Word number = first_word(row->text);
        if (is_repeated)
            row->text[last_word(row->text).at - row->text] = '\0';
        memset(row->text, ' ', (size_t)(number.at + number.length - row->text));
    }
}
