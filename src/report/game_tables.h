/* The leaderboard and the list of games. */
#ifndef REPORT_GAME_TABLES_H
#define REPORT_GAME_TABLES_H

#include "history/game_list.h"
#include "report/table.h"

enum {
    LEADERBOARD_BEST = 10
};

typedef struct {
    Table table;
    GameList list;
    GameId just_won; /* stands out on the leaderboard; may be empty */
    int *mistakes;   /* for each row of the list of games, once they are counted */
} GameTable;

/* The history must outlive them. */
GameTable score_table(const History *history, GameFilter filter, GameOrder order);
GameTable game_table(const History *history, GameFilter filter, GameOrder order);
void game_table_release(GameTable *table);

/* Leaves out 3BV, which a player of this game's own levels need never have heard of. */
void score_table_hide_figures(GameTable *table);

/* The column of the whole leaderboard that an order sorts by. */
int score_table_column(GameOrder order);

/* Counts the mistakes in some rows that are about to be shown. That may need the solver. */
void game_table_count_mistakes(GameTable *table, int first, int end);

/* The best `count` of each list. `only` is the one level to list, or NULL for all levels. */
void score_report_text(const History *history, const Level *only, int count, Buffer *out);
void score_report_json(const History *history, const Level *only, int count, Buffer *out);

/* The latest games, each with its path for the commands replay and review. */
void games_report_text(const History *history, Buffer *out);

#endif
