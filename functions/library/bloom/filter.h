/* Hadoop's Bloom filters, and their text. docs/stored-formats.md has the layout. */
#ifndef KILN_BLOOM_FILTER_H
#define KILN_BLOOM_FILTER_H

#include "kiln.h"

typedef enum kiln_bloom_hash { KILN_BLOOM_JENKINS, KILN_BLOOM_MURMUR } kiln_bloom_hash;

typedef struct kiln_bloom_shape {
    uint32_t probes;
    uint32_t bit_count;
    kiln_bloom_hash hash;
} kiln_bloom_shape;

/* Brickhouse's: for ten million keys at 0.5% false positives. */
enum { KILN_DEFAULT_BLOOM_PROBES = 8 };
#define KILN_DEFAULT_BLOOM_SHAPE                                                                   \
    ((kiln_bloom_shape){KILN_DEFAULT_BLOOM_PROBES, 115415604, KILN_BLOOM_JENKINS})

typedef struct kiln_bloom {
    kiln_bloom_shape shape;
    const uint8_t *bits; /* a null pointer if none is set */
} kiln_bloom;

static inline size_t kiln_bloom_size(kiln_bloom_shape shape) {
    return ((size_t)shape.bit_count + 7) / 8;
}

/* Decodes into the call's memory. Gives what is wrong with the text, or a null pointer. */
const char *kiln_try_decode_bloom(kiln_call *call, kiln_value text, kiln_bloom *filter);

/* Fails the call for a `fault` that the above gave. */
KILN_CHECKED kiln_status kiln_fail_for_bloom(kiln_call *call, kiln_value text, const char *fault);

/* A filter being made. */
typedef struct kiln_bloom_draft {
    kiln_bloom_shape shape;
    uint8_t *bits;
} kiln_bloom_draft;

/* Starts as a copy of `model`. */
KILN_CHECKED kiln_status kiln_draft_bloom(kiln_call *call, kiln_bloom model,
                                          kiln_bloom_draft *draft);

/* Its text. */
kiln_value kiln_encode_bloom(kiln_call *call, kiln_bloom_draft draft);

/* Sets in `draft` the bits of `other`, or with `intersects` clears those that it lacks. */
void kiln_combine_bloom_bits(kiln_bloom_draft draft, const uint8_t *other, bool intersects);

#endif
