#include "kiln.h"

static kiln_status cast_map(kiln_call *call, const kiln_value *arg) {
    const kiln_type *string = kiln_primitive_type(KILN_STRING);
    kiln_dict texts = {0};
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value key = kiln_key_at(arg[0], i);
        kiln_value value = kiln_value_at(arg[0], i);
        KILN_TRY(kiln_cast(call, &key, string));
        KILN_TRY(kiln_cast(call, &value, string));
        KILN_TRY(kiln_put(call, &texts, key, value));
    }
    KILN_TRY(kiln_sort_dict(call, &texts, kiln_ascending, SIZE_MAX));
    return kiln_return(call, kiln_dict_value(&texts));
}

const kiln_function kiln_fn_cast_map = {
    .name = "cast_map",
    .brickhouse = {"brickhouse.udf.collect.CastMapUDF"},
    .doc = "Casts each key and value of `m` to string, and sorts the entries by the key's text. "
           "A NULL value stays NULL.",
    .forms = {{"(m map<K,P>) -> map<string,string>", .scalar = cast_map}},
    .examples = {{"cast_map(map(9, true, 10, false))", .gives = "{'10': 'false', '9': 'true'}"}},
};
