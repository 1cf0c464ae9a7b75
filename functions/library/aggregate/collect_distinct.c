#include "kiln.h"

static kiln_status add_item(kiln_call *call, const kiln_value *arg) {
    return kiln_add(call, &call->group.list, arg[0]);
}

const kiln_function kiln_fn_collect_distinct = {
    .name = "collect_distinct",
    .brickhouse = {"brickhouse.udf.collect.CollectDistinctUDAF"},
    .doc = "Gathers a group's distinct non-NULL values into an array, in no promised order.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(x T) -> array<T>", .state = "array<T>", .step = add_item,
               .merge = kiln_gather_distinct}},
    .examples = {{"collect_distinct(x)", .over = "3, NULL, 7, 3", .gives = "[3, 7]"}},
};
