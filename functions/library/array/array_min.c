#include "library/array/extreme.h"

static kiln_status array_min(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_extreme_element(arg[0], KILN_LEAST));
}

const kiln_function kiln_fn_array_min = {
    .name = "array_min",
    .doc = "The least non-NULL element of `a`, or NULL if there is none. NaN is above all numbers.",
    .forms = {{"(a array<T>) -> T", .scalar = array_min}},
    .examples = {{"array_min(array(3, NULL, 2))", .gives = "2"}},
};
