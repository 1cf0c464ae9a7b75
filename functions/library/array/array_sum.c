#include "library/vector/vector.h"

static kiln_status sum_integers(kiln_call *call, const kiln_value *arg) {
    int64_t sum = 0;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        if (__builtin_add_overflow(sum, kiln_item(arg[0], i).integer, &sum))
            return kiln_fail(call, "the sum of a does not fit a bigint");
    }
    return kiln_return(call, kiln_integer(sum));
}

static kiln_status sum_reals(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_double(kiln_vector_sum(arg[0])));
}

const kiln_function kiln_fn_array_sum = {
    .name = "array_sum",
    .doc = "The sum of the non-NULL elements of `a`, or 0 if there are none. Integers add up as "
           "bigints, and an overflow is an error; other numbers add up as doubles.",
    .forms = {{"(a array<I>) -> bigint", .scalar = sum_integers},
              {"(a array<N>) -> double", .scalar = sum_reals}},
    .examples = {{"array_sum(array(1, NULL, 2))", .gives = "3"},
                 {"array_sum(array(0.5, 2.25))", .gives = "2.75"}},
};
