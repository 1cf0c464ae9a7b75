/* Base64. */
#ifndef KILN_BASE64_H
#define KILN_BASE64_H

#include "kiln/buffer.h"

/* The standard alphabet, padded, on one line. */
void kiln_write_base64(kiln_buffer *out, const void *bytes, size_t size);

typedef enum kiln_base64_dialect {
    KILN_BASE64_PADDED, /* the standard alphabet, padded; white space only between groups of four */
    KILN_BASE64_URL,    /* the URL-safe alphabet; padding is optional, but must be right */
    KILN_BASE64_LENIENT, /* either alphabet, up to the first `=`; all else is skipped */
} kiln_base64_dialect;

/* Writes the bytes that `text` stands for. False if it is malformed, as lenient text never is. */
bool kiln_decode_base64(kiln_buffer *out, kiln_value text, kiln_base64_dialect dialect);

#endif
