#include "library/array/removal.h"

static kiln_status array_compact(kiln_call *call, const kiln_value *arg) {
    return kiln_return_without(call, arg[0], kiln_null());
}

const kiln_function kiln_fn_array_compact = {
    .name = "array_compact",
    .doc = "The elements of `a` that are not NULL, in order.",
    .forms = {{"(a array<T>) -> array<T>", .scalar = array_compact}},
    .examples = {{"array_compact(array(1, NULL, 1, 2))", .gives = "[1, 1, 2]"}},
};
