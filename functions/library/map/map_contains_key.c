#include "kiln.h"

static kiln_status map_contains_key(kiln_call *call, const kiln_value *arg) {
    bool is_found = false;
    for (uint32_t i = 0; i < arg[0].count && !is_found; i++)
        is_found = kiln_equal(kiln_key_at(arg[0], i), arg[1]);
    return kiln_return(call, kiln_boolean(is_found));
}

const kiln_function kiln_fn_map_contains_key = {
    .name = "map_contains_key",
    .doc = "Whether `m` has the key `k`, even with a NULL value.",
    .forms = {{"(m map<K,V>, k K) -> boolean", .scalar = map_contains_key, .moves = "V"}},
    .examples = {{"map_contains_key(map('a', 1, 'b', NULL), 'b')", .gives = "true"},
                 {"map_contains_key(map('a', 1), 'z')", .gives = "false"}},
};
