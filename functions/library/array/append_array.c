#include "kiln.h"

static kiln_status append_array(kiln_call *call, const kiln_value *arg) {
    kiln_list longer = {0};
    KILN_TRY(kiln_list_reserve(call, &longer, (size_t)arg[0].count + 1));
    KILN_TRY(kiln_append_all(call, &longer, arg[0]));
    KILN_TRY(kiln_append(call, &longer, arg[1]));
    return kiln_return(call, kiln_list_value(&longer));
}

const kiln_function kiln_fn_append_array = {
    .name = "append_array",
    .brickhouse = {"brickhouse.udf.collect.AppendArrayUDF"},
    .doc = "`a` with `x` added at the end. A NULL `x` is added too, but a NULL `a` gives NULL.",
    .forms = {{"(a array<T>, x T?) -> array<T>", .scalar = append_array, .moves = "T"}},
    .examples = {{"append_array(array(1, 2), 3)", .gives = "[1, 2, 3]"},
                 {"append_array(array('a'), NULL)", .gives = "['a', NULL]"}},
};
