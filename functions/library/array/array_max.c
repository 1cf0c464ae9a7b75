#include "library/array/extreme.h"

static kiln_status array_max(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_extreme_element(arg[0], KILN_GREATEST));
}

const kiln_function kiln_fn_array_max = {
    .name = "array_max",
    .doc = "The greatest non-NULL element of `a`, or NULL if there is none. NaN is above all "
           "numbers.",
    .forms = {{"(a array<T>) -> T", .scalar = array_max}},
    .examples = {{"array_max(array('pear', NULL, 'apple'))", .gives = "'pear'"}},
};
