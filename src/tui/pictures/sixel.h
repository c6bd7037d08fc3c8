/* Sixel graphics. The terminal keeps nothing, so every change is sent as pixels. Each image costs
 * the terminal some work, so neighbours on a line are joined into one strip. */
#ifndef TUI_PICTURES_SIXEL_H
#define TUI_PICTURES_SIXEL_H

#include "base/buffer.h"
#include "tui/pictures/image.h"

#include <stdbool.h>

enum {
    PALETTE_MAX = 256
};

typedef struct {
    int count;
    Rgb colours[PALETTE_MAX];
} Palette;

/* An image of few colours, as sixel needs it. */
typedef struct {
    Size size;
    Palette palette;
    uint8_t pixels[]; /* places in the palette */
} IndexedImage;

/* Keeps the colours that would be missed most, so large areas stay exact. Every other pixel gets
 * the nearest of those. Release with free. */
IndexedImage *indexed_image_new(const Image *image, int max_colours);

enum {
    STRIP_MAX_IMAGES = 128
};

/* What a terminal can take in one image. */
typedef struct {
    int colours;
    int width;
} SixelLimits;

/* Images of one height, side by side. A zeroed strip is empty. */
typedef struct {
    const IndexedImage *images[STRIP_MAX_IMAGES];
    int count;
    Size size;
    Palette palette;
} SixelStrip;

/* Adds an image on the right, which must outlive the strip. Returns false, and changes nothing, if
 * it does not fit. The first always fits. */
bool sixel_strip_add(SixelStrip *strip, const IndexedImage *image, SixelLimits limits);

/* Draws the strip at the cursor, and leaves the cursor somewhere near. */
void sixel_strip_write(const SixelStrip *strip, Buffer *out);

#endif
