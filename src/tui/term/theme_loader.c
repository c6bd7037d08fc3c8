#include "tui/term/theme_loader.h"

#include "base/memory.h"
#include "store/config.h"
#include "store/input_file.h"
#include "text/describe.h"
#include "text/shipped.h"
#include "text/width.h"

#include <string.h>

/* Finding a theme */

#define SHIPPED_FOLDER "themes"

static const struct {
    Rune unicode;
    Rune ascii;
} glyphs[GLYPH_COUNT] = {
    [GLYPH_ACROSS] = {0x2500, '-'},      [GLYPH_DOWN] = {0x2502, '|'},
    [GLYPH_TOP_LEFT] = {0x250C, '+'},    [GLYPH_TOP_RIGHT] = {0x2510, '+'},
    [GLYPH_BOTTOM_LEFT] = {0x2514, '+'}, [GLYPH_BOTTOM_RIGHT] = {0x2518, '+'},
    [GLYPH_MORE_UP] = {0x25B2, '^'},     [GLYPH_MORE_DOWN] = {0x25BC, 'v'},
    [GLYPH_MORE_LEFT] = {0x25C4, '<'},   [GLYPH_MORE_RIGHT] = {0x25BA, '>'},
    [GLYPH_PLAYED] = {0x2501, '='},      [GLYPH_DOT] = {0x2022, 'o'},
    [GLYPH_STAR] = {0x2605, '*'},
};

static void apply_shipped(Theme *theme, const char *name)
{
    const ShippedFile *file = shipped_file_named(SHIPPED_FOLDER, name);
    if (!file)
        return;
    TextReader *reader = text_reader_of_bytes(file->bytes, file->length);
    theme_text_read(reader, theme, &(Warnings){0});
    text_reader_free(reader);
}

static void apply_players_own(Theme *theme, const char *name, Messages *messages)
{
    Path path;
    if (!config_theme_path(name, &path))
        return;
    FileLog log = {0};
    InputFile *input = input_file_open(path.text, &log);
    messages_add_log(messages, tr("Warning:"), &log);
    if (!input)
        return;
    Warnings warnings = {0};
    theme_text_read(input->reader, theme, &warnings);
    messages_add_warnings(messages, path.text, &warnings);
    input_file_close(input);
}

static bool fits_colours(const Theme *theme, int colours)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (theme->styles[role].foreground >= colours || theme->styles[role].background >= colours)
            return false;
    }
    return true;
}

static void fit_characters(Theme *theme, bool unicode)
{
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++)
        theme->glyphs[glyph] = unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii;
    for (int tile = 0; tile < MS_TILE_OFF_BOARD; tile++) {
        const Rune rune = theme->tiles[tile];
        if (!rune_is_showable(rune) || (!unicode && rune >= 0x80))
            theme->tiles[tile] = (Rune)tile_symbol((MsTile)tile);
    }
}

Theme theme_load(const char *name, TerminalAbilities abilities, Messages *warnings)
{
    Theme theme = {0};
    apply_shipped(&theme, "default");
    if (!fits_colours(&theme, abilities.colours))
        apply_shipped(&theme, "basic"); /* so that a theme of a few plain colours can still fit */
    if (strcmp(name, "default") != 0)
        apply_shipped(&theme, name);
    apply_players_own(&theme, name, warnings);
    if (!fits_colours(&theme, abilities.colours))
        apply_shipped(&theme, abilities.colours >= 8 ? "basic" : "mono");
    fit_characters(&theme, abilities.unicode);
    theme.is_unicode = abilities.unicode;
    theme.has_shades = abilities.colours >= 256;
    return theme;
}

bool theme_exists(const char *name)
{
    return shipped_file_named(SHIPPED_FOLDER, name) || config_theme_path(name, &(Path){0});
}

ThemeList theme_list(void)
{
    ThemeList list = {0};
    for (const ShippedFile *file; (file = shipped_file(SHIPPED_FOLDER, list.count));)
        list.names[list.count++] = name_from(file->name);
    Name own[THEMES_MAX];
    const int count = config_themes(own, THEMES_MAX - list.count);
    for (int i = 0; i < count; i++) {
        if (!shipped_file_named(SHIPPED_FOLDER, own[i].text))
            list.names[list.count++] = own[i];
    }
    return list;
}

/* Reading its file */

