#include "library/sketch/sketch.h"

static kiln_status estimated_reach(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(kiln_check_sketch_size(call, arg[1]));
    int64_t k = arg[1].integer;
    int64_t count = 0;
    kiln_value kth = kiln_null();
    for (uint32_t i = 0; i < arg[0].count; i++) {
        if (!kiln_is_null(kiln_item(arg[0], i)) && ++count == k)
            kth = kiln_item(arg[0], i);
    }
    if (count < k)
        return kiln_return(call, kiln_integer(count));

    int64_t hash = kth.kind == KILN_STRING ? kiln_item_hash(kth) : kth.integer;
    double reach = kiln_sketch_reach(hash, (size_t)k);
    int64_t capped = reach >= 0x1p63 ? INT64_MAX : (int64_t)reach;
    return kiln_return(call, kiln_integer(capped > count ? capped : count));
}

const kiln_function kiln_fn_estimated_reach = {
    .name = "estimated_reach",
    .brickhouse = {"brickhouse.udf.sketch.EstimatedReachUDF"},
    .doc = "How many distinct items a sketch stands for. Give the `k` that it was made with. Below "
           "`k` items the count is exact; from there on it is estimated from the `k`-th, with a "
           "standard error of about 1/sqrt(k). NULL elements are skipped.",
    .forms = {{"(sketch array<string>[, k int = 5000]) -> bigint", .scalar = estimated_reach},
              {"(hashes array<bigint>[, k int = 5000]) -> bigint", .scalar = estimated_reach}},
    .examples = {{"estimated_reach(array('a', 'b', 'c'))", .gives = "3"},
                 {"estimated_reach(array(-5L, 0L), 2)", .gives = "4"}},
};
