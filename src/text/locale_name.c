#include "text/locale_name.h"

#include "base/memory.h"

#include <stdlib.h>

static const char *first_set(const char *const *variables, int count)
{
    for (int i = 0; i < count; i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

const char *locale_name_for_characters(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    return first_set(variables, COUNT_OF(variables));
}

const char *locale_name_for_messages(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    return first_set(variables, COUNT_OF(variables));
}
