#include "fuzz/screens_seen.h"

#include "base/memory.h"
#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A screen is recognised by its title, which stands in the first line, or by a text
 * anywhere on it. Only the part before the first % is compared. */
typedef struct {
    const char *name;
    const char *title;
    const char *text;
} ScreenSign;

static const ScreenSign signs[] = {
    {"start", .text = "your name, settings and the rest"},
    {"levels", .text = "Select a difficulty"},
    {"size", .text = "Set row of game"},
    {"game", .title = "Minesweeper", .text = "Enter an operation"},
    {"pause", .text = "Click or press Enter to go on."},
    {"help", .title = "Help"},
    {"scores", .title = "Leaderboard"},
    {"stats", .title = "Statistics"},
    {"games", .text = "Newest first (s)"},
    {"review", .title = "Review"},
    {"replay", .title = "Replay"},
    {"drill", .title = "Drill"},
    {"coach", .title = "Coach"},
    {"more", .title = "More"},
    {"settings", .title = "Settings"},
    {"too small", .text = "Terminal too small: it needs %d x %d."},
};

struct ScreensSeen {
    int sightings[COUNT_OF(signs)];
};

ScreensSeen *screens_seen_new(void)
{
    return allocate(1, sizeof(ScreensSeen));
}

void screens_seen_free(ScreensSeen *screens)
{
    free(screens);
}

static Sentence wording(const char *english)
{
    Sentence words = compose("%s", english ? tr(english) : "");
    words.text[strcspn(words.text, "%")] = '\0';
    return words;
}

static bool shows(const char *page, const ScreenSign *sign, Language language)
{
    language_choose(language);
    const Sentence title = wording(sign->title);
    const char *found = strstr(page, title.text);
    return found && found <= page + strcspn(page, "\n") && strstr(page, wording(sign->text).text);
}

void screens_seen_update(ScreensSeen *screens, Display *display)
{
    const char *page = display_text(display);
    for (int i = 0; i < COUNT_OF(signs); i++)
        screens->sightings[i] +=
            shows(page, &signs[i], LANGUAGE_ENGLISH) || shows(page, &signs[i], LANGUAGE_CHINESE);
}

bool screens_seen_report(const ScreensSeen *screens)
{
    bool is_complete = true;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        printf("  %-10s %6d\n", signs[i].name, screens->sightings[i]);
        is_complete = is_complete && screens->sightings[i] > 0;
    }
    return is_complete;
}
