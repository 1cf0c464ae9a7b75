#include "kiln.h"

static kiln_status array_frequency(kiln_call *call, const kiln_value *arg) {
    kiln_dict counts = {0};
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value item = kiln_item(arg[0], i);
        if (kiln_is_null(item))
            continue;
        kiln_value *count = NULL;
        KILN_TRY(kiln_entry(call, &counts, item, &count));
        *count = kiln_integer(count->integer + 1);
    }
    return kiln_return(call, kiln_dict_value(&counts));
}

const kiln_function kiln_fn_array_frequency = {
    .name = "array_frequency",
    .doc = "How often each non-NULL element occurs in `a`, in order of first occurrence.",
    .forms = {{"(a array<K>) -> map<K,int>", .scalar = array_frequency}},
    .examples = {{"array_frequency(array('b', 'a', NULL, 'b'))", .gives = "{'b': 2, 'a': 1}"}},
};
