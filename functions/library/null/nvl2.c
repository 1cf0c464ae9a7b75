#include "kiln.h"

static kiln_status nvl2(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_is_null(arg[0]) ? arg[2] : arg[1]);
}

const kiln_function kiln_fn_nvl2 = {
    .name = "nvl2",
    .doc = "Gives `present` when `probe` has a value and `absent` when it is NULL.",
    .forms = {{"(probe A?, present T?, absent T?) -> T", .scalar = nvl2, .moves = "AT"}},
    .examples = {{"nvl2('', 'set', 'unset')", .gives = "'set'"},
                 {"nvl2(NULL, 1, 2)", .gives = "2"},
                 {"nvl2(0, array(1), array(2))", .gives = "[1]"}},
};
