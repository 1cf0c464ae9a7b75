#include "kiln.h"

static kiln_status stripports(kiln_call *call, const kiln_value *arg) {
    int64_t dot = kiln_find_text(arg[0], kiln_c_string("."), 0);
    return kiln_return(call, dot < 0 ? arg[0] : kiln_slice(arg[0], dot + 1, SIZE_MAX));
}

const kiln_function kiln_fn_stripports = {
    .name = "stripports",
    .doc = "Gives the text after the first dot of `address`, or all of it if there is no dot.",
    .forms = {{"(address string) -> string", .scalar = stripports}},
    .examples = {{"stripports('1920./shelf=0/slot=5/port=1')", .gives = "'/shelf=0/slot=5/port=1'"},
                 {"stripports('7.a.b')", .gives = "'a.b'"},
                 {"stripports('shelf')", .gives = "'shelf'"}},
};
