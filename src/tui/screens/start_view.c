#include "tui/screens/start_view.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "host/commentary.h"
#include "text/describe.h"
#include "text/width.h"
#include "tui/board/painter.h"
#include "tui/board/picture_emblem.h"
#include "tui/widgets/widgets.h"

#include <string.h>

enum {
    COLUMN_WIDTH = 52,
    WORD_WIDTH = 9,
    EMBLEM_COLS = 15,
    EMBLEM_ROWS = 5,
    TITLE_ROW = 2,
    TITLE_COL = 2
};

/* A board in play, with the title spelt out along its open middle. */
static const char emblem[EMBLEM_ROWS][EMBLEM_COLS + 1] = {
    "**F**F***F?****", //
    "*3111221112112*", //
    "F1           2*", //
    "*3211121112223F", //
    "*F*****F***F***", //
};

static MsTile emblem_tile(char symbol)
{
    switch (symbol) {
    case '*': return MS_TILE_COVERED;
    case 'F': return MS_TILE_FLAG;
    case '?': return MS_TILE_QUESTION;
    case ' ': return MS_TILE_BLANK;
    default: return (MsTile)(symbol - '0');
    }
}

void draw_emblem(Canvas *canvas, Rect area)
{
    static const char title[] = "MINESWEEPER";
    if (area.height < EMBLEM_ROWS)
        return;
    if (canvas_takes_pictures(canvas)) {
        picture_emblem_draw(canvas, area);
        return;
    }
    const int width = area.width >= 3 * EMBLEM_COLS ? 3 : 2;
    const Rect place = rect_centred(area, width * EMBLEM_COLS, EMBLEM_ROWS);
    for (int row = 0; row < EMBLEM_ROWS; row++) {
        for (int col = 0; col < EMBLEM_COLS; col++) {
            const CellLook look = {emblem_tile(emblem[row][col]), .is_alternate = (row + col) % 2,
                                   .uses_letters = true};
            const Rect tile = {place.x + col * width, place.y + row, width, 1};
            small_painter(canvas, tile, look);
            Style bold = cell_look_style(look, canvas_theme(canvas));
            bold.effects |= STYLE_BOLD;
            if (row == TITLE_ROW && look.tile == MS_TILE_BLANK)
                canvas_put(canvas, (Point){tile.x + 1, tile.y}, bold, (Rune)title[col - TITLE_COL]);
        }
    }
}

/* The ways to play get a line each. The other pages share one. */
static const char *const main_words[] = {"resume", "daily", "race", "code", "drill"};
static const char *const other_words[] = {"scores", "stats", "coach", "games", "settings", "help"};

static const Term *term_for(const char *word)
{
    return vocabulary_find(vocabulary_of(QUESTION_START), word);
}

/* Empty if the word has nothing to offer now. */
static Sentence describe_offer(const GameController *controller, const Term *term)
{
    const Sentence daily = describe_daily_results(&controller->digest.daily);
    if (term->command.kind == COMMAND_DAILY && daily.text[0])
        return daily;
    if (term->command.kind != COMMAND_RESUME)
        return compose("%s", tr(term->meaning));
    if (!controller->resumable)
        return (Sentence){""};
    return say("go on with %s, at %d s", describe_board_kind(controller->resumable).text,
               (int)(record_duration(controller->resumable) / MILLIS_PER_SECOND));
}

/* Words flow onto the next line as needed. Returns the point for the next one. */
static Point draw_word(Canvas *canvas, Rect area, Point at, const Term *term)
{
    if (at.x > area.x && at.x + text_width(term->word) > area.x + area.width)
        at = (Point){area.x, at.y + 1};
    at.x = canvas_link(canvas, at, ROLE_LINK, term->word, command_target(term->command)).x + 3;
    return at;
}

/* Without room, the words stand side by side with no meanings. Returns the lines taken. */
static int draw_further_answers(Canvas *canvas, Rect area, const GameController *controller,
                                bool has_room)
{
    Point at = {area.x, area.y};
    for (int i = 0; i < COUNT_OF(main_words); i++) {
        const Term *term = term_for(main_words[i]);
        const Sentence offer = describe_offer(controller, term);
        if (!offer.text[0])
            continue;
        at = draw_word(canvas, area, at, term);
        if (has_room) {
            const bool is_news = strcmp(offer.text, tr(term->meaning)) != 0;
            canvas_text(canvas, (Point){area.x + WORD_WIDTH, at.y},
                        is_news ? ROLE_TEXT : ROLE_FAINT, offer.text);
            canvas_add_target(canvas, (Rect){area.x, at.y, area.width, 1},
                              command_target(term->command));
            at = (Point){area.x, at.y + 1};
        }
    }
    at.y += has_room;
    for (int i = 0; i < COUNT_OF(other_words); i++)
        at = draw_word(canvas, area, at, term_for(other_words[i]));
    return at.y - area.y + 1;
}

void start_view_draw(Canvas *canvas, const GameController *controller, const Prompt *prompt)
{
    const Rect page = rect_centred(canvas_bounds(canvas), PAGE_WIDTH, PAGE_HEIGHT);
    const bool has_room = page.height >= 22 && page.width >= COLUMN_WIDTH + 2;
    const Rect column = rect_centred(rect_text_lines(page, 0, page.height), COLUMN_WIDTH - 7, 1);
    const int top = page.y + (has_room ? 2 : 0);
    draw_emblem(canvas, (Rect){page.x, top, page.width, EMBLEM_ROWS});

    const int width = min_int(COLUMN_WIDTH, page.x + page.width - 1 - column.x);
    int y = top + EMBLEM_ROWS + (has_room ? 2 : 0);
    y += prompt_draw(prompt, &controller->base.dialogue, canvas, (Rect){column.x, y, width, 2}) +
         has_room;
    y += draw_further_answers(canvas, (Rect){column.x, y, width, 0}, controller, has_room) +
         has_room;
    draw_messages(canvas, (Rect){column.x, y, page.x + page.width - 1 - column.x, PAGE_HEIGHT},
                  &controller->base.messages);
}
