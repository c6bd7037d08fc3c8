/* The shipped themes: sound, readable, and fitted to each kind of terminal. */
#include "base/memory.h"
#include "support/suite.h"
#include "system/platform.h"
#include "text/shipped.h"
#include "tui/board/cell_look.h"
#include "tui/term/theme_loader.h"

#include <math.h>
#include <stdlib.h>

/* WCAG 2's least contrast for ordinary text, and for large or bold text. */
#define READABLE 4.5
#define READABLE_IF_BOLD 3.0

enum {
    BLACK = 16,
    WHITE = 231
};

typedef struct {
    int red;
    int green;
    int blue;
} Rgb;

/* As xterm shows them. */
static Rgb rgb_of(Colour colour)
{
    static const Rgb first_eight[] = {{0, 0, 0},   {205, 0, 0},   {0, 205, 0},   {205, 205, 0},
                                      {0, 0, 238}, {205, 0, 205}, {0, 205, 205}, {229, 229, 229}};
    static const int cube[] = {0, 95, 135, 175, 215, 255};
    if (colour < COUNT_OF(first_eight))
        return first_eight[colour];
    ck_assert_msg(colour >= BLACK, "colour %d differs from terminal to terminal", colour);
    if (colour <= WHITE)
        return (Rgb){cube[(colour - BLACK) / 36], cube[(colour - BLACK) / 6 % 6],
                     cube[(colour - BLACK) % 6]};
    const int grey = 8 + 10 * (colour - WHITE - 1);
    return (Rgb){grey, grey, grey};
}

static double linear(int channel)
{
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour)
{
    const Rgb rgb = rgb_of(colour);
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
}

/* The worse of its contrasts on a dark terminal and on a light one. */
static double contrast(Style style)
{
    static const Style terminals[] = {{WHITE, BLACK, 0}, {BLACK, WHITE, 0}};
    double worst = INFINITY;
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        const Style seen = style_over(terminals[i], style);
        const double ratio =
            (luminance(seen.foreground) + 0.05) / (luminance(seen.background) + 0.05);
        worst = fmin(worst, fmax(ratio, 1 / ratio));
    }
    return worst;
}

static const char *name_of(int index)
{
    return shipped_file("themes", index)->name;
}

static Theme load(const char *name, int colours, bool unicode)
{
    return theme_load(name, (TerminalAbilities){colours, unicode}, &(Messages){0});
}

static void have_no_own_themes(void)
{
    ck_assert(platform_use_utf8());
    unsetenv("HOME");
    unsetenv("XDG_CONFIG_HOME");
}

START_TEST(the_measure_is_that_of_wcag)
{
    ck_assert_double_eq_tol(contrast((Style){BLACK, WHITE, 0}), 21, 1e-9);
    ck_assert_double_eq_tol(contrast((Style){243, WHITE, 0}), 4.54, 0.005); /* #767676 */
}
END_TEST

START_TEST(a_shipped_theme_has_no_wrong_line)
{
    const ShippedFile *file = shipped_file("themes", _i);
    TextReader *reader = text_reader_of_bytes(file->bytes, file->length);
    Warnings warnings = {0};
    theme_text_read(reader, &(Theme){0}, &warnings);
    ck_assert_msg(warnings.count == 0, "%s:%d", file->name, warnings.at[0].line);
    text_reader_free(reader);
}
END_TEST

START_TEST(every_number_is_readable_on_both_shades_of_tile)
{
    const Theme theme = load(name_of(_i), 256, true);
    for (MsTile tile = MS_TILE_1; tile <= MS_TILE_8; tile++) {
        for (int shade = 0; shade < 2; shade++) {
            const double ratio =
                contrast(cell_look_style((CellLook){tile, .is_alternate = shade}, &theme));
            ck_assert_msg(ratio >= READABLE, "%s: %d has %.2f", name_of(_i), tile, ratio);
        }
    }
}
END_TEST

START_TEST(every_number_is_readable_when_it_is_lit_up)
{
    static const Role lights[] = {ROLE_CURSOR, ROLE_HOVER, ROLE_CLUE, ROLE_WRONG};
    const Theme theme = load(name_of(_i), 256, true);
    for (MsTile tile = MS_TILE_1; tile <= MS_TILE_8; tile++) {
        for (int i = 0; i < COUNT_OF(lights); i++) {
            const double ratio = contrast(style_over(
                cell_look_style((CellLook){.tile = tile}, &theme), theme.styles[lights[i]]));
            ck_assert_msg(ratio >= READABLE_IF_BOLD, "%s: %d under role %d has %.2f", name_of(_i),
                          tile, lights[i], ratio);
        }
    }
}
END_TEST

/* Covered tiles are left out: their symbol is meant to recede. */
START_TEST(all_else_is_readable_on_dark_and_light_terminals)
{
    const Theme theme = load(name_of(_i), 256, true);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const bool is_number = role >= ROLE_1 && role <= ROLE_8;
        if (is_number || role == ROLE_CLUE || role == ROLE_HOVER || role == ROLE_COVERED ||
            role == ROLE_COVERED_ALT)
            continue;
        const double ratio = contrast(theme.styles[role]);
        ck_assert_msg(ratio >= READABLE_IF_BOLD, "%s: role %d has %.2f", name_of(_i), role, ratio);
    }
}
END_TEST

START_TEST(a_theme_asks_no_more_than_the_terminal_has)
{
    for (int colours = 0; colours <= 8; colours += 8) {
        const Theme theme = load(name_of(_i), colours, false);
        for (Role role = 0; role < ROLE_COUNT; role++)
            ck_assert(theme.styles[role].foreground < colours &&
                      theme.styles[role].background < colours);
        for (MsTile tile = 0; tile < MS_TILE_OFF_BOARD; tile++)
            ck_assert(theme.tiles[tile] >= ' ' && theme.tiles[tile] <= '~');
    }
}
END_TEST

Suite *test_suite(void)
{
    int themes = 0;
    while (shipped_file("themes", themes))
        themes++;
    TCase *tests = tcase_create("themes");
    tcase_add_checked_fixture(tests, have_no_own_themes, NULL);
    tcase_add_test(tests, the_measure_is_that_of_wcag);
    tcase_add_loop_test(tests, a_shipped_theme_has_no_wrong_line, 0, themes);
    tcase_add_loop_test(tests, every_number_is_readable_on_both_shades_of_tile, 0, themes);
    tcase_add_loop_test(tests, every_number_is_readable_when_it_is_lit_up, 0, themes);
    tcase_add_loop_test(tests, all_else_is_readable_on_dark_and_light_terminals, 0, themes);
    tcase_add_loop_test(tests, a_theme_asks_no_more_than_the_terminal_has, 0, themes);
    Suite *suite = suite_create("themes");
    suite_add_tcase(suite, tests);
    return suite;
}
