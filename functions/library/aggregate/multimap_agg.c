#include "library/aggregate/ranking.h"

static kiln_status add_entry(kiln_call *call, const kiln_value *arg) {
    return kiln_gather_pair(call, (kiln_value[]){[KILN_PAIR_X] = arg[1], [KILN_PAIR_K] = arg[0]});
}

/* Once the pairs are sorted and replaced by their values, each key's array is a stretch of them. */
static kiln_status finish(kiln_call *call, const kiln_value *state) {
    (void)state;
    kiln_list *list = &call->group.list;
    KILN_TRY(kiln_sort_list(call, list, kiln_least_k_first, SIZE_MAX));
    kiln_dict map = {0};
    for (uint32_t start = 0, end = 0; start < list->count; start = end) {
        kiln_value key = kiln_item(list->items[start], KILN_PAIR_K);
        for (; end < list->count && kiln_equal(kiln_item(list->items[end], KILN_PAIR_K), key);
             end++)
            list->items[end] = kiln_item(list->items[end], KILN_PAIR_X);
        KILN_TRY(kiln_put(call, &map, key, kiln_array(&list->items[start], end - start)));
    }
    return kiln_return(call, map.count > 0 ? kiln_dict_value(&map) : kiln_null());
}

const kiln_function kiln_fn_multimap_agg = {
    .name = "multimap_agg",
    .doc = "All the values of each key in a group, with keys and values ascending. NULL values are "
           "kept, last. Rows with a NULL `k` are skipped, and with none left the result is NULL.",
    .forms = {{"(k K, v V?) -> map<K,array<V>>", .state = "array<struct<x:V,k:K>>",
               .merge = kiln_gather_all, .step = add_entry, .finish = finish}},
    .examples = {{"multimap_agg(k, v)", .over = "('b', 3), ('a', 2), ('b', 1)",
                  .gives = "{'a': [2], 'b': [1, 3]}"}},
};
