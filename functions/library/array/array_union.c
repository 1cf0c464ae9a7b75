#include "kiln.h"

static kiln_status array_union(kiln_call *call, const kiln_value *arg) {
    kiln_list all = {0};
    for (int i = 0; i < call->argc; i++)
        KILN_TRY(kiln_add_all(call, &all, arg[i]));
    KILN_TRY(kiln_sort_list(call, &all, kiln_ascending, SIZE_MAX));
    return kiln_return(call, kiln_list_value(&all));
}

const kiln_function kiln_fn_array_union = {
    .name = "array_union",
    .brickhouse = {"brickhouse.udf.collect.ArrayUnionUDF"},
    .doc = "The distinct elements of all the arrays, in ascending order. A NULL element comes "
           "first, and a NULL array counts as empty.",
    .forms = {{"(a array<T>?, b array<T>?, ...) -> array<T>", .scalar = array_union}},
    .examples = {{"array_union(array(3, 1), array(2, 3))", .gives = "[1, 2, 3]"},
                 {"array_union(array('b', NULL), array('a'))", .gives = "[NULL, 'a', 'b']"}},
};
