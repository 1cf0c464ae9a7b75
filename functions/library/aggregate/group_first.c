#include "kiln.h"

static kiln_status keep_first(kiln_call *call, const kiln_value *arg) {
    if (kiln_is_null(call->group.value))
        call->group.value = arg[0];
    return KILN_OK;
}

/* Left to itself, the core would look for a nested state in another member of the group. */
static kiln_status save_first(kiln_call *call) {
    return kiln_return(call, call->group.value);
}

const kiln_function kiln_fn_group_first = {
    .name = "group_first",
    .brickhouse = {"brickhouse.udf.collect.FirstOfGroupUDAF"},
    .doc = "The first non-NULL value of a group, in order of arrival; NULL if there is none.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(x T) -> T", .state = "T", .step = keep_first, .merge = keep_first,
               .save = save_first}},
    .examples = {{"group_first(x)", .over = "NULL, 7, 3", .gives = "7"}},
};
