#include "play/settings.h"

#include "base/memory.h"
#include "base/phrase.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

#define MEMBER(name) offsetof(Settings, name), sizeof(((Settings *)NULL)->name)
#define CHOICES_FROM(names) names, COUNT_OF(names)
#define CHOICES(...) CHOICES_FROM(((const char *const[]){__VA_ARGS__}))

static const char *const off_on[] = {"off", "on"};

const char *const own_key_names[OWN_KEY_COUNT] = {
    "key-open", "key-mark",     "key-up",    "key-down", "key-left", "key-right",
    "key-next", "key-previous", "key-again", "key-hint", "key-odds", "key-pause",
};

static const Setting table[] = {
    {"name", N_("Name"), N_("The name on the leaderboard, from the next game on."), MEMBER(player),
     .option = "name", .scope = SCOPE_SCREENS},
    {"theme", N_("Theme"),
     N_("default, glyphs, colourblind, mono, basic, or your own from the folder themes."),
     MEMBER(theme), .option = "theme"},
    {"language", N_("Language"),
     N_("With auto, the locale decides. Questions and typed words stay in English."),
     MEMBER(language), CHOICES("auto", "en", "zh"), .option = "lang"},
    {"keys", N_("Keys"), N_("With vi, letters act at once, and a colon begins a word."),
     MEMBER(keys), CHOICES("default", "vi"), .option = "keys", .scope = SCOPE_SCREENS},
    {"question-marks", N_("Question marks"),
     N_("Whether a second mark gives a ?. With auto, not on the competitive levels."),
     MEMBER(question_marks), CHOICES("auto", "off", "on"), .option = NULL},
    {"no-guess", N_("No-guess boards"), N_("Deal only boards that logic alone can finish."),
     MEMBER(mode.no_guess), CHOICES_FROM(off_on), .option = "no-guess", .scope = SCOPE_BOARDS},
    {"ascii", N_("ASCII only"), N_("For terminals that show box lines two columns wide."),
     MEMBER(ascii), CHOICES_FROM(off_on), .option = "ascii"},
    {"board", N_("Board in line mode"),
     N_("Without the board, line mode only says what each operation did."), MEMBER(board),
     CHOICES_FROM(off_on), "no-board", SCOPE_SCREENS, .option_turns_off = true},
    {"tiles", N_("Tiles"),
     N_("With auto, real pictures if the terminal can show them. With text, never."), MEMBER(tiles),
     CHOICES("auto", "text", "small"), .option = "tiles", .scope = SCOPE_SCREENS},
    {"symbols", N_("Symbols"),
     N_("Letters are * F ? X. With auto, the competitive levels get flags and mines."),
     MEMBER(symbols), CHOICES("auto", "letters", "pictures"), .option = NULL},
    {"win", N_("Win rule"),
     N_("With auto, each level has its own. A game under another rule is unranked."), MEMBER(win),
     CHOICES("auto", "flags", "clear"), .option = "win", .scope = SCOPE_PLAY},
    {"first-click", N_("First click"),
     N_("With safe, it may open just a number on beginner, intermediate and expert."),
     MEMBER(mode.safe_start), CHOICES_FROM(first_click_names), .option = NULL},
    {"logic", N_("Logic"),
     N_("A grade deals no-guess boards that need one number at a time, two, or more. They are "
        "unranked."),
     MEMBER(mode.grade), CHOICES_FROM(grade_names), .option = "logic", .scope = SCOPE_BOARDS},
    {"guesses", N_("Guesses"),
     N_("With fair, a forced guess is safe. With strict, a needless one is also a mine. Both are "
        "unranked."),
     MEMBER(mode.guesses), CHOICES_FROM(guesses_names), .option = "guesses", .scope = SCOPE_PLAY},
};

_Static_assert(COUNT_OF(table) <= SETTINGS_MAX, "raise SETTINGS_MAX");

Settings settings_default(void)
{
    return (Settings){.theme = {"default"}, .board = true};
}

bool settings_want_question_marks(const Settings *settings, Rules rules)
{
    if (settings->question_marks != MARKS_AUTO)
        return settings->question_marks == MARKS_ON;
    /* The board of a recording counts as customized, but is played as its level is. */
    const Rules alike = rules_for_size(rules.grid, rules.mines);
    return !level_is_competitive(rules.level) &&
           !(level_is_competitive(alike.level) && rules.win == alike.win);
}

Rules settings_rules_for(const Settings *settings, Rules level)
{
    if (settings->win != WIN_AUTO)
        level.win = settings->win == WIN_FLAGS ? MS_WIN_BY_FLAGS : MS_WIN_BY_CLEARING;
    return level;
}

int setting_count(void)
{
    return COUNT_OF(table);
}

const Setting *setting_at(int index)
{
    return &table[index];
}

const Setting *setting_named(const char *name)
{
    for (const Setting *row = table; row < table + COUNT_OF(table); row++) {
        const bool is_option =
            row->option && !row->option_turns_off && strcmp(name, row->option) == 0;
        if (is_option || strcmp(name, row->key) == 0)
            return row;
    }
    return NULL;
}

bool setting_is_switch(const Setting *setting)
{
    return setting->choices == off_on;
}

Name setting_choice_list(const Setting *setting)
{
    Name list = {"NAME"};
    for (int i = 0, length = 0; i < setting->choice_count && length < NAME_MAX_BYTES; i++)
        length += snprintf(list.text + length, sizeof list.text - (size_t)length, "%s%s",
                           i > 0 ? "|" : "", setting->choices[i]);
    return list;
}

const char *settings_get(const Settings *settings, const Setting *setting)
{
    const char *member = (const char *)settings + setting->offset;
    if (setting->choice_count == 0)
        return member;
    unsigned choice = (unsigned char)*member;
    if (setting->size != sizeof(bool))
        memcpy(&choice, member, sizeof choice);
    return setting->choices[choice];
}

/* The index of the value among the choices, or -1. For off and on, synonyms are accepted too. */
static int choice_of(const Setting *setting, const char *value)
{
    static const char *const switch_words[] = {"no", "yes", "false", "true", "0", "1"};
    const Words words = words_split(value);
    if (words.count != 1)
        return -1;
    const int synonym = word_index(words.at[0], switch_words, COUNT_OF(switch_words));
    return word_index(synonym >= 0 ? off_on[synonym % 2] : words.at[0], setting->choices,
                      setting->choice_count);
}

bool settings_set(Settings *settings, const Setting *setting, const char *value)
{
    const Name text = name_from(value);
    const int choice = setting->choice_count > 0 ? choice_of(setting, value) : 0;
    if (choice < 0 || !text.text[0])
        return false;

    char *member = (char *)settings + setting->offset;
    if (setting->choice_count == 0)
        memcpy(member, &text, sizeof text);
    else if (setting->size == sizeof(bool))
        *member = (char)choice;
    else
        memcpy(member, &choice, sizeof choice);
    return true;
}
