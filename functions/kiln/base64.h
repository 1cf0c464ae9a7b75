/* Base64. */
#ifndef KILN_BASE64_H
#define KILN_BASE64_H

#include "kiln/buffer.h"

/* The standard alphabet, padded, on one line. */
void kiln_write_base64(kiln_buffer *out, const void *bytes, size_t size);

#endif
