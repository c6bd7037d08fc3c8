#include "tui/term/decoder.h"

#include "base/bounds.h"
#include "base/buffer.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    BEL = 0x07,
    ESC = 0x1B,
    DEL = 0x7F,
    SEQUENCE_PATIENCE = 25, /* ms */
    PASTE_PATIENCE = 500,   /* ms; so a paste whose end was lost does not last for ever */
    TAIL_PATIENCE = 1000,   /* ms; for bytes that may be typing, or more of a split sequence */
    MAX_LEARNT = 24,
    PARAMETER_CAP = 1000000,
    PASTE_BEGINS = 200,
    PASTE_ENDS = 201
};

/* The bits of a mouse report's button code. */
enum {
    CODE_BUTTON = 3,
    CODE_SHIFT = 4,
    CODE_ALT = 8,
    CODE_CTRL = 16,
    CODE_MOTION = 32,
    CODE_WHEEL = 64,
    CODE_EXTRA_BUTTON = 128,
    CODE_RXVT_MOTION = 31, /* what urxvt sends until the first click */
    LEGACY_OFFSET = 32
};

typedef struct {
    char bytes[16];
    Key key;
} Learnt;

struct Decoder {
    Buffer pending;
    Buffer reply;
    int next;
    int overdue; /* how many bytes at `next` began a sequence whose rest did not come in time */
    bool expired;
    bool pasting;
    bool after_return;
    Learnt learnt[MAX_LEARNT];
    int learnt_count;
};

typedef struct {
    const uint8_t *at;
    int length;
} Bytes;

/* What the bytes at the front come to. */
typedef struct {
    int used; /* 0 while they may be only a beginning */
    bool means_something;
    Input input;
    bool is_malformed; /* no terminal is known to send it */
} Token;

typedef struct {
    int values[3];
    int count;
} Parameters;

static const Token unfinished = {0};

static Token skipped(int used)
{
    return (Token){.used = used};
}

static Token malformed(int used)
{
    return (Token){.used = used, .is_malformed = true};
}

static Token keyed(int used, Key key)
{
    return (Token){used, key != 0, .input = {.kind = INPUT_KEY, .key = key}};
}

static Token keyed_if_known(int used, Key key)
{
    return key ? keyed(used, key) : malformed(used);
}

Decoder *decoder_new(void)
{
    return allocate(1, sizeof(Decoder));
}

void decoder_free(Decoder *decoder)
{
    buffer_release(&decoder->pending);
    buffer_release(&decoder->reply);
    free(decoder);
}

void decoder_learn(Decoder *decoder, const char *sequence, Key key)
{
    const size_t length = strlen(sequence);
    if (decoder->learnt_count == MAX_LEARNT || sequence[0] != ESC || length < 2 ||
        length >= sizeof decoder->learnt[0].bytes)
        return;
    Learnt *learnt = &decoder->learnt[decoder->learnt_count++];
    memcpy(learnt->bytes, sequence, length + 1);
    learnt->key = key;
}

void decoder_feed(Decoder *decoder, const uint8_t *bytes, int length)
{
    Buffer *pending = &decoder->pending;
    if (decoder->next > 0) {
        const int left = pending->length - decoder->next;
        memmove(pending->bytes, pending->bytes + decoder->next, (size_t)left);
        buffer_truncate(pending, left);
        decoder->next = 0;
    }
    buffer_add_bytes(pending, (const char *)bytes, length);
    decoder->expired = false;
}

/* `bytes` is the reply from its first Esc on, and `ending` more bytes follow it. */
static Token replied(Decoder *decoder, Bytes bytes, int ending)
{
    buffer_truncate(&decoder->reply, 0);
    buffer_add_bytes(&decoder->reply, (const char *)bytes.at + 1, bytes.length - 1);
    return (Token){bytes.length + ending, true,
                   .input = {.kind = INPUT_REPLY, .reply = buffer_text(&decoder->reply)}};
}

/* `at` counts from 1, as the terminal does. */
static Token mouse_report(int used, int code, Point at, bool released)
{
    Input input = {.button = (Button)(code & CODE_BUTTON),
                   .shift = code & CODE_SHIFT,
                   .alt = code & CODE_ALT,
                   .ctrl = code & CODE_CTRL,
                   .at = {at.x - 1, at.y - 1}};
    if (code < 0 || code >= CODE_EXTRA_BUTTON || ((code & CODE_WHEEL) && released))
        return skipped(used);
    if (code & CODE_WHEEL) {
        const int way = code & 1 ? 1 : -1;
        const bool sideways = (code & 2) || input.alt;
        input.kind = INPUT_WHEEL;
        input.turn = sideways ? (Point){way, 0} : (Point){0, way};
    } else if (code & CODE_MOTION) {
        input.kind = input.button == BUTTON_UNNAMED ? INPUT_MOVE : INPUT_DRAG;
    } else {
        input.kind = released || input.button == BUTTON_UNNAMED ? INPUT_RELEASE : INPUT_PRESS;
    }
    return (Token){used, true, .input = input};
}

