#include "library/json/decode.h"

static kiln_status prepare_type(kiln_call *call, const kiln_value *arg) {
    const kiln_type *type;
    KILN_TRY(kiln_parse_type(call, arg[1].bytes, arg[1].size, &type));
    KILN_TRY(kiln_bind(call, 'T', type));
    return json_make_shape(call, type, arg[2].boolean, call->site);
}

static kiln_status prepare_template(kiln_call *call, const kiln_value *arg) {
    const kiln_type *type = kiln_variable(call, 'T');
    if (type->kind == KILN_VOID)
        return kiln_fail(call, "type must be a literal that is not NULL, such as 'array<int>'");
    return json_make_shape(call, type, arg[2].boolean, call->site);
}

const kiln_function kiln_fn_from_json = {
    .name = "from_json",
    .brickhouse = {"brickhouse.udf.json.FromJsonUDF"},
    .doc = "Parses `json` into a value of the given `type`, or of the type that `template` has. "
           "A missing key, a JSON null, and a primitive that does not fit its type give NULL. "
           "Numbers and booleans may be in quotes; binary is Base64; a timestamp is ISO 8601 with "
           "a zone, and comes out in UTC. Where a string is wanted, any other value gives its "
           "JSON. A struct's field takes the key that is its name in lower case or, with `camel`, "
           "in camel case. Malformed JSON, a malformed timestamp and more than 2000 levels of "
           "nesting fail the query. Text after the first value is ignored.",
    /* The template comes first, so that a varchar is one, and only a string names a type. */
    .forms = {{"(json string, template like T[, camel const boolean = false]) -> T",
               .scalar = json_decode, .prepare = prepare_template, .site_size = sizeof(json_shape)},
              {"(json string, type const string[, camel const boolean = false]) -> T",
               .scalar = json_decode, .prepare = prepare_type, .site_size = sizeof(json_shape)}},
    .examples =
        {{"from_json('{\"id\": 7, \"tags\": [\"a\"]}', 'struct<id:int,tags:array<string>>')",
          .gives = "{id: 7, tags: ['a']}"},
         {"from_json('[1, \"2\", 3.9, \"x\"]', array(0))", .gives = "[1, 2, 3, NULL]"},
         {"from_json('{\"userId\": 1}', 'struct<user_id:int>', true)", .gives = "{user_id: 1}"},
         {"from_json('[1, 2,]', 'array<int>')", .fails = "bad JSON at byte offset 6"}},
};
