#include "library/aggregate/top_keys.h"

const kiln_function kiln_fn_collect_max = {
    .name = "collect_max",
    .brickhouse = {"brickhouse.udf.collect.CollectMaxUDAF"},
    .doc = "The `n` keys of a group with the greatest values, as a map, greatest first. A "
           "repeated key stands for its greatest value; among equal values the smaller key wins. "
           "Rows with a NULL key or value are skipped.",
    .forms = {{"(key K, value N[, n const int = 20]) -> map<K,N>", KILN_TOP_KEYS,
               .prepare = kiln_prefer_greatest, .step = kiln_offer_key}},
    .examples = {{"collect_max(k, v, 2)", .over = "('a', 1), ('b', 5), ('c', 3), ('a', 4)",
                  .gives = "{'b': 5, 'a': 4}"}},
};
