#include "tui/pictures/picture_screen.h"

#include "base/bounds.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "support/fatal.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define EXPECT(condition) ((condition) ? (void)0 : fatal("bad picture: not %s", #condition))

enum {
    MAX_IMAGES = 1024,
    MAX_PLACES = 8192,
    MAX_CHUNK = 4096
};

typedef struct {
    int x; /* in pixels */
    int y;
    int image;
    int number;
} KittyPlace;

typedef struct {
    PictureScreen screen;
    Size character;
    int x; /* the cursor, in pixels */
    int y;
    Image images[MAX_IMAGES];
    KittyPlace places[MAX_PLACES];
    int place_count;
    int uploading; /* the image's number */
    Buffer upload;
} Emulator;

static int read_number(const char **at)
{
    char *rest;
    const int number = (int)strtol(*at, &rest, 10);
    *at = rest + (*rest == ';');
    return number;
}

static void set_pixel(Image *image, int x, int y, Rgb colour)
{
    EXPECT(x < image->size.width && y < image->size.height);
    image->pixels[y * image->size.width + x] = colour;
}

/* ---- kitty ---- */

/* The value of a key, or "0". */
static const char *value_of(const char *command, char key)
{
    for (; *command != ';' && *command != '\033'; command++) {
        if (command[0] == key && command[1] == '=')
            return command + 2;
    }
    return "0";
}

static int number_of(const char *command, char key)
{
    return (int)strtol(value_of(command, key), NULL, 10);
}

static void add_decoded_base64(Buffer *out, const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    EXPECT(strcspn(text, "\033") % 4 == 0 && strcspn(text, "\033") <= MAX_CHUNK);
    uint32_t bits = 0;
    for (int i = 0; text[i] != '=' && text[i] != '\033'; i++) {
        EXPECT(strchr(digits, text[i]));
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4 > 0)
            buffer_add_char(out, (char)(bits >> (6 - i % 4 * 2) & 0xFF));
    }
}

static void inflate_image(Image *image, const Buffer *packed)
{
    const uLong expected = (uLong)RGB_CHANNELS * image->size.width * image->size.height;
    Bytef *bytes = allocate(expected, 1);
    uLong length = expected;
    uLong used = packed->length;
    EXPECT(uncompress2(bytes, &length, (const Bytef *)packed->bytes, &used) == Z_OK);
    EXPECT(length == expected && used == (uLong)packed->length);
    for (uLong i = 0; i < length; i++)
        image->pixels[i / RGB_CHANNELS] = image->pixels[i / RGB_CHANNELS] << 8 | bytes[i];
    free(bytes);
}

static void upload(Emulator *emulator, const char *command)
{
    if (emulator->uploading == 0) {
        EXPECT(number_of(command, 'f') == 24 && *value_of(command, 'o') == 'z');
        emulator->uploading = number_of(command, 'i');
        EXPECT(!emulator->images[emulator->uploading].pixels);
        emulator->images[emulator->uploading] =
            image_new((Size){number_of(command, 's'), number_of(command, 'v')});
    }
    add_decoded_base64(&emulator->upload, strchr(command, ';') + 1);
    if (number_of(command, 'm') == 1)
        return;
    Image *image = &emulator->images[emulator->uploading];
    inflate_image(image, &emulator->upload);
    buffer_release(&emulator->upload);
    emulator->uploading = 0;
}

/* 0 stands for any image, or any place. */
static void remove_places(Emulator *emulator, int image, int number)
{
    int kept = 0;
    for (int i = 0; i < emulator->place_count; i++) {
        const KittyPlace place = emulator->places[i];
        if ((image != 0 && place.image != image) || (number != 0 && place.number != number))
            emulator->places[kept++] = place;
    }
    emulator->place_count = kept;
}

static void run_kitty(Emulator *emulator, const char *command)
{
    const char action = *value_of(command, 'a');
    const int image = number_of(command, 'i');
    const int number = number_of(command, 'p');
    EXPECT(image < MAX_IMAGES && (action == 'q' || number_of(command, 'q') == 2));
    if (action == 'p') {
        EXPECT(emulator->images[image].pixels && number > 0 && emulator->place_count < MAX_PLACES);
        remove_places(emulator, image, number);
        emulator->places[emulator->place_count++] =
            (KittyPlace){emulator->x, emulator->y, image, number};
    } else if (action == 'd') {
        remove_places(emulator, image, number);
        if (*value_of(command, 'd') == 'I')
            image_release(&emulator->images[image]);
    } else if (action != 'q') {
        upload(emulator, command);
    }
}

