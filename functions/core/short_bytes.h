/* Most strings are short, and for those a call to memcpy or memcmp costs more than the work. */
#ifndef KILN_CORE_SHORT_BYTES_H
#define KILN_CORE_SHORT_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Both work on a first and a last word, which may overlap. */
static inline void kiln_copy_bytes(void *to, const void *from, size_t size) {
    char *target = to;
    const char *source = from;
    if (size > 16) {
        memcpy(target, source, size);
    } else if (size >= 8) {
        memcpy(target, source, 8);
        memcpy(target + size - 8, source + size - 8, 8);
    } else if (size >= 4) {
        memcpy(target, source, 4);
        memcpy(target + size - 4, source + size - 4, 4);
    } else if (size > 0) {
        target[0] = source[0];
        target[size / 2] = source[size / 2];
        target[size - 1] = source[size - 1];
    }
}

static inline bool kiln_same_bytes(const char *a, const char *b, size_t size) {
    if (size > 16)
        return memcmp(a, b, size) == 0;
    if (size >= 8)
        return memcmp(a, b, 8) == 0 && memcmp(a + size - 8, b + size - 8, 8) == 0;
    if (size >= 4)
        return memcmp(a, b, 4) == 0 && memcmp(a + size - 4, b + size - 4, 4) == 0;
    return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
}

#endif
