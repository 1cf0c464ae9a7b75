#include "kiln.h"

static kiln_status last_index(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_item(arg[0], (int64_t)arg[0].count - 1));
}

const kiln_function kiln_fn_last_index = {
    .name = "last_index",
    .brickhouse = {"brickhouse.udf.collect.LastIndexUDF"},
    .doc = "The last element of `a` (not its index), or NULL if `a` is empty.",
    .forms = {{"(a array<T>) -> T", .scalar = last_index, .moves = "T"}},
    .examples = {{"last_index(array('a', 'b', 'c'))", .gives = "'c'"}},
};
