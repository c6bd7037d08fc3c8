#include "tui/play_view.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "text/describe.h"
#include "tui/board_view.h"
#include "tui/status_bar.h"
#include "tui/widgets.h"

/* How many lines each part under the board gets. */
typedef struct {
    int floor;
    int closing;
    int notes;
    int prompt;
    int buttons;
} Footer;

static int grant(int *room, int wanted)
{
    const int granted = clamp(wanted, 0, *room);
    *room -= granted;
    return granted;
}

/* The frame gives way first, then the buttons, then the notes. */
static Footer share_out(int room, Footer wanted)
{
    Footer footer = {0};
    footer.prompt = grant(&room, wanted.prompt);
    footer.closing = grant(&room, wanted.closing);
    footer.notes = grant(&room, wanted.notes);
    footer.buttons = grant(&room, wanted.buttons);
    footer.floor = grant(&room, wanted.floor);
    return footer;
}

static void draw_status(Canvas *canvas, Rect page, const Match *match)
{
    const Session *session = match_session(match);
    const Record *record = session_record(session);
    const Sentence level = describe_category(record_category(record));
    const Sentence ranking = describe_ranking(record_ranking(record));
    status_bar_draw(canvas, page,
                    &(Status){tr("Minesweeper"), level.text, ranking.text,
                              game_mines_left(session_game(session)), match_time(match)});
}

static void draw_play_buttons(Canvas *canvas, Rect line, const Game *game)
{
    const PushButton buttons[] = {
        {tr("New"), word_spot("new")},       {tr("Hint"), word_spot("hint")},
        {tr("Odds"), word_spot("odds")},     {tr("Pause"), word_spot("pause")},
        {tr("Scores"), word_spot("scores")}, {tr("Help"), word_spot("help")},
        {tr("Quit"), word_spot("quit")},     {tr("Done"), word_spot("done")},
    };
    draw_buttons(canvas, line, buttons, COUNT_OF(buttons) - !game_only_mines_left(game));
}

static void draw_ending_buttons(Canvas *canvas, Rect line)
{
    const PushButton buttons[] = {
        {tr("New"), word_spot("new")},       {tr("Again"), word_spot("again")},
        {tr("Scores"), word_spot("scores")}, {tr("Help"), word_spot("help")},
        {tr("Quit"), word_spot("quit")},
    };
    draw_buttons(canvas, line, buttons, COUNT_OF(buttons));
}

/* Takes lines off the bottom of an area. */
static Rect take_lines(Rect *area, int count)
{
    area->height -= count;
    return (Rect){area->x, area->y + area->height, area->width, count};
}

void play_view_draw(Canvas *canvas, const Host *host, const Viewport *viewport, const Scene *scene,
                    const Prompt *prompt)
{
    const MsStatus status = game_status(scene->game);
    const Sentence closing =
        status == MS_PLAYING ? (Sentence){""} : describe_ending(match_session(host_match(host)));
    Notes notes = *host_notes(host);
    notes_add(&notes, TONE_PLAIN, scene_odds_caption(scene, viewport->cell_width));
    Rect area = viewport->footer;
    const Rect ruler = {area.x, area.y, area.width, 0};
    const Footer wanted = {
        .floor = 1,
        .closing = draw_wrapped(canvas, ruler, ROLE_TEXT, closing.text),
        .notes = draw_notes(canvas, ruler, &notes),
        .prompt = prompt_draw(prompt, host_dialogue(host), canvas, ruler),
        .buttons = 1,
    };
    const Footer footer = share_out(area.height, wanted);

    draw_status(canvas, viewport->page, host_match(host));
    board_view_draw(canvas, viewport, scene, footer.floor > 0);
    if (footer.buttons > 0 && status == MS_PLAYING)
        draw_play_buttons(canvas, take_lines(&area, 1), scene->game);
    else if (footer.buttons > 0)
        draw_ending_buttons(canvas, take_lines(&area, 1));
    prompt_draw(prompt, host_dialogue(host), canvas, take_lines(&area, footer.prompt));
    draw_notes(canvas, take_lines(&area, footer.notes), &notes);
    draw_wrapped(canvas, take_lines(&area, footer.closing), status == MS_WON ? ROLE_GOOD : ROLE_BAD,
                 closing.text);
}
