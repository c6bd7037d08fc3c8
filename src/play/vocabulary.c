#include "play/vocabulary.h"

#include "base/memory.h"
#include "base/phrase.h"
#include "base/words.h"

#include <string.h>

#define VOCABULARY(terms) ((Vocabulary){terms, COUNT_OF(terms)})

static const Term start_terms[] = {
    {"yes", INTENT_NEW, NULL},
    {"no", INTENT_QUIT, NULL},
    {"resume", INTENT_RESUME, N_("go on with the last unfinished game")},
    {"scores", INTENT_SCORES, N_("show the leaderboard")},
    {"help", INTENT_HELP, N_("show how to play")},
    {"quit", INTENT_QUIT, NULL},
    {"new", INTENT_NEW, NULL},
    {"again", INTENT_AGAIN, N_("play the same level once more")},
    {"review", INTENT_REVIEW, N_("judge the last game, move by move")},
    {"replay", INTENT_REPLAY, N_("watch the last game")},
    {"drill", INTENT_DRILL, N_("learn, and practise your mistakes")},
    {"stats", INTENT_STATS, N_("show win rates, streaks and times")},
    {"games", INTENT_GAMES, N_("list the recent games")},
    {"settings", INTENT_SETTINGS, N_("choose name, theme, language and more")},
    {"menu", INTENT_MENU, NULL},
};

static const Term level_terms[] = {
    {"easy", INTENT_LEVEL, NULL},        {"medium", INTENT_LEVEL, NULL},
    {"hard", INTENT_LEVEL, NULL},        {"customized", INTENT_LEVEL, NULL},
    {"beginner", INTENT_LEVEL, NULL},    {"intermediate", INTENT_LEVEL, NULL},
    {"expert", INTENT_LEVEL, NULL},      {"back", INTENT_BACK, NULL},
    {"quit", INTENT_QUIT, NULL},         {"help", INTENT_HELP, NULL},
    {"no-guess", INTENT_NO_GUESS, NULL},
};

static const Term number_terms[] = {
    {"back", INTENT_BACK, NULL},
    {"quit", INTENT_QUIT, NULL},
    {"help", INTENT_HELP, NULL},
};

static const Term operation_terms[] = {
    {"new", INTENT_NEW, N_("give this game up and start another")},
    {"quit", INTENT_QUIT, N_("leave; the game is kept for resume")},
    {"help", INTENT_HELP, N_("show how to play")},
    {"scores", INTENT_SCORES, N_("show the leaderboard")},
    {"pause", INTENT_PAUSE, N_("stop the clock and hide the board")},
    {"done", INTENT_DONE, N_("flag the rest when only mines are left")},
    {"hint", INTENT_HINT, N_("is there a safe move? Again for where, and again for why")},
    {"odds", INTENT_ODDS, N_("show each cell's chance of a mine")},
    {"row", INTENT_ROW, N_("describe a row in words, as in row 3")},
    {"look", INTENT_LOOK, N_("describe a cell and its neighbours, as in look 3 4")},
    {"board", INTENT_BOARD, N_("in line mode, print the board")},
    {"settings", INTENT_SETTINGS, N_("choose name, theme, language and more")},
};

static const Term puzzle_terms[] = {
    {"next", INTENT_NEXT, NULL}, {"quit", INTENT_QUIT, NULL}, {"hint", INTENT_HINT, NULL},
    {"help", INTENT_HELP, NULL}, {"skip", INTENT_NEXT, NULL}, {"back", INTENT_QUIT, NULL},
};

static const Term verb_terms[] = {
    {"click", INTENT_CLICK, NULL},
    {"mark", INTENT_MARK, NULL},
};

const char *question_text(Question question)
{
    static const char *const texts[] = {
        [QUESTION_START] = "Start a new game ( yes / no ) : ",
        [QUESTION_LEVEL] = "Select a difficulty ( easy / medium / hard / customized ) : ",
        [QUESTION_ROWS] = "Set row of game : ",
        [QUESTION_COLS] = "Set col of game : ",
        [QUESTION_MINES] = "Set number of mines : ",
        [QUESTION_OPERATION] = "Enter an operation : ",
        [QUESTION_PUZZLE] = "Enter an operation : ",
    };
    return texts[question];
}

Vocabulary vocabulary_of(Question question)
{
    switch (question) {
    case QUESTION_START: return VOCABULARY(start_terms);
    case QUESTION_LEVEL: return VOCABULARY(level_terms);
    case QUESTION_OPERATION: return VOCABULARY(operation_terms);
    case QUESTION_PUZZLE: return VOCABULARY(puzzle_terms);
    default: return VOCABULARY(number_terms);
    }
}

Vocabulary vocabulary_of_verbs(void)
{
    return VOCABULARY(verb_terms);
}

const Term *vocabulary_find(Vocabulary vocabulary, const char *word)
{
    for (int i = 0; i < vocabulary.count; i++) {
        const char *whole = vocabulary.terms[i].word;
        if (word_begins(word, whole) && (strchr(word, '-') || !strchr(whole, '-')))
            return &vocabulary.terms[i];
    }
    return NULL;
}

Move intent_move(Intent intent, const Game *game, Cell cell, bool question_marks)
{
    if (intent == INTENT_MARK)
        return game_mark_move(game, cell, question_marks);
    return intent == INTENT_CHORD ? (Move){MOVE_CHORD, cell} : game_click_move(game, cell);
}
