#include "kiln.h"

const kiln_function kiln_fn_union_map = {
    .name = "union_map",
    .brickhouse = {"brickhouse.udf.collect.UnionUDAF"},
    .doc = "The entries of all of a group's maps, in no promised order. NULL maps are skipped. "
           "For a repeated key the later value wins, even if it is NULL.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(m map<K,V>) -> map<K,V>", .state = "map<K,V>", .step = kiln_gather_entries,
               .merge = kiln_gather_entries}},
    .examples = {{"union_map(m)", .over = "map('a', 1), map('a', 2, 'b', 3)",
                  .gives = "{'a': 2, 'b': 3}"}},
};
