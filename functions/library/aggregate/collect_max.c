#include "library/aggregate/top_keys.h"

static kiln_status prefer_greatest(kiln_call *call, const kiln_value *arg) {
    return kiln_prepare_top_keys(call, arg, 1);
}

const kiln_function kiln_fn_collect_max = {
    .name = "collect_max",
    .brickhouse = {"brickhouse.udf.collect.CollectMaxUDAF"},
    .doc = "The `n` keys of a group with the greatest values, as a map, greatest first. A "
           "repeated key stands for its greatest value; among equal values the smaller key wins.",
    .forms = {{"(key K, value N[, n const int = 20]) -> map<K,N>", .state = "map<K,N>",
               .prepare = prefer_greatest, .site_size = sizeof(kiln_top_keys),
               .step = kiln_offer_key, .merge = kiln_merge_top_keys, .save = kiln_save_top_keys}},
    .examples = {{"collect_max(k, v, 2)", .over = "('a', 1), ('b', 5), ('c', 3), ('a', 4)",
                  .gives = "{'b': 5, 'a': 4}"}},
};
