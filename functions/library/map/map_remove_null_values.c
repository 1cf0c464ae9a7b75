#include "kiln.h"

static kiln_status map_remove_null_values(kiln_call *call, const kiln_value *arg) {
    kiln_value *pairs = kiln_allocate(call, arg[0].count, 2 * sizeof *pairs);
    if (pairs == NULL)
        return KILN_FAILED;
    size_t kept = 0;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        if (kiln_is_null(kiln_value_at(arg[0], i)))
            continue;
        pairs[2 * kept] = kiln_key_at(arg[0], i);
        pairs[2 * kept + 1] = kiln_value_at(arg[0], i);
        kept++;
    }
    return kiln_return(call, kiln_map(pairs, kept));
}

const kiln_function kiln_fn_map_remove_null_values = {
    .name = "map_remove_null_values",
    .doc = "The entries of `m` whose value is not NULL, in order.",
    .forms = {{"(m map<K,V>) -> map<K,V>", .scalar = map_remove_null_values, .moves = "V"}},
    .examples = {{"map_remove_null_values(map('a', 0, 'b', NULL))", .gives = "{'a': 0}"}},
};
