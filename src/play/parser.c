#include "play/parser.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

static ParsedLine error(Phrase what)
{
    return (ParsedLine){.error = what};
}

static ParsedLine parse_number(const Dialogue *dialogue, const Words *words, const char *line)
{
    const Range range = dialogue_range(dialogue);
    int number = 0;
    if (words->count != 1 || !word_to_int(words->at[0], &number))
        return error(phrase("\"%s\" is not a whole number. Enter one from %d to %d.", line,
                            range.low, range.high));
    if (number < range.low || number > range.high)
        return error(phrase("%s is out of range. Enter a number from %d to %d.", words->at[0],
                            range.low, range.high));
    return (ParsedLine){.command = {COMMAND_NUMBER, .number = number}};
}

static bool is_number(const char *word)
{
    return word_to_int(word, &(int){0});
}

/* The words are numbers. */
static ParsedLine at_cell(CommandKind kind, Grid grid, const char *row_word, const char *col_word)
{
    int row = 0;
    int col = 0;
    word_to_int(row_word, &row);
    word_to_int(col_word, &col);
    if (row < 1 || row > grid.rows)
        return error(phrase("There is no row %s. Rows go from 1 to %d.", row_word, grid.rows));
    if (col < 1 || col > grid.cols)
        return error(
            phrase("There is no column %s. Columns go from 1 to %d.", col_word, grid.cols));
    return (ParsedLine){.command = {kind, .cell = grid_numbered_cell(grid, row, col)}};
}

/* The words of an operation, whose action may come first or last. */
typedef struct {
    const char *row;
    const char *col;
    const char *action;
} Operation;

static Operation operation_of(const Words *words)
{
    if (vocabulary_find(vocabulary_of_verbs(), words->at[0]))
        return (Operation){words->at[1], words->at[2], words->at[0]};
    return (Operation){words->at[0], words->at[1], words->at[2]};
}

static ParsedLine parse_operation(Grid grid, const Words *words, const char *line)
{
    const Operation typed = operation_of(words);
    if (words->count > 3 || !is_number(typed.row) || !is_number(typed.col))
        return error(
            phrase("\"%s\" is not an operation. Type one like 3, 4, click or type help.", line));
    const Term *verb = vocabulary_find(vocabulary_of_verbs(), typed.action);
    const ParsedLine parsed =
        at_cell(verb ? verb->command.kind : COMMAND_CLICK, grid, typed.row, typed.col);
    if (verb || parsed.error.format)
        return parsed;
    if (words->count == 2)
        return error(phrase("Add click or mark, as in %s, %s, click.", typed.row, typed.col));
    return error(phrase("\"%s\" is not an action. Use click or mark.", typed.action));
}

static ParsedLine parse_row(Grid grid, const Words *words)
{
    if (words->count != 2 || !is_number(words->at[1]))
        return error(phrase("Say which row, as in row 3."));
    return at_cell(COMMAND_ROW, grid, words->at[1], "1");
}

static ParsedLine parse_look(Grid grid, const Words *words)
{
    if (words->count != 3 || !is_number(words->at[1]) || !is_number(words->at[2]))
        return error(phrase("Say which cell, as in look 3 4."));
    return at_cell(COMMAND_LOOK, grid, words->at[1], words->at[2]);
}

static ParsedLine parse_choice(const Words *words)
{
    ParsedLine parsed = {.command.kind = COMMAND_CHOOSE};
    if (words->count != 2 || !word_to_int(words->at[1], &parsed.command.number))
        return error(phrase("Say which number of the list, as in choose 3."));
    return parsed;
}

static ParsedLine parse_empty_line(const Dialogue *dialogue)
{
    const Range range = dialogue_range(dialogue);
    switch (dialogue->question) {
    case QUESTION_START: return error(phrase("Please answer yes or no."));
    case QUESTION_LEVEL: return error(phrase("Please answer easy, medium, hard or customized."));
    case QUESTION_OPERATION:
    case QUESTION_PUZZLE: return (ParsedLine){.command.kind = COMMAND_EMPTY};
    default: return error(phrase("Please enter a number from %d to %d.", range.low, range.high));
    }
}

