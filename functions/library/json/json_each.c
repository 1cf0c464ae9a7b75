#include "library/json/span.h"

static kiln_status emit(kiln_call *call, kiln_value key, json_token span) {
    kiln_value value =
        json_is_container(span) ? json_compact(call, span) : json_unquoted(call, span);
    return kiln_emit(call, (kiln_value[]){key, value, json_type_word(span.kind)});
}

static kiln_status json_each(kiln_call *call, const kiln_value *arg) {
    /* This checks the whole text, which must be done before the first row. */
    json_token span = json_find(call, arg[0], call->compiled[1]);
    if (!json_is_container(span))
        return span.kind == JSON_FAULT ? KILN_OK : emit(call, kiln_null(), span);

    json_reader reader;
    json_start(&reader, json_source(span));
    json_read(&reader);
    kiln_buffer digits = kiln_new_buffer(call);
    for (int64_t index = 0; json_has_more(&reader); index++) {
        kiln_value key;
        if (span.kind == JSON_OBJECT) {
            key = json_text(call, json_read_key(&reader));
        } else {
            digits.size = 0;
            kiln_write_integer(&digits, index);
            key = kiln_buffer_string(&digits);
        }
        KILN_TRY(emit(call, key, json_read_span(&reader)));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_json_each = {
    .name = "json_each",
    .doc =
        "One row for each member or element of the JSON value at `path`, in document order. "
        "`key` is the name, or the index from 0; a scalar gives one row with a NULL key. "
        "`value` is a string without its quotes, NULL for JSON null, and otherwise JSON text. "
        "`type` is null, true, false, integer, real, text, array or object. "
        "No match, or text that fails json_valid, gives no rows. Paths are those of json_extract.",
    .forms = {{"(json string[, path string = '$']) -> table(key string, value string, type string)",
               .rows = json_each, .compile = {[1] = json_compile_single_path}}},
    .examples = {{"json_each('{\"a\": \"x\", \"b\": [1, 2]}')",
                  .gives = "'a', 'x', 'text'; 'b', '[1,2]', 'array'"},
                 {"json_each('{\"a\": [1.5, null]}', '$.a')",
                  .gives = "'0', '1.5', 'real'; '1', NULL, 'null'"}},
};
