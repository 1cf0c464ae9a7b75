#include "library/json/decode.h"

static kiln_status prepare(kiln_call *call, const kiln_value *arg) {
    int64_t comma = kiln_find_text(arg[1], kiln_c_string(","), 0);
    if (comma < 0)
        return kiln_fail(call,
                         "types must be a key type and a value type, such as 'string,int', not %s",
                         kiln_show(call, arg[1]));
    kiln_value after = kiln_slice(arg[1], (size_t)comma + 1, SIZE_MAX);
    kiln_member members[2] = {0};
    KILN_TRY(kiln_parse_type(call, arg[1].bytes, (size_t)comma, &members[0].type));
    KILN_TRY(kiln_parse_type(call, after.bytes, after.size, &members[1].type));
    KILN_TRY(kiln_bind(call, 'V', members[1].type));

    const kiln_type *map;
    KILN_TRY(kiln_make_type(call, (kiln_type){KILN_MAP, .count = 2, .members = members}, &map));
    return json_make_shape(call, map, false, call->site);
}

const kiln_function kiln_fn_json_map = {
    .name = "json_map",
    .brickhouse = {"brickhouse.udf.json.JsonMapUDF"},
    .doc =
        "Parses a JSON object into a map. `types` is 'string,V', and the values are read as V by "
        "the rules of from_json. An array or a scalar gives an empty map.",
    .forms = {{"(json string[, types const string = 'string,double']) -> map<string,V>",
               .scalar = json_decode, .prepare = prepare, .site_size = sizeof(json_shape)}},
    .examples = {{"json_map('{\"a\": 1, \"b\": 2.5}')", .gives = "{'a': 1.0, 'b': 2.5}"},
                 {"json_map('{\"a\": [1, 2]}', 'string,array<int>')", .gives = "{'a': [1, 2]}"},
                 {"json_map('{}', 'int,int')", .fails = "keys must be of type string"}},
};
