#include "library/array/padding.h"

static kiln_status array_range(kiln_call *call, const kiln_value *arg) {
    int64_t start = arg[1].integer;
    int64_t count = arg[2].integer - start + 1;
    if (start < 0)
        return kiln_fail(call, "start must not be negative, but is %s", kiln_show(call, arg[1]));
    if (count < 0)
        return kiln_fail(call, "end must be at least start - 1, but start is %s and end is %s",
                         kiln_show(call, arg[1]), kiln_show(call, arg[2]));
    kiln_value rest = kiln_slice(arg[0], (size_t)start, SIZE_MAX);
    return kiln_return_padded(call, rest, count, kiln_null());
}

const kiln_function kiln_fn_array_range = {
    .name = "array_range",
    .brickhouse = {"brickhouse.udf.collect.ArrayRangeUDF"},
    .doc = "The first `n` elements of `a`, or those from index `start` to `end`, both included. "
           "Indexes count from 0, and places past the end of `a` hold NULL. A negative `n` or "
           "`start` is an error, as is an `end` below `start` - 1.",
    .forms = {{"(a array<T>, n int) -> array<T>", .scalar = kiln_first_elements, .moves = "T"},
              {"(a array<T>, start int, end int) -> array<T>", .scalar = array_range,
               .moves = "T"}},
    .examples = {{"array_range(array(1, 2, 3), 2)", .gives = "[1, 2]"},
                 {"array_range(array(1, 2, 3), 1, 3)", .gives = "[2, 3, NULL]"},
                 {"array_range(array(1, 2, 3), -1, 1)", .fails = "start must not be negative"}},
};
