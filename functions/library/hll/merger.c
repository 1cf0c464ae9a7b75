#include "library/hll/merger.h"

#include <stdlib.h>

static uint32_t rank_of(uint32_t entry, int extra_bits) {
    uint32_t extra = kiln_hll_index(entry) & ((1U << extra_bits) - 1);
    int significant_bits = extra == 0 ? 0 : 32 - __builtin_clz(extra);
    uint32_t rank =
        entry % 2 == 0 ? (uint32_t)(extra_bits - significant_bits + 1) : 63 - (entry >> 1 & 63);
    return rank < KILN_HLL_MOST_RANK ? rank : KILN_HLL_MOST_RANK;
}

static void apply_entries(uint8_t *words, const kiln_hll *sparse) {
    int extra_bits = sparse->sparse_precision - sparse->precision;
    for (size_t i = 0; i < sparse->count; i++) {
        uint32_t entry = sparse->entries[i];
        kiln_hll_raise(words, kiln_hll_index(entry) >> extra_bits, rank_of(entry, extra_bits));
    }
}

static kiln_hll gathered_entries(const kiln_hll_merger *merger) {
    return (kiln_hll){.precision = merger->precision,
                      .sparse_precision = merger->sparse_precision,
                      .entries = (uint32_t *)merger->entries.bytes,
                      .count = merger->entries.size / sizeof(uint32_t)};
}

static kiln_status make_dense(kiln_call *call, kiln_hll_merger *merger) {
    merger->words = kiln_new_dense_hll(call, merger->precision, &merger->dense);
    if (merger->words == NULL)
        return KILN_FAILED;
    kiln_hll sparse = gathered_entries(merger);
    apply_entries(merger->words, &sparse);
    return KILN_OK;
}

kiln_status kiln_merge_hll(kiln_call *call, kiln_hll_merger *merger, const kiln_hll *hll) {
    if (merger->precision == 0)
        *merger = (kiln_hll_merger){hll->precision, hll->sparse_precision,
                                    .entries = kiln_new_buffer(call)};
    if (merger->precision != hll->precision)
        return kiln_fail(call, "cannot merge HyperLogLogs of precision %d and %d",
                         merger->precision, hll->precision);
    bool stays_sparse = hll->words == NULL && hll->sparse_precision == merger->sparse_precision;
    if (merger->words == NULL && !stays_sparse)
        KILN_TRY(make_dense(call, merger));

    if (merger->words == NULL)
        kiln_write(&merger->entries, hll->entries, hll->count * sizeof *hll->entries);
    else if (hll->words == NULL)
        apply_entries(merger->words, hll);
    else
        kiln_hll_raise_all(merger->words, hll->words, hll->precision);
    return KILN_OK;
}

kiln_status kiln_merge_stored_hll(kiln_call *call, kiln_hll_merger *merger, kiln_value stored) {
    kiln_hll hll;
    KILN_TRY(kiln_read_hll(call, stored, &hll));
    return kiln_merge_hll(call, merger, &hll);
}

static int by_index_then_value(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    if (kiln_hll_index(first) != kiln_hll_index(second))
        return kiln_hll_index(first) < kiln_hll_index(second) ? -1 : 1;
    return (first > second) - (first < second);
}

static size_t count_indexes(const kiln_hll *sorted) {
    size_t indexes = sorted->count > 0;
    for (size_t i = 1; i < sorted->count; i++)
        indexes += kiln_hll_index(sorted->entries[i]) != kiln_hll_index(sorted->entries[i - 1]);
    return indexes;
}

/* An index's even entry is its smallest, but its first odd one may have the higher rank. */
static void drop_repeats(kiln_hll *sorted, bool keeps_both_kinds) {
    size_t kept = sorted->count > 0;
    for (size_t i = 1; i < sorted->count; i++) {
        uint32_t entry = sorted->entries[i], previous = sorted->entries[kept - 1];
        if (kiln_hll_index(entry) != kiln_hll_index(previous) ||
            (keeps_both_kinds && entry % 2 != previous % 2))
            sorted->entries[kept++] = entry;
    }
    sorted->count = kept;
}

kiln_status kiln_return_merged_hll(kiln_call *call, kiln_hll_merger *merger, bool is_partial) {
    if (merger->precision == 0 || merger->words != NULL)
        return kiln_return(call, merger->dense);
    kiln_hll sparse = gathered_entries(merger);
    if (sparse.count > 1)
        qsort(sparse.entries, sparse.count, sizeof *sparse.entries, by_index_then_value);
    if (count_indexes(&sparse) > ((size_t)3 << sparse.precision) / 4) {
        KILN_TRY(make_dense(call, merger));
        return kiln_return(call, merger->dense);
    }
    drop_repeats(&sparse, is_partial);
    return kiln_return(call, kiln_store_sparse_hll(call, &sparse));
}
