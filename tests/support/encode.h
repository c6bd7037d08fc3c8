/* Text as other programs save it. */
#ifndef SUPPORT_ENCODE_H
#define SUPPORT_ENCODE_H

#include "base/buffer.h"
#include "formats/io/text_reader.h"

/* Adds UTF-8 text in that encoding. There is a byte-order mark only if the text has one. */
void encoding_write(Encoding encoding, const char *text, Buffer *out);

#endif
