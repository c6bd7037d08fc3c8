#include "play/name.h"

#include "base/unicode.h"

#include <string.h>

Name name_from(const char *text)
{
    Name name = {0};
    utf8_copy_printable(name.text, sizeof name.text, text + strspn(text, " "));
    for (size_t length = strlen(name.text); length > 0 && name.text[length - 1] == ' '; length--)
        name.text[length - 1] = '\0';
    return name;
}

bool game_id_parse(const char *text, GameId *id)
{
    size_t length = 0;
    for (char c = *text; (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '-';)
        c = text[++length];
    if (length == 0 || length >= sizeof id->text || text[length] != '\0')
        return false;
    memcpy(id->text, text, length + 1);
    return true;
}

bool game_id_is_imported(const GameId *id)
{
    return memcmp(id->text, IMPORTED_ID_START, strlen(IMPORTED_ID_START)) == 0;
}
