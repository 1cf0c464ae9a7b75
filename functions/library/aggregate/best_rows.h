/* The x of the row, or of the n rows, with the best k. */
#ifndef KILN_LIBRARY_BEST_ROWS_H
#define KILN_LIBRARY_BEST_ROWS_H

#include "library/aggregate/ranking.h"

typedef struct kiln_best_rows {
    kiln_extreme first;
    size_t wanted;
} kiln_best_rows;

/* A form's `prepare`, which says which k is best. The third argument, if any, is n. */
kiln_status kiln_seek_greatest_k(kiln_call *call, const kiln_value *arg);
kiln_status kiln_seek_least_k(kiln_call *call, const kiln_value *arg);

kiln_status kiln_offer_row(kiln_call *call, const kiln_value *arg);
kiln_status kiln_merge_best_row(kiln_call *call, const kiln_value *state);
kiln_status kiln_finish_best_row(kiln_call *call, const kiln_value *state);

kiln_status kiln_save_best_rows(kiln_call *call);
kiln_status kiln_finish_best_rows(kiln_call *call, const kiln_value *state);

/* The rest of a form, without n and with it. */
#define KILN_BEST_ROW                                                                              \
    .state = "struct<x:T,k:U>", .site_size = sizeof(kiln_best_rows), .step = kiln_offer_row,       \
    .merge = kiln_merge_best_row, .finish = kiln_finish_best_row
#define KILN_BEST_ROWS                                                                             \
    KILN_PAIRS, .site_size = sizeof(kiln_best_rows), .step = kiln_gather_pair,                     \
                .save = kiln_save_best_rows, .finish = kiln_finish_best_rows

#endif
