#include "formats/score_text.h"

#include "base/words.h"
#include "formats/stored_text.h"

#include <string.h>

static const char *const board_names[] = {"ordinary", "no-guess"};

bool game_id_parse(const char *text, GameId *id)
{
    size_t length = 0;
    for (char c = *text; (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '-';)
        c = text[++length];
    if (length == 0 || length >= sizeof id->text || text[length] != '\0')
        return false;
    memcpy(id->text, text, length + 1);
    return true;
}

void score_text_write(const Score *score, Buffer *out)
{
    /* A damaged record may have lost its date, and a line without one could not be read back. */
    const char *date = score->date.text[0] ? score->date.text : "1970-01-01T00:00:00Z";
    buffer_format(out, "%s %s %s %s %s \"%s\"\n", level_name(score->category.level),
                  board_names[score->category.no_guess], seconds_from_millis(score->time).text,
                  date, score->game.text, score->name.text);
}

bool score_text_parse(TextLine line, Score *score)
{
    const Words words = words_split(line.text);
    const int boards = word_index(words.at[1], board_names, 2);
    score->category.no_guess = boards == 1;
    return boards >= 0 && level_named(words.at[0], &score->category.level) &&
           level_is_ranked(score->category.level) && seconds_parse(words.at[2], &score->time) &&
           date_parse(words.at[3], &score->date) && game_id_parse(words.at[4], &score->game) &&
           stored_name(line.raw, &score->name);
}
