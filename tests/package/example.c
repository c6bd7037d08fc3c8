#include <minesweeper/minesweeper.h>
#include <stdio.h>

int main(void)
{
    MsGame *game = ms_game_new(8, 8, 10, MS_WIN_BY_CLEARING, 1);
    if (game && ms_game_click(game, 4, 4) == MS_CHANGED)
        printf("%d mines, %d beside 4,4\n", ms_game_mines_left(game), ms_game_tile(game, 4, 4));
    ms_game_free(game);
}
