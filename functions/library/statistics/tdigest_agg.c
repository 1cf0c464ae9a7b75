#include "library/statistics/digest.h"

#include <math.h>

static kiln_status add_value(kiln_call *call, const kiln_value *arg) {
    if (isnan(arg[0].real) || arg[1].integer < 1)
        return KILN_OK;
    return kiln_add_centroid(call, &call->group.list, arg[0].real, (double)arg[1].integer, false);
}

const kiln_function kiln_fn_tdigest_agg = {
    .name = "tdigest_agg",
    .doc = "A sketch of a group's `x`, each counted `w` times, to store, merge with "
           "`tdigest_merge` and read with `value_at_quantile`. It is exact up to 500 distinct "
           "values; past that it stays under 9 kB, and may show how the rows were split. Rows with "
           "a NULL, a NaN or a `w` below 1 are skipped, and with none left the result is NULL.",
    .behaviour = KILN_APPROXIMATE,
    .forms = {{"(x double[, w bigint = 1]) -> binary", .state = "binary", .step = add_value,
               .merge = kiln_merge_digest, .save = kiln_save_digest}},
    .examples = {{"value_at_quantile(tdigest_agg(x), 0.5)", .over = "1, 2, 4, 10", .gives = "3.0"},
                 {"value_at_quantile(tdigest_agg(x, w), 0.5)", .over = "(1, 9), (100, 1)",
                  .gives = "1.0"}},
};
