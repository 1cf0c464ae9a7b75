#include "kiln.h"

static kiln_status arrays_overlap(kiln_call *call, const kiln_value *arg) {
    bool is_first_shorter = arg[0].count < arg[1].count;
    kiln_value shorter = arg[is_first_shorter ? 0 : 1];
    kiln_value longer = arg[is_first_shorter ? 1 : 0];
    if (shorter.count == 0)
        return kiln_return(call, kiln_boolean(false));

    kiln_list set = {0};
    KILN_TRY(kiln_add_all(call, &set, shorter));
    bool has_null = kiln_contains(&set, kiln_null());
    for (uint32_t i = 0; i < longer.count; i++) {
        kiln_value item = kiln_item(longer, i);
        if (kiln_is_null(item))
            has_null = true;
        else if (kiln_contains(&set, item))
            return kiln_return(call, kiln_boolean(true));
    }
    return kiln_return(call, has_null ? kiln_null() : kiln_boolean(false));
}

const kiln_function kiln_fn_arrays_overlap = {
    .name = "arrays_overlap",
    .doc = "Whether the arrays share a non-NULL element. If they do not, but both have elements "
           "and one holds a NULL, the answer is NULL.",
    .forms = {{"(a array<T>, b array<T>) -> boolean", .scalar = arrays_overlap}},
    .examples = {{"arrays_overlap(array(1, 2), array(2, 3))", .gives = "true"},
                 {"arrays_overlap(array(1, NULL), array(3))", .gives = "NULL"}},
};
