#include "kiln.h"

static kiln_status first_index(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_item(arg[0], 0));
}

const kiln_function kiln_fn_first_index = {
    .name = "first_index",
    .brickhouse = {"brickhouse.udf.collect.FirstIndexUDF"},
    .doc = "The first element of `a` (not its index), or NULL if `a` is empty.",
    .forms = {{"(a array<T>) -> T", .scalar = first_index, .moves = "T"}},
    .examples = {{"first_index(array('a', 'b', 'c'))", .gives = "'a'"}},
};
