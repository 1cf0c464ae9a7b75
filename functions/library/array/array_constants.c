#include "library/array/padding.h"

static kiln_status array_constants(kiln_call *call, const kiln_value *arg) {
    return kiln_return_padded(call, kiln_array(NULL, 0), arg[0].integer, arg[1]);
}

const kiln_function kiln_fn_array_constants = {
    .name = "array_constants",
    .brickhouse = {"brickhouse.udf.collect.ArrayOfConstantsUDF"},
    .doc = "An array of `n` copies of `x`, which may be NULL. A negative `n` is an error.",
    .forms = {{"(n int, x T?) -> array<T>", .scalar = array_constants, .moves = "T"}},
    .examples = {{"array_constants(3, 'a')", .gives = "['a', 'a', 'a']"},
                 {"array_constants(0, 'a')", .gives = "[]"}},
};
