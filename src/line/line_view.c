#include "line/line_view.h"

#include "text/describe.h"
#include "text/explain.h"
#include "text/width.h"

#include <stdio.h>

enum {
    LINE_WIDTH = 79
};

void line_view_board(const Game *game)
{
    const Grid grid = game_rules(game).grid;
    printf("   ");
    for (int col = 0; col < grid.cols; col++)
        printf("%3d", col + 1);
    for (int row = 0; row < grid.rows; row++) {
        printf("\n%3d", row + 1);
        for (int col = 0; col < grid.cols; col++) {
            const MsTile tile = game_tile(game, grid_cell(grid, row, col));
            fputs((char[]){' ', tile_marker(tile), tile_symbol(tile), '\0'}, stdout);
        }
    }
    putchar('\n');
}

void line_view_print(const BoardView *view, bool with_board)
{
    printf("%s   %s %d", view->subject.text, tr("Mines"), game_mines_left(view->game));
    if (view->time != NO_CLOCK)
        printf("   %s %d", tr("Time"), (int)(view->time / MILLIS_PER_SECOND));
    printf("%s%s\n", view->remark.text[0] ? "   " : "", view->remark.text);
    if (with_board)
        line_view_board(view->game);
    if (view->lit_numbers && view->lit_numbers->count > 0)
        puts(say("The lit numbers are at %s.",
                 describe_cells(game_rules(view->game).grid, view->lit_numbers).text)
                 .text);
    if (view->closing.sentence.text[0])
        puts(view->closing.sentence.text);
}

void line_view_odds(const Game *game, const Odds *odds)
{
    Position *position = position_of_game(game);
    Buffer table = {0};
    explain_odds(position, odds, &table);
    fputs(buffer_text(&table), stdout);
    buffer_release(&table);
    position_free(position);
}

/* The daily board's mode is the same for everyone. */
static Sentence further_levels(const GameController *controller)
{
    const char *levels = "beginner / intermediate / expert";
    if (controller->next.mode.origin == ORIGIN_DAILY)
        return say("Or: %s", levels);
    Mode mode = controller->settings.mode;
    mode.no_guess = settings_want_no_guess(&controller->settings);
    const ModeWords words = mode_words(mode);
    Sentence line = say("Or: %s", compose("%s / no-guess / fair / strict", levels).text);
    for (int i = 0; i < words.count; i++)
        line = i == 0 ? say("%s. Now on: %s", line.text, words.at[i])
                      : say("%s, %s", line.text, words.at[i]);
    return line;
}

Sentence line_view_further_answers(const GameController *controller)
{
    const Dialogue *dialogue = &controller->base.dialogue;
    if (dialogue->question == QUESTION_START)
        return say("Or: %s",
                   compose("%sscores / daily / learn / help",
                           controller->resumables.count > 0 && !controller->live ? "resume / " : "")
                       .text);
    return dialogue->question == QUESTION_LEVEL ? further_levels(controller)
                                                : describe_range(dialogue);
}

static void print_wrapped(const char *text)
{
    while (*text)
        puts(text_take_line(&text, LINE_WIDTH).text);
}

static void print_terms(const char *heading, Question question)
{
    const Vocabulary vocabulary = vocabulary_of(question);
    printf("\n%s\n", heading);
    for (int i = 0; i < vocabulary.count; i++) {
        if (vocabulary.terms[i].meaning)
            printf("  %-10s%s\n", vocabulary.terms[i].word, tr(vocabulary.terms[i].meaning));
    }
}

void line_view_help(void)
{
    const Paragraphs rules = describe_rules();
    for (int i = 0; i < rules.count; i++)
        print_wrapped(tr(rules.paragraphs[i]));
    print_wrapped(tr("An operation is a row, a column and click or mark, as in 3, 4, click or just "
                     "3 4 c. Marking cycles F, ? and no mark."));
    print_terms(tr("Words during a game"), QUESTION_OPERATION);
    print_terms(tr("Words between games"), QUESTION_START);
}
