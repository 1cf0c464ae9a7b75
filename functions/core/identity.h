/* Equality and hashing with the common kinds inline, for the hash index's inner loops. */
#ifndef KILN_CORE_IDENTITY_H
#define KILN_CORE_IDENTITY_H

#include "core/inline.h"
#include "core/short_bytes.h"
#include "kiln.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Differs in every process, so that nobody can prepare keys that collide. */
extern uint64_t kiln_hash_seed;

/* The same as kiln_hash. The test of size lets the compiler keep only xxHash's shortest paths. */
KILN_INLINE uint64_t kiln_quick_hash(kiln_value value) {
    if (value.kind == KILN_STRING && value.size <= 16)
        return XXH3_64bits_withSeed(value.bytes, value.size, kiln_hash_seed);
    if (value.kind == KILN_BIGINT) {
        int64_t integer = value.integer;
        return XXH3_64bits_withSeed(&integer, sizeof integer, kiln_hash_seed);
    }
    return kiln_hash(value);
}

KILN_INLINE bool kiln_same_value(kiln_value a, kiln_value b) {
    if (a.kind != b.kind)
        return false;
    if (a.kind == KILN_STRING)
        return a.size == b.size && kiln_same_bytes(a.bytes, b.bytes, a.size);
    if (a.kind == KILN_BIGINT)
        return a.integer == b.integer;
    return kiln_compare(a, b) == 0;
}

#endif
