#include "tui/pictures/picture.h"

#include "base/bounds.h"

#include <string.h>

/* Our own small typeface: the digits, and the few letters and signs that a tile can show. */

enum {
    CHARACTER_WIDTH = 34 /* with the gap to the next, but without the weight */
};

static const char *path_of(char character)
{
    switch (character) {
    case '0':
        return "M0 -24 C10 -24 15 -15 15 0 C15 15 10 24 0 24 C-10 24 -15 15 -15 0 "
               "C-15 -15 -10 -24 0 -24";
    case '1': return "M-12 -16 L1 -24 L1 24 M-12 24 L14 24";
    case '2': return "M-14 -16 C-10 -27 14 -28 14 -11 C14 0 -4 10 -14 24 L15 24";
    case '3':
        return "M-13 -19 C-6 -27 13 -26 13 -13 C13 -4 5 -1 -3 -1 C7 -1 15 2 15 11 "
               "C15 26 -7 28 -15 18";
    case '4': return "M8 24 L8 -24 L5 -24 L-17 10 L-17 11 L17 11";
    case '5': return "M12 -24 L-10 -24 L-12 -3 C0 -9 15 -5 15 9 C15 26 -6 28 -14 19";
    case '6':
        return "M11 -22 C-4 -29 -15 -18 -15 3 C-15 18 -9 24 1 24 C9 24 15 18 15 9 "
               "C15 -9 -11 -9 -15 6";
    case '7': return "M-15 -24 L15 -24 C6 -10 -1 6 -4 24";
    case '8':
        return "M0 -2 C-18 -2 -17 -24 0 -24 C17 -24 18 -2 0 -2 C-20 -2 -21 24 0 24 "
               "C21 24 20 -2 0 -2";
    case '9':
        return "M-11 22 C4 29 15 18 15 -3 C15 -18 9 -24 -1 -24 C-9 -24 -15 -18 -15 -9 "
               "C-15 9 11 9 15 -6";
    case 'E': return "M14 -24 L-12 -24 L-12 24 L14 24 M-12 0 L10 0";
    case 'F': return "M-11 24 L-11 -24 L15 -24 M-11 0 L10 0";
    case 'I': return "M0 -24 L0 24 M-10 -24 L10 -24 M-10 24 L10 24";
    case 'M': return "M-22 24 L-20 -24 L0 10 L20 -24 L22 24";
    case 'N': return "M-16 24 L-16 -24 L16 24 L16 -24";
    case 'P': return "M-13 24 L-13 -24 L0 -24 C21 -24 21 4 0 4 L-13 4";
    case 'R': return "M-13 24 L-13 -24 L0 -24 C20 -24 20 2 0 2 L-13 2 M2 2 L16 24";
    case 'S': return "M13 -20 C4 -27 -14 -25 -14 -12 C-14 3 15 -3 15 12 C15 26 -6 27 -15 19";
    case 'W': return "M-26 -24 L-14 24 L0 -12 L14 24 L26 -24";
    case 'X': return "M-17 -23 L17 23 M17 -23 L-17 23";
    case '?': return "M-13 -16 C-9 -28 14 -27 14 -13 C14 -3 0 -3 0 7 M0 25 L0 25";
    case '%':
        return "M13 -24 L-13 24 M-16 -24 C-4 -24 -4 -4 -16 -4 C-28 -4 -28 -24 -16 -24 "
               "M16 24 C4 24 4 4 16 4 C28 4 28 24 16 24";
    default: return "";
    }
}

/* Centred on the pen's origin. A character is 48 units high, plus the `weight`, which is the width
 * of its lines. An unknown character leaves a gap. */
static void lettering_draw(Pen pen, const char *text, float weight, Rgb colour)
{
    const float step = CHARACTER_WIDTH + weight;
    const float first = -step * (float)(strlen(text) - 1) / 2;
    for (int i = 0; text[i]; i++)
        pen_stroke(pen_moved(pen, (Vector){first + step * (float)i, 0}, 1), path_of(text[i]),
                   weight, colour);
}

/* The figures */

enum {
    IRON = 0x1C2029,
    FLAME = 0xFFA726,
    FLAME_CORE = 0xFFEE70,
    FACE_LIT = 0xFFF176,
    FACE_SHADED = 0xFFB91F,
    FACE_LINE = 0x3D2800
};

static void draw_flag(Pen pen, Rgb colour)
{
    const char *cloth = "M9 -31 C-2 -27 -14 -19 -28 -12 C-14 -6 -2 2 9 7 L9 -31";
    pen_fill(pen, "M-12 30 C-8 23 0 20 9 20 C17 20 22 24 24 30 L-12 30", IRON);
    pen_stroke(pen, "M-14 30 L25 30", 6, IRON);
    pen_stroke(pen, cloth, 5, rgb_mix(colour, RGB_BLACK, 0.25F));
    pen_fill(pen, cloth, colour);
    pen_fill(pen, "M9 -31 C-2 -27 -14 -19 -28 -12 C-14 -14 -2 -15 9 -13 L9 -31",
             rgb_mix(colour, RGB_WHITE, 0.18F));
    pen_stroke(pen, "M10 -31 L10 24", 7, IRON);
}

