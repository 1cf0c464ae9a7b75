#include "kiln.h"

static kiln_status map_key_values(kiln_call *call, const kiln_value *arg) {
    kiln_list entries = {0};
    KILN_TRY(kiln_list_reserve(call, &entries, arg[0].count));
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value fields[] = {kiln_key_at(arg[0], i), kiln_value_at(arg[0], i)};
        kiln_value entry;
        KILN_TRY(kiln_struct(call, fields, 2, &entry));
        KILN_TRY(kiln_append(call, &entries, entry));
    }
    return kiln_return(call, kiln_list_value(&entries));
}

const kiln_function kiln_fn_map_key_values = {
    .name = "map_key_values",
    .brickhouse = {"brickhouse.udf.collect.MapKeyValuesUDF"},
    .doc = "The entries of `m`, in its own order, as structs with the fields `key` and `value`.",
    .forms = {{"(m map<K,V>) -> array<struct<key:K,value:V>>", .scalar = map_key_values,
               .moves = "V"}},
    .examples = {{"map_key_values(map('a', 1, 'b', 2))",
                  .gives = "[{key: 'a', value: 1}, {key: 'b', value: 2}]"}},
};
