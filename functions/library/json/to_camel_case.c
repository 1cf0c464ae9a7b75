#include "library/json/camel.h"

void json_write_camel_case(kiln_buffer *out, kiln_value name) {
    size_t kept = out->size;
    kiln_write_lower(out, name);
    bool follows_underscore = false;
    for (size_t at = kept; at < out->size; at++) {
        char c = out->bytes[at];
        if (c != '_')
            out->bytes[kept++] = (char)(follows_underscore ? kiln_to_capital(c) : c);
        follows_underscore = c == '_';
    }
    out->size = kept;
}

static kiln_status to_camel_case(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    json_write_camel_case(&out, arg[0]);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_to_camel_case = {
    .name = "to_camel_case",
    .brickhouse = {"brickhouse.udf.json.ConvertToCamelCaseUDF"},
    .doc = "Turns a name such as `user_id` into `userId`. The whole text goes to lower case first. "
           "Then every underscore is removed, and a letter from a to z that came straight after "
           "one becomes a capital.",
    .forms = {{"(s text) -> string", .scalar = to_camel_case}},
    .examples = {{"to_camel_case('USER_ID')", .gives = "'userId'"},
                 {"to_camel_case('alreadyCamel')", .gives = "'alreadycamel'"},
                 {"to_camel_case('_private__key')", .gives = "'PrivateKey'"}},
};
