/*
 * Building a string or binary. Writes return nothing: one that does not fit fails the call,
 * whatever the body goes on to return, and the later ones do nothing.
 */
#ifndef KILN_BUFFER_H
#define KILN_BUFFER_H

#include "kiln/value.h"

typedef struct kiln_buffer {
    kiln_call *call;
    char *bytes;
    size_t size;
    size_t capacity;
} kiln_buffer;

static inline kiln_buffer kiln_new_buffer(kiln_call *call) {
    return (kiln_buffer){.call = call};
}

/* Private: the slow path of kiln_room. */
char *kiln_buffer_grow(kiln_buffer *out, size_t more);

/* Space for `more` bytes, or a null pointer. Add what you write there to `size`. */
static inline char *kiln_room(kiln_buffer *out, size_t more) {
    if (more >= out->capacity - out->size)
        return kiln_buffer_grow(out, more);
    return out->bytes + out->size;
}

static inline void kiln_write(kiln_buffer *out, const void *bytes, size_t size) {
    char *room = kiln_room(out, size);
    if (room == NULL || size == 0)
        return;
    memcpy(room, bytes, size);
    out->size += size;
}

static inline void kiln_write_byte(kiln_buffer *out, char byte) {
    kiln_write(out, &byte, 1);
}

static inline void kiln_write_c_string(kiln_buffer *out, const char *text) {
    kiln_write(out, text, strlen(text));
}

/* The bytes of a string or binary. */
static inline void kiln_write_string(kiln_buffer *out, kiln_value text) {
    kiln_write(out, text.bytes, text.size);
}

static inline kiln_value kiln_buffer_string(const kiln_buffer *out) {
    return kiln_string(out->size > 0 ? out->bytes : "", out->size);
}

static inline kiln_value kiln_buffer_binary(const kiln_buffer *out) {
    return kiln_binary(out->size > 0 ? out->bytes : "", out->size);
}

/* What was written, with a terminating zero; "" if the call has run out of memory. */
const char *kiln_buffer_c_string(kiln_buffer *out);

#endif
