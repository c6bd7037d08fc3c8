#include "play/dialogue.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

struct Dialogue {
    Question question;
    Grid grid;
};

Dialogue *dialogue_new(void)
{
    Dialogue *dialogue = allocate(1, sizeof *dialogue);
    dialogue->question = QUESTION_START;
    return dialogue;
}

void dialogue_free(Dialogue *dialogue)
{
    free(dialogue);
}

static Reply mistake(Phrase what)
{
    return (Reply){.intent = INTENT_MISTAKE, .mistake = what};
}

static Reply ask_next(Dialogue *dialogue, Question question, Intent intent)
{
    dialogue->question = question;
    return (Reply){.intent = intent};
}

static Reply choose_level(Dialogue *dialogue, const char *name)
{
    Level level = LEVEL_CUSTOMIZED;
    level_named(name, &level);
    if (level == LEVEL_CUSTOMIZED)
        return ask_next(dialogue, QUESTION_ROWS, INTENT_NOTHING);
    return (Reply){.intent = INTENT_PLAY, .rules = level_rules(level)};
}

static Reply follow_term(Dialogue *dialogue, const Term *term)
{
    switch (term->intent) {
    case INTENT_NEW: return ask_next(dialogue, QUESTION_LEVEL, INTENT_NEW);
    case INTENT_BACK: return ask_next(dialogue, (Question)(dialogue->question - 1), INTENT_BACK);
    case INTENT_LEVEL: return choose_level(dialogue, term->word);
    default: return (Reply){.intent = term->intent};
    }
}

static Reply answer_number(Dialogue *dialogue, const Words *words, const char *line)
{
    const Range range = dialogue_range(dialogue);
    int number = 0;
    if (words->count != 1 || !word_to_int(words->at[0], &number))
        return mistake(phrase("\"%s\" is not a whole number. Enter one from %d to %d.", line,
                              range.low, range.high));
    if (number < range.low || number > range.high)
        return mistake(phrase("%s is out of range. Enter a number from %d to %d.", words->at[0],
                              range.low, range.high));
    if (dialogue->question == QUESTION_MINES)
        return (Reply){.intent = INTENT_PLAY, .rules = rules_customized(dialogue->grid, number)};
    *(dialogue->question == QUESTION_ROWS ? &dialogue->grid.rows : &dialogue->grid.cols) = number;
    return ask_next(dialogue, (Question)(dialogue->question + 1), INTENT_NOTHING);
}

static bool is_number(const char *word)
{
    return word_to_int(word, &(int){0});
}

/* The words are numbers. */
static Reply at_cell(Intent intent, Grid grid, const char *row_word, const char *col_word)
{
    int row = 0;
    int col = 0;
    word_to_int(row_word, &row);
    word_to_int(col_word, &col);
    if (row < 1 || row > grid.rows)
        return mistake(phrase("There is no row %s. Rows go from 1 to %d.", row_word, grid.rows));
    if (col < 1 || col > grid.cols)
        return mistake(
            phrase("There is no column %s. Columns go from 1 to %d.", col_word, grid.cols));
    return (Reply){.intent = intent, .cell = grid_numbered_cell(grid, row, col)};
}

static Reply answer_operation(Grid grid, const Words *words, const char *line)
{
    if (words->count > 3 || !is_number(words->at[0]) || !is_number(words->at[1]))
        return mistake(
            phrase("\"%s\" is not an operation. Type one like 3, 4, click or type help.", line));
    const Term *verb = vocabulary_find(vocabulary_of_verbs(), words->at[2]);
    const Reply reply =
        at_cell(verb ? verb->intent : INTENT_NOTHING, grid, words->at[0], words->at[1]);
    if (reply.intent != INTENT_NOTHING)
        return reply;
    if (words->count == 2)
        return mistake(
            phrase("Add click or mark, as in %s, %s, click.", words->at[0], words->at[1]));
    return mistake(phrase("\"%s\" is not an action. Use click or mark.", words->at[2]));
}

static Reply answer_row(Grid grid, const Words *words)
{
    if (words->count != 2 || !is_number(words->at[1]))
        return mistake(phrase("Say which row, as in row 3."));
    return at_cell(INTENT_ROW, grid, words->at[1], "1");
}

