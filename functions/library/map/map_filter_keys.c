#include "kiln.h"

/* The keys are indexed and the map is scanned, since the map is usually the larger. */
static kiln_status map_filter_keys(kiln_call *call, const kiln_value *arg) {
    kiln_list wanted = {0};
    KILN_TRY(kiln_add_all(call, &wanted, arg[1]));
    kiln_value *pairs = kiln_allocate_zeros(call, wanted.count, 2 * sizeof *pairs);
    if (pairs == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        int64_t place = kiln_position(&wanted, kiln_key_at(arg[0], i));
        if (place < 0)
            continue;
        pairs[2 * place] = kiln_key_at(arg[0], i);
        pairs[2 * place + 1] = kiln_value_at(arg[0], i);
    }

    size_t found = 0;
    for (size_t place = 0; place < wanted.count; place++) {
        if (!kiln_is_null(pairs[2 * place]))
            memmove(&pairs[2 * found++], &pairs[2 * place], 2 * sizeof *pairs);
    }
    return kiln_return(call, kiln_map(pairs, found));
}

const kiln_function kiln_fn_map_filter_keys = {
    .name = "map_filter_keys",
    .brickhouse = {"brickhouse.udf.collect.MapFilterKeysUDF"},
    .doc = "The entries of `m` whose key is in `keys`, in the order of `keys`. A listed key that "
           "is absent, repeated or NULL has no effect.",
    .forms = {{"(m map<K,V>, keys array<K>) -> map<K,V>", .scalar = map_filter_keys, .moves = "V"}},
    .examples = {{"map_filter_keys(map('a', 1, 'b', 2, 'c', 3), array('c', 'z', 'a', 'c'))",
                  .gives = "{'c': 3, 'a': 1}"}},
};
