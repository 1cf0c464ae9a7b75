#include "library/vector/vector.h"

static kiln_status array_average(kiln_call *call, const kiln_value *arg) {
    kiln_int128 integers = 0;
    double reals = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value number = kiln_item(arg[0], i);
        count += !kiln_is_null(number);
        if (number.kind == KILN_BIGINT)
            integers += number.integer;
        else
            reals += kiln_real_of(number);
    }
    if (count == 0)
        return kiln_return(call, kiln_null());
    return kiln_return(call, kiln_double(((double)integers + reals) / count));
}

const kiln_function kiln_fn_array_average = {
    .name = "array_average",
    .doc = "The mean of the non-NULL elements of `a`, or NULL if there are none. Large integers do "
           "not overflow.",
    .forms = {{"(a array<N>) -> double", .scalar = array_average}},
    .examples = {{"array_average(array(1, NULL, 2))", .gives = "1.5"}},
};
