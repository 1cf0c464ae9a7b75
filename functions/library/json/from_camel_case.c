#include "kiln.h"

static kiln_status from_camel_case(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    for (size_t at = 0; at < arg[0].size; at++) {
        char c = arg[0].bytes[at];
        if (kiln_is_capital(c))
            kiln_write_byte(&out, '_');
        kiln_write_byte(&out, kiln_to_small(c));
    }
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_from_camel_case = {
    .name = "from_camel_case",
    .brickhouse = {"brickhouse.udf.json.ConvertFromCamelCaseUDF"},
    .doc = "Turns a name such as `userId` into `user_id`. Each capital from A to Z becomes an "
           "underscore and its small letter, and nothing else changes.",
    .forms = {{"(s text) -> string", .scalar = from_camel_case}},
    .examples = {{"from_camel_case('userId')", .gives = "'user_id'"},
                 {"from_camel_case('ParseURL')", .gives = "'_parse_u_r_l'"}},
};