static void draw_mine(Pen pen, Rgb colour)
{
    pen_stroke(pen, "M0 -33 L0 33 M-33 0 L33 0 M-22 -22 L22 22 M22 -22 L-22 22", 7, colour);
    pen_ball(pen, (Vector){0, 0}, 25, rgb_mix(colour, RGB_WHITE, 0.35F), colour);
    pen_disc(pen, (Vector){-8, -9}, 6, RGB_WHITE);
}

static void draw_explosion(Pen pen, Rgb colour)
{
    const char *flames = "M16 -42 L20 -22 L42 -17 L29 0 L42 18 L21 21 L17 42 L0 29 L-18 42 "
                         "L-21 21 L-42 16 L-29 0 L-42 -18 L-21 -21 L-17 -42 L0 -29 L16 -42";
    pen_fill(pen, flames, FLAME);
    pen_fill(pen_moved(pen, (Vector){0, 0}, 0.8F), flames, FLAME_CORE);
    draw_mine(pen_moved(pen, (Vector){0, 0}, 0.85F), colour);
}

static void draw_sunglasses(Pen pen)
{
    pen_stroke(pen, "M-35 -11 L-27 -15 L27 -15 L35 -11", 5, IRON);
    pen_fill(pen, "M-29 -15 C-30 9 -3 9 -2 -15 L-29 -15 M29 -15 C30 9 3 9 2 -15 L29 -15", IRON);
    pen_stroke(pen, "M-21 -6 L-17 -11 M10 -6 L14 -11", 2.5F, rgb_mix(IRON, RGB_WHITE, 0.6F));
}

/* The eyes, and then the mouth. */
static void draw_face(Pen pen, FigureKind kind)
{
    pen_disc(pen, (Vector){0, 0}, 39, FACE_LINE);
    pen_ball(pen, (Vector){0, 0}, 36, FACE_LIT, FACE_SHADED);
    if (kind == FIGURE_SMILING_FACE) {
        pen_stroke(pen, "M-12 -13 L-12 -8 M12 -13 L12 -8", 9, FACE_LINE);
        pen_stroke(pen, "M-19 9 C-11 25 11 25 19 9", 5.5F, FACE_LINE);
    } else if (kind == FIGURE_TENSE_FACE) {
        pen_stroke(pen, "M-13 -12 L-13 -10 M13 -12 L13 -10", 12, FACE_LINE);
        pen_stroke(pen, "M0 13 L0 17", 17, FACE_LINE);
    } else if (kind == FIGURE_WINNING_FACE) {
        draw_sunglasses(pen);
        pen_stroke(pen, "M-17 14 C-8 26 11 25 19 12", 5.5F, FACE_LINE);
    } else {
        pen_stroke(pen, "M-19 -17 L-7 -5 M-7 -17 L-19 -5 M19 -17 L7 -5 M7 -17 L19 -5", 5,
                   FACE_LINE);
        pen_stroke(pen, "M-15 20 C-8 8 8 8 15 20", 5.5F, FACE_LINE);
    }
}

/* On a tile of few pixels the digits need all the room, and go without their sign. */
static void draw_percentage(Pen pen, Figure figure)
{
    if (pen.scale < 0.3F) {
        lettering_draw(pen_moved(pen, (Vector){0, 0}, 0.8F), figure.text, 11, figure.colour);
        return;
    }
    const float sign_x = figure.text[1] ? 27 : 15;
    lettering_draw(pen_moved(pen, (Vector){figure.text[1] ? -12 : -10, 0}, 0.54F), figure.text, 11,
                   figure.colour);
    lettering_draw(pen_moved(pen, (Vector){sign_x, 5}, 0.4F), "%", 7, figure.colour);
}

static void draw_target(Pen pen, Rgb colour)
{
    pen_stroke(pen,
               "M0 -22 C12 -22 22 -12 22 0 C22 12 12 22 0 22 C-12 22 -22 12 -22 0 "
               "C-22 -12 -12 -22 0 -22",
               7, colour);
    pen_disc(pen, (Vector){0, 0}, 8, colour);
}

