#include "store/practice.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static const JournalKind practice_file = {"practice", "minesweeper-practice", .version = 1};
static const char *const result_names[] = {"wrong", "right"};

enum {
    MIN_TIMES = 3,
    RECENT_TIMES = 15
};

static void add_attempt(Practice *practice, Attempt attempt)
{
    practice->attempts =
        reserve(practice->attempts, &practice->capacity, practice->length + 1, sizeof attempt);
    practice->attempts[practice->length++] = attempt;
}

/* The first release wrote a lesson's place in the course before its name, as in 3-one-one. */
static const char *without_place(const char *source)
{
    return source[0] >= '1' && source[0] <= '7' && source[1] == '-' ? source + 2 : source;
}

static bool read_attempt(EntryReader *reader, TextLine line)
{
    const Words words = words_split(line.text);
    const int result = word_index(words.at[2], result_names, COUNT_OF(result_names));
    Attempt attempt = {.was_right = result == 1, .was_slow = strcmp(words.at[4], "slow") == 0};
    if (result < 0 || !game_id_parse(without_place(words.at[0]), &attempt.exercise.source) ||
        !word_to_int(words.at[1], &attempt.exercise.event) || attempt.exercise.event < 0)
        return false;
    if (!seconds_parse(words.at[3], &attempt.time))
        attempt.time = NOT_TIMED;
    add_attempt((Practice *)reader, attempt);
    return true;
}

Practice *practice_load(FileLog *log)
{
    Practice *practice = allocate(1, sizeof *practice);
    practice->reader.read = read_attempt;
    journal_read(&practice_file, &practice->reader, log);
    return practice;
}

void practice_free(Practice *practice)
{
    free(practice->attempts);
    free(practice);
}

int practice_streak(const Practice *practice, Exercise exercise)
{
    int streak = 0;
    for (int i = 0; i < practice->length; i++) {
        const Attempt *attempt = &practice->attempts[i];
        if (attempt->exercise.event == exercise.event &&
            strcmp(attempt->exercise.source.text, exercise.source.text) == 0)
            streak = attempt->was_right && !attempt->was_slow ? streak + 1 : 0;
    }
    return streak;
}

Millis practice_usual_time(const Practice *practice, GameId source)
{
    Millis sorted[RECENT_TIMES];
    int count = 0;
    for (int i = practice->length - 1; i >= 0 && count < RECENT_TIMES; i--) {
        const Attempt *attempt = &practice->attempts[i];
        if (attempt->time == NOT_TIMED || strcmp(attempt->exercise.source.text, source.text) != 0)
            continue;
        int place = count++;
        for (; place > 0 && sorted[place - 1] > attempt->time; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = attempt->time;
    }
    return count >= MIN_TIMES ? sorted[count / 2] : NOT_TIMED;
}

bool practice_add(Practice *practice, Attempt attempt, FileLog *log)
{
    add_attempt(practice, attempt);
    Buffer line = {0};
    buffer_format(&line, "%s %d %s", attempt.exercise.source.text, attempt.exercise.event,
                  result_names[attempt.was_right]);
    if (attempt.time != NOT_TIMED)
        buffer_format(&line, " %s%s", seconds_from_millis(attempt.time).text,
                      attempt.was_slow ? " slow" : "");
    buffer_add_char(&line, '\n');
    const bool saved = journal_add_file(&practice_file, &line, log);
    buffer_release(&line);
    return saved;
}