/* ESC [ M code x y */
static Token legacy_mouse(const Decoder *decoder, Bytes bytes)
{
    for (int i = 3; i < min_int(bytes.length, 6); i++) {
        if (bytes.at[i] < ' ' && bytes.at[i] != '\0')
            return malformed(i);
    }
    if (bytes.length < 6)
        return unfinished;
    /* Any characters would complete it, so late ones count only if they are just enough. */
    if (decoder->overdue > 2 && bytes.length > 6 && bytes.at[6] != ESC)
        return malformed(6);
    const Point at = {bytes.at[4] - LEGACY_OFFSET, bytes.at[5] - LEGACY_OFFSET};
    return mouse_report(6, bytes.at[3] - LEGACY_OFFSET, at, false);
}

static Key key_of_letter(uint8_t letter)
{
    switch (letter) {
    case 'A': return PRESS_UP;
    case 'B': return PRESS_DOWN;
    case 'C': return PRESS_RIGHT;
    case 'D': return PRESS_LEFT;
    case 'H': return PRESS_HOME;
    case 'F': return PRESS_END;
    case 'P': return PRESS_F1;
    case 'Q': return PRESS_F2;
    case 'Z': return PRESS_BACK_TAB;
    default: return 0;
    }
}

/* In its application mode, the numeric keypad sends most characters with 64 added. */
static Key key_of_keypad(uint8_t letter)
{
    if (letter == 'M')
        return PRESS_ENTER;
    if (letter == 'X')
        return '=';
    return letter >= 'j' && letter <= 'y' ? letter - 64U : 0;
}

