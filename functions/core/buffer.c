#include "kiln.h"

enum { SMALLEST_BUFFER = 256 };

char *kiln_buffer_grow(kiln_buffer *out, size_t more) {
    if (more > KILN_MAX_BYTES - out->size &&
        kiln_fail(out->call, "a string would pass the limit of %d bytes", KILN_MAX_BYTES) !=
            KILN_OK)
        return NULL;

    /* One byte more than is asked for, so that there is a pointer to give even for none. */
    size_t needed = out->size + more + 1;
    size_t capacity = out->capacity < SMALLEST_BUFFER ? SMALLEST_BUFFER : 2 * out->capacity;
    if (capacity < needed)
        capacity = needed;
    if (capacity > (size_t)KILN_MAX_BYTES + 1)
        capacity = (size_t)KILN_MAX_BYTES + 1;

    char *bytes = kiln_allocate(out->call, capacity, 1);
    if (bytes == NULL)
        return NULL;
    if (out->size > 0)
        memcpy(bytes, out->bytes, out->size);
    out->bytes = bytes;
    out->capacity = capacity;
    return bytes + out->size;
}

const char *kiln_buffer_c_string(kiln_buffer *out) {
    char *end = kiln_room(out, 1);
    if (end == NULL)
        return "";
    *end = '\0';
    return out->bytes;
}
