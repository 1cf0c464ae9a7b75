#include "kiln.h"

static kiln_status array_reverse(kiln_call *call, const kiln_value *arg) {
    kiln_list reversed = {0};
    KILN_TRY(kiln_list_reserve(call, &reversed, arg[0].count));
    for (uint32_t left = arg[0].count; left > 0; left--)
        KILN_TRY(kiln_append(call, &reversed, kiln_item(arg[0], left - 1)));
    return kiln_return(call, kiln_list_value(&reversed));
}

const kiln_function kiln_fn_array_reverse = {
    .name = "array_reverse",
    .doc = "The elements of `a` from last to first, NULLs included.",
    .forms = {{"(a array<T>) -> array<T>", .scalar = array_reverse, .moves = "T"}},
    .examples = {{"array_reverse(array(1, NULL, 3))", .gives = "[3, NULL, 1]"}},
};
