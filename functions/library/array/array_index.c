#include "kiln.h"

static kiln_status array_index(kiln_call *call, const kiln_value *arg) {
    int64_t index = arg[1].integer;
    return kiln_return(call, kiln_item(arg[0], index < 0 ? arg[0].count + index : index));
}

const kiln_function kiln_fn_array_index = {
    .name = "array_index",
    .brickhouse = {"brickhouse.udf.collect.ArrayIndexUDF"},
    .doc = "The element of `a` at index `i`, counting from 0. A negative `i` counts from the end, "
           "-1 being the last. Out of range gives NULL.",
    .forms = {{"(a array<T>, i int) -> T", .scalar = array_index, .moves = "T"}},
    .examples = {{"array_index(array('a', 'b', 'c'), 1)", .gives = "'b'"},
                 {"array_index(array('a', 'b', 'c'), -1)", .gives = "'c'"},
                 {"array_index(array('a'), 5)", .gives = "NULL"}},
};
