#include "library/json/span.h"

static kiln_status json_extract_scalar(kiln_call *call, const kiln_value *arg) {
    json_token span = json_find(call, arg[0], call->compiled[1]);
    if (span.kind == JSON_FAULT || json_is_container(span))
        return KILN_OK;
    return kiln_return(call, json_unquoted(call, span));
}

const kiln_function kiln_fn_json_extract_scalar = {
    .name = "json_extract_scalar",
    .doc = "The string, number or boolean at `path`, without quotes. A number keeps its digits as "
           "written. JSON null, an array, an object, no match, or text that fails json_valid gives "
           "NULL. Paths are those of json_extract.",
    .forms = {{"(json string, path string) -> string", .scalar = json_extract_scalar,
               .compile = {[1] = json_compile_single_path}}},
    .examples = {{"json_extract_scalar('{\"tags\": [\"new\", \"red\"]}', '$.tags[1]')",
                  .gives = "'red'"},
                 {"json_extract_scalar('{\"id\": 9007199254740993}', '$.id')",
                  .gives = "'9007199254740993'"},
                 {"json_extract_scalar('{\"tags\": []}', '$.tags')", .gives = "NULL"}},
};
