/* Merging HyperLogLogs. */
#ifndef KILN_HLL_MERGER_H
#define KILN_HLL_MERGER_H

#include "library/hll/layout.h"

/* It starts as zeros. Its members are private. */
typedef struct kiln_hll_merger {
    int precision;
    int sparse_precision;
    kiln_buffer entries; /* while every input is sparse, and alike */
    uint8_t *words;      /* from then on */
    kiln_value dense;
} kiln_hll_merger;

KILN_CHECKED kiln_status kiln_merge_hll(kiln_call *call, kiln_hll_merger *merger,
                                        const kiln_hll *hll);

/* Reads a stored value, and merges it. */
KILN_CHECKED kiln_status kiln_merge_stored_hll(kiln_call *call, kiln_hll_merger *merger,
                                               kiln_value stored);

/*
 * Returns the merge, or NULL if there was no input. A partial one keeps every sparse entry that
 * could matter should it later become dense.
 */
KILN_CHECKED kiln_status kiln_return_merged_hll(kiln_call *call, kiln_hll_merger *merger,
                                                bool is_partial);

#endif
