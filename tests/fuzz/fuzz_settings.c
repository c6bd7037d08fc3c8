/* Settings and themes, and the catalogues and lessons that ship with the game. */
#include "base/memory.h"
#include "coach/puzzle.h"
#include "formats/own/catalogue.h"
#include "formats/own/lesson_text.h"
#include "formats/own/settings_text.h"
#include "fuzz/target.h"
#include "text/locale.h"
#include "text/width.h"
#include "tui/term/theme_loader.h"

#include <string.h>

static void require_all_explained(const Warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++)
        require_explained(&warnings->at[i]);
}

static Settings settings_in(Bytes file)
{
    TextReader *reader = text_reader_of_bytes((const char *)file.next, file.left);
    Settings settings = settings_default();
    Warnings warnings = {0};
    settings_text_read(reader, &settings, &warnings);
    require_all_explained(&warnings);
    text_reader_free(reader);
    return settings;
}

/* Any name must be read as it was saved, and saving it must change no other setting. */
static void save_name(Bytes file, const char *name)
{
    Settings wanted = settings_in(file);
    if (!settings_set(&wanted, setting_named("name"), name))
        return;
    TextReader *reader = text_reader_of_bytes((const char *)file.next, file.left);
    Buffer saved = {0};
    if (settings_text_change(reader, setting_named("name"), wanted.player.text, &saved,
                             &(Problem){0})) {
        const Settings found = settings_in(bytes_of(&saved));
        for (int i = 0; i < setting_count(); i++) {
            const Setting *setting = setting_at(i);
            require_harmless(settings_get(&found, setting));
            REQUIRE(strcmp(settings_get(&found, setting), settings_get(&wanted, setting)) == 0);
        }
    }
    buffer_release(&saved);
    text_reader_free(reader);
}

static void read_theme(TextReader *reader)
{
    Theme theme = {0};
    Warnings warnings = {0};
    theme_text_read(reader, &theme, &warnings);
    require_all_explained(&warnings);
    for (int role = 0; role < ROLE_COUNT; role++) {
        const Style style = theme.styles[role];
        REQUIRE(style.foreground >= COLOUR_DEFAULT && style.foreground <= UINT8_MAX);
        REQUIRE(style.background >= COLOUR_DEFAULT && style.background <= UINT8_MAX);
    }
    for (int tile = 0; tile < COUNT_OF(theme.tiles); tile++)
        require_harmless(utf8_encode(theme.tiles[tile]).text);
}

static void read_catalogue(TextReader *reader)
{
    Catalogue *catalogue = catalogue_read(reader);
    REQUIRE(*catalogue_find(catalogue, "Help") && !*catalogue_find(catalogue, ""));
    catalogue_free(catalogue);
}

static void read_lesson(TextReader *reader)
{
    Lesson lesson = {0};
    Problem problem = {0};
    if (lesson_text_read(reader, &lesson, &problem))
        puzzle_free(puzzle_new(lesson.grid, lesson.pieces, NO_ANSWER));
    else
        require_explained(&problem);
}

void fuzz(Bytes input)
{
    locale_try_utf8(true);
    read_as_text(input, read_theme);
    read_as_text(input, read_catalogue);
    read_as_text(input, read_lesson);

    Bytes rest = input; /* a name, a NUL and a file; or only a file */
    const char *name = bytes_string(&rest);
    save_name(*name ? rest : input, *name ? name : "player");
}
