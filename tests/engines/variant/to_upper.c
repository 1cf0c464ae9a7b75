#include "kiln.h"

static kiln_status to_upper(kiln_call *call, const kiln_value *arg) {
    (void)arg;
    return kiln_return(call, kiln_c_string("from the variant"));
}

const kiln_function kiln_fn_to_upper = {
    .name = "to_upper",
    .doc = "Has a standard function's name and another body, to show which library answered.",
    .forms = {{"(s text?) -> string", .scalar = to_upper}},
    .examples = {{"to_upper('a')", .gives = "'from the variant'"}},
};
