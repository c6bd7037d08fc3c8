#include "host/drill_plan.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "coach/budget.h"
#include "coach/puzzle_maker.h"
#include "history/game_list.h"
#include "report/progress_bar.h"
#include "store/game_file.h"
#include "text/explain.h"
#include "text/shipped.h"

#include <stdio.h>
#include <string.h>

#define CASE_PREFIX "case-"

enum {
    ROUND_LENGTH = 10,
    MAX_REPEATED_CASES = 4,
    RELIABLE_CASE_STREAK = 2, /* the first of these is usually in the round where it went wrong */
    RECENT_ATTEMPTS = 500,
    CASE_NUMBERS = 100000000,
    WINS_OF_A_NEW_PLAYER = 10,
    MAX_OWN = 10,
    MAX_FROM_A_GAME = 3,
    MIN_MOVES_APART = 5, /* mistakes that are closer show almost the same position */
    RECENT_GAMES = 100   /* older games are not searched, since each needs a review */
};

int lesson_count(void)
{
    int count = 0;
    while (shipped_file("lessons", count))
        count++;
    return count;
}

Lesson lesson_at(int index)
{
    const ShippedFile *file = shipped_file("lessons", index);
    TextReader *reader = text_reader_of_bytes(file->bytes, file->length);
    Lesson lesson = {0};
    lesson_text_read(reader, &lesson, &(Problem){0});
    text_reader_free(reader);
    return lesson;
}

/* A file's name begins with its place in the course. That may change, so it is not stored. */
static Exercise lesson_exercise(int index)
{
    const char *name = shipped_file("lessons", index)->name;
    Exercise exercise = {0};
    game_id_parse(name + strspn(name, "0123456789-"), &exercise.source);
    return exercise;
}

int exercise_lesson(Exercise exercise)
{
    for (int i = 0; shipped_file("lessons", i); i++) {
        if (strcmp(lesson_exercise(i).source.text, exercise.source.text) == 0)
            return i;
    }
    return NO_LESSON;
}

GameId source_of_cases(Pattern pattern)
{
    GameId source;
    snprintf(source.text, sizeof source.text, CASE_PREFIX "%s", pattern_name(pattern));
    return source;
}

Pattern exercise_pattern(Exercise exercise)
{
    const size_t length = strlen(CASE_PREFIX);
    return strncmp(exercise.source.text, CASE_PREFIX, length) == 0
               ? pattern_named(exercise.source.text + length)
               : PATTERN_NONE;
}

/* Rounds */

static void add(DrillPlan *plan, Exercise exercise)
{
    for (int i = 0; i < plan->count; i++) {
        if (plan->exercises[i].event == exercise.event &&
            strcmp(plan->exercises[i].source.text, exercise.source.text) == 0)
            return;
    }
    if (plan->count < DRILL_PLAN_MAX)
        plan->exercises[plan->count++] = exercise;
}

static bool has_safe_move(const Review *review, const ReviewedMove *move)
{
    Puzzle *puzzle = puzzle_from_mistake(review_record(review), move->event, &(Rng){0});
    puzzle_free(puzzle);
    return puzzle != NULL;
}

static bool is_stall(const Review *review, Pace pace, int index)
{
    return review_move(review, index)->judgement.verdict == VERDICT_SAFE &&
           charge_of(review, pace, index).delay_kind == DELAY_STALL;
}

/* The last ones first, since those mistakes decided the game. */
static void add_from_game(DrillPlan *plan, const Practice *practice, GameId id, Progress progress)
{
    Record *record = game_file_load(id, NULL);
    if (!record)
        return;
    Review *review = review_new(record, progress);
    const Pace pace = pace_of(review);
    int seen = 0;
    for (int i = review_length(review) - 1;
         i >= 0 && seen < MAX_FROM_A_GAME && plan->count < MAX_OWN; i--) {
        const ReviewedMove *move = review_move(review, i);
        if (!is_stall(review, pace, i) &&
            !(plan->pattern == PATTERN_NONE && move_was_mistake(move)))
            continue;
        seen++;
        const Exercise exercise = {id, move->event};
        if (practice_streak(practice, exercise) < RELIABLE_STREAK) {
            if (!has_safe_move(review, move))
                continue;
            add(plan, exercise);
        }
        i -= MIN_MOVES_APART - 1;
    }
    review_free(review);
}

