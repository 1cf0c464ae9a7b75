#include "kiln.h"

static kiln_status truncate_array(kiln_call *call, const kiln_value *arg) {
    int64_t count = arg[1].integer;
    if (count < 0)
        return kiln_fail(call, "n must not be negative, but is %s", kiln_show(call, arg[1]));
    if (count <= arg[0].count)
        return kiln_return(call, kiln_slice(arg[0], 0, (size_t)count));

    kiln_list padded = {0};
    KILN_TRY(kiln_list_reserve(call, &padded, (size_t)count));
    KILN_TRY(kiln_append_all(call, &padded, arg[0]));
    while (padded.count < count)
        KILN_TRY(kiln_append(call, &padded, kiln_null()));
    return kiln_return(call, kiln_list_value(&padded));
}

const kiln_function kiln_fn_truncate_array = {
    .name = "truncate_array",
    .brickhouse = {"brickhouse.udf.collect.TruncateArrayUDF"},
    .doc = "The first `n` elements of `a`, padded with NULLs if it has fewer.",
    .forms = {{"(a array<T>, n int) -> array<T>", .scalar = truncate_array, .moves = "T"}},
    .examples = {{"truncate_array(array(1, 2, 3), 2)", .gives = "[1, 2]"},
                 {"truncate_array(array(1), 3)", .gives = "[1, NULL, NULL]"},
                 {"truncate_array(array(1), -1)", .fails = "n must not be negative"}},
};
