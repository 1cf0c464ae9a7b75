#include "kiln.h"

static kiln_status add_item(kiln_call *call, const kiln_value *arg) {
    return kiln_append(call, &call->group.list, arg[0]);
}

static kiln_status add_entry(kiln_call *call, const kiln_value *arg) {
    return kiln_put(call, &call->group.dict, arg[0], arg[1]);
}

const kiln_function kiln_fn_collect = {
    .name = "collect",
    .aliases = {"gather"},
    .brickhouse = {"brickhouse.udf.collect.CollectUDAF", "brickhouse.udf.collect.GatherUDAF"},
    .doc = "Gathers a group's values into an array, or its keys and values into a map. Rows with "
           "a NULL `x` or `key` are skipped. For a repeated key the later row wins.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(x T) -> array<T>", .state = "array<T>", .step = add_item,
               .merge = kiln_gather_all},
              {"(key K, value V?) -> map<K,V>", .state = "map<K,V>", .step = add_entry,
               .merge = kiln_gather_entries}},
    .examples = {{"collect(x)", .over = "3, NULL, 7, 3", .gives = "[3, 7, 3]"},
                 {"collect(k, v)", .over = "('a', 1), ('b', 2)", .gives = "{'a': 1, 'b': 2}"}},
};
