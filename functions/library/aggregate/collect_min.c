#include "library/aggregate/top_keys.h"

const kiln_function kiln_fn_collect_min = {
    .name = "collect_min",
    .brickhouse = {"brickhouse.udf.collect.CollectMinUDAF"},
    .doc = "The `n` keys of a group with the least values, as a map, least first. A repeated key "
           "stands for its least value; among equal values the larger key wins. Rows with a NULL "
           "key or value are skipped.",
    .forms = {{"(key K, value N[, n const int = 20]) -> map<K,N>", KILN_TOP_KEYS,
               .prepare = kiln_prefer_least, .step = kiln_offer_key}},
    .examples = {{"collect_min(k, v, 2)", .over = "('a', 4), ('b', 5), ('c', 3), ('a', 1)",
                  .gives = "{'a': 1, 'c': 3}"}},
};
