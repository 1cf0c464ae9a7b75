#include "library/json/reader.h"

static kiln_status json_array_length(kiln_call *call, const kiln_value *arg) {
    json_reader reader;
    json_start(&reader, arg[0]);
    if (json_read(&reader).kind != JSON_ARRAY)
        return KILN_OK;
    int64_t length = 0;
    for (; json_has_more(&reader); length++)
        json_skip(&reader, json_read(&reader));
    return json_is_complete(&reader) ? kiln_return(call, kiln_integer(length)) : KILN_OK;
}

const kiln_function kiln_fn_json_array_length = {
    .name = "json_array_length",
    .doc = "The number of elements in a JSON array. Any other value, or text that fails "
           "json_valid, gives NULL.",
    .forms = {{"(json string) -> int", .scalar = json_array_length}},
    .examples = {{"json_array_length('[1, [2, 3], null]')", .gives = "3"},
                 {"json_array_length('{\"a\": 1}')", .gives = "NULL"}},
};
