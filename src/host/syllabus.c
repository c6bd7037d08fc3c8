#include "host/syllabus.h"

#include "play/puzzle.h"
#include "play/review.h"
#include "store/history.h"
#include "text/shipped.h"

enum {
    MOST_MISTAKES = 10,
    MOST_FROM_A_GAME = 3, /* neighbouring mistakes are much the same position */
    MOST_GAMES_OPENED = 500
};

static bool has_safe_move(const Review *review, const ReviewedMove *move)
{
    Puzzle *puzzle = puzzle_from_mistake(review_record(review), move->event, &(Rng){0});
    puzzle_free(puzzle);
    return puzzle != NULL;
}

/* The last mistakes first, since they decided the game. */
static void add_from_game(Syllabus *syllabus, const Practice *practice, GameId id)
{
    Record *record = history_load_record(id, &(Fault){0});
    if (!record)
        return;
    Review *review = review_new(record);
    int index = review_length(review);
    for (int seen = 0; seen < MOST_FROM_A_GAME && syllabus->count < MOST_MISTAKES; seen++) {
        index = review_next_mistake(review, index, -1);
        if (index == NO_MOVE)
            break;
        const Exercise exercise = {id, review_move(review, index)->event};
        if (practice_streak(practice, exercise) < RELIABLE_STREAK &&
            has_safe_move(review, review_move(review, index)))
            syllabus->exercises[syllabus->count++] = exercise;
    }
    review_free(review);
}

static void add_mistakes(Syllabus *syllabus, const Practice *practice)
{
    History history;
    history_load(&history, &(Fault){0});
    int opened = 0;
    for (int i = history.length - 1; i >= 0 && syllabus->count < MOST_MISTAKES; i--) {
        if (history.games[i].mistakes > 0 && opened++ < MOST_GAMES_OPENED)
            add_from_game(syllabus, practice, history.games[i].game);
    }
    history_release(&history);
}

static void add_lessons(Syllabus *syllabus, const Practice *practice, bool even_if_learnt)
{
    for (int i = 0; shipped_file("lessons", i) && syllabus->count < SYLLABUS_MAX; i++) {
        Exercise exercise = {0};
        game_id_parse(shipped_file("lessons", i)->name, &exercise.source);
        if (even_if_learnt || practice_streak(practice, exercise) == 0)
            syllabus->exercises[syllabus->count++] = exercise;
    }
}

Syllabus syllabus_plan(const Practice *practice)
{
    Syllabus syllabus = {0};
    add_mistakes(&syllabus, practice);
    add_lessons(&syllabus, practice, false);
    if (syllabus.count == 0)
        add_lessons(&syllabus, practice, true);
    return syllabus;
}

bool syllabus_lesson(Exercise exercise, Lesson *lesson)
{
    const ShippedFile *file = shipped_file_named("lessons", exercise.source.text);
    if (!file)
        return false;
    TextReader *reader = text_reader_of_bytes(file->bytes, file->length);
    const bool is_read = lesson_text_read(reader, lesson, &(Problem){0});
    text_reader_free(reader);
    return is_read;
}
