#include "library/json/writer.h"

static kiln_status prepare(kiln_call *call, const kiln_value *arg) {
    return json_make_shape(call, call->types[0], arg[1].boolean, call->site);
}

static kiln_status to_json(kiln_call *call, const kiln_value *arg) {
    kiln_buffer out = kiln_new_buffer(call);
    json_write(&out, call->site, arg[0]);
    return kiln_return(call, kiln_buffer_string(&out));
}

const kiln_function kiln_fn_to_json = {
    .name = "to_json",
    .brickhouse = {"brickhouse.udf.json.ToJsonUDF"},
    .doc = "Writes `x` as JSON, with no white space. NULL gives the text `null`, also as a map's "
           "key. Binary is written in Base64, a timestamp in ISO 8601 as UTC, and NaN and the "
           "infinities in quotes. A map's keys must be strings. With `camel`, every field name "
           "and map key goes through to_camel_case.",
    .forms = {{"(x any?[, camel const boolean = false]) -> string", .scalar = to_json,
               .prepare = prepare, .site_size = sizeof(json_shape)}},
    .examples = {{"to_json(named_struct('id', 7, 'tags', array('a', NULL)))",
                  .gives = "'{\"id\":7,\"tags\":[\"a\",null]}'"},
                 {"to_json(map('user_id', 1), true)", .gives = "'{\"userId\":1}'"},
                 {"to_json(NULL)", .gives = "'null'"},
                 {"to_json(map(1, 2))", .fails = "keys must be of type string"}},
};
