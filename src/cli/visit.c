#include "cli/visit.h"

#include "base/memory.h"
#include "host/console.h"
#include "host/machine.h"
#include "text/width.h"

bool visit_settings(const Options *options, Settings *settings)
{
    static const char *const schemes[] = {[KEYS_STANDARD] = "default", [KEYS_VI] = "vi"};
    int keys = KEYS_STANDARD;
    if (!options_choice(options, OPTION_KEYS, schemes, COUNT_OF(schemes), &keys))
        return false;
    const char *name = options->values[OPTION_NAME];
    *settings = (Settings){
        .player = name ? name_from(name) : machine_login_name(),
        .keys = (KeyScheme)keys,
        .no_guess = options_has(options, OPTION_NO_GUESS),
        .ascii = options_has(options, OPTION_ASCII) || !width_is_unicode(),
    };
    return settings->player.text[0] || report_usage(phrase("--name needs a name"));
}

Visit visit_begin(const Options *options, const Launch *launch)
{
    console_open();
    Host *host = host_new(launch);
    return (Visit){host, options_has(options, OPTION_PLAIN) ? NULL : tui_open(host)};
}

ExitStatus visit_end(Visit visit)
{
    if (visit.tui)
        tui_close(visit.tui);
    host_free(visit.host);
    console_close();
    return visit.tui ? EXIT_DONE : report_flush();
}
