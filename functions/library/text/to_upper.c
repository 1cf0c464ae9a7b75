#include "kiln.h"

static kiln_status to_upper(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    kiln_write_upper(&out, arg[0]);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_to_upper = {
    .name = "to_upper",
    .aliases = {"toupper"},
    .doc = "Turns `s` to capitals, for all of Unicode and whatever the locale. NULL gives the "
           "empty string.",
    .forms = {{"(s text?) -> string", .scalar = to_upper}},
    .examples = {{"to_upper('Stephen King')", .gives = "'STEPHEN KING'"},
                 {"to_upper('émile straße')", .gives = "'ÉMILE STRASSE'"},
                 {"to_upper(NULL)", .gives = "''"}},
};
