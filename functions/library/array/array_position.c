#include "kiln.h"

static kiln_status array_position(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_integer(kiln_find_item(arg[0], arg[1]) + 1));
}

const kiln_function kiln_fn_array_position = {
    .name = "array_position",
    .doc = "The position of the first `x` in `a`, or 0 if there is none. Positions count from 1, "
           "unlike in `a[i]` and `array_index_of`. A NULL `x` gives NULL.",
    .forms = {{"(a array<T>, x T) -> bigint", .scalar = array_position}},
    .examples = {{"array_position(array('a', 'b', 'b'), 'b')", .gives = "2"},
                 {"array_position(array('a'), 'z')", .gives = "0"}},
};
