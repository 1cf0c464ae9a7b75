/* Equality and hashing with the common kinds inline, for the hash index's inner loops. */
#ifndef KILN_CORE_IDENTITY_H
#define KILN_CORE_IDENTITY_H

#include "core/short_bytes.h"
#include "kiln.h"

static inline bool kiln_same_value(kiln_value a, kiln_value b) {
    if (a.kind != b.kind)
        return false;
    if (a.kind == KILN_STRING)
        return a.size == b.size && kiln_same_bytes(a.bytes, b.bytes, a.size);
    if (a.kind == KILN_BIGINT)
        return a.integer == b.integer;
    return kiln_compare(a, b) == 0;
}

#endif
