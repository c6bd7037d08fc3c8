#include "tui/pictures/picture_layer.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    MAX_DRAWINGS = 400,   /* with more, we start afresh, so that memory stays small */
    COLOURS_IN_TILE = 24, /* enough for smooth edges; each more makes the sixels longer */
    NOT_SHOWN = -1
};

/* A picture that was drawn at one size. kitty keeps the pixels itself, under the index plus 1. */
typedef struct {
    Picture picture;
    Size characters;
    IndexedImage *for_sixel;
} Drawing;

/* A place on the screen. For kitty its number is the index plus 1. */
typedef struct {
    int x;
    int y;
    int drawing;
} Place;

struct PictureLayer {
    PictureSupport support;
    Drawing *drawings;
    int drawing_count;
    int drawing_capacity;
    Place *places;
    int place_count;
    int place_capacity;
    SixelStrip strip; /* not yet written */
    int strip_x;      /* the column just past it */
    int strip_y;
};

PictureLayer *picture_layer_new(void)
{
    return allocate(1, sizeof(PictureLayer));
}

static void forget(PictureLayer *layer)
{
    for (int i = 0; i < layer->drawing_count; i++)
        free(layer->drawings[i].for_sixel);
    layer->drawing_count = 0;
    layer->place_count = 0;
}

void picture_layer_free(PictureLayer *layer)
{
    forget(layer);
    free(layer->drawings);
    free(layer->places);
    free(layer);
}

void picture_layer_clear(PictureLayer *layer, Buffer *out)
{
    if (layer->support.protocol == PROTOCOL_KITTY && layer->drawing_count > 0) {
        buffer_add(out, KITTY_DELETE_ALL); /* this spares the images that are in no place now */
        for (int i = 0; i < layer->drawing_count; i++)
            kitty_delete(out, i + 1);
    }
    forget(layer);
}

static bool same_size(Size a, Size b)
{
    return a.width == b.width && a.height == b.height;
}

/* The index of that placement's place among the first `count`, or NOT_SHOWN. Frames list their
 * pictures in much the same order, so the search begins after the last one found. */
static int find_place(const PictureLayer *layer, int count, const Placement *placement, int *last)
{
    for (int step = 1; step <= count; step++) {
        const int index = (*last + step) % count;
        const Place place = layer->places[index];
        if (place.x == placement->x && place.y == placement->y &&
            same_size(layer->drawings[place.drawing].characters, placement->characters))
            return *last = index;
    }
    return NOT_SHOWN;
}

bool picture_layer_can_show(const PictureLayer *layer, Placements frame)
{
    int kept = 0;
    for (int i = 0, last = -1; i < frame.count; i++)
        kept += find_place(layer, layer->place_count, &frame.items[i], &last) != NOT_SHOWN;
    return kept == layer->place_count && (kept == 0 || layer->drawing_count <= MAX_DRAWINGS);
}

static bool is_drawing_of(const Drawing *drawing, const Placement *placement)
{
    return same_size(drawing->characters, placement->characters) &&
           picture_equals(&drawing->picture, &placement->picture);
}

static int add_drawing(PictureLayer *layer, const Placement *placement, Buffer *out)
{
    const Size character = layer->support.character;
    Image image =
        picture_draw(&placement->picture, (Size){placement->characters.width * character.width,
                                                 placement->characters.height * character.height});
    Drawing drawing = {placement->picture, placement->characters, NULL};
    if (layer->support.protocol == PROTOCOL_KITTY)
        kitty_upload(out, layer->drawing_count + 1, &image);
    else
        drawing.for_sixel =
            indexed_image_new(&image, min_int(COLOURS_IN_TILE, layer->support.sixel.colours));
    image_release(&image);
    layer->drawings = reserve(layer->drawings, &layer->drawing_capacity, layer->drawing_count + 1,
                              sizeof(Drawing));
    layer->drawings[layer->drawing_count] = drawing;
    return layer->drawing_count++;
}

static int drawing_for(PictureLayer *layer, const Placement *placement, Buffer *out)
{
    for (int i = 0; i < layer->drawing_count; i++) {
        if (is_drawing_of(&layer->drawings[i], placement))
            return i;
    }
    return add_drawing(layer, placement, out);
}

static void move_cursor(Buffer *out, Place place)
{
    buffer_format(out, "\033[%d;%dH", place.y + 1, place.x + 1);
}

static void finish_strip(PictureLayer *layer, Buffer *out)
{
    if (layer->strip.count > 0)
        sixel_strip_write(&layer->strip, out);
    layer->strip = (SixelStrip){0};
}

static void show_by_sixel(PictureLayer *layer, Place place, Buffer *out)
{
    const Drawing *drawing = &layer->drawings[place.drawing];
    const bool follows =
        layer->strip.count > 0 && place.x == layer->strip_x && place.y == layer->strip_y;
    if (!follows || !sixel_strip_add(&layer->strip, drawing->for_sixel, layer->support.sixel)) {
        finish_strip(layer, out);
        move_cursor(out, place);
        sixel_strip_add(&layer->strip, drawing->for_sixel, layer->support.sixel);
    }
    layer->strip_x = place.x + drawing->characters.width;
    layer->strip_y = place.y;
}

static void show_at(PictureLayer *layer, int index, const Placement *placement, int old_drawing,
                    Buffer *out)
{
    const Place place = {placement->x, placement->y, drawing_for(layer, placement, out)};
    layer->places[index] = place;
    if (layer->support.protocol == PROTOCOL_SIXEL) {
        show_by_sixel(layer, place, out);
        return;
    }
    move_cursor(out, place);
    kitty_place(out, place.drawing + 1, index + 1);
    if (old_drawing != NOT_SHOWN) /* last, so that no gap can flash */
        kitty_remove(out, old_drawing + 1, index + 1);
}

void picture_layer_show(PictureLayer *layer, Placements frame, PictureSupport support, Buffer *out)
{
    if (frame.count == 0)
        return;
    layer->support = support;
    layer->places = reserve(layer->places, &layer->place_capacity, frame.count, sizeof(Place));
    bool has_changed = false;
    const int old_count = layer->place_count;
    for (int i = 0, last = -1; i < frame.count; i++) {
        const int index = find_place(layer, old_count, &frame.items[i], &last);
        const int shown = index == NOT_SHOWN ? NOT_SHOWN : layer->places[index].drawing;
        if (shown != NOT_SHOWN && is_drawing_of(&layer->drawings[shown], &frame.items[i]))
            continue;
        if (!has_changed)
            buffer_add(out, "\0337"); /* saves the cursor */
        has_changed = true;
        show_at(layer, index == NOT_SHOWN ? layer->place_count++ : index, &frame.items[i], shown,
                out);
    }
    finish_strip(layer, out);
    if (has_changed)
        buffer_add(out, "\0338");
}
