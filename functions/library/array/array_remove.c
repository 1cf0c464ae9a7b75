#include "library/array/removal.h"

static kiln_status array_remove(kiln_call *call, const kiln_value *arg) {
    return kiln_return_without(call, arg[0], arg[1]);
}

const kiln_function kiln_fn_array_remove = {
    .name = "array_remove",
    .doc = "The elements of `a` without any that equal `x`. NULL elements stay, and a NULL `x` "
           "gives NULL; `array_compact` removes NULLs.",
    .forms = {{"(a array<T>, x T) -> array<T>", .scalar = array_remove}},
    .examples = {{"array_remove(array(5, 7, NULL, 7), 7)", .gives = "[5, NULL]"}},
};