/* Imported games may be by several players. Those with the most common name count as one's own. */
static GameList own_games(const History *history)
{
    GameList imported = game_list_new(history, (GameFilter){.source = GAMES_IMPORTED}, ORDER_DATE);
    const Name owner = players_of(imported).commonest;
    game_list_release(&imported);
    GameList list = game_list_new(history, (GameFilter){0}, ORDER_DATE);
    int kept = 0;
    for (int i = 0; i < list.length; i++) {
        if (!list.games[i]->is_imported || strcmp(list.games[i]->player.text, owner.text) == 0)
            list.games[kept++] = list.games[i];
    }
    list.length = kept;
    return list;
}

/* A round of the player's own stalls, and with PATTERN_NONE of their mistakes too. `wins` gets how
 * many games they have won. */
static DrillPlan plan_own(const Practice *practice, Pattern pattern, int *wins)
{
    DrillPlan plan = {.pattern = pattern};
    History history;
    const Progress whole = progress_bar_begin();
    history_load(&history, GAMES_ALL, progress_part(whole, 0, 2), NULL);
    GameList list = own_games(&history);
    const Progress progress = progress_part(whole, 1, 2);
    const int count = min_int(list.length, RECENT_GAMES);
    for (int i = 0; i < count && plan.count < MAX_OWN && progress_report(progress, i, count); i++)
        add_from_game(&plan, practice, list.games[i]->id, progress_part(progress, i, count));
    progress_bar_end();
    game_list_release(&list);

    *wins = 0;
    for (int i = 0; i < history.length; i++)
        *wins += history.games[i].status == MS_WON;
    history_release(&history);
    return plan;
}

static DrillPlan lessons_not_done(const Practice *practice)
{
    DrillPlan course = {0};
    for (int i = 0; i < lesson_count(); i++) {
        if (practice_streak(practice, lesson_exercise(i)) == 0)
            add(&course, lesson_exercise(i));
    }
    return course;
}

static void add_failed_cases(DrillPlan *plan, const Practice *practice)
{
    const int end = plan->count + MAX_REPEATED_CASES;
    const int oldest = max_int(0, practice->length - RECENT_ATTEMPTS);
    for (int i = practice->length - 1; i >= oldest && plan->count < end; i--) {
        const Attempt *attempt = &practice->attempts[i];
        const Pattern pattern = exercise_pattern(attempt->exercise);
        if (pattern != PATTERN_NONE && (!plan->pattern || pattern == plan->pattern) &&
            (!attempt->was_right || attempt->was_slow) &&
            practice_streak(practice, attempt->exercise) < RELIABLE_CASE_STREAK)
            add(plan, attempt->exercise);
    }
}

/* Plain cases come first, and hidden ones in the second half of the round. */
static void add_new_cases(DrillPlan *plan, Rng *rng)
{
    while (plan->count < ROUND_LENGTH) {
        const Pattern any = (Pattern)(PATTERN_SINGLE + rng_below(rng, PATTERN_COUNT - 1));
        const bool is_hidden = plan->count >= ROUND_LENGTH / 2;
        add(plan, (Exercise){source_of_cases(plan->pattern ? plan->pattern : any),
                             2 * rng_below(rng, CASE_NUMBERS) + is_hidden});
    }
}

static bool has_gone_beyond_lessons(const Practice *practice)
{
    for (int i = 0; i < practice->length; i++) {
        if (exercise_lesson(practice->attempts[i].exercise) == NO_LESSON)
            return true;
    }
    return false;
}

