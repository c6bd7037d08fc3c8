/* Drawing and encoding, checked by decoding the bytes again. */
#include "base/memory.h"
#include "core/rng.h"
#include "support/suite.h"
#include "tui/pictures/picture_layer.h"
#include "tui/pictures/picture_screen.h"
#include "tui/term/canvas.h"

#include <math.h>
#include <stdlib.h>

static const Size one_pixel = {1, 1};

/* Runs, copies of the row above and lone pixels, in colours that whole percents can express. */
static Image random_image(Rng *rng, Size size, int colours)
{
    Image image = image_new(size);
    const int variety = 1 + rng_below(rng, 200);
    for (int i = 0; i < size.width * size.height; i++) {
        const int colour = rng_below(rng, colours);
        const int back = i / size.width % 2 ? size.width : 1;
        image.pixels[i] = i >= back && rng_below(rng, variety) > 0
                              ? image.pixels[i - back]
                              : (Rgb)(colour % 6 << 16 | colour / 6 % 6 << 8 | colour / 36) * 51;
    }
    return image;
}

static void assert_decodes_to(Buffer *bytes, Size character, Image *image)
{
    PictureScreen screen = picture_screen_after(bytes->bytes, image->size, character);
    const size_t area = (size_t)image->size.width * (size_t)image->size.height;
    ck_assert(memcmp(screen.image.pixels, image->pixels, area * sizeof(Rgb)) == 0);
    image_release(&screen.image);
    image_release(image);
    buffer_release(bytes);
}

START_TEST(both_protocols_carry_any_image_exactly)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 60; i++) {
        const Size size = {1 + rng_below(&rng, 150), 1 + rng_below(&rng, 60)};
        Image image = random_image(&rng, size, 1 + rng_below(&rng, 216));
        Buffer bytes = {0};
        if (i % 2) {
            kitty_upload(&bytes, 7, &image);
            kitty_place(&bytes, 7, 1);
        } else {
            IndexedImage *indexed = indexed_image_new(&image, PALETTE_MAX);
            SixelStrip strip = {0};
            ck_assert(sixel_strip_add(&strip, indexed, (SixelLimits){PALETTE_MAX, 1000}));
            sixel_strip_write(&strip, &bytes);
            free(indexed);
        }
        assert_decodes_to(&bytes, one_pixel, &image);
    }
}
END_TEST

START_TEST(noise_is_uploaded_in_several_chunks)
{
    Rng rng = rng_seeded(2);
    Image image = image_new((Size){70, 50});
    for (int i = 0; i < 70 * 50; i++)
        image.pixels[i] = (Rgb)rng_below(&rng, RGB_WHITE);
    Buffer bytes = {0};
    kitty_upload(&bytes, 1, &image);
    kitty_place(&bytes, 1, 1);
    ASSERT_HAS(bytes.bytes, "m=1;");
    assert_decodes_to(&bytes, one_pixel, &image);
}
END_TEST

static double white_area(Image *image)
{
    double area = 0;
    for (int i = 0; i < image->size.width * image->size.height; i++)
        area += rgb_channel(image->pixels[i], 0) / 255.0;
    image_release(image);
    return area;
}

START_TEST(shapes_cover_their_true_area_at_any_size)
{
    for (int side = 20; side < 200; side += 33) {
        const double unit = side * side / 10000.0;
        Image image = image_new((Size){side, side + 3});
        pen_disc(pen_new(&image), (Vector){3, -2}, 30, RGB_WHITE);
        ck_assert_double_eq_tol(white_area(&image) / unit, M_PI * 900, 40);
        image = image_new((Size){side, side});
        pen_stroke(pen_new(&image), "M-15 -20 L15 20", 20, RGB_WHITE);
        ck_assert_double_eq_tol(white_area(&image) / unit, 50 * 20 + M_PI * 100, 40);
        image = image_new((Size){side, side});
        pen_fill(pen_new(&image), "M-40 -30 L40 -30 L3 30 L-40 -30", RGB_WHITE);
        ck_assert_double_eq_tol(white_area(&image) / unit, 80 * 60 / 2.0, 40);
    }
}
END_TEST

START_TEST(no_figure_touches_the_edge_of_its_tile)
{
    enum {
        SIDE = 50
    };
    for (FigureKind kind = FIGURE_CHARACTER; kind <= FIGURE_LOSING_FACE; kind++) {
        Image image = image_new((Size){SIDE, SIDE});
        Figure figure = {kind, RGB_WHITE, "88"};
        figure.text[1] = kind == FIGURE_PERCENTAGE ? '8' : '\0';
        figure_draw(pen_new(&image), figure);
        for (int i = 0; i < SIDE; i++) {
            ck_assert(!image.pixels[2 * SIDE + i] && !image.pixels[(SIDE - 3) * SIDE + i]);
            ck_assert(!image.pixels[i * SIDE + 2] && !image.pixels[i * SIDE + SIDE - 3]);
        }
        ck_assert_double_gt(white_area(&image), 50);
    }
}
END_TEST

static PictureSupport support_after(const char *const *replies)
{
    PictureSupport support = picture_support_new((Size){7, 15});
    for (; *replies; replies++)
        ck_assert(picture_support_read(&support, *replies) == !replies[1]);
    return support;
}

