#include "kiln.h"

static kiln_status count_call(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    int64_t *calls = call->site;
    return kiln_return(call, kiln_integer(++*calls));
}

const kiln_function kiln_fn_stateful_calls = {
    .name = "stateful_calls",
    .doc = "How often this call site has been called.",
    .behaviour = KILN_STATEFUL,
    .forms = {{"(ignored int) -> bigint", .scalar = count_call, .site_size = sizeof(int64_t)}},
    .examples = {{"stateful_calls(0)", .gives = "1"}},
};

const kiln_function kiln_fn_volatile_calls = {
    .name = "volatile_calls",
    .doc = "As stateful_calls, but declared only volatile.",
    .behaviour = KILN_VOLATILE,
    .forms = {{"(ignored int) -> bigint", .scalar = count_call, .site_size = sizeof(int64_t)}},
    .examples = {{"volatile_calls(0)", .gives = "1"}},
};