static Reply answer_look(Grid grid, const Words *words)
{
    if (words->count != 3 || !is_number(words->at[1]) || !is_number(words->at[2]))
        return mistake(phrase("Say which cell, as in look 3 4."));
    return at_cell(INTENT_LOOK, grid, words->at[1], words->at[2]);
}

static Reply answer_nothing(const Dialogue *dialogue)
{
    const Range range = dialogue_range(dialogue);
    switch (dialogue->question) {
    case QUESTION_START: return mistake(phrase("Please answer yes or no."));
    case QUESTION_LEVEL: return mistake(phrase("Please answer easy, medium, hard or customized."));
    case QUESTION_OPERATION:
    case QUESTION_PUZZLE: return (Reply){.intent = INTENT_NOTHING};
    default: return mistake(phrase("Please enter a number from %d to %d.", range.low, range.high));
    }
}

Reply dialogue_answer(Dialogue *dialogue, const char *line)
{
    if (strlen(line) > TYPED_LINE_LIMIT)
        return mistake(phrase("That line is too long: the limit for a typed line is 4 KiB."));
    if (!utf8_is_valid(line))
        return mistake(phrase("That line is not valid UTF-8 text. Please type it again."));
    const Words words = words_split(line);
    if (words.count == 0)
        return answer_nothing(dialogue);
    const Term *term = vocabulary_find(vocabulary_of(dialogue->question), words.at[0]);
    if (term && term->intent == INTENT_ROW)
        return answer_row(dialogue->grid, &words);
    if (term && term->intent == INTENT_LOOK)
        return answer_look(dialogue->grid, &words);
    if (term && words.count == 1)
        return follow_term(dialogue, term);
    switch (dialogue->question) {
    case QUESTION_START:
        return mistake(phrase("\"%s\" is not an answer. Type yes, no, resume or scores.", line));
    case QUESTION_LEVEL:
        return mistake(
            phrase("\"%s\" is not a level. Type easy, medium, hard or customized.", line));
    case QUESTION_OPERATION:
    case QUESTION_PUZZLE: return answer_operation(dialogue->grid, &words, line);
    default: return answer_number(dialogue, &words, line);
    }
}

void dialogue_begin_game(Dialogue *dialogue, Grid grid)
{
    dialogue->question = QUESTION_OPERATION;
    dialogue->grid = grid;
}

void dialogue_begin_puzzle(Dialogue *dialogue, Grid grid)
{
    dialogue->question = QUESTION_PUZZLE;
    dialogue->grid = grid;
}

void dialogue_end_game(Dialogue *dialogue)
{
    dialogue->question = QUESTION_START;
}

Question dialogue_question(const Dialogue *dialogue)
{
    return dialogue->question;
}

Grid dialogue_grid(const Dialogue *dialogue)
{
    return dialogue->grid;
}

Range dialogue_range(const Dialogue *dialogue)
{
    if (dialogue->question == QUESTION_MINES)
        return (Range){1, grid_size(dialogue->grid)};
    return (Range){CUSTOM_MIN_SIDE, CUSTOM_MAX_SIDE};
}

static bool ends_in_letter(const char *typed)
{
    const size_t length = strlen(typed);
    const int last = length > 0 ? typed[length - 1] | ('a' - 'A') : 0;
    return last >= 'a' && last <= 'z';
}

const char *dialogue_completion(const Dialogue *dialogue, const char *typed)
{
    const Words words = words_split(typed);
    const bool at_verb = words.count == 3 && dialogue_typed_cell(dialogue, typed) != NO_CELL;
    if (!ends_in_letter(typed) || (words.count != 1 && !at_verb))
        return "";
    const char *last = words.at[words.count - 1];
    const Term *term =
        vocabulary_find(at_verb ? vocabulary_of_verbs() : vocabulary_of(dialogue->question), last);
    return term ? term->word + strlen(last) : "";
}

Cell dialogue_typed_cell(const Dialogue *dialogue, const char *typed)
{
    const Words words = words_split(typed);
    int row = 0;
    int col = 0;
    if (!question_takes_operations(dialogue->question) || !word_to_int(words.at[0], &row) ||
        !word_to_int(words.at[1], &col))
        return NO_CELL;
    return grid_numbered_cell(dialogue->grid, row, col);
}
