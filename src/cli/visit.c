#include "cli/visit.h"

#include "host/console.h"

Visit visit_begin(const Options *options, const Launch *launch)
{
    console_open();
    Host *host = host_new(&options->config, launch);
    const bool is_plain =
        options_has(options, OPTION_PLAIN) || options_has(options, OPTION_NO_BOARD);
    return (Visit){host, is_plain ? NULL : tui_open(host)};
}

ExitStatus visit_end(Visit visit)
{
    if (visit.tui)
        tui_close(visit.tui);
    host_free(visit.host);
    console_close();
    return visit.tui ? EXIT_DONE : report_flush();
}
