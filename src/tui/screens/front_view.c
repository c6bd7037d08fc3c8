#include "base/bounds.h"
#include "base/memory.h"
#include "host/commentary.h"
#include "text/describe.h"
#include "text/width.h"
#include "tui/board/painter.h"
#include "tui/screens/question_views.h"

#include <string.h>

enum {
    WORD_WIDTH = 15,
    LOGO_LINES = 5,
    TITLE_TILES = 11
};

/* The logo */

/* Each letter on an open tile, in the colour of a number. */
static void draw_picture_logo(Canvas *canvas, Rect area)
{
    static const char letters[TITLE_TILES + 1] = "MINESWEEPER";
    const int height = clamp(area.width / (2 * TITLE_TILES), 1, 3);
    const Rect place = rect_centred(area, 2 * height * TITLE_TILES, height);
    for (int i = 0; i < TITLE_TILES; i++) {
        Picture picture =
            picture_of_cell((CellLook){.tile = (MsTile)(MS_TILE_1 + i % 3)}, canvas->theme);
        if (i < (int)strlen("MINE"))
            picture =
                (Picture){SURFACE_RAISED, picture_of_tile(canvas->theme, SURFACE_RAISED).colour,
                          .figure = {FIGURE_CHARACTER, .colour = RGB_WHITE}};
        picture.figure.text[0] = letters[i];
        canvas_picture(canvas, (Rect){place.x + 2 * height * i, place.y, 2 * height, height},
                       picture);
    }
}

/* Spaces on a colour, which need no special characters and leave no seams. */
static void draw_text_logo(Canvas *canvas, Rect area)
{
    static const char *const lines[LOGO_LINES] = {
        "FF   FF FF FF  FF FFFFF  **** **   ** ***** ***** ****  ***** **** ",
        "FFF FFF FF FFF FF FF    **    **   ** **    **    ** ** **    ** **",
        "FFFFFFF FF FFFFFF FFFF   ***  ** * ** ****  ****  ****  ****  **** ",
        "FF F FF FF FF FFF FF       ** ******* **    **    **    **    ** **",
        "FF   FF FF FF  FF FFFFF ****   ** **  ***** ***** **    ***** ** **",
    };
    const Theme *theme = canvas->theme;
    const Rect place = rect_centred(area, (int)strlen(lines[0]), LOGO_LINES);
    if (place.width < (int)strlen(lines[0])) {
        draw_centred(canvas, area, ROLE_BAR_STRONG, "M I N E S W E E P E R");
        return;
    }
    for (int y = 0; y < LOGO_LINES; y++) {
        for (int x = 0; lines[y][x]; x++) {
            Style style = theme->styles[lines[y][x] == 'F' ? ROLE_FLAG : ROLE_COVERED];
            style.effects = theme_has_colour(theme) ? 0 : STYLE_REVERSE;
            if (lines[y][x] != ' ')
                canvas_put(canvas, (Point){place.x + x, place.y + y}, style, ' ');
        }
    }
}

/* The choices */

void draw_choice(QuestionView view, Rect line, Command command, const char *word,
                 const char *meaning)
{
    const Rect place = rect_centred(line, LIST_WIDTH, 1);
    const bool is_chosen = choices_add(view.choices, command, line.y);
    const int word_width = max_int(WORD_WIDTH, text_width(word) + 2);
    const Point at =
        canvas_text(view.canvas, (Point){place.x, line.y}, is_chosen ? ROLE_SELECTED : ROLE_LINK,
                    text_fit(compose(" %s", word).text, word_width).text);
    const int wanted = max_int(place.width - word_width, text_width(meaning));
    canvas_text(view.canvas, at, is_chosen ? ROLE_SELECTED : ROLE_FAINT,
                text_fit(meaning, max_int(min_int(wanted, line.x + line.width - at.x), 0)).text);
    canvas_add_target(view.canvas, (Rect){place.x, line.y, place.width, 1},
                      command_target(command));
}

static const struct {
    const char *word;
    const char *meaning;
} offers[] = {
    {N_("daily"), N_("today's board, the same for everyone")},
    {N_("learn"), N_("a short course, and puzzles")},
    {N_("scores"), N_("the leaderboard")},
    {N_("help"), N_("how to play")},
    {N_("more"), N_("your name, settings and the rest")},
};

static void draw_list(QuestionView view, Rect area)
{
    const Resumables *games = &view.controller->resumables;
    const int shown = clamp(games->count, 0, max_int(area.height - COUNT_OF(offers), 1));
    for (int i = 0; i < shown; i++, area = rect_below(area, 1)) {
        const Sentence game =
            say("%s, at %d s", describe_kind(games->at[i].kind.rules, games->at[i].kind.mode).text,
                (int)(games->at[i].time / MILLIS_PER_SECOND));
        draw_choice(view, area, (Command){COMMAND_RESUME, .number = i}, tr("resume"), game.text);
    }
    area = rect_below(area, shown > 0 && area.height > COUNT_OF(offers));

    const Sentence daily = describe_daily_results(&view.controller->digest.daily);
    for (int i = 0; i < min_int(COUNT_OF(offers), area.height); i++) {
        const Command command =
            vocabulary_find(vocabulary_of(QUESTION_START), offers[i].word)->command;
        const bool has_news = command.kind == COMMAND_DAILY && daily.text[0];
        draw_choice(view, rect_below(area, i), command, tr(offers[i].word),
                    has_news ? daily.text : tr(offers[i].meaning));
    }
}

/* Where lines are short, the logo gives way to the unfinished games. */
void front_view_draw(QuestionView view)
{
    enum {
        QUESTION_LINES = 4 /* with room for messages */
    };
    const PushButton quit = {tr("Quit"), .target = command_target((Command){.kind = COMMAND_QUIT})};
    Rect area = draw_page(view.canvas, tr("Minesweeper"), &quit, 1);
    const Messages *messages = &view.controller->base.messages;
    const int said = draw_messages(view.canvas, (Rect){area.x, area.y, area.width, 0}, messages);
    const int list = COUNT_OF(offers) + view.controller->resumables.count;
    const int needed = max_int(QUESTION_LINES - 1, said + 2) + list;
    const bool has_logo = area.height >= needed + LOGO_LINES + 1;
    area = rect_below(area, max_int(0, area.height - needed - has_logo * (LOGO_LINES + 2)) / 3);

    if (has_logo) {
        const Rect logo = {area.x, area.y, area.width, LOGO_LINES};
        (canvas_takes_pictures(view.canvas) ? draw_picture_logo : draw_text_logo)(view.canvas,
                                                                                  logo);
        area = rect_below(area, LOGO_LINES + 1 + (area.height > needed + LOGO_LINES + 1));
    }
    area = rect_below(area, prompt_draw(view.prompt, &view.controller->base.dialogue, view.choices,
                                        view.canvas, area));
    draw_messages(view.canvas, area, messages);
    draw_list(view,
              rect_below(area, max_int(said, clamp(area.height - list, 0, max_int(said + 1, 2)))));
}