/* ---- Sixel ---- */

static int read_sixel_colour(Emulator *emulator, const char **at, Rgb palette[256])
{
    const int colour = read_number(at);
    EXPECT(colour < 256);
    emulator->screen.max_sixel_colours = max_int(emulator->screen.max_sixel_colours, colour + 1);
    if ((*at)[-1] == ';') {
        EXPECT(read_number(at) == 2);
        palette[colour] = 0;
        for (int i = 0; i < 3; i++)
            palette[colour] = palette[colour] << 8 | (Rgb)(read_number(at) * 255 + 50) / 100;
    }
    return colour;
}

static void run_sixel(Emulator *emulator, const char *at)
{
    static const char start[] = "0;1q\"1;1;";
    EXPECT(strncmp(at, start, strlen(start)) == 0);
    at += strlen(start);
    const int width = read_number(&at);
    const int height = read_number(&at);
    emulator->screen.max_sixel_width = max_int(emulator->screen.max_sixel_width, width);
    Rgb palette[256] = {0};
    for (int x = 0, y = 0, colour = 0, repeat = 1; *at != '\033';) {
        const char byte = *at++;
        if (byte == '#') {
            colour = read_sixel_colour(emulator, &at, palette);
        } else if (byte == '!') {
            repeat = read_number(&at);
        } else if (byte == '$' || byte == '-') {
            x = 0;
            y += byte == '-' ? 6 : 0;
        } else {
            EXPECT(byte >= '?' && byte <= '~');
            for (int i = 0; i < 6 * repeat; i++) {
                if (!((byte - '?') >> i % 6 & 1))
                    continue;
                EXPECT(x + i / 6 < width && y + i % 6 < height);
                set_pixel(&emulator->screen.image, emulator->x + x + i / 6, emulator->y + y + i % 6,
                          palette[colour]);
            }
            x += repeat;
            repeat = 1;
        }
    }
}

/* ---- The screen ---- */

static void erase_sixels(Image *image)
{
    for (int i = 0; i < image->size.width * image->size.height; i++)
        image->pixels[i] = NO_PIXEL;
}

static void run_control_sequence(Emulator *emulator, const char *at)
{
    const int first = read_number(&at);
    const int second = read_number(&at);
    if ((*at == 'J' && first == 2) || (first == 0 && strncmp(at, "H\033[J", 4) == 0))
        erase_sixels(&emulator->screen.image);
    if (*at == 'H') {
        emulator->x = max_int(0, second - 1) * emulator->character.width;
        emulator->y = max_int(0, first - 1) * emulator->character.height;
    }
}

static void draw_place(Emulator *emulator, KittyPlace place)
{
    const Image *image = &emulator->images[place.image];
    Image *screen = &emulator->screen.image;
    EXPECT(screen->pixels[place.y * screen->size.width + place.x] == NO_PIXEL);
    for (int i = 0; i < image->size.width * image->size.height; i++)
        set_pixel(screen, place.x + i % image->size.width, place.y + i / image->size.width,
                  image->pixels[i]);
}

PictureScreen picture_screen_after(const char *bytes, Size screen, Size character)
{
    Emulator *emulator = allocate(1, sizeof *emulator);
    emulator->screen.image = image_new(screen);
    emulator->character = character;
    erase_sixels(&emulator->screen.image);
    for (const char *at = bytes; (at = strchr(at, '\033')); at++) {
        if (at[1] == '[')
            run_control_sequence(emulator, at + 2);
        else if (at[1] == 'P')
            run_sixel(emulator, at + 2);
        else if (at[1] == '_')
            run_kitty(emulator, at + 3);
    }
    for (int i = 0; i < emulator->place_count; i++)
        draw_place(emulator, emulator->places[i]);
    for (int i = 0; i < MAX_IMAGES; i++) {
        emulator->screen.kept_images += emulator->images[i].pixels != NULL;
        image_release(&emulator->images[i]);
    }
    const PictureScreen result = emulator->screen;
    free(emulator);
    return result;
}

int picture_screen_covered_pixels(const PictureScreen *screen)
{
    int count = 0;
    for (int i = 0; i < screen->image.size.width * screen->image.size.height; i++)
        count += screen->image.pixels[i] != NO_PIXEL;
    return count;
}
