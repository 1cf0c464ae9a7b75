/* The hash that orders a sketch: the first 8 bytes of the MD5 of a string's UTF-16. */
#ifndef KILN_SKETCH_ITEM_HASH_H
#define KILN_SKETCH_ITEM_HASH_H

#include "kiln.h"

typedef struct kiln_hashed {
    int64_t hash;
    const char *bytes;
    uint32_t size;
    int32_t day; /* when it was last seen, for a sketch that cares */
} kiln_hashed;

static inline kiln_value kiln_hashed_text(const kiln_hashed *item) {
    return kiln_string(item->bytes, item->size);
}

int64_t kiln_item_hash(kiln_value text);

/* Fills in each `hash`, several times quicker than one by one. */
void kiln_hash_items(kiln_hashed *items, size_t count);

#endif
