#include "kiln.h"

static kiln_status array_index_of(kiln_call *call, const kiln_value *arg) {
    int64_t index = kiln_is_null(arg[1]) ? -1 : kiln_find_item(arg[0], arg[1]);
    return kiln_return(call, kiln_integer(index));
}

const kiln_function kiln_fn_array_index_of = {
    .name = "array_index_of",
    .brickhouse = {"brickhouse.udf.collect.ArrayIndexOfUDF"},
    .doc = "The index, counting from 0, of the first element of `a` that equals `x`. It is -1 if "
           "there is none, or if `a` or `x` is NULL.",
    .forms = {{"(a array<T>?, x T?) -> int", .scalar = array_index_of}},
    .examples = {{"array_index_of(array('a', 'b', 'b'), 'b')", .gives = "1"},
                 {"array_index_of(array('a'), 'z')", .gives = "-1"}},
};