static Key key_of_number(int number)
{
    static const Key keys[] = {
        [1] = PRESS_HOME,    [3] = PRESS_DELETE,    [4] = PRESS_END,
        [5] = PRESS_PAGE_UP, [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,
        [8] = PRESS_END,     [11] = PRESS_F1,       [12] = PRESS_F2,
    };
    return number < COUNT_OF(keys) ? keys[number] : 0;
}

/* A count of 0 means that they are not plain numbers. */
static Parameters parse_parameters(const uint8_t *from, const uint8_t *to)
{
    Parameters parameters = {.count = 1};
    for (; from < to; from++) {
        int *value = &parameters.values[parameters.count - 1];
        if (*from >= '0' && *from <= '9')
            *value = min_int(*value * 10 + *from - '0', PARAMETER_CAP);
        else if (*from == ';' && parameters.count < COUNT_OF(parameters.values))
            parameters.count++;
        else
            return (Parameters){0};
    }
    return parameters;
}

/* `bytes` is one whole sequence: ESC [ parameters final */
static Token control_sequence(Decoder *decoder, Bytes bytes)
{
    const uint8_t final = bytes.at[bytes.length - 1];
    const bool is_mouse = bytes.at[2] == '<';
    const Parameters parameters =
        parse_parameters(bytes.at + 2 + is_mouse, bytes.at + bytes.length - 1);
    const int *values = parameters.values;
    const int code = values[0] == CODE_RXVT_MOTION ? CODE_MOTION | BUTTON_UNNAMED : values[0];
    if (is_mouse && parameters.count == 3 && (final == 'M' || final == 'm'))
        return mouse_report(bytes.length, code, (Point){values[1], values[2]}, final == 'm');
    if (is_mouse)
        return malformed(bytes.length);
    if (bytes.length > 3 && strchr("cnRStuy", final))
        return replied(decoder, bytes, 0);
    if (parameters.count == 0)
        return malformed(bytes.length);
    if (final != '~')
        return keyed_if_known(bytes.length, key_of_letter(final));
    if (values[0] == PASTE_BEGINS || values[0] == PASTE_ENDS)
        decoder->pasting = values[0] == PASTE_BEGINS;
    return keyed(bytes.length, key_of_number(values[0]));
}

/* Where the parameters after ESC [ or ESC O end. No terminal sends a space or a comma there, and
 * a typed "3 4 c" must not pass for the late end of a reply. */
static int skip_parameters(Bytes bytes)
{
    int at = 2;
    while (at < bytes.length && bytes.at[at] > ' ' && bytes.at[at] < '@' && bytes.at[at] != ',')
        at++;
    return at;
}

/* ESC [ parameters final, or ESC O modifiers letter */
static Token with_parameters(Decoder *decoder, Bytes bytes)
{
    const int end = skip_parameters(bytes);
    if (end == bytes.length)
        return unfinished;
    const uint8_t final = bytes.at[end];
    if (final < '@' || final >= DEL)
        return malformed(end);
    if (bytes.at[1] == '[')
        return control_sequence(decoder, (Bytes){bytes.at, end + 1});
    const Key key = key_of_keypad(final);
    return keyed_if_known(end + 1, key ? key : key_of_letter(final));
}

static Token after_bracket(Decoder *decoder, Bytes bytes)
{
    if (bytes.length > 2 && bytes.at[2] == 'M')
        return legacy_mouse(decoder, bytes);
    if (bytes.length > 2 && bytes.at[2] == '[') /* the Linux console's F1 to F5 */
        return bytes.length > 3 ? skipped(4) : unfinished;
    return with_parameters(decoder, bytes);
}

/* A reply of the kinds OSC, DCS and APC: any text, up to BEL or ESC and a backslash. */
static Token control_string(Decoder *decoder, Bytes bytes)
{
    int end = 2;
    while (end < bytes.length && bytes.at[end] >= ' ')
        end++;
    if (end == bytes.length || (bytes.at[end] == ESC && end + 1 == bytes.length))
        return unfinished;
    if (bytes.at[end] != BEL && (bytes.at[end] != ESC || bytes.at[end + 1] != '\\'))
        return malformed(end);
    return replied(decoder, (Bytes){bytes.at, end}, bytes.at[end] == BEL ? 1 : 2);
}

static Token escape_sequence(Decoder *decoder, Bytes bytes)
{
    for (int i = 0; i < decoder->learnt_count; i++) {
        const Learnt *learnt = &decoder->learnt[i];
        const int length = (int)strlen(learnt->bytes);
        if (length <= bytes.length && memcmp(bytes.at, learnt->bytes, (size_t)length) == 0)
            return keyed(length, learnt->key);
    }
    if (bytes.length == 1)
        return unfinished;
    switch (bytes.at[1]) {
    case '[': return after_bracket(decoder, bytes);
    case 'O': return with_parameters(decoder, bytes);
    case ']':
    case 'P':
    case '_': return control_string(decoder, bytes);
    default: return keyed(1, PRESS_ESCAPE);
    }
}

static Token character(const Decoder *decoder, Bytes bytes)
{
    switch (bytes.at[0]) {
    case '\0': return skipped(1);
    case '\r': return keyed(1, PRESS_ENTER);
    case '\n': return keyed(1, decoder->after_return ? 0 : PRESS_ENTER);
    case '\t': return keyed(1, PRESS_TAB);
    case '\b':
    case DEL: return keyed(1, PRESS_BACKSPACE);
    default: break;
    }
    int continued = 1;
    while (continued < min_int(bytes.length, 4) && (bytes.at[continued] & 0xC0) == 0x80)
        continued++;
    if (continued == bytes.length && continued < utf8_length(bytes.at[0]) && !decoder->expired)
        return unfinished;
    const char *text = (const char *)bytes.at;
    const Rune rune = utf8_next(&text);
    return keyed((int)(text - (const char *)bytes.at), rune);
}

/* Pasted text may hold anything, and only its text may have an effect. */
static Token as_pasted(Token token)
{
    const Key key = token.input.key == PRESS_TAB ? ' ' : token.input.key;
    const bool is_text = key == PRESS_ENTER || (key < PRESS_ENTER && !rune_is_control(key));
    return (Token){token.used, token.means_something && is_text,
                   .input = {.kind = INPUT_PASTE, .key = key}};
}

/* If the bytes that came late do not complete the sequence, they are typing: only its beginning is
 * dropped. */
static Token overdue_sequence(Decoder *decoder, Bytes bytes)
{
    const int overdue = decoder->overdue;
    const Token token = escape_sequence(decoder, bytes);
    if (token.used == 0 && (bytes.length == overdue || !decoder->expired))
        return unfinished;
    decoder->overdue = 0;
    return token.is_malformed || token.used <= overdue ? skipped(overdue) : token;
}

static Token next_token(Decoder *decoder, Bytes bytes)
{
    if (bytes.at[0] != ESC)
        return character(decoder, bytes);
    if (decoder->overdue > 0)
        return overdue_sequence(decoder, bytes);
    const Token token = escape_sequence(decoder, bytes);
    if (token.used > 0 || !decoder->expired)
        return token;
    decoder->overdue = bytes.length;
    return bytes.length == 1 ? keyed(0, PRESS_ESCAPE) : unfinished;
}

bool decoder_next(Decoder *decoder, Input *input)
{
    while (decoder->next < decoder->pending.length) {
        const Bytes bytes = {(const uint8_t *)decoder->pending.bytes + decoder->next,
                             decoder->pending.length - decoder->next};
        Token token = next_token(decoder, bytes);
        if (decoder->pasting)
            token = as_pasted(token);
        if (token.used == 0 && !token.means_something)
            break;
        decoder->next += token.used;
        decoder->after_return = bytes.at[0] == '\r';
        if (token.means_something) {
            *input = token.input;
            return true;
        }
    }
    decoder->pasting &= !decoder->expired;
    return false;
}

Millis decoder_timeout(const Decoder *decoder)
{
    if (decoder->pasting)
        return PASTE_PATIENCE;
    if (decoder->next + decoder->overdue == decoder->pending.length)
        return WAIT_FOREVER;
    return decoder->overdue > 0 ? TAIL_PATIENCE : SEQUENCE_PATIENCE;
}

void decoder_expire(Decoder *decoder)
{
    decoder->expired = true;
}
