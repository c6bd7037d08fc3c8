#include "formats/own/stored_text.h"

#include "base/bounds.h"
#include "base/words.h"

#include <string.h>

void damage_add(DamagedLines *damage, int line)
{
    if (damage->count++ == 0)
        damage->first_line = line;
}

Problem damage_problem(DamagedLines damage)
{
    if (damage.count == 1)
        return (Problem){damage.first_line, phrase("skipped a damaged line")};
    return (Problem){damage.first_line,
                     phrase("skipped this damaged line and %d more", damage.count - 1)};
}

int stored_version(const char *line, const char *signature)
{
    const Words words = words_split(line);
    int version = 0;
    if (strcmp(words.at[0], signature) != 0 || !word_to_int(words.at[1], &version))
        return 0;
    return max_int(version, 0);
}

Phrase stored_version_too_new(int version)
{
    return phrase("written by a newer version of minesweeper (format %d)", version);
}

const char *stored_name_find(const char *raw_line, Name *name)
{
    const char *open = strchr(raw_line, '"');
    const char *close = strrchr(raw_line, '"');
    if (open == close)
        return NULL;

    char quoted[NAME_MAX_BYTES + 1] = "";
    memcpy(quoted, open + 1, (size_t)min_int((int)(close - open) - 1, NAME_MAX_BYTES));
    *name = name_from(quoted);
    return close + 1;
}

bool stored_name_parse(const char *raw_line, Name *name)
{
    Name found;
    const char *rest = stored_name_find(raw_line, &found);
    if (!rest || rest[strspn(rest, " \t")] != '\0')
        return false;
    *name = found;
    return true;
}