static const char *const role_names[ROLE_COUNT] = {
    [ROLE_TEXT] = "text",
    [ROLE_STRONG] = "strong",
    [ROLE_FAINT] = "faint",
    [ROLE_LINK] = "link",
    [ROLE_GOOD] = "good",
    [ROLE_BAD] = "bad",
    [ROLE_BAR] = "bar",
    [ROLE_BAR_STRONG] = "bar-strong",
    [ROLE_BUTTON] = "button",
    [ROLE_SELECTED] = "selected",
    [ROLE_FRAME] = "frame",
    [ROLE_COVERED] = "covered",
    [ROLE_COVERED_ALT] = "covered-alt",
    [ROLE_OPEN] = "open",
    [ROLE_OPEN_ALT] = "open-alt",
    [ROLE_1] = "number-1",
    [ROLE_2] = "number-2",
    [ROLE_3] = "number-3",
    [ROLE_4] = "number-4",
    [ROLE_5] = "number-5",
    [ROLE_6] = "number-6",
    [ROLE_7] = "number-7",
    [ROLE_8] = "number-8",
    [ROLE_FLAG] = "flag",
    [ROLE_QUESTION] = "question",
    [ROLE_MINE] = "mine",
    [ROLE_FOUND] = "found",
    [ROLE_STRIPE] = "stripe",
    [ROLE_FATAL] = "fatal",
    [ROLE_WRONG] = "wrong",
    [ROLE_CURSOR] = "cursor",
    [ROLE_HOVER] = "hover",
    [ROLE_SAFE] = "safe",
    [ROLE_GUESS] = "guess",
    [ROLE_CLUE] = "clue",
    [ROLE_PROVEN_MINE] = "proven-mine",
    [ROLE_LOW_RISK] = "low-risk",
    [ROLE_SOME_RISK] = "some-risk",
    [ROLE_HIGH_RISK] = "high-risk",
};

static bool parse_colour(const char *word, Colour *colour)
{
    static const char *const names[] = {"black", "red",     "green", "yellow",
                                        "blue",  "magenta", "cyan",  "white"};
    int number = word_index(word, names, COUNT_OF(names));
    if (number < 0 && !(word_to_int(word, &number) && number >= 0 && number <= 255))
        return false;
    *colour = (Colour)number;
    return true;
}

static bool parse_style(const char *text, Style *style)
{
    static const char *const effects[] = {"bold", "dim", "reverse",
                                          "underline"}; /* as their bits */
    const Words words = words_split(text);
    Style parsed = {COLOUR_DEFAULT, COLOUR_DEFAULT, 0};
    bool is_sound = words.count > 0 && words.count < WORDS_MAX;
    for (int i = 0; i < words.count && is_sound; i++) {
        const int effect = word_index(words.at[i], effects, COUNT_OF(effects));
        if (effect >= 0)
            parsed.effects |= 1U << effect;
        else if (strcmp(words.at[i], "on") == 0)
            is_sound = parse_colour(words.at[++i], &parsed.background);
        else if (strcmp(words.at[i], "plain") != 0)
            is_sound = parse_colour(words.at[i], &parsed.foreground);
    }
    if (is_sound)
        *style = parsed;
    return is_sound;
}

/* One that this terminal cannot show at all is no mistake: the theme's user passes it over. */
static bool parse_symbol(const char *text, Rune *symbol)
{
    const Rune rune = *text ? rune_to_ascii(utf8_next(&text)) : RUNE_INVALID;
    if (*text || rune == RUNE_INVALID || rune_is_control(rune) || rune_width(rune) != 1)
        return false;
    *symbol = rune;
    return true;
}

/* Returns what is wrong with the assignment, if anything. */
static Phrase apply(const Assignment *assignment, Theme *theme)
{
    static const char *const symbol_names[] = {"covered-symbol", "flag-symbol", "question-symbol",
                                               "mine-symbol"}; /* in the order of the tiles */
    const char *value = assignment->value;
    const int role = word_index(assignment->key, role_names, ROLE_COUNT);
    const int symbol = word_index(assignment->key, symbol_names, COUNT_OF(symbol_names));
    if (role < 0 && symbol < 0)
        return phrase("unknown setting \"%s\"", assignment->key);
    if (symbol >= 0 && !parse_symbol(value, &theme->tiles[MS_TILE_COVERED + symbol]))
        return phrase("a symbol is one narrow character, not \"%s\"", value);
    if (role >= 0 && !parse_style(value, &theme->styles[role]))
        return phrase("\"%s\" is not a style like \"21 on white bold\"", value);
    return (Phrase){0};
}

void theme_text_read(TextReader *reader, Theme *theme, Warnings *warnings)
{
    int line = 0;
    Assignment assignment;
    while (assignment_next(reader, &assignment, &line, warnings)) {
        const Phrase complaint = apply(&assignment, theme);
        if (complaint.format)
            warnings_add(warnings, line, complaint);
    }
    theme->tiles[MS_TILE_WRONG_FLAG] = theme->tiles[MS_TILE_FLAG];
    theme->tiles[MS_TILE_FATAL_MINE] = theme->tiles[MS_TILE_MINE];
}
