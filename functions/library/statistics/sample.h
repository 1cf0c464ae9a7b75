/* Groups that keep all their doubles, packed in a binary state, to give exact quantiles. */
#ifndef KILN_LIBRARY_SAMPLE_H
#define KILN_LIBRARY_SAMPLE_H

#include "kiln.h"

/* Fails unless `p` is a double from 0 to 1. */
KILN_CHECKED kiln_status kiln_check_quantile(kiln_call *call, kiln_value p);

kiln_status kiln_add_to_sample(kiln_call *call, const kiln_value *arg);
kiln_status kiln_merge_samples(kiln_call *call, const kiln_value *state);
kiln_status kiln_save_sample(kiln_call *call);

/* Returns the quantile for `p`, or an array of them if it is an array; NULL for an empty sample. */
kiln_status kiln_return_quantiles(kiln_call *call, kiln_value sample, kiln_value p);

/* The rest of a form, but for its `finish`. */
#define KILN_SAMPLE                                                                                \
    .state = "binary", .work_size = sizeof(kiln_buffer), .step = kiln_add_to_sample,               \
    .merge = kiln_merge_samples, .save = kiln_save_sample

#endif
