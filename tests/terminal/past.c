#include "terminal/past.h"

#include "support/give_up.h"
#include "support/run.h"
#include "support/scratch.h"
#include "text/translate.h"

#include <stdlib.h>
#include <sys/stat.h>

static Sentence path_of(const char *name)
{
    const char *data = getenv("XDG_DATA_HOME");
    INSIST(data);
    return compose("%s/minesweeper/%s", data, name);
}

const char *past_write(const char *name, const char *text)
{
    static Sentence path;
    path = path_of(name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    INSIST(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path.text;
}

const char *past_read(const char *name)
{
    static Buffer contents;
    buffer_release(&contents);
    FILE *file = fopen(path_of(name).text, "r");
    if (file)
        contents = scratch_slurp(file);
    return buffer_text(&contents);
}

const char *past_run(const char *const *args, const char *input, int status)
{
    static Buffer said;
    buffer_release(&said);
    Run *run = run_game(args, input);
    buffer_format(&said, "%s%s", run_output(run), run_errors(run));
    ck_assert_msg(run_status(run) == status, "status %d: %s", run_status(run), run_errors(run));
    run_free(run);
    return buffer_text(&said);
}

void past_expect(Player *player, const char *keys, const char *text)
{
    player_type(player, keys);
    player_wait_for(player, text);
}

void past_expect_click(Player *player, const char *label, const char *text)
{
    player_click_on(player, label);
    player_wait_for(player, text);
}
