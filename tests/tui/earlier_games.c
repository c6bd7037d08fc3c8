#include "tui/earlier_games.h"

#include "formats/own/summary_text.h"
#include "support/fixture.h"
#include "support/run.h"
#include "support/scratch.h"
#include "text/translate.h"

#include <stdio.h>

static Sentence in_data_folder(const char *name)
{
    return compose("data/minesweeper/%s", name);
}

const char *data_file_write(const char *name, const char *text)
{
    return scratch_write(screen_test_home(), in_data_folder(name).text, text);
}

const char *data_file_read(const char *name)
{
    const Sentence file = in_data_folder(name);
    return scratch_count(screen_test_home(), file.text) > 0
               ? scratch_read(screen_test_home(), file.text)
               : "";
}

void store_games(Bot bot, Level level, int first_seed, int count)
{
    Buffer history = {0};
    buffer_add(&history, data_file_read("history"));
    for (int i = 0; i < count; i++) {
        Record *record = bot_play(bot, level, first_seed + i, &(double){0});
        GameId id;
        snprintf(id.text, sizeof id.text, "game-%d", history.length);
        Buffer text = fixture_record_text(record);
        data_file_write(compose("games/%s.msr", id.text).text, text.bytes);
        if (history.length == 0)
            buffer_add(&history, "minesweeper-history 2\n");
        const GameSummary game = summary_of(id, record);
        history_line_write(&game, &history);
        buffer_release(&text);
        record_free(record);
    }
    data_file_write("history", buffer_text(&history));
    buffer_release(&history);
}

static const char *unfinished_game(void)
{
    const Sentence files = in_data_folder("unfinished/*.msr");
    ck_assert_int_eq(scratch_count(screen_test_home(), files.text), 1);
    return scratch_match(screen_test_home(), files.text, 0);
}

const char *unfinished_game_path(void)
{
    return scratch_path(screen_test_home(), unfinished_game());
}

const char *marks_on_every_mine(void)
{
    static const char heading[] = "\nlayout ";
    static Buffer marks;
    const char *layout = strstr(scratch_read(screen_test_home(), unfinished_game()), heading);
    ck_assert_ptr_nonnull(layout);

    const char *rows = layout + strlen(heading);
    const int stride = (int)strcspn(rows, "/") + 1;
    buffer_release(&marks);
    for (int i = 0; rows[i] != '\n'; i++) {
        if (rows[i] == '*')
            buffer_format(&marks, "%d %d mark\n", i / stride + 1, i % stride + 1);
    }
    return buffer_text(&marks);
}

const char *run_expecting(const char *const *args, const char *input, int status)
{
    static Buffer said;
    buffer_release(&said);
    Run *run = run_game(args, input);
    buffer_format(&said, "%s%s", run_output(run), run_errors(run));
    ck_assert_msg(run_status(run) == status, "status %d: %s", run_status(run), run_errors(run));
    run_free(run);
    return buffer_text(&said);
}

void type_and_wait(Player *player, const char *keys, const char *text)
{
    player_type(player, keys);
    player_wait_for(player, text);
}

void click_and_wait(Player *player, const char *label, const char *text)
{
    player_click_on(player, label);
    player_wait_for(player, text);
}
