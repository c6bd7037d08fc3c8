#include "tui/screens/setup_view.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "host/commentary.h"
#include "text/describe.h"
#include "text/width.h"
#include "tui/widgets/setup_answer.h"
#include "tui/widgets/widgets.h"

enum {
    NUMBERS_OFFERED = 64,
    MESSAGE_LINES = 2,
    NAME_WIDTH = 17,
    GLOSS_WIDTH = 8,
    SIZE_WIDTH = 22,
    GOAL_WIDTH = 22
};

/* In another language, a level's name is followed by what it means. */
static int gloss_width(void)
{
    return *gloss(level_name(LEVEL_EASY)) ? GLOSS_WIDTH : 0;
}

/* `news`, unless it is empty, takes the place of the goal. */
static void draw_level(Canvas *canvas, Rect line, Rules rules, bool is_chosen, Sentence news)
{
    const Sentence size =
        rules.level == LEVEL_CUSTOMIZED
            ? say("any size, unranked")
            : say("%2d x %-2d %3d mines", rules.grid.rows, rules.grid.cols, rules.mines);
    const char *goal =
        rules.win == MS_WIN_BY_FLAGS ? tr("flag every mine") : tr("open every safe cell");
    const char *name = level_name(rules.level);
    Point at = canvas_text(canvas, (Point){line.x, line.y}, is_chosen ? ROLE_SELECTED : ROLE_LINK,
                           text_fit(compose("  %s", name).text, NAME_WIDTH).text);
    at = canvas_text(canvas, at, is_chosen ? ROLE_SELECTED : ROLE_LINK,
                     text_fit(gloss(name), gloss_width()).text);
    at = canvas_text(canvas, at, is_chosen ? ROLE_SELECTED : ROLE_TEXT,
                     text_fit(size.text, SIZE_WIDTH).text);
    const Role last_role = news.text[0] ? ROLE_STRONG : ROLE_FAINT;
    at = canvas_text(canvas, at, is_chosen ? ROLE_SELECTED : last_role,
                     text_fit(news.text[0] ? news.text : goal, GOAL_WIDTH).text);
    canvas_add_target(canvas, (Rect){line.x, line.y, at.x - line.x, 1},
                      command_target((Command){COMMAND_LEVEL, .level = rules.level}));
}

static void draw_no_guess_switch(Canvas *canvas, Point at, bool is_on)
{
    const Point start = at;
    at = canvas_text(canvas, at, ROLE_LINK,
                     compose("  [%c] %-11s", is_on ? 'x' : ' ', "no-guess").text);
    at = canvas_text(canvas, at, ROLE_FAINT, tr("only boards that logic alone can finish"));
    canvas_add_target(canvas, (Rect){start.x, start.y, at.x - start.x, 1},
                      command_target((Command){.kind = COMMAND_NO_GUESS}));
}

/* A line of words, of which one is chosen. A word's place is its command's number. */
typedef struct {
    const char *label;
    CommandKind command;
    const char *const *words;
    int count;
    int chosen;
    const char *meaning; /* of the chosen word */
} Choice;

static void draw_choice(Canvas *canvas, Point start, Choice choice)
{
    canvas_text(canvas, (Point){start.x + 2, start.y}, ROLE_TEXT, choice.label);
    Point at = {start.x + NAME_WIDTH, start.y};
    for (int i = 0; i < choice.count; i++) {
        const bool is_chosen = i == choice.chosen;
        const Sentence word = compose(is_chosen ? "[%s]" : " %s ", choice.words[i]);
        canvas_link(canvas, at, ROLE_LINK, word.text,
                    command_target((Command){choice.command, .number = i}));
        at.x += text_width(word.text);
    }
    at.x = max_int(at.x + 1, start.x + NAME_WIDTH + gloss_width() + SIZE_WIDTH);
    if (at.x + text_width(choice.meaning) <= canvas_bounds(canvas).width)
        canvas_text(canvas, at, ROLE_FAINT, choice.meaning);
}

/* These return how many lines they took. */
static int draw_mode(Canvas *canvas, Rect area, const Settings *settings)
{
    const Mode mode = settings->mode;
    int lines = 0;
    draw_no_guess_switch(canvas, (Point){area.x, area.y + lines++},
                         settings_want_no_guess(settings));
    if (settings_want_no_guess(settings) && lines < area.height)
        draw_choice(canvas, (Point){area.x, area.y + lines++},
                    (Choice){compose("    %s", tr("Logic")).text, COMMAND_GRADE, grade_names,
                             GRADE_COUNT, (int)mode.grade, describe_grade(mode.grade)});
    if (lines < area.height)
        draw_choice(canvas, (Point){area.x, area.y + lines++},
                    (Choice){tr("Guesses"), COMMAND_GUESSES, guesses_names, GUESSES_COUNT,
                             (int)mode.guesses, describe_guess_rule(mode.guesses)});
    return lines;
}

