#include "kiln.h"

static kiln_status map_remove_keys(kiln_call *call, const kiln_value *arg) {
    kiln_list unwanted = {0};
    KILN_TRY(kiln_add_all(call, &unwanted, arg[1]));
    kiln_value *pairs = kiln_allocate(call, arg[0].count, 2 * sizeof *pairs);
    if (pairs == NULL)
        return KILN_FAILED;
    size_t kept = 0;
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value key = kiln_key_at(arg[0], i);
        if (!kiln_is_null(key) && kiln_contains(&unwanted, key))
            continue;
        pairs[2 * kept] = key;
        pairs[2 * kept + 1] = kiln_value_at(arg[0], i);
        kept++;
    }
    KILN_TRY(kiln_sort(call, pairs, kept, 2, kiln_ascending));
    return kiln_return(call, kiln_map(pairs, kept));
}

const kiln_function kiln_fn_map_remove_keys = {
    .name = "map_remove_keys",
    .brickhouse = {"brickhouse.udf.collect.MapRemoveKeysUDF"},
    .doc = "The entries of `m` whose key is not in `keys`, sorted by key. A listed key that is "
           "absent, repeated or NULL has no effect.",
    .forms = {{"(m map<K,V>, keys array<K>) -> map<K,V>", .scalar = map_remove_keys, .moves = "V"}},
    .examples = {{"map_remove_keys(map('c', 3, 'b', 2, 'a', 1), array('b', 'z'))",
                  .gives = "{'a': 1, 'c': 3}"}},
};
