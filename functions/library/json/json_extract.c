#include "library/json/span.h"

static kiln_status json_extract(kiln_call *call, const kiln_value *arg) {
    json_token span = json_find(call, arg[0], call->compiled[1]);
    if (span.kind == JSON_FAULT)
        return KILN_OK;
    return kiln_return(call, json_compact(call, span));
}

const kiln_function kiln_fn_json_extract = {
    .name = "json_extract",
    .doc = "The JSON text of the value at `path`, as written but with no white space between "
           "tokens. Strings keep their quotes, and JSON null gives 'null'. No match, or text that "
           "fails json_valid, gives NULL. "
           "A path is `$` followed by any of `.name`, `[\"name\"]`, `['name']` and `[n]`, with n "
           "from 0; any other is an error. A name needs the brackets if it starts with a digit or "
           "has a space or punctuation other than `_`. The first of a repeated name wins.",
    .forms = {{"(json string, path string) -> string", .scalar = json_extract,
               .compile = {[1] = json_compile_single_path}}},
    .examples = {{"json_extract('{\"a\": [1.50, \"x\"]}', '$.a')", .gives = "'[1.50,\"x\"]'"},
                 {"json_extract('{\"a-b\": [1, \"x\"]}', '$[\"a-b\"][1]')", .gives = "'\"x\"'"},
                 {"json_extract('{\"a\": 1}', '$.b')", .gives = "NULL"},
                 {"json_extract('[1]', '$[*]')", .fails = "only json_extract_all takes"}},
};
