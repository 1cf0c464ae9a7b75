#include "kiln.h"

static kiln_status keep_false(kiln_call *call, const kiln_value *arg) {
    if (kiln_is_null(call->group.value) || !arg[0].boolean)
        call->group.value = arg[0];
    return KILN_OK;
}

const kiln_function kiln_fn_bool_and = {
    .name = "bool_and",
    .doc = "Whether every non-NULL `b` of a group is true; NULL if there is none.",
    .forms = {{"(b boolean) -> boolean", .state = "boolean", .step = keep_false,
               .merge = keep_false}},
    .examples = {{"bool_and(b)", .over = "true, NULL, false", .gives = "false"}},
};
