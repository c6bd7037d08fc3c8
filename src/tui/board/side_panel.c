#include "tui/board/side_panel.h"

#include "text/describe_sharing.h"
#include "text/width.h"
#include "tui/widgets/widgets.h"

/* The lines of the panel that are still free. */
typedef struct {
    Canvas *canvas;
    Rect area;
} Lines;

static void add_figure_as(Lines *lines, const char *label, Role role, Sentence value)
{
    const Rect area = lines->area;
    if (area.height <= 0)
        return;
    const int value_x = area.x + area.width - text_width(value.text);
    canvas_text(lines->canvas, (Point){area.x, area.y}, ROLE_FAINT,
                text_fit(label, value_x > area.x ? value_x - area.x - 1 : 0).text);
    canvas_text(lines->canvas, (Point){value_x, area.y}, role, value.text);
    lines->area = rect_below(area, 1);
}

static void add_figure(Lines *lines, const char *label, Sentence value)
{
    add_figure_as(lines, label, ROLE_STRONG, value);
}

static Sentence short_time(Millis time)
{
    return say("%s s", compose("%.2f", (double)time / MILLIS_PER_SECOND).text);
}

static void add_flags(Lines *lines, const Game *game)
{
    int right = 0;
    int wrong = 0;
    for (Cell cell = 0; cell < grid_size(game_rules(game).grid); cell++) {
        right += game_is_flagged(game, cell) && game_tile(game, cell) == MS_TILE_MINE;
        wrong += game_tile(game, cell) == MS_TILE_WRONG_FLAG;
    }
    if (right + wrong > 0) {
        add_figure(lines, tr("Right flags"), compose("%d", right));
        add_figure(lines, tr("Wrong flags"), compose("%d", wrong));
    }
}

/* This game's own levels get words that a beginner knows. */
static void add_results(Lines *lines, const Game *game, Measures measures)
{
    const bool is_lost = measures.status == MS_LOST;
    const double seconds = (double)measures.time / MILLIS_PER_SECOND;
    if (level_is_competitive(game_rules(game).level)) {
        add_figure(lines, "3BV", compose("%d/%d", measures.solved_bbbv, measures.bbbv));
        add_figure(lines, "3BV/s", compose("%.2f", measures_speed(measures)));
        add_figure(lines, tr("Efficiency"), compose("%d%%", measures_efficiency(measures)));
    } else if (seconds > 0) {
        add_figure(lines, tr("Clicks a second"),
                   compose("%.1f", measures_clicks(measures) / seconds));
    }
    if (!is_lost)
        return;
    add_figure(lines, tr("Cleared"), compose("%d%%", measures.percent_open));
    if (measures_estimated_time(measures) > 0)
        add_figure(lines, tr("On pace for"), short_time(measures_estimated_time(measures)));
    add_flags(lines, game);
}

static void add_progress(Lines *lines, const char *name, int percent, Role role)
{
    add_figure(lines, name, compose("%d%%", percent));
    const Rect area = lines->area;
    for (int x = 0; x < area.width && area.height > 0; x++) {
        const bool is_done = x < area.width * percent / 100;
        canvas_glyph(lines->canvas, (Point){area.x + x, area.y}, is_done ? role : ROLE_FRAME,
                     is_done ? GLYPH_PLAYED : GLYPH_ACROSS);
    }
    lines->area = rect_below(area, 1);
}

static Role role_of_gain(Millis gain)
{
    return gain < 0 ? ROLE_BAD : ROLE_GOOD;
}

static void add_race(Lines *lines, const Race *race, bool is_running)
{
    if (is_running) {
        const Role role = role_of_gain(race->rival_is_out ? 0 : race->lead);
        add_progress(lines, tr("You"), race->percent, role);
        add_progress(lines, rival_name(race->rival), race->rival_percent, ROLE_LINK);
        if (race->percent + race->rival_percent > 0)
            add_figure_as(lines, "", role, describe_lead(race));
        else
            add_figure(lines, "", (Sentence){""});
    }
    if (race->stage_count > 0)
        add_figure_as(lines, tr("Cleared"), ROLE_FAINT, say("Time won"));
    for (int i = 0; i < race->stage_count; i++) {
        const Stage stage = race->stages[i];
        add_figure_as(lines, describe_stage(stage).text, role_of_gain(stage.gain),
                      describe_gain(stage.gain));
    }
    lines->area = rect_below(lines->area, is_running || race->stage_count > 0);
}

void side_panel_draw(Canvas *canvas, Rect area, const BoardView *view)
{
    if (area.width == 0)
        return;

    Lines lines = {canvas, area};
    if (view->race)
        add_race(&lines, view->race, view->takes_moves);
    else if (view->best_time > 0)
        add_figure(&lines, tr("Your best"), short_time(view->best_time));
    if (view->clicks > 0)
        add_figure(&lines, tr("Clicks"), compose("%d", view->clicks));
    if (view->measures)
        add_results(&lines, view->game, *view->measures);
}
