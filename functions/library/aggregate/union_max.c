#include "library/aggregate/top_keys.h"

const kiln_function kiln_fn_union_max = {
    .name = "union_max",
    .brickhouse = {"brickhouse.udf.collect.UnionMaxUDAF"},
    .doc = "The `n` keys with the greatest values in a group's maps, greatest first. It is "
           "collect_max over all their entries. NULL maps and values are skipped, as are rows "
           "with a NULL `n`, which must otherwise be the same on every row.",
    .forms = {{"(m map<K,N>?[, n int = 20]) -> map<K,N>", KILN_TOP_KEYS,
               .prepare = kiln_prefer_greatest, .step = kiln_offer_entries}},
    .examples = {{"union_max(m, 2)", .over = "map('a', 1, 'b', 5), map('c', 3, 'a', 4)",
                  .gives = "{'b': 5, 'a': 4}"}},
};
