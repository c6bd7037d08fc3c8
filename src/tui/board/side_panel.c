#include "tui/board/side_panel.h"

#include "base/memory.h"
#include "text/describe_sharing.h"
#include "text/width.h"
#include "tui/board/painter.h"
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

/* All in one measure, the 3BV. */
static void add_results(Lines *lines, Measures measures)
{
    add_figure(lines, "3BV", compose("%d/%d", measures.solved_bbbv, measures.bbbv));
    add_figure(lines, "3BV/s", compose("%.2f", measures_speed(measures)));
    add_figure(lines, tr("Efficiency"), compose("%d%%", measures_efficiency(measures)));
    if (measures.status == MS_LOST && measures_estimated_time(measures) > 0)
        add_figure(lines, tr("Pace"), short_time(measures_estimated_time(measures)));
}

static bool board_shows(const BoardView *view, Selection selection, CellLook wanted)
{
    for (Cell cell = 0; cell < grid_size(game_rules(view->game).grid); cell++) {
        const CellLook look = cell_look(view, selection, cell);
        if (look.was_flagged == wanted.was_flagged &&
            (wanted.emphasis ? look.emphasis == wanted.emphasis : look.tile == wanted.tile))
            return true;
    }
    return false;
}

/* What the tiles of a lost game mean. */
static void add_legend(Lines *lines, const BoardView *view, Selection selection)
{
    static const struct {
        CellLook look;
        const char *meaning;
    } entries[] = {
        {{.tile = MS_TILE_FATAL_MINE}, N_("you hit")},
        {{MS_TILE_MINE, .was_flagged = true}, N_("you found")},
        {{.tile = MS_TILE_MINE}, N_("not found")},
        {{.tile = MS_TILE_WRONG_FLAG}, N_("no mine")},
        {{MS_TILE_COVERED, .emphasis = EMPHASIS_WAS_SAFE}, N_("was safe")},
    };
    const int width = canvas_takes_pictures(lines->canvas) ? 2 : 3;
    lines->area = rect_below(lines->area, 1);
    const int step = lines->area.height >= 2 * COUNT_OF(entries) - 1 ? 2 : 1;
    for (int i = 0; i < COUNT_OF(entries) && lines->area.height > 0; i++) {
        const Rect area = lines->area;
        CellLook look = entries[i].look;
        look.uses_letters = selection.uses_letters;
        if (!board_shows(view, selection, look))
            continue;
        painter_for(lines->canvas)(lines->canvas, (Rect){area.x, area.y, width, 1}, look);
        canvas_text(lines->canvas, (Point){area.x + width + 1, area.y}, ROLE_FAINT,
                    tr(entries[i].meaning));
        lines->area = rect_below(area, step);
    }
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

void side_panel_draw(Canvas *canvas, Rect area, const BoardView *view, Selection selection)
{
    if (area.width == 0)
        return;

    Lines lines = {canvas, area};
    const bool is_competitive = level_is_competitive(game_rules(view->game).level);
    if (view->race)
        add_race(&lines, view->race, view->takes_moves);
    else if (view->best_time > 0)
        add_figure(&lines, tr("Best"), short_time(view->best_time));
    if (is_competitive && view->clicks > 0)
        add_figure(&lines, tr("Clicks"), compose("%d", view->clicks));
    if (is_competitive && view->measures)
        add_results(&lines, *view->measures);
    if (game_status(view->game) == MS_LOST)
        add_legend(&lines, view, selection);
}
