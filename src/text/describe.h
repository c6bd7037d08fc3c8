/* The wording about a game that both front ends share. */
#ifndef TEXT_DESCRIBE_H
#define TEXT_DESCRIBE_H

#include "play/dialogue.h"
#include "play/session.h"
#include "text/translate.h"

typedef struct {
    const char *const *paragraphs; /* to be translated */
    int count;
} Passage;

/* A cell in line mode and the default theme: * F ? X, a digit or a space. */
char tile_symbol(MsTile tile);

/* What goes before the symbol of a tile that must stand out without colour, or a space. */
char tile_marker(MsTile tile);

/* As in 3,4. */
Sentence describe_cell(Grid grid, Cell cell);

/* As in 12.345 s. */
Sentence describe_time(Millis time);

/* The fixed line that ends a game. */
Sentence describe_ending(const Session *session);

/* As in "unranked: seed given"; empty for a ranked game. */
Sentence describe_ranking(Ranking ranking);

Sentence describe_category(Category category);

Sentence describe_size(Rules rules);

/* How the game is won. */
const char *describe_goal(MsWinRule rule);

/* What so many mines change about the first click; empty if nothing. */
Sentence describe_crowding(Rules rules);

/* The line beside a question in set-up about rows, columns or mines. */
Sentence describe_range(const Dialogue *dialogue);

Passage describe_rules(void);

#endif
