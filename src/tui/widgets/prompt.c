#include "tui/widgets/prompt.h"

#include "base/bounds.h"
#include "text/width.h"
#include "tui/widgets/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    MIN_TYPING_WIDTH = 12,
    USUAL_ANSWER_WIDTH = 3
};

void prompt_set(Prompt *prompt, const char *text)
{
    snprintf(prompt->text, sizeof prompt->text, "%s", text);
    prompt->caret = (int)strlen(prompt->text);
}

bool prompt_is_empty(const Prompt *prompt)
{
    return prompt->text[0] == '\0';
}

/* Editing */

static int before(const Prompt *prompt, int offset)
{
    while (offset > 0 && (prompt->text[--offset] & 0xC0) == 0x80)
        continue;
    return offset;
}

static int after(const Prompt *prompt, int offset)
{
    return prompt->text[offset] ? offset + utf8_length((uint8_t)prompt->text[offset]) : offset;
}

static int word_start(const Prompt *prompt)
{
    int offset = prompt->caret;
    while (offset > 0 && prompt->text[offset - 1] == ' ')
        offset--;
    while (offset > 0 && prompt->text[offset - 1] != ' ')
        offset--;
    return offset;
}

static void erase(Prompt *prompt, int from, int to)
{
    memmove(prompt->text + from, prompt->text + to, strlen(prompt->text + to) + 1);
    prompt->caret = from;
}

static void insert(Prompt *prompt, const char *text)
{
    const size_t length = strlen(text);
    if (strlen(prompt->text) + length >= sizeof prompt->text)
        return;
    char *place = prompt->text + prompt->caret;
    memmove(place + length, place, strlen(place) + 1);
    while (*text)
        prompt->text[prompt->caret++] = *text++;
}

static void go_right(Prompt *prompt, const Dialogue *dialogue)
{
    if (prompt->text[prompt->caret])
        prompt->caret = after(prompt, prompt->caret);
    else if (dialogue)
        insert(prompt, parse_completion(dialogue, prompt->text));
}

void prompt_edit(Prompt *prompt, const Dialogue *dialogue, Key key)
{
    const int caret = prompt->caret;
    const int end = (int)strlen(prompt->text);
    switch (key) {
    case PRESS_LEFT: prompt->caret = before(prompt, caret); break;
    case PRESS_RIGHT: go_right(prompt, dialogue); break;
    case PRESS_TAB:
        prompt->caret = end;
        go_right(prompt, dialogue);
        break;
    case PRESS_HOME:
    case CONTROL('A'): prompt->caret = 0; break;
    case PRESS_END:
    case CONTROL('E'): prompt->caret = end; break;
    case PRESS_BACKSPACE: erase(prompt, before(prompt, caret), caret); break;
    case PRESS_DELETE:
    case CONTROL('D'): erase(prompt, caret, after(prompt, caret)); break;
    case CONTROL('W'): erase(prompt, word_start(prompt), caret); break;
    case CONTROL('U'): erase(prompt, 0, caret); break;
    case CONTROL('K'): erase(prompt, caret, end); break;
    case PRESS_ESCAPE: erase(prompt, 0, end); break;
    default:
        if (key < PRESS_ENTER && !rune_is_control(key))
            insert(prompt, utf8_encode(key).text);
    }
}

/* Drawing */

typedef struct {
    Canvas *canvas;
    Rect area;
    Point at;
} TextFlow;

/* Goes to a new line unless `width` columns are left. Returns whether the line is in the area. */
static bool make_room(TextFlow *flow, int width)
{
    if (flow->at.x + width > flow->area.x + flow->area.width)
        flow->at = (Point){flow->area.x, flow->at.y + 1};
    return flow->at.y < flow->area.y + flow->area.height;
}

static void draw_question(TextFlow *flow, Question question, Choices *choices)
{
    bool in_brackets = false;
    for (const char *text = question_text(question); *text;) {
        const int length = (int)strcspn(text, " ");
        const Sentence word = compose("%.*s", length, text);
        const Term *term = in_brackets ? vocabulary_find(vocabulary_of(question), word.text) : NULL;
        if (make_room(flow, length)) {
            const bool is_chosen =
                term && choices && choices_add(choices, term->command, flow->at.y);
            const Role role = term ? ROLE_LINK : ROLE_TEXT;
            canvas_link(flow->canvas, flow->at, is_chosen ? ROLE_SELECTED : role, word.text,
                        term ? command_target(term->command) : (ClickTarget){0});
        }
        in_brackets |= *text == '(';
        flow->at.x += length + 1;
        text += length + 1;
    }
}

/* The first byte to show, so that the caret is in view. */
static int scrolled_start(const Prompt *prompt, int width)
{
    int start = prompt->caret;
    for (int used = 1; start > 0; start = before(prompt, start)) {
        const char *character = prompt->text + before(prompt, start);
        used += rune_width(utf8_next(&character));
        if (used > width)
            break;
    }
    return start;
}

/* What an empty prompt shows. The question's meaning joins it, if there is room. */
static Sentence placeholder(Question question, bool with_meaning)
{
    const char *pattern = question_takes_operations(question) ? OPERATION_PATTERN : "";
    const char *meaning = with_meaning ? gloss(question_text(question)) : "";
    return compose("%s%s%s", pattern, *meaning ? "  " : "", meaning);
}

Point prompt_draw_text(const Prompt *prompt, Canvas *canvas, Point at, int right)
{
    const Style style = canvas_style(canvas, ROLE_STRONG);
    const char *text = prompt->text + scrolled_start(prompt, right - at.x);
    while (at.x < right) {
        if (text == prompt->text + prompt->caret)
            canvas->caret = at;
        if (!*text)
            break;
        at = canvas_put(canvas, at, style, utf8_next(&text));
    }
    return at;
}

int prompt_draw(const Prompt *prompt, const Dialogue *dialogue, Choices *choices, Canvas *canvas,
                Rect area)
{
    const Question question = dialogue->question;
    const int asked = text_width(question_text(question));
    const bool fits_meaning = asked + text_width(placeholder(question, true).text) <= area.width;
    const Sentence shown = placeholder(question, fits_meaning);
    const int width = asked + max_int(text_width(shown.text), USUAL_ANSWER_WIDTH);
    const int last_start = area.x + max_int(area.width - asked - MIN_TYPING_WIDTH, 0);
    TextFlow flow = {canvas, area, {min_int(rect_centred(area, width, 1).x, last_start), area.y}};

    draw_question(&flow, question, choices);
    if (make_room(&flow, MIN_TYPING_WIDTH)) {
        flow.at = prompt_draw_text(prompt, canvas, flow.at, area.x + area.width);
        canvas_text(canvas, flow.at, ROLE_FAINT,
                    prompt_is_empty(prompt) ? shown.text
                                            : parse_completion(dialogue, prompt->text));
    }
    if (!fits_meaning && *gloss(question_text(question)) && flow.at.y + 1 < area.y + area.height)
        draw_centred(canvas, (Rect){area.x, ++flow.at.y, area.width, 1}, ROLE_FAINT,
                     gloss(question_text(question)));
    return flow.at.y - area.y + 1;
}
