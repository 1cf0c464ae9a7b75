#include "library/aggregate/tally.h"

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    KILN_TRY(kiln_sort_dict(call, &call->group.dict, kiln_ascending, SIZE_MAX));
    return kiln_return(call, state->count > 0 ? kiln_dict_value(&call->group.dict) : kiln_null());
}

const kiln_function kiln_fn_histogram = {
    .name = "histogram",
    .doc = "The exact count of each distinct non-NULL `x` in a group, with keys ascending. With no "
           "such `x` the result is NULL.",
    .forms = {{"(x K) -> map<K,bigint>", .state = "map<K,bigint>", .step = kiln_tally,
               .merge = kiln_merge_tallies, .finish = finish}},
    .examples = {{"histogram(x)", .over = "'b', 'a', NULL, 'b'", .gives = "{'a': 1, 'b': 2}"}},
};
