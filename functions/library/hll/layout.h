/* HyperLogLogs as stream-lib stores them. docs/stored-formats.md has the layouts. */
#ifndef KILN_HLL_LAYOUT_H
#define KILN_HLL_LAYOUT_H

#include "library/hll/registers.h"

enum { KILN_HLL_LEAST_PRECISION = 4, KILN_HLL_MOST_PRECISION = 25, KILN_HLL_INDEX_SHIFT = 7 };

typedef struct kiln_hll {
    int precision;
    const uint8_t *words; /* a null pointer if it is sparse */
    int sparse_precision;
    uint32_t *entries;
    size_t count;
} kiln_hll;

/* The top `sparse_precision` bits of the hash that a sparse entry stands for. */
static inline uint32_t kiln_hll_index(uint32_t entry) {
    return entry >> (entry % 2 == 0 ? 1 : KILN_HLL_INDEX_SHIFT);
}

/* Reads either layout, and fails if it is corrupt. The words stay where they are. */
KILN_CHECKED kiln_status kiln_read_hll(kiln_call *call, kiln_value stored, kiln_hll *hll);

/* The same for a partial result, which may have more entries than there are indexes. */
KILN_CHECKED kiln_status kiln_read_partial_hll(kiln_call *call, kiln_value stored, kiln_hll *hll);

/* Makes an empty dense value in layout 2, and gives its words to be filled in. */
KILN_CHECKED uint8_t *kiln_new_dense_hll(kiln_call *call, int precision, kiln_value *stored);

/* In layout 2. */
kiln_value kiln_store_sparse_hll(kiln_call *call, const kiln_hll *hll);

#endif
