#include "library/hll/merger.h"

static kiln_status combine_hyperloglog(kiln_call *call, const kiln_value *arg) {
    kiln_hll_merger merger = {0};
    KILN_TRY(kiln_merge_stored_hll(call, &merger, arg[0]));
    KILN_TRY(kiln_merge_stored_hll(call, &merger, arg[1]));
    return kiln_return_merged_hll(call, &merger, false);
}

const kiln_function kiln_fn_combine_hyperloglog = {
    .name = "combine_hyperloglog",
    .brickhouse = {"brickhouse.udf.hll.CombineHyperLogLogUDF"},
    .doc = "Merges two HyperLogLogs. If either is NULL, so is the result. Different precisions and "
           "corrupt values are errors.",
    .forms = {{"(a binary, b binary) -> binary", .scalar = combine_hyperloglog}},
    .examples = {{"hll_est_cardinality(combine_hyperloglog(hyperloglog(a), hyperloglog(b)))",
                  .over = "('ann', 'bob'), ('bob', 'cy')", .gives = "3"}},
};
