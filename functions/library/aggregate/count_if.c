#include "library/aggregate/tally.h"

static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    return kiln_add_count(call, &call->group.value, arg[0].boolean);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    return kiln_add_count(call, &call->group.value, state->integer);
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    return kiln_return(call, kiln_integer(state->integer));
}

const kiln_function kiln_fn_count_if = {
    .name = "count_if",
    .doc = "The number of a group's rows where `b` is true; 0 if there are none.",
    .forms = {{"(b boolean) -> bigint", .state = "bigint", .step = add_row, .merge = merge,
               .finish = finish}},
    .examples = {{"count_if(b)", .over = "true, false, NULL, true", .gives = "2"}},
};
