#include "library/hll/merger.h"

static kiln_status add_value(kiln_call *call, const kiln_value *arg) {
    return kiln_merge_stored_hll(call, call->group.work, arg[0]);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    kiln_hll hll;
    KILN_TRY(kiln_read_partial_hll(call, *state, &hll));
    return kiln_merge_hll(call, call->group.work, &hll);
}

static kiln_status save(kiln_call *call) {
    return kiln_return_merged_hll(call, call->group.work, true);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    if (kiln_is_null(*state))
        return KILN_OK;
    *(kiln_hll_merger *)call->group.work = (kiln_hll_merger){0};
    KILN_TRY(merge(call, state));
    return kiln_return_merged_hll(call, call->group.work, false);
}

const kiln_function kiln_fn_union_hyperloglog = {
    .name = "union_hyperloglog",
    .brickhouse = {"brickhouse.udf.hll.UnionHyperLogLogUDAF"},
    .doc = "Merges a group's HyperLogLogs into one. NULLs are skipped, and a group of only those "
           "gives NULL. Different precisions and corrupt values are errors.",
    .forms = {{"(h binary) -> binary", .state = "binary", .work_size = sizeof(kiln_hll_merger),
               .step = add_value, .merge = merge, .save = save, .finish = finish}},
    .examples = {{"hll_est_cardinality(union_hyperloglog(h))",
                  .over = "unhex('fffffffe0400000c000000000000040000000000'), "
                          "unhex('fffffffe0400000c000000010000000000000000')",
                  .gives = "2"}},
};
