#include "tui/pictures/sixel.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Fewer colours */

/* One of the image's own colours. */
typedef struct {
    Rgb colour;
    int pixels;
    int nearest; /* in the palette so far */
    int error;   /* the square of the distance to that */
} Shade;

typedef struct {
    Shade *shades; /* in order of colour */
    int count;
} Histogram;

/* The place of a colour, or -1. */
static int palette_find(const Palette *palette, Rgb colour)
{
    for (int i = 0; i < palette->count; i++) {
        if (palette->colours[i] == colour)
            return i;
    }
    return -1;
}

static int compare_shades(const void *a, const void *b)
{
    return (int)((const Shade *)a)->colour - (int)((const Shade *)b)->colour;
}

/* Runs of one colour are counted first, which leaves little to sort. */
static Histogram count_shades(const Image *image)
{
    Shade *runs = NULL;
    int capacity = 0;
    int run_count = 0;
    for (int i = 0; i < image->size.width * image->size.height; i++) {
        if (run_count == 0 || runs[run_count - 1].colour != image->pixels[i]) {
            runs = reserve(runs, &capacity, run_count + 1, sizeof *runs);
            runs[run_count++] = (Shade){.colour = image->pixels[i], .error = INT_MAX};
        }
        runs[run_count - 1].pixels++;
    }
    qsort(abort_if_null(runs), (size_t)run_count, sizeof *runs, compare_shades);
    int count = 1;
    for (int i = 1; i < run_count; i++) {
        if (runs[i].colour == runs[count - 1].colour)
            runs[count - 1].pixels += runs[i].pixels;
        else
            runs[count++] = runs[i];
    }
    return (Histogram){runs, count};
}

static const Shade *most_missed(Histogram histogram)
{
    const Shade *most = &histogram.shades[0];
    for (int i = 1; i < histogram.count; i++) {
        const Shade *shade = &histogram.shades[i];
        if ((int64_t)shade->pixels * shade->error > (int64_t)most->pixels * most->error)
            most = shade;
    }
    return most;
}

static void keep_colour(Palette *palette, Histogram histogram, Rgb colour)
{
    for (Shade *shade = histogram.shades; shade < histogram.shades + histogram.count; shade++) {
        int error = 0;
        for (int i = 0; i < RGB_CHANNELS; i++) {
            const int difference = rgb_channel(shade->colour, i) - rgb_channel(colour, i);
            error += difference * difference;
        }
        if (error < shade->error) {
            shade->error = error;
            shade->nearest = palette->count;
        }
    }
    palette->colours[palette->count++] = colour;
}

IndexedImage *indexed_image_new(const Image *image, int max_colours)
{
    const int area = image->size.width * image->size.height;
    IndexedImage *result = allocate(1, sizeof *result + (size_t)area);
    result->size = image->size;
    const Histogram histogram = count_shades(image);
    while (result->palette.count < max_colours && result->palette.count < histogram.count)
        keep_colour(&result->palette, histogram, most_missed(histogram)->colour);
    const Shade *shade = histogram.shades;
    for (int i = 0; i < area; i++) {
        if (shade->colour != image->pixels[i])
            shade = bsearch(&(Shade){.colour = image->pixels[i]}, histogram.shades,
                            (size_t)histogram.count, sizeof *shade, compare_shades);
        result->pixels[i] = (uint8_t)shade->nearest;
    }
    free(histogram.shades);
    return result;
}

/* Strips */

enum {
    BAND_HEIGHT = 6 /* one character, a "sixel", stands for a column of six pixels */
};

/* Six rows of a strip. Each colour is sent by itself, over the others. */
typedef struct {
    int width;
    uint8_t *sixels;       /* `width` of them for each colour; the lowest bit is the top pixel */
    int ends[PALETTE_MAX]; /* just past the last column in which each colour occurs */
} Band;

