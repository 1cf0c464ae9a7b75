#include "kiln.h"

/* NULL sorts first, so it loses to any other value. */
static kiln_status keep_greater(kiln_call *call, const kiln_value *arg) {
    kiln_value *greatest = NULL;
    KILN_TRY(kiln_entry(call, &call->group.dict, arg[0], &greatest));
    if (kiln_compare(arg[1], *greatest) > 0)
        *greatest = arg[1];
    return KILN_OK;
}

static kiln_status merge_entries(kiln_call *call, const kiln_value *state) {
    for (uint32_t i = 0; i < state->count; i++) {
        kiln_value entry[] = {kiln_key_at(*state, i), kiln_value_at(*state, i)};
        KILN_TRY(keep_greater(call, entry));
    }
    return KILN_OK;
}

const kiln_function kiln_fn_collect_merge_max = {
    .name = "collect_merge_max",
    .brickhouse = {"brickhouse.udf.collect.CollectMergeMaxUDAF"},
    .doc = "A map of every key in a group to the greatest of its values, in no promised order. "
           "Rows with a NULL key are skipped. A key whose values are all NULL maps to NULL.",
    .forms = {{"(key K, value P?) -> map<K,P>", .state = "map<K,P>", .step = keep_greater,
               .merge = merge_entries}},
    .examples = {{"collect_merge_max(k, v)", .over = "('a', 1), ('b', 2), ('a', 4)",
                  .gives = "{'a': 4, 'b': 2}"}},
};
