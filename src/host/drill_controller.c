#include "host/drill_controller.h"

#include "base/memory.h"
#include "coach/puzzle_maker.h"
#include "host/drill_plan.h"
#include "store/game_file.h"
#include "system/console.h"
#include "system/machine.h"
#include "text/describe.h"
#include "text/explain.h"

#include <stdlib.h>

/* An answer is slow if it takes twice the player's usual time for that pattern. */
enum {
    NEVER_SLOW_MILLIS = 2000,
    SLOW_AT_FIRST_MILLIS = 15000, /* until there is a usual time */
    SMALL_BOARD_CELLS = 100
};

/* The puzzle on the board, and how the player is doing at it. */
typedef struct {
    Puzzle *puzzle;
    bool is_lesson;
    Lesson lesson;
    int clicks;
    Millis began;
    Millis took;     /* once it is solved */
    bool has_failed; /* by a wrong move, or by taking a hint */
    bool is_solved;
    bool must_repeat; /* it is a lesson, and took too many clicks */
    Sentence verdict; /* once it is solved */
} Task;

struct DrillController {
    Controller base;
    Practice *practice;
    DrillPlan plan;
    int current;
    Task task;
    Rng rng;
};

static Exercise current_exercise(const DrillController *self)
{
    return self->plan.exercises[self->current];
}

static Task load_task(Exercise exercise, Rng *rng)
{
    Task task = {.is_lesson = exercise_lesson(exercise) != NO_LESSON};
    if (task.is_lesson) {
        task.lesson = lesson_at(exercise_lesson(exercise));
        task.puzzle = puzzle_new(task.lesson.grid, task.lesson.pieces, NO_ANSWER);
    } else if (exercise_pattern(exercise) != PATTERN_NONE) {
        task.puzzle = puzzle_from_pattern(exercise_pattern(exercise), exercise.event, rng);
    } else {
        Record *record = game_file_load(exercise.source, NULL);
        if (record && exercise.event < record_length(record))
            task.puzzle = puzzle_from_mistake(record, exercise.event, rng);
        record_free(record);
    }
    task.began = machine_now();
    return task;
}

static bool is_own_mistake(const DrillController *self)
{
    return !self->task.is_lesson && exercise_pattern(current_exercise(self)) == PATTERN_NONE;
}

static bool asks_for_guess(const Task *task)
{
    return puzzle_other_task(task->puzzle).kind == MOVE_CLICK;
}

/* A lesson cannot be done without its text, so that stays while the player asks other things. */
static void tell_task(DrillController *self)
{
    const Task *task = &self->task;
    self->base.task = compose("%s", task->is_lesson ? tr(task->lesson.ask) : "");
    self->base.messages.count = 0;
    Sentence ask = self->base.task;
    if (is_own_mistake(self))
        ask = say("You once went wrong or stalled here. Open a cell that is provably safe.");
    else if (!task->is_lesson)
        ask = say("Open a cell that is provably safe.");
    controller_say(&self->base, TONE_PLAIN, ask);
}

/* The cursor starts there, so on a board that fits the screen it must give nothing away. */
static Cell focus_of(const Puzzle *puzzle)
{
    const bool is_small = grid_size(game_rules(puzzle_game(puzzle)).grid) <= SMALL_BOARD_CELLS;
    return is_small || puzzle_clues(puzzle)->count == 0 ? 0 : puzzle_clues(puzzle)->at[0];
}

/* False if no puzzle is left. One whose game has gone from the disk is skipped. */
static bool show_next(DrillController *self)
{
    self->current -= self->task.must_repeat;
    while (self->current + 1 < self->plan.count) {
        self->current++;
        const Task task = load_task(current_exercise(self), &self->rng);
        if (!task.puzzle)
            continue;
        puzzle_free(self->task.puzzle);
        self->task = task;
        controller_begin_board(&self->base, puzzle_game(task.puzzle), QUESTION_PUZZLE);
        self->base.focus = focus_of(task.puzzle);
        if (asks_for_guess(&task))
            advisor_toggle_odds(self->base.advisor);
        tell_task(self);
        return true;
    }
    return false;
}

/* A plan has no puzzle only if its games were deleted just now. The next one will have some. */
static void begin_round(DrillController *self, DrillPlan plan)
{
    self->task.must_repeat = false;
    self->plan = plan;
    self->current = -1;
    while (!show_next(self)) {
        self->plan = drill_plan_make(self->practice, PATTERN_NONE, &self->rng);
        self->current = -1;
    }
}

static void save_attempt(DrillController *self, Attempt attempt)
{
    FileLog log = {0};
    if (!practice_add(self->practice, attempt, &log))
        messages_add_log(&self->base.messages, tr("Could not save your progress:"), &log);
}

