/* A "k minimum values" sketch being built: of all distinct items, the k with the least hashes. */
#ifndef KILN_SKETCH_SKETCH_H
#define KILN_SKETCH_SKETCH_H

#include "library/sketch/item_hash.h"

enum { KILN_DEFAULT_SKETCH_SIZE = 5000 };

/* It starts as zeros but for `k`, and refers to what it is given without copying it. */
typedef struct kiln_sketch {
    size_t k;           /* SIZE_MAX keeps every item */
    int32_t day;        /* given to the items that are added from now on */
    kiln_hashed *items; /* these two are the sketch once it has been settled */
    size_t count;

    /* Private. */
    size_t unhashed; /* at the end of `items` */
    size_t room;
    kiln_hashed *spare;
    bool is_full;
    int64_t bar; /* once full, no greater hash can get in */
    kiln_buffer digits;
} kiln_sketch;

/* A string, or an integer for its decimal text. NULLs are skipped, here and below. */
KILN_CHECKED kiln_status kiln_sketch_add(kiln_call *call, kiln_sketch *sketch, kiln_value item);
KILN_CHECKED kiln_status kiln_sketch_add_all(kiln_call *call, kiln_sketch *sketch,
                                             kiln_value items);

/* An array of bigints that are hashes already. */
KILN_CHECKED kiln_status kiln_sketch_add_hashes(kiln_call *call, kiln_sketch *sketch,
                                                kiln_value hashes);

/* The items of a settled sketch. */
KILN_CHECKED kiln_status kiln_sketch_add_sketch(kiln_call *call, kiln_sketch *sketch,
                                                const kiln_sketch *other);

KILN_CHECKED kiln_status kiln_settle_sketch(kiln_call *call, kiln_sketch *sketch);

/* These settle the sketch, and give it as an array. */
KILN_CHECKED kiln_status kiln_sketch_strings(kiln_call *call, kiln_sketch *sketch,
                                             kiln_value *strings);
KILN_CHECKED kiln_status kiln_sketch_hashes(kiln_call *call, kiln_sketch *sketch,
                                            kiln_value *hashes);

/* A packed sketch has its hashes beside its strings, so that nothing is hashed twice. */
#define KILN_PACKED_SKETCH "struct<hashes:binary,strings:array<string>>"
enum { KILN_PACKED_HASHES, KILN_PACKED_STRINGS };

KILN_CHECKED kiln_status kiln_pack_sketch(kiln_call *call, kiln_sketch *sketch, kiln_value *packed);

/* `days` is an array with one for each item, or NULL. */
KILN_CHECKED kiln_status kiln_sketch_add_packed(kiln_call *call, kiln_sketch *sketch,
                                                kiln_value packed, kiln_value days);

/* How many distinct items a full sketch stands for. */
double kiln_sketch_reach(int64_t greatest_hash, size_t k);

/* Fails unless `k` is at least 1. */
KILN_CHECKED kiln_status kiln_check_sketch_size(kiln_call *call, kiln_value k);

/* A `prepare` that checks the last argument, `k`, and keeps it in a site of one size_t. */
kiln_status kiln_prepare_sketch_size(kiln_call *call, const kiln_value *arg);

static inline size_t kiln_sketch_size(const kiln_call *call) {
    return *(const size_t *)call->site;
}

#endif