bool sixel_strip_add(SixelStrip *strip, const IndexedImage *image, SixelLimits limits)
{
    Rgb fresh[PALETTE_MAX];
    int fresh_count = 0;
    for (int i = 0; i < image->palette.count; i++) {
        if (palette_find(&strip->palette, image->palette.colours[i]) < 0)
            fresh[fresh_count++] = image->palette.colours[i];
    }
    const bool fits = strip->count < STRIP_MAX_IMAGES && image->size.height == strip->size.height &&
                      strip->size.width + image->size.width <= limits.width &&
                      strip->palette.count + fresh_count <= min_int(limits.colours, PALETTE_MAX);
    if (strip->count > 0 && !fits)
        return false;
    for (int i = 0; i < fresh_count; i++)
        strip->palette.colours[strip->palette.count++] = fresh[i];
    strip->images[strip->count++] = image;
    strip->size = (Size){strip->size.width + image->size.width, image->size.height};
    return true;
}

static void add_to_band(Band *band, const Palette *palette, const IndexedImage *image, int left,
                        int top)
{
    int places[PALETTE_MAX] = {0};
    for (int i = 0; i < image->palette.count; i++)
        places[i] = palette_find(palette, image->palette.colours[i]);
    for (int x = 0; x < image->size.width; x++) {
        for (int y = top; y < min_int(top + BAND_HEIGHT, image->size.height); y++) {
            const int colour = places[image->pixels[y * image->size.width + x]];
            band->sixels[colour * band->width + left + x] |= (uint8_t)(1 << (y - top));
            band->ends[colour] = left + x + 1;
        }
    }
}

/* With printf, these numbers would take most of the time. */
static void add_number(Buffer *out, char prefix, int number)
{
    char text[12];
    int start = sizeof text;
    do {
        text[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text[--start] = prefix;
    buffer_add_bytes(out, text + start, (int)sizeof text - start);
}

static void write_sixels(Buffer *out, const uint8_t *sixels, int count)
{
    for (int x = 0, run; x < count; x += run) {
        for (run = 1; x + run < count && sixels[x + run] == sixels[x];)
            run++;
        const char sixel = (char)('?' + sixels[x]);
        if (run > 3)
            add_number(out, '!', run);
        buffer_add_bytes(out, (char[]){sixel, sixel, sixel}, run > 3 ? 1 : run);
    }
}

/* Leaves the band empty. */
static void write_band(Buffer *out, Band *band)
{
    bool is_first = true;
    for (int colour = 0; colour < PALETTE_MAX; colour++) {
        if (band->ends[colour] == 0)
            continue;
        if (!is_first)
            buffer_add_char(out, '$'); /* back to the left */
        is_first = false;
        uint8_t *sixels = &band->sixels[colour * band->width];
        add_number(out, '#', colour);
        write_sixels(out, sixels, band->ends[colour]);
        memset(sixels, 0, (size_t)band->ends[colour]);
        band->ends[colour] = 0;
    }
}

static void write_palette(Buffer *out, const Palette *palette)
{
    for (int colour = 0; colour < palette->count; colour++) {
        add_number(out, '#', colour);
        buffer_add(out, ";2"); /* red, green and blue, in percent */
        for (int i = 0; i < RGB_CHANNELS; i++)
            add_number(out, ';', (rgb_channel(palette->colours[colour], i) * 100 + 127) / 255);
    }
}

void sixel_strip_write(const SixelStrip *strip, Buffer *out)
{
    /* The 1 before the q spares what lies under the unused rows of the last band. */
    buffer_format(out, "\033P0;1q\"1;1;%d;%d", strip->size.width, strip->size.height);
    write_palette(out, &strip->palette);
    Band band = {strip->size.width,
                 .sixels = allocate((size_t)strip->palette.count, (size_t)strip->size.width)};
    for (int top = 0; top < strip->size.height; top += BAND_HEIGHT) {
        if (top > 0)
            buffer_add_char(out, '-'); /* down to the next band */
        for (int i = 0, left = 0; i < strip->count; left += strip->images[i++]->size.width)
            add_to_band(&band, &strip->palette, strip->images[i], left, top);
        write_band(out, &band);
    }
    buffer_add(out, "\033\\");
    free(band.sixels);
}