static void ask_again_later(DrillController *self)
{
    if (self->plan.count < DRILL_PLAN_MAX)
        self->plan.exercises[self->plan.count++] = current_exercise(self);
}

/* A lesson may be done with help. Anything else then comes again. */
static void fail(DrillController *self)
{
    if (!self->task.is_lesson && !self->task.has_failed) {
        save_attempt(self, (Attempt){current_exercise(self), false, NOT_TIMED, false});
        ask_again_later(self);
    }
    self->task.has_failed = true;
}

static Sentence finish_lesson(DrillController *self)
{
    const Task *task = &self->task;
    if (task->lesson.clicks != ANY_CLICKS && task->clicks > task->lesson.clicks) {
        self->task.must_repeat = true;
        return say("That took %d clicks, and %d are enough. Try it once more.", task->clicks,
                   task->lesson.clicks);
    }
    save_attempt(self, (Attempt){current_exercise(self), true, NOT_TIMED, false});
    return say("Well done. %s", tr(task->lesson.then));
}

static Sentence finish_timed(DrillController *self)
{
    const Pattern pattern = puzzle_answer(self->task.puzzle).pattern;
    const Sentence name = say("Pattern: %s.", describe_pattern(pattern));
    if (self->task.has_failed)
        return say("That one is safe. This position will come back. %s", name.text);
    const Millis took = self->task.took;
    const Millis usual = practice_usual_time(self->practice, source_of_cases(pattern));
    const bool is_slow =
        took > NEVER_SLOW_MILLIS && took > (usual == NOT_TIMED ? SLOW_AT_FIRST_MILLIS : 2 * usual);
    save_attempt(self, (Attempt){current_exercise(self), true, took, is_slow});
    const Sentence right = say("Right, in %.1f s. %s", (double)took / MILLIS_PER_SECOND, name.text);
    if (is_slow) {
        ask_again_later(self);
        return say("%s That was slow, so it will come back.", right.text);
    }
    if (!is_own_mistake(self))
        return right;
    const int streak = practice_streak(self->practice, current_exercise(self));
    if (streak >= RELIABLE_STREAK)
        return say("%s That makes %d in a row: you have learnt this one.", right.text, streak);
    return say("%s That is %d of %d in a row.", right.text, streak, RELIABLE_STREAK);
}

static void tell_solved(DrillController *self)
{
    controller_say(&self->base, TONE_GOOD, self->task.verdict);
    controller_say(&self->base, TONE_PLAIN,
                   drill_controller_is_at_last_puzzle(self)
                       ? say("That was the last one. Press Enter to finish.")
                       : say("Press Enter to go on."));
}

static void finish(DrillController *self)
{
    self->task.is_solved = true;
    self->task.took = machine_now() - self->task.began;
    self->base.task = (Sentence){""};
    self->base.messages.count = 0;
    self->task.verdict = self->task.is_lesson ? finish_lesson(self) : finish_timed(self);
    tell_solved(self);
}

static Sentence why_refused(const Task *task, PuzzleAttempt attempt)
{
    const Sentence risk = explain_risk(attempt.risk, attempt.is_exact);
    if (attempt.result == ATTEMPT_MINE)
        return say("No: that would provably hit a mine. Try again, or ask for a hint.");
    if (attempt.result == ATTEMPT_GUESS && asks_for_guess(task))
        return say("That has a risk of %s, and there is a better guess. Try again.", risk.text);
    if (attempt.result == ATTEMPT_GUESS)
        return say("That is a guess, with a risk of %s. Try again, or ask for a hint.", risk.text);
    return attempt.risk > 0 ? say("That cell may be safe. Flag only what must be a mine.")
                            : say("That cell is provably safe, so it takes no flag.");
}

static MsResult make_move(Controller *controller, Move move)
{
    DrillController *self = (DrillController *)controller;
    if (self->task.is_solved) {
        tell_solved(self);
        return MS_GAME_OVER;
    }
    advisor_board_changed(controller->advisor, controller->game, move.cell);
    const PuzzleAttempt attempt = puzzle_try(self->task.puzzle, move);
    self->task.clicks += attempt.result == ATTEMPT_GOOD || attempt.result == ATTEMPT_SOLVED;
    tell_task(self);
    switch (attempt.result) {
    case ATTEMPT_SOLVED: finish(self); return MS_CHANGED;
    case ATTEMPT_GOOD: return MS_CHANGED;
    case ATTEMPT_NO_CHANGE: return MS_UNCHANGED;
    default:
        controller_say(controller, TONE_BAD, why_refused(&self->task, attempt));
        fail(self);
        return MS_GAME_OVER;
    }
}