static DrillPlan plan_mixed(const Practice *practice, DrillPlan course, Rng *rng)
{
    int wins;
    const DrillPlan mistakes = plan_own(practice, PATTERN_NONE, &wins);
    const bool is_new_player = wins < WINS_OF_A_NEW_PLAYER && !history_has_imported() &&
                               !has_gone_beyond_lessons(practice);
    DrillPlan plan = is_new_player ? course : (DrillPlan){0};
    for (int i = 0; i < mistakes.count; i++)
        add(&plan, mistakes.exercises[i]);
    add_failed_cases(&plan, practice);
    for (int i = 0; i < course.count; i++)
        add(&plan, course.exercises[i]);
    if (course.count == 0)
        add_new_cases(&plan, rng);
    return plan;
}

DrillPlan drill_plan_make(const Practice *practice, Pattern pattern, Rng *rng)
{
    if (pattern == PATTERN_NONE)
        return plan_mixed(practice, lessons_not_done(practice), rng);
    DrillPlan plan = pattern == PATTERN_SINGLE ? plan_own(practice, pattern, &(int){0})
                                               : (DrillPlan){.pattern = pattern};
    add_failed_cases(&plan, practice);
    add_new_cases(&plan, rng);
    return plan;
}

/* The list: the lessons, and then the patterns, with PATTERN_NONE as the mixed round */

int drill_list_length(void)
{
    return lesson_count() + PATTERN_COUNT;
}

static Field row_topic(int row)
{
    if (row < lesson_count())
        return text_field(tr(lesson_at(row).title));
    const Pattern pattern = (Pattern)(row - lesson_count());
    return text_field(pattern == PATTERN_NONE ? tr("Your mistakes, and all patterns")
                                              : describe_pattern(pattern));
}

static Field row_progress(const Table *table, int row)
{
    const Practice *practice = ((const DrillTable *)table)->practice;
    if (row < lesson_count())
        return text_field(practice_streak(practice, lesson_exercise(row)) > 0 ? tr("finished")
                                                                              : "");
    const Millis usual =
        practice_usual_time(practice, source_of_cases((Pattern)(row - lesson_count())));
    return text_field(
        usual == NOT_TIMED ? "" : say("usually %.1f s", (double)usual / MILLIS_PER_SECOND).text);
}

typedef enum {
    COLUMN_NUMBER,
    COLUMN_KIND,
    COLUMN_TOPIC,
    COLUMN_PROGRESS
} DrillColumn;

static Field field(const Table *table, int row, int column)
{
    switch ((DrillColumn)column) {
    case COLUMN_NUMBER: return count_field(row + 1);
    case COLUMN_KIND: return text_field(row < lesson_count() ? tr("Lesson") : tr("Practice"));
    case COLUMN_TOPIC: return row_topic(row);
    case COLUMN_PROGRESS: return row_progress(table, row);
    }
    return (Field){0};
}

static RowStyle row_style(const Table *table, int row)
{
    (void)table;
    return row < lesson_count() ? ROW_PLAIN : ROW_STRONG;
}

DrillTable drill_table(const Practice *practice)
{
    static const Column columns[] = {
        {COLUMN_NUMBER, .width = 3},
        {COLUMN_KIND, .width = 8, .is_left = true, .is_optional = true},
        {COLUMN_TOPIC, .heading = N_("Topic"), .width = 37, .is_left = true},
        {COLUMN_PROGRESS, .heading = N_("Progress"), .width = 16, .is_left = true},
    };
    return (DrillTable){
        {columns, COUNT_OF(columns), drill_list_length(), field, .style = row_style}, practice};
}

DrillPlan drill_plan_of_row(const Practice *practice, int row, Rng *rng)
{
    if (row == lesson_count())
        return plan_mixed(practice, (DrillPlan){0}, rng);
    if (row > lesson_count())
        return drill_plan_make(practice, (Pattern)(row - lesson_count()), rng);
    DrillPlan plan = {0};
    for (int i = row; i < lesson_count(); i++)
        add(&plan, lesson_exercise(i));
    return plan;
}
