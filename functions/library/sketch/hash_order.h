/* Putting items in the order of their hashes. */
#ifndef KILN_SKETCH_HASH_ORDER_H
#define KILN_SKETCH_HASH_ORDER_H

#include "library/sketch/item_hash.h"

/*
 * Writes to `sorted` one item for each of the `most` smallest hashes, rising, and updates `*count`.
 * `sorted` has room for all of `items`, which are left in another order.
 */
KILN_CHECKED kiln_status kiln_sort_distinct_hashes(kiln_call *call, kiln_hashed *items,
                                                   size_t *count, size_t most, kiln_hashed *sorted);

#endif