void figure_draw(Pen pen, Figure figure)
{
    switch (figure.kind) {
    case FIGURE_NONE: break;
    case FIGURE_CHARACTER: lettering_draw(pen, figure.text, 13, figure.colour); break;
    case FIGURE_PERCENTAGE: draw_percentage(pen, figure); break;
    case FIGURE_STAR:
        pen_stroke(pen, "M0 -13 L0 13 M-11 -7 L11 7 M11 -7 L-11 7", 6, figure.colour);
        break;
    case FIGURE_FLAG: draw_flag(pen, figure.colour); break;
    case FIGURE_MINE: draw_mine(pen, figure.colour); break;
    case FIGURE_EXPLOSION: draw_explosion(pen, figure.colour); break;
    case FIGURE_TICK: pen_stroke(pen, "M-21 2 L-7 17 L22 -17", 12, figure.colour); break;
    case FIGURE_SLASH: pen_stroke(pen, "M31 -31 L-31 31", 8, figure.colour); break;
    case FIGURE_TARGET: draw_target(pen, figure.colour); break;
    case FIGURE_SMILING_FACE:
    case FIGURE_TENSE_FACE:
    case FIGURE_WINNING_FACE:
    case FIGURE_LOSING_FACE: draw_face(pen, figure.kind); break;
    }
}

/* The tile */

enum {
    SHINE_STEPS = 9
};

/* The colours of a border's four sides. */
typedef struct {
    Rgb top;
    Rgb left;
    Rgb right;
    Rgb bottom;
} Border;

static bool figure_equals(const Figure *a, const Figure *b)
{
    return a->kind == b->kind && a->colour == b->colour && strcmp(a->text, b->text) == 0;
}

bool picture_equals(const Picture *a, const Picture *b)
{
    return a->surface == b->surface && a->colour == b->colour && a->has_outline == b->has_outline &&
           a->outline == b->outline && figure_equals(&a->figure, &b->figure) &&
           figure_equals(&a->overlay, &b->overlay) && figure_equals(&a->badge, &b->badge);
}

/* In whole pixels, so that edges are sharp. The sides meet at a slant, as in a picture frame. */
static void draw_border(Image *image, int width, Border border)
{
    const Size size = image->size;
    for (int y = 0; y < size.height; y++) {
        const int down = min_int(y, size.height - 1 - y);
        const Rgb level = down == y ? border.top : border.bottom;
        for (int x = 0; x < size.width; x++) {
            const int across = min_int(x, size.width - 1 - x);
            const Rgb upright = across == x ? border.left : border.right;
            if (min_int(down, across) >= width)
                continue;
            const Rgb nearer = down < across ? level : upright;
            image->pixels[y * size.width + x] =
                down == across ? rgb_mix(level, upright, 0.5F) : nearer;
        }
    }
}

static Rgb lighter(Rgb colour, float share)
{
    return rgb_mix(colour, RGB_WHITE, share);
}

/* Weak channels lose the most, so that a shadow is a deeper colour rather than a greyer one. */
static Rgb darker(Rgb colour, float share)
{
    Rgb deep = 0;
    for (int i = 0; i < RGB_CHANNELS; i++)
        deep = deep << 8 | (Rgb)(rgb_channel(colour, i) * rgb_channel(colour, i) / 255);
    return rgb_mix(rgb_mix(colour, deep, share * 1.5F), RGB_BLACK, share * 0.7F);
}

/* A raised tile catches more light towards its top. */
static void draw_ground(Image *image, Surface surface, Rgb colour)
{
    const Size size = image->size;
    for (int y = 0; y < size.height; y++) {
        const int steps =
            surface == SURFACE_RAISED ? SHINE_STEPS - 1 - SHINE_STEPS * y / size.height : 0;
        const Rgb lit = lighter(colour, 0.016F * (float)steps);
        for (int x = 0; x < size.width; x++)
            image->pixels[y * size.width + x] = lit;
    }
}

static void draw_surface(Image *image, Surface surface, Rgb colour)
{
    draw_ground(image, surface, colour);
    const int side = min_int(image->size.width, image->size.height);
    const int bevel = (side + 22) / 18;
    const Rgb line = rgb_lightness(colour) > 0.3F ? darker(colour, 0.19F) : lighter(colour, 0.12F);
    switch (surface) {
    case SURFACE_RAISED:
        draw_border(image, bevel,
                    (Border){lighter(colour, 0.56F), lighter(colour, 0.38F), darker(colour, 0.25F),
                             darker(colour, 0.38F)});
        break;
    case SURFACE_FLAT:
        draw_border(image, 1 + side / 90, (Border){line, line, colour, colour});
        break;
    case SURFACE_SUNK:
        draw_border(image, bevel,
                    (Border){darker(colour, 0.35F), darker(colour, 0.22F), colour, colour});
        break;
    }
}

Image picture_draw(const Picture *picture, Size size)
{
    Image image = image_new(size);
    draw_surface(&image, picture->surface, picture->colour);
    if (picture->has_outline) {
        const Rgb colour = picture->outline;
        draw_border(&image, (min_int(size.width, size.height) + 14) / 13,
                    (Border){colour, colour, colour, colour});
    }
    const Pen pen = pen_new(&image);
    const bool has_badge = picture->badge.kind != FIGURE_NONE;
    figure_draw(has_badge ? pen_moved(pen, (Vector){11, -3}, 0.86F) : pen, picture->figure);
    figure_draw(pen, picture->overlay);
    figure_draw(pen_moved(pen, (Vector){-21, 20}, 0.54F), picture->badge);
    return image;
}