static const char *after_first_word(const char *line)
{
    line += strspn(line, " ");
    while (*line && rune_to_ascii(utf8_next(&line)) != ' ')
        continue;
    return line;
}

/* A board code may stand alone, or after the word `code`, as it does in a pasted result. Alone, it
 * is known by the digit of its version and its length. NULL if the line has none. */
static const char *find_board_code(const char *line, const Words *words, const Term *term)
{
    static const char option[] = "--code ";
    enum {
        SHORTEST_CODE = 13
    };
    line += strspn(line, " ");
    if (strstr(line, option))
        return strstr(line, option) + strlen(option);
    if (term && term->command.kind == COMMAND_CODE && words->count > 1)
        return after_first_word(line);
    return is_number(words->at[0]) && strcspn(line, " ,") >= SHORTEST_CODE ? line : NULL;
}

ParsedLine parse_line(const Dialogue *dialogue, const char *line)
{
    if (strlen(line) > TYPED_LINE_LIMIT)
        return error(phrase("That line is too long: the limit for a typed line is 4 KiB."));
    if (!utf8_is_valid(line))
        return error(phrase("That line is not valid UTF-8 text. Please type it again."));
    const Words words = words_split_typed(line);
    if (words.count == 0)
        return parse_empty_line(dialogue);
    const Term *term = vocabulary_find(vocabulary_of(dialogue->question), words.at[0]);
    const char *code = find_board_code(line, &words, term);
    if (code && dialogue->question == QUESTION_START)
        return (ParsedLine){.command = {COMMAND_CODE, .text = code}};
    if (term && term->command.kind == COMMAND_ROW)
        return parse_row(dialogue->grid, &words);
    if (term && term->command.kind == COMMAND_LOOK)
        return parse_look(dialogue->grid, &words);
    if (term && term->command.kind == COMMAND_CHOOSE)
        return parse_choice(&words);
    if (term && term->command.kind == COMMAND_SHOW && term->command.page == PAGE_NAME &&
        words.count > 1)
        return (ParsedLine){.command = {COMMAND_NAME, .text = after_first_word(line)}};
    if (term && words.count == 1)
        return (ParsedLine){.command = term->command};
    switch (dialogue->question) {
    case QUESTION_START:
        return error(phrase("\"%s\" is not an answer. Type yes, no, scores or help.", line));
    case QUESTION_LEVEL:
        return error(phrase("\"%s\" is not a level. Type easy, medium, hard or customized.", line));
    case QUESTION_OPERATION:
    case QUESTION_PUZZLE: return parse_operation(dialogue->grid, &words, line);
    default: return parse_number(dialogue, &words, line);
    }
}

static bool ends_in_letter(const char *typed)
{
    const size_t length = strlen(typed);
    const int last = length > 0 ? typed[length - 1] | ('a' - 'A') : 0;
    return last >= 'a' && last <= 'z';
}

const char *parse_completion(const Dialogue *dialogue, const char *typed)
{
    const Words words = words_split_typed(typed);
    if (!ends_in_letter(typed))
        return "";
    if (words.count == 3 && parse_named_cell(dialogue, typed) != NO_CELL)
        return vocabulary_match(vocabulary_of_verbs(), words.at[2]).rest;
    if (words.count != 1)
        return "";
    const Match match = vocabulary_match(vocabulary_of(dialogue->question), words.at[0]);
    if (match.term || !question_takes_operations(dialogue->question))
        return match.rest;
    return vocabulary_match(vocabulary_of_verbs(), words.at[0]).rest;
}

Cell parse_named_cell(const Dialogue *dialogue, const char *typed)
{
    const Words words = words_split_typed(typed);
    const Operation operation = operation_of(&words);
    int row = 0;
    int col = 0;
    if (!question_takes_operations(dialogue->question) || !word_to_int(operation.row, &row) ||
        !word_to_int(operation.col, &col))
        return NO_CELL;
    return grid_numbered_cell(dialogue->grid, row, col);
}
