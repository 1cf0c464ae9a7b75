#include "library/json/matches.h"

static kiln_status json_extract_all(kiln_call *call, const kiln_value *arg) {
    json_outline outline;
    KILN_TRY(json_make_outline(call, arg[0], &outline));
    if (outline.count == 0)
        return KILN_OK;
    kiln_list matches = {0};
    KILN_TRY(json_list_matches(call, &outline, call->compiled[1], &matches));
    return kiln_return(call, kiln_list_value(&matches));
}

const kiln_function kiln_fn_json_extract_all = {
    .name = "json_extract_all",
    .doc = "The JSON text of every value that `path` matches, each as json_extract gives it. "
           "No match gives an empty array, and text that fails json_valid gives NULL. "
           "The path is RFC 9535 JSONPath, which adds to json_extract's: `*`, `..` for any depth, "
           "indexes from the end such as `[-1]`, slices such as `[1:5:2]` and lists such as "
           "`[0,2]`. A filter, a bad path or one of more than 256 selectors is an error.",
    .forms = {{"(json string, path string) -> array<string>", .scalar = json_extract_all,
               .compile = {[1] = json_compile_path}}},
    .examples = {{"json_extract_all('[{\"id\": 1}, {\"id\": \"b\"}, {}]', '$[*].id')",
                  .gives = "['1', '\"b\"']"},
                 {"json_extract_all('{\"a\": {\"n\": 1}, \"n\": 2}', '$..n')",
                  .gives = "['2', '1']"},
                 {"json_extract_all('[1, 2, 3]', '$[-2:]')", .gives = "['2', '3']"},
                 {"json_extract_all('[1]', '$[?@ > 0]')", .fails = "filters are not supported"}},
};