START_TEST(replies_say_what_the_terminal_has)
{
    static const struct {
        const char *replies[5];
        PictureSupport support;
    } terminals[] = {
        {{"[6;20;10t", "_Gi=1;OK", "[?62;4c"}, {PROTOCOL_KITTY, {10, 20}, {256, 1000}}},
        {{"[?1;0;16S", "[?2;0;480;300S", "[?63;1;4;6c"}, {PROTOCOL_SIXEL, {7, 15}, {16, 480}}},
        {{"[?1;3;0S", "_Gi=1;EINVAL", "[?62;4c"}, {PROTOCOL_SIXEL, {7, 15}, {256, 1000}}},
        {{"[6;0;0t", "[?1;0;1024S", "[?62;4c"}, {PROTOCOL_SIXEL, {7, 15}, {256, 1000}}},
        {{"[?1;0;4S", "[?62;4c"}, {PROTOCOL_NONE}},
        {{"[6;20;10t", "[?4;14;44c"}, {PROTOCOL_NONE}},
        {{"[6;99999999999999999999;10t", "_Gi=1;OK", "[?62c"}, {PROTOCOL_NONE}},
        {{"", "[", "]11;c", "[?c"}, {PROTOCOL_NONE}},
    };
    for (int i = 0; i < COUNT_OF(terminals); i++)
        ck_assert_msg(
            picture_support_equals(support_after(terminals[i].replies), terminals[i].support),
            "terminal %d", i);
}
END_TEST

static Picture random_picture(Rng *rng)
{
    const FigureKind kind = (FigureKind)rng_below(rng, FIGURE_LOSING_FACE + 1);
    return (Picture){(Surface)rng_below(rng, 2), 0x5F87D7, .figure = {kind, 0xCC0000, "3"}};
}

START_TEST(changes_leave_what_a_fresh_start_would_show)
{
    const PictureSupport supports[] = {{PROTOCOL_KITTY, {7, 13}, {0, 0}},
                                       {PROTOCOL_SIXEL, {7, 13}, {256, 60}},
                                       {PROTOCOL_SIXEL, {7, 13}, {16, 1000}}};
    const PictureSupport support = supports[_i];
    Rng rng = rng_seeded(3);
    Placement tiles[30];
    const Placements frame = {tiles, COUNT_OF(tiles)};
    for (int i = 0; i < frame.count; i++)
        tiles[i] = (Placement){1 + i % 10 * 2, i / 10, {2, 1}, random_picture(&rng)};
    PictureLayer *layer = picture_layer_new();
    Buffer changes = {0};
    for (int step = 0; step < 40; step++) {
        for (int i = rng_below(&rng, 12); i > 0; i--)
            tiles[rng_below(&rng, frame.count)].picture = random_picture(&rng);
        ck_assert(picture_layer_can_show(layer, frame));
        picture_layer_show(layer, frame, support, &changes);
    }
    PictureScreen changed = picture_screen_after(changes.bytes, (Size){200, 60}, support.character);
    ck_assert_int_eq(picture_screen_covered_pixels(&changed), frame.count * 14 * 13);
    ck_assert_int_le(changed.max_sixel_colours, support.sixel.colours);
    ck_assert_int_le(changed.max_sixel_width, support.sixel.width);

    Buffer fresh = {0};
    picture_layer_show(layer, frame, support, &fresh);
    ck_assert_int_eq(fresh.length, 0);
    ck_assert(!picture_layer_can_show(layer, (Placements){tiles, frame.count - 1}));
    picture_layer_clear(layer, &changes);
    picture_layer_show(layer, frame, support, &fresh);
    assert_decodes_to(&fresh, support.character, &changed.image);
    picture_layer_free(layer);
    buffer_release(&changes);
}
END_TEST

START_TEST(text_over_a_picture_removes_it)
{
    const Theme theme = {0};
    Canvas *canvas = canvas_new(&theme);
    canvas_begin(canvas, 12, 5);
    for (int x = 0; x <= 12; x += 4) {
        canvas_picture(canvas, (Rect){x, 1, 4, 2}, (Picture){0});
        canvas_picture(canvas, (Rect){x, 3, 4, 2}, (Picture){0}); /* reaches the last line */
    }
    ck_assert_int_eq(canvas_pictures(canvas).count, 3);
    canvas_text(canvas, (Point){3, 2}, ROLE_TEXT, "ab");
    ck_assert_int_eq(canvas_pictures(canvas).count, 1);
    ck_assert_int_eq(canvas_pictures(canvas).items[0].x, 8);
    canvas_free(canvas);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("encoders");
    tcase_add_test(tests, both_protocols_carry_any_image_exactly);
    tcase_add_test(tests, noise_is_uploaded_in_several_chunks);
    tcase_add_test(tests, shapes_cover_their_true_area_at_any_size);
    tcase_add_test(tests, no_figure_touches_the_edge_of_its_tile);
    tcase_add_test(tests, replies_say_what_the_terminal_has);
    tcase_add_loop_test(tests, changes_leave_what_a_fresh_start_would_show, 0, 3);
    tcase_add_test(tests, text_over_a_picture_removes_it);
    Suite *suite = suite_create("encoders");
    suite_add_tcase(suite, tests);
    return suite;
}
