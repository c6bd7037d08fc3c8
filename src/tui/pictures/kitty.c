#include "tui/pictures/kitty.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    CHUNK_BYTES = 3072 /* 4096 in base 64, the most that one command may carry */
};

/* Adds the red, green and blue bytes of every pixel, compressed. */
static void add_compressed(Buffer *out, const Image *image)
{
    const int pixel_count = image->size.width * image->size.height;
    const uLong length = (uLong)pixel_count * RGB_CHANNELS;
    Bytef *plain = allocate(length, 1);
    for (int i = 0; i < pixel_count; i++) {
        for (int channel = 0; channel < RGB_CHANNELS; channel++)
            plain[i * RGB_CHANNELS + channel] = (Bytef)rgb_channel(image->pixels[i], channel);
    }
    uLong packed_length = compressBound(length);
    Bytef *packed = allocate(packed_length, 1);
    if (compress2(packed, &packed_length, plain, length, Z_BEST_SPEED) != Z_OK)
        abort(); /* with this much room, only memory can run out */
    buffer_add_bytes(out, (const char *)packed, (int)packed_length);
    free(packed);
    free(plain);
}

/* In every command, q=2 asks the terminal not to answer. */

void kitty_upload(Buffer *out, int image_number, const Image *image)
{
    Buffer data = {0};
    add_compressed(&data, image);
    for (int at = 0; at < data.length; at += CHUNK_BYTES) {
        buffer_add(out, "\033_G");
        if (at == 0)
            buffer_format(out, "a=t,i=%d,f=24,s=%d,v=%d,o=z,", image_number, image->size.width,
                          image->size.height);
        buffer_format(out, "q=2,m=%d;", at + CHUNK_BYTES < data.length);
        buffer_add_base64(out, data.bytes + at, min_int(CHUNK_BYTES, data.length - at));
        buffer_add(out, "\033\\");
    }
    buffer_release(&data);
}

void kitty_place(Buffer *out, int image_number, int place_number)
{
    buffer_format(out, "\033_Ga=p,i=%d,p=%d,C=1,q=2\033\\", image_number, place_number);
}

void kitty_remove(Buffer *out, int image_number, int place_number)
{
    buffer_format(out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", image_number, place_number);
}

void kitty_delete(Buffer *out, int image_number)
{
    buffer_format(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", image_number);
}
