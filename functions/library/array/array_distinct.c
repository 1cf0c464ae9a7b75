#include "kiln.h"

static kiln_status array_distinct(kiln_call *call, const kiln_value *arg) {
    kiln_list distinct = {0};
    KILN_TRY(kiln_add_all(call, &distinct, arg[0]));
    return kiln_return(call, kiln_list_value(&distinct));
}

const kiln_function kiln_fn_array_distinct = {
    .name = "array_distinct",
    .doc = "The first occurrence of each element of `a`, in order. One NULL is kept.",
    .forms = {{"(a array<T>) -> array<T>", .scalar = array_distinct}},
    .examples = {{"array_distinct(array(3, NULL, 3, 1, NULL))", .gives = "[3, NULL, 1]"}},
};
