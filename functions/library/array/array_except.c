#include "kiln.h"

/* A set keeps its order, so what `a` adds to the set of `b` is the answer. */
static kiln_status array_except(kiln_call *call, const kiln_value *arg) {
    kiln_list seen = {0};
    KILN_TRY(kiln_add_all(call, &seen, arg[1]));
    size_t unwanted = seen.count;
    KILN_TRY(kiln_add_all(call, &seen, arg[0]));
    return kiln_return(call, kiln_slice(kiln_list_value(&seen), unwanted, SIZE_MAX));
}

const kiln_function kiln_fn_array_except = {
    .name = "array_except",
    .doc = "The distinct elements of `a` that `b` lacks, in order. NULL matches NULL. To keep "
           "repeats, use `set_difference`.",
    .forms = {{"(a array<T>, b array<T>) -> array<T>", .scalar = array_except}},
    .examples = {{"array_except(array(1, 2, 1, 3), array(2))", .gives = "[1, 3]"}},
};
