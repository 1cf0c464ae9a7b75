#include "library/aggregate/top_keys.h"

const kiln_function kiln_fn_union_min = {
    .name = "union_min",
    .brickhouse = {"brickhouse.udf.collect.UnionMinUDAF"},
    .doc = "The `n` keys with the least values in a group's maps, least first. It is collect_min "
           "over all their entries. NULL maps and values are skipped, as are rows with a NULL "
           "`n`, which must otherwise be the same on every row.",
    .forms = {{"(m map<K,N>?[, n int = 20]) -> map<K,N>", KILN_TOP_KEYS,
               .prepare = kiln_prefer_least, .step = kiln_offer_entries}},
    .examples = {{"union_min(m, 2)", .over = "map('a', 4, 'b', 5), map('c', 3, 'a', 1)",
                  .gives = "{'a': 1, 'c': 3}"}},
};
