#include "kiln.h"

static kiln_status join_array(kiln_call *call, const kiln_value *arg) {
    kiln_buffer joined = kiln_new_buffer(call);
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value item = kiln_item(arg[0], i);
        if (i > 0)
            kiln_write_string(&joined, arg[1]);
        kiln_write_string(&joined, kiln_is_null(item) ? kiln_c_string("null") : item);
    }
    return kiln_return(call, kiln_buffer_string(&joined));
}

const kiln_function kiln_fn_join_array = {
    .name = "join_array",
    .brickhouse = {"brickhouse.udf.collect.JoinArrayUDF"},
    .doc = "The elements of `a` with `separator` between them. A NULL element is written `null`.",
    .forms = {{"(a array<string>, separator string) -> string", .scalar = join_array}},
    .examples = {{"join_array(array('a', 'b', 'c'), '-')", .gives = "'a-b-c'"},
                 {"join_array(array('a', NULL), ',')", .gives = "'a,null'"}},
};
