#include "text/describe_sharing.h"

#include "coach/measures.h"
#include "formats/boards/board_code.h"
#include "text/describe.h"

#include <stdlib.h>

void describe_to_share(const Record *record, Buffer *out)
{
    const Measures measures = measures_of(record);
    const Sentence kind = describe_board_kind(record);
    const Sentence time = describe_time(measures.time);
    Sentence end = measures.status == MS_WON
                       ? say("won in %s", time.text)
                       : say("lost at %d%% after %s", measures.percent_open, time.text);
    if (measures.status == MS_PLAYING)
        end = say("given up at %d%% after %s", measures.percent_open, time.text);
    if (record_kind(record).help)
        end = say("%s with help", end.text);
    /* A retry gets its first moves in no time. */
    if (record_setup(record)->mode.origin == ORIGIN_RETRY)
        end = say("%s in a retry", end.text);
    if (level_is_competitive(record_setup(record)->rules.level))
        end = say("%s, %s", end.text, compose("%.2f 3BV/s", measures_speed(measures)).text);
    buffer_add(out, say("Minesweeper %s: %s. Try this board:", kind.text, end.text).text);
    buffer_add(out, " " SHARE_COMMAND);
    /* A board of only mines is never dealt, so its record has no layout. */
    Record *dealt = record_copy(record);
    Game *game = record_game_after(record, record_length(record));
    record_set_layout(dealt, game_layout(game));
    board_code_write(dealt, out);
    game_free(game);
    record_free(dealt);
}

const char *rival_name(const Racer *rival)
{
    return rival->name.text[0] ? rival->name.text : tr("Rival");
}

Sentence describe_rival(const Racer *rival)
{
    const Sentence time = describe_time(rival->time);
    return rival->has_won ? say("You race %s, who won in %s.", rival_name(rival), time.text)
                          : say("You race %s, who stopped after %s.", rival_name(rival), time.text);
}

static Sentence tenths(const char *sign, Millis time)
{
    return say("%s s", compose("%s%.1f", sign, (double)llabs(time) / MILLIS_PER_SECOND).text);
}

Sentence describe_lead(const Race *race)
{
    if (race->rival_is_out)
        return say("the rival is out");
    if (llabs(race->lead) < MILLIS_PER_SECOND / 20) /* it would read as 0.0 s */
        return say("side by side");
    return race->lead > 0 ? say("%s ahead", tenths("", race->lead).text)
                          : say("%s behind", tenths("", race->lead).text);
}

Sentence describe_race(const Race *race)
{
    return say("You %d%%, %s %d%%: %s", race->percent, rival_name(race->rival), race->rival_percent,
               describe_lead(race).text);
}

Sentence describe_race_end(const Race *race)
{
    const char *name = rival_name(race->rival);
    const Sentence margin = describe_time(llabs(race->lead));
    if (race->percent < 100)
        return say("Your race against %s ended at %d%%.", name, race->percent);
    if (!race->rival->has_won)
        return say("You beat %s, who did not finish.", name);
    if (race->lead == 0)
        return say("You and %s took the same time.", name);
    return race->lead > 0 ? say("You beat %s by %s.", name, margin.text)
                          : say("%s was quicker by %s.", name, margin.text);
}

Sentence describe_stage(Stage stage)
{
    return compose("%d-%d%%", stage.from, stage.to);
}

Sentence describe_gain(Millis gain)
{
    return tenths(gain < 0 ? "-" : "+", gain);
}

Sentence describe_stages(const Race *race)
{
    Sentence list = {""};
    for (int i = 0; i < race->stage_count; i++) {
        const Sentence stage = compose("%s %s", describe_stage(race->stages[i]).text,
                                       describe_gain(race->stages[i].gain).text);
        list = i == 0 ? say("Time won: %s", stage.text) : say("%s, %s", list.text, stage.text);
    }
    return list;
}
