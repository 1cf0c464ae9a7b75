#include "kiln.h"

static kiln_status array_has_all(kiln_call *call, const kiln_value *arg) {
    kiln_list held = {0};
    KILN_TRY(kiln_add_all(call, &held, arg[0]));
    for (uint32_t i = 0; i < arg[1].count; i++) {
        if (!kiln_contains(&held, kiln_item(arg[1], i)))
            return kiln_return(call, kiln_boolean(false));
    }
    return kiln_return(call, kiln_boolean(true));
}

const kiln_function kiln_fn_array_has_all = {
    .name = "array_has_all",
    .doc = "Whether `a` holds every element of `b`. NULL matches NULL, repeats do not count, and "
           "an empty `b` gives true.",
    .forms = {{"(a array<T>, b array<T>) -> boolean", .scalar = array_has_all}},
    .examples = {{"array_has_all(array(1, 2, 3), array(3, 1, 1))", .gives = "true"},
                 {"array_has_all(array(1, 2), array(2, 4))", .gives = "false"}},
};
