#include "kiln.h"

static kiln_status keep_true(kiln_call *call, const kiln_value *arg) {
    call->group.value = kiln_boolean(call->group.value.boolean || arg[0].boolean);
    return KILN_OK;
}

const kiln_function kiln_fn_bool_or = {
    .name = "bool_or",
    .doc = "Whether some `b` of a group is true; NULL if all are NULL.",
    .forms = {{"(b boolean) -> boolean", .state = "boolean", .step = keep_true,
               .merge = keep_true}},
    .examples = {{"bool_or(b)", .over = "false, NULL, true", .gives = "true"}},
};