static Sentence find_hint(DrillController *self)
{
    const Controller *controller = &self->base;
    if (!game_is_started(controller->game))
        return say("Any cell without a flag will do: click it.");
    const ReasonQuery query = {puzzle_answer(self->task.puzzle).cell, controller->focus};
    const Sentence proof = advisor_prove(controller->advisor, query);
    const Move other = puzzle_other_task(self->task.puzzle);
    if (proof.text[0] || other.cell == NO_CELL)
        return proof;
    const Sentence cell = describe_cell(controller->dialogue.grid, other.cell);
    return other.kind == MOVE_FLAG ? say("%s must be a mine: flag it.", cell.text)
                                   : say("%s is a good guess.", cell.text);
}

static ResultKind choose(DrillController *self, int number)
{
    if (number < 1 || number > drill_list_length()) {
        controller_say(
            &self->base, TONE_BAD,
            say("Choose a number from 1 to %d. Type list to see them.", drill_list_length()));
        return RESULT_MESSAGES;
    }
    begin_round(self, drill_plan_of_row(self->practice, number - 1, &self->rng));
    return RESULT_NEW_BOARD;
}

static ResultKind run(Controller *controller, Command command)
{
    DrillController *self = (DrillController *)controller;
    if (command.kind == COMMAND_NEXT || (command.kind == COMMAND_EMPTY && self->task.is_solved))
        return show_next(self) ? RESULT_NEW_BOARD : RESULT_LEAVE;
    if (command.kind == COMMAND_CHOOSE)
        return choose(self, command.number);
    if (command.kind != COMMAND_HINT)
        return RESULT_MESSAGES;
    if (self->task.is_solved) {
        tell_solved(self);
    } else {
        controller_say(controller, TONE_PLAIN, find_hint(self));
        fail(self);
    }
    return RESULT_HINT;
}

/* A mixed round does not name the pattern: seeing which one it is, is the exercise. */
static Sentence describe_subject(const DrillController *self)
{
    if (self->task.is_lesson)
        return say("Lesson %d of %d: %s", exercise_lesson(current_exercise(self)) + 1,
                   lesson_count(), tr(self->task.lesson.title));
    const char *kind =
        self->plan.pattern ? describe_pattern(self->plan.pattern) : tr("Any pattern");
    return say("%d of %d: %s", self->current + 1, self->plan.count,
               is_own_mistake(self) ? tr("From your own games") : kind);
}

static void describe(const Controller *controller, BoardView *view)
{
    const DrillController *self = (const DrillController *)controller;
    const Task *task = &self->task;
    view->takes_moves = !task->is_solved;
    view->title = tr("Drill");
    view->subject = describe_subject(self);
    view->lit_numbers = task->is_lesson || task->is_solved ? puzzle_clues(task->puzzle) : NULL;
    view->time = task->is_solved ? task->took : machine_now() - task->began;
    if (task->is_lesson)
        view->time = NO_CLOCK;
}

static Millis tick(Controller *controller)
{
    const Task *task = &((DrillController *)controller)->task;
    if (task->is_solved || task->is_lesson)
        return WAIT_FOREVER;
    return MILLIS_PER_SECOND - (machine_now() - task->began) % MILLIS_PER_SECOND;
}

DrillController *drill_controller_new(const Settings *settings, Pattern pattern)
{
    static const ControllerClass class = {run, make_move, describe, tick, NULL};
    DrillController *self = allocate(1, sizeof *self);
    self->base.class = &class;
    self->base.settings = settings;
    FileLog log = {0};
    self->practice = practice_load(&log);
    self->rng = rng_seeded(machine_random_seed());
    begin_round(self, drill_plan_make(self->practice, pattern, &self->rng));
    messages_add_log(&self->base.messages, NULL, &log);
    return self;
}

void drill_controller_free(DrillController *drill)
{
    controller_end_board(&drill->base);
    puzzle_free(drill->task.puzzle);
    practice_free(drill->practice);
    free(drill);
}

Controller *drill_controller_base(DrillController *drill)
{
    return &drill->base;
}

bool drill_controller_is_at_last_puzzle(const DrillController *drill)
{
    return drill->current + 1 == drill->plan.count && !drill->task.must_repeat;
}

const Practice *drill_controller_practice(const DrillController *drill)
{
    return drill->practice;
}

int drill_controller_list_row(const DrillController *drill)
{
    const int lesson = exercise_lesson(current_exercise(drill));
    return lesson != NO_LESSON ? lesson : lesson_count() + (int)drill->plan.pattern;
}
