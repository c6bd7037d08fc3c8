#include "base/bounds.h"
#include "base/memory.h"
#include "core/rng.h"
#include "host/commentary.h"
#include "text/describe.h"
#include "text/width.h"
#include "tui/board/painter.h"
#include "tui/screens/question_views.h"

enum {
    LABEL_WIDTH = 15,
    NUMBERS_OFFERED = 7
};

/* The level */

static Sentence describe_level(const GameController *controller, Level level)
{
    const Rules rules = settings_rules_for(&controller->settings, level_rules(level));
    const Sentence size =
        level == LEVEL_CUSTOMIZED
            ? say("any size")
            : say("%s %d mines",
                  text_fit(compose("%dx%d", rules.grid.rows, rules.grid.cols).text, 7).text,
                  rules.mines);
    const Sentence news = controller->next.mode.origin == ORIGIN_DAILY
                              ? describe_daily_try(controller->digest.daily.today[level])
                              : (Sentence){""};
    return compose("%s%s  %s",
                   text_fit(gloss(level_name(level)), *gloss(level_name(level)) ? 8 : 0).text,
                   size.text, news.text);
}

static Rect draw_levels(QuestionView view, Rect area, Level first, Level last, int step)
{
    for (Level level = first; level <= last && area.height > 0;
         level++, area = rect_below(area, step))
        draw_choice(view, area, (Command){COMMAND_LEVEL, .level = level}, level_name(level),
                    describe_level(view.controller, level).text);
    return area;
}

/* A line of words, of which one is in force. A word's place is its command's number. */
static Rect draw_words(QuestionView view, Rect area, const char *label, const char *const *words,
                       int count, Command in_force)
{
    if (area.height <= 0)
        return area;
    Point at = {rect_centred(area, LIST_WIDTH, 1).x, area.y};
    at = canvas_text(view.canvas, at, ROLE_TEXT,
                     text_fit(compose(" %s", label).text, LABEL_WIDTH - 1).text);
    for (int i = 0; i < count; i++) {
        const Command command = {in_force.kind, .number = i};
        const Role role = i == in_force.number ? ROLE_STRONG : ROLE_LINK;
        at = canvas_link(view.canvas, at,
                         choices_add(view.choices, command, area.y) ? ROLE_SELECTED : role,
                         compose(i == in_force.number ? "[%s]" : " %s ", tr(words[i])).text,
                         command_target(command));
    }
    return rect_below(area, 1);
}

static void draw_ways_to_play(QuestionView view, Rect area)
{
    const Mode mode = view.controller->settings.mode;
    const bool no_guess = settings_want_no_guess(&view.controller->settings);
    if (area.height <= 0)
        return;
    draw_choice(view, area, (Command){.kind = COMMAND_NO_GUESS},
                compose("[%c] %s", no_guess ? 'x' : ' ', tr("no-guess")).text,
                tr("only boards that logic can finish"));
    area = rect_below(area, 1);
    if (no_guess)
        area = draw_words(view, area, tr("Logic"), grade_names, GRADE_COUNT,
                          (Command){COMMAND_GRADE, .number = (int)mode.grade});
    area = draw_words(view, area, tr("Guesses"), guesses_names, GUESSES_COUNT,
                      (Command){COMMAND_GUESSES, .number = (int)mode.guesses});

    const Command chosen = view.choices->chosen;
    const char *meaning =
        chosen.kind == COMMAND_GRADE
            ? describe_grade((Grade)chosen.number)
            : describe_guess_rule(chosen.kind == COMMAND_GUESSES ? (Guesses)chosen.number
                                                                 : mode.guesses);
    if (area.height > 0)
        canvas_text(view.canvas, (Point){rect_centred(area, LIST_WIDTH, 1).x + LABEL_WIDTH, area.y},
                    ROLE_FAINT, meaning);
}

static void draw_level_choice(QuestionView view, Rect area, bool is_unfolded)
{
    const int step = !is_unfolded && area.height >= 10 ? 2 : 1;
    const int gap = area.height >= 14;
    area = draw_levels(view, area, LEVEL_EASY, LEVEL_CUSTOMIZED, step);
    if (!is_unfolded) {
        draw_choice(view, area, (Command){COMMAND_SHOW, .page = PAGE_MORE}, tr("more"), "");
        return;
    }
    if (gap) {
        canvas_text(view.canvas, (Point){rect_centred(area, LIST_WIDTH, 1).x + 1, area.y + 1},
                    ROLE_TEXT, tr("Competitive levels, won by opening every safe cell"));
        area = rect_below(area, 2);
    }
    area = draw_levels(view, area, LEVEL_BEGINNER, LEVEL_EXPERT, 1);
    if (view.controller->next.mode.origin != ORIGIN_DAILY) /* its mode is the same for everyone */
        draw_ways_to_play(view, rect_below(area, gap));
}

/* A customized board */

