#include "library/aggregate/ranking.h"

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    (void)state;
    KILN_TRY(kiln_sort_list(call, &call->group.list, kiln_least_k_first, SIZE_MAX));
    return kiln_return_xs(call);
}

const kiln_function kiln_fn_array_agg_by = {
    .name = "array_agg_by",
    .doc = "Every `x` of a group, ordered by `k` and then by `x`. NULLs are kept, and sort last. "
           "With no rows the result is NULL.",
    .forms = {{"(x T?, k U?) -> array<T>", KILN_PAIRS, .step = kiln_gather_pair, .finish = finish}},
    .examples = {{"array_agg_by(x, k)", .over = "('a', NULL), ('c', 1), ('b', 2)",
                  .gives = "['c', 'b', 'a']"}},
};
