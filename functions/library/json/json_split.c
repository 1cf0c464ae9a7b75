#include "library/json/decode.h"

static kiln_status prepare(kiln_call *call, const kiln_value *arg) {
    kiln_member element = {0};
    KILN_TRY(kiln_parse_type(call, arg[1].bytes, arg[1].size, &element.type));
    KILN_TRY(kiln_bind(call, 'T', element.type));

    const kiln_type *array;
    KILN_TRY(
        kiln_make_type(call, (kiln_type){KILN_ARRAY, .count = 1, .members = &element}, &array));
    return json_make_shape(call, array, false, call->site);
}

const kiln_function kiln_fn_json_split = {
    .name = "json_split",
    .brickhouse = {"brickhouse.udf.json.JsonSplitUDF"},
    .doc = "Splits a JSON array into its elements, each read as `type` by the rules of from_json. "
           "By default, strings lose their quotes and other elements stay JSON. An object gives "
           "its values, and a scalar gives an empty array.",
    .forms = {{"(json string[, type const string = 'string']) -> array<T>", .scalar = json_decode,
               .prepare = prepare, .site_size = sizeof(json_shape)}},
    .examples = {{"json_split('[\"a\", {\"b\": 1.50}, null]')",
                  .gives = "['a', '{\"b\":1.5}', NULL]"},
                 {"json_split('[1, 2]', 'int')", .gives = "[1, 2]"},
                 {"json_split('7')", .gives = "[]"}},
};