static int draw_levels(Canvas *canvas, Rect area, const GameController *controller,
                       const Prompt *prompt)
{
    const bool has_room = area.height >= LEVEL_COUNT + 9;
    int y = area.y;
    for (int level = 0; level < LEVEL_COUNT; level++) {
        if (level == LEVEL_BEGINNER && has_room) {
            canvas_text(canvas, (Point){area.x, y + 1}, ROLE_TEXT, tr("Or a competitive level:"));
            y += 3;
        }
        draw_level(canvas, (Rect){area.x, y++, area.width, 1},
                   settings_rules_for(&controller->settings, level_rules((Level)level)),
                   level == typed_level(prompt),
                   controller->next.mode.origin == ORIGIN_DAILY
                       ? describe_daily_try(controller->digest.daily.today[level])
                       : (Sentence){""});
    }
    if (controller->next.mode.origin == ORIGIN_DAILY) /* which is always a no-guess board */
        return y - area.y;
    y += has_room;
    const int lines = y - area.y;
    const Rect rest = {area.x, y, area.width, area.height - lines - 1 - has_room};
    return lines + draw_mode(canvas, rest, &controller->settings);
}

static int draw_numbers(Canvas *canvas, Rect area, Range range, int chosen)
{
    /* Too many to list: offer those up to a quarter of the cells, and leave the rest to steps. */
    const int step = max_int(1, range.high / 4 / NUMBERS_OFFERED);
    const int width = range.high > 999 ? 6 : 5;
    const int across = clamp(area.width / width, 1, 10);
    int place = range.low - 1; /* so that a column holds one last digit */
    for (int number = range.low * step;
         number <= range.high && place < NUMBERS_OFFERED + 6 && place / across < area.height;
         number += step, place++) {
        const Point at = {area.x + place % across * width, area.y + place / across};
        canvas_link(canvas, at, number == chosen ? ROLE_SELECTED : ROLE_LINK,
                    compose("%*d ", width - 1, number).text,
                    command_target((Command){COMMAND_NUMBER, .number = number}));
    }
    return (place + across - 1) / across;
}

static Sentence describe_choice(const Dialogue *dialogue, int number)
{
    const Grid grid = dialogue->grid;
    const Sentence range = describe_range(dialogue);
    if (dialogue->question != QUESTION_MINES)
        return range;
    if (number < 1 || number > grid_size(grid))
        return say("%s on %d x %d. About %d makes a gentle game.", range.text, grid.rows, grid.cols,
                   usual_number(dialogue));
    return say("%s on %d x %d. That is %d%% of the cells.", range.text, grid.rows, grid.cols,
               100 * number / grid_size(grid));
}

static int draw_number_choice(Canvas *canvas, Rect area, const Dialogue *dialogue,
                              const Prompt *prompt)
{
    int number = 0;
    typed_number(prompt, &number);
    const int above =
        draw_wrapped(canvas, area, ROLE_TEXT, describe_choice(dialogue, number).text) + 1;
    const Rect rest = {area.x, area.y + above, area.width, area.height - above - 2};
    return above + draw_numbers(canvas, rest, dialogue_range(dialogue), number);
}

static void draw_setup_buttons(Canvas *canvas, Rect line, Question question)
{
    const PushButton buttons[] = {
        command_button(tr("Back"), COMMAND_BACK),
        page_button(tr("Help"), PAGE_HELP),
        {"-10", .target = {.kind = TARGET_STEP, .value = -10}},
        {"-1", .target = {.kind = TARGET_STEP, .value = -1}},
        {"+1", .target = {.kind = TARGET_STEP, .value = 1}},
        {"+10", .target = {.kind = TARGET_STEP, .value = 10}},
        {tr("OK"), .target = key_target(PRESS_ENTER)},
    };
    draw_buttons(canvas, line, buttons, question == QUESTION_MINES ? COUNT_OF(buttons) : 2);
}

void setup_view_draw(Canvas *canvas, const GameController *controller, const Prompt *prompt)
{
    const Dialogue *dialogue = &controller->base.dialogue;
    const Question question = dialogue->question;
    const Rect screen = canvas_bounds(canvas);
    Rect page = rect_centred(screen, PAGE_WIDTH, PAGE_HEIGHT);
    page.y = 0;
    const int gap = page.height >= 20;

    int y = prompt_draw(prompt, dialogue, canvas, rect_text_lines(page, 0, 3));
    const int message_lines =
        draw_messages(canvas, rect_text_lines(page, y, MESSAGE_LINES), &controller->base.messages);
    y += clamp(message_lines, gap, MESSAGE_LINES);
    const Rect body = rect_text_lines(page, y, page.height - y);
    y += question == QUESTION_LEVEL ? draw_levels(canvas, body, controller, prompt)
                                    : draw_number_choice(canvas, body, dialogue, prompt);
    draw_setup_buttons(canvas, rect_text_lines(page, y + gap, 1), question);
}