static int offered_number(const Dialogue *dialogue, int index)
{
    static const int sides[NUMBERS_OFFERED] = {4, 8, 12, 16, 24, 32, 64};
    static const int cells_per_mine[NUMBERS_OFFERED] = {32, 16, 10, 8, 6, 5, 4};
    if (dialogue->question != QUESTION_MINES)
        return sides[index];
    return max_int(index + 1, grid_size(dialogue->grid) / cells_per_mine[index]);
}

int setup_usual_number(const Dialogue *dialogue)
{
    return offered_number(dialogue, NUMBERS_OFFERED / 2);
}

static void draw_numbers(QuestionView view, Rect area)
{
    const int width = min_int(7, area.width / NUMBERS_OFFERED);
    const int left = rect_centred(area, width * NUMBERS_OFFERED, 1).x;
    for (int i = 0; i < NUMBERS_OFFERED; i++) {
        const Command command = {COMMAND_NUMBER,
                                 .number = offered_number(&view.controller->base.dialogue, i)};
        const Sentence text = compose(" %d ", command.number);
        canvas_link(view.canvas,
                    (Point){left + i * width + (width - text_width(text.text)) / 2, area.y},
                    choices_add(view.choices, command, area.y) ? ROLE_SELECTED : ROLE_LINK,
                    text.text, command_target(command));
    }
}

/* The board as it would be with the number that is typed or highlighted. */
static Rules board_so_far(QuestionView view)
{
    const Dialogue *dialogue = &view.controller->base.dialogue;
    Command command = parse_line(dialogue, view.prompt->text).command;
    command = command.kind == COMMAND_NUMBER ? command : view.choices->chosen;
    const int number =
        command.kind == COMMAND_NUMBER ? command.number : setup_usual_number(dialogue);
    if (dialogue->question == QUESTION_MINES)
        return rules_customized(dialogue->grid, number);
    return rules_customized(
        (Grid){dialogue->question == QUESTION_ROWS ? number : dialogue->grid.rows, number}, 0);
}

/* A large board is drawn with one tile for several cells. The flags show the share of mines. */
static void draw_small_board(Canvas *canvas, Rect area, Rules rules)
{
    if (area.height < 2)
        return;
    const int scale =
        max_int((rules.grid.rows - 1) / area.height, (2 * rules.grid.cols - 1) / area.width) + 1;
    const Grid grid = {max_int(rules.grid.rows / scale, 1), max_int(rules.grid.cols / scale, 1)};
    const int left = rect_centred(area, 2 * grid.cols, 1).x;
    Rng rng = rng_seeded(1);
    int flags = (rules.mines * grid_size(grid) + grid_size(rules.grid) - 1) / grid_size(rules.grid);
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        const Point at = {grid_col(grid, cell), grid_row(grid, cell)};
        const bool has_flag = rng_below(&rng, grid_size(grid) - cell) < flags;
        flags -= has_flag;
        painter_for(canvas)(canvas, (Rect){left + 2 * at.x, area.y + at.y, 2, 1},
                            (CellLook){has_flag ? MS_TILE_FLAG : MS_TILE_COVERED, (at.x + at.y) % 2,
                                       .uses_letters = true});
    }
}

static void draw_number_choice(QuestionView view, Rect area)
{
    const Dialogue *dialogue = &view.controller->base.dialogue;
    draw_numbers(view, area);
    const Rules rules = board_so_far(view);
    const Sentence crowding = describe_too_many_mines(rules);
    const Sentence range = dialogue->question == QUESTION_ROWS
                               ? describe_range(dialogue)
                               : compose("%s    %dx%d", describe_range(dialogue).text,
                                         rules.grid.rows, rules.grid.cols);
    draw_message(view.canvas, rect_below(area, 1),
                 &(Message){TONE_QUIET, rules.mines > 0 && crowding.text[0] ? crowding : range});
    draw_small_board(view.canvas, rect_below(area, 3), rules);
}

void setup_view_draw(QuestionView view, bool is_unfolded)
{
    const Dialogue *dialogue = &view.controller->base.dialogue;
    Rect area = page_column(view.canvas);
    area.height -= 1 + (area.height >= 20);
    area = rect_below(area, prompt_draw(view.prompt, dialogue, NULL, view.canvas, area));
    const int said = draw_messages(view.canvas, area, &view.controller->base.messages);
    area = rect_below(area, max_int(said, area.height >= 16 ? 2 : 0));

    if (dialogue->question == QUESTION_LEVEL)
        draw_level_choice(view, area, is_unfolded);
    else
        draw_number_choice(view, area);
    PushButton buttons[] = {command_button(tr("Back"), COMMAND_BACK),
                            page_button(tr("Help"), PAGE_HELP)};
    choices_add_buttons(view.choices, buttons, COUNT_OF(buttons));
    draw_buttons(view.canvas, buttons, COUNT_OF(buttons));
}
