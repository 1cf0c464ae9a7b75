#include "kiln.h"

static kiln_status map_index(kiln_call *call, const kiln_value *arg) {
    kiln_value found;
    KILN_TRY(kiln_lookup(call, arg[0], arg[1], &found));
    return kiln_return(call, found);
}

const kiln_function kiln_fn_map_index = {
    .name = "map_index",
    .brickhouse = {"brickhouse.udf.collect.MapIndexUDF"},
    .doc = "The value that `m` has for `key`, or NULL if it has none.",
    .forms = {{"(m map<K,V>, key K) -> V", .scalar = map_index, .moves = "V",
               .only_looks_up = true}},
    .examples = {{"map_index(map('a', 1, 'b', 2), 'b')", .gives = "2"},
                 {"map_index(map('a', 1), 'z')", .gives = "NULL"}},
};
