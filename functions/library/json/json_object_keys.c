#include "library/json/reader.h"

static kiln_status json_object_keys(kiln_call *call, const kiln_value *arg) {
    json_reader reader;
    json_start(&reader, arg[0]);
    if (json_read(&reader).kind != JSON_OBJECT)
        return KILN_OK;
    kiln_list keys = {0};
    while (json_has_more(&reader)) {
        KILN_TRY(kiln_append(call, &keys, json_text(call, json_read_key(&reader))));
        json_skip(&reader, json_read(&reader));
    }
    return json_is_complete(&reader) ? kiln_return(call, kiln_list_value(&keys)) : KILN_OK;
}

const kiln_function kiln_fn_json_object_keys = {
    .name = "json_object_keys",
    .doc = "The keys of a JSON object, in document order and with any repeats. Any other value, "
           "or text that fails json_valid, gives NULL.",
    .forms = {{"(json string) -> array<string>", .scalar = json_object_keys}},
    .examples = {{"json_object_keys('{\"b\": 1, \"a\": {\"c\": 2}}')", .gives = "['b', 'a']"},
                 {"json_object_keys('[1]')", .gives = "NULL"}},
};
