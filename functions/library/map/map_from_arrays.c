#include "library/map/new_key.h"

static kiln_status map_from_arrays(kiln_call *call, const kiln_value *arg) {
    if (arg[0].count != arg[1].count)
        return kiln_fail(call, "k and v must be equally long, but have %u and %u elements",
                         arg[0].count, arg[1].count);
    kiln_dict map = {0};
    for (uint32_t i = 0; i < arg[0].count; i++)
        KILN_TRY(kiln_put_new(call, &map, kiln_item(arg[0], i), kiln_item(arg[1], i), "k"));
    return kiln_return(call, kiln_dict_value(&map));
}

const kiln_function kiln_fn_map_from_arrays = {
    .name = "map_from_arrays",
    .doc = "A map that pairs the keys `k` with the values `v` by position. Unequal lengths, a NULL "
           "key or a repeated key is an error.",
    .forms = {{"(k array<K>, v array<V>) -> map<K,V>", .scalar = map_from_arrays, .moves = "V"}},
    .examples = {{"map_from_arrays(array('a', 'b'), array(1, NULL))",
                  .gives = "{'a': 1, 'b': NULL}"},
                 {"map_from_arrays(array('a', 'a'), array(1, 2))",
                  .fails = "k repeats the key 'a'"}},
};
