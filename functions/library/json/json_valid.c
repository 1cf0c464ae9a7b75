#include "library/json/reader.h"

static kiln_status json_valid(kiln_call *call, const kiln_value *arg) {
    json_reader reader;
    json_start(&reader, arg[0]);
    json_skip(&reader, json_read(&reader));
    return kiln_return(call, kiln_boolean(json_is_complete(&reader)));
}

const kiln_function kiln_fn_json_valid = {
    .name = "json_valid",
    .doc = "Whether the text is exactly one well-formed JSON value, by RFC 8259. Single quotes, "
           "trailing commas, comments, NaN, a byte-order mark and more than 2000 levels of nesting "
           "all give false.",
    .forms = {{"(json string) -> boolean", .scalar = json_valid}},
    .examples = {{"json_valid('{\"a\": [1, null]}')", .gives = "true"},
                 {"json_valid('[1, 2,]')", .gives = "false"}},
};
