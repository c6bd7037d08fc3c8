/* minesweeper drill */
#include "cli/visit.h"

#include "line/line_pages.h"
#include "tui/drill_screen.h"

ExitStatus command_drill(const Options *options)
{
    const Visit visit = visit_begin(options, &(Launch){0});
    if (visit.tui) {
        tui_run(visit.tui, drill_screen_new(visit.host));
    } else {
        Asker *asker = asker_new(visit.host);
        line_pages_drill(asker);
        asker_free(asker);
    }
    return visit_end(visit);
}
