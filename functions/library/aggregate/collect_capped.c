#include "kiln.h"

static kiln_status note_limit(kiln_call *call, const kiln_value *arg) {
    *(int64_t *)call->site = arg[1].integer;
    return KILN_OK;
}

static size_t room_left(const kiln_call *call) {
    int64_t room = *(const int64_t *)call->site - call->group.list.count;
    return room > 0 ? (size_t)room : 0;
}

static kiln_status add_item(kiln_call *call, const kiln_value *arg) {
    return room_left(call) > 0 ? kiln_append(call, &call->group.list, arg[0]) : KILN_OK;
}

static kiln_status merge_items(kiln_call *call, const kiln_value *state) {
    return kiln_append_all(call, &call->group.list, kiln_slice(*state, 0, room_left(call)));
}

const kiln_function kiln_fn_collect_capped = {
    .name = "collect_capped",
    .brickhouse = {"brickhouse.udf.collect.CollectCappedUDAF"},
    .doc = "Gathers the first `limit` non-NULL values of a group into an array, in order of "
           "arrival. A limit of 0 or less gives an empty array.",
    .behaviour = KILN_ORDER_DEPENDENT,
    .forms = {{"(x T, limit const int) -> array<T>", .state = "array<T>", .prepare = note_limit,
               .site_size = sizeof(int64_t), .step = add_item, .merge = merge_items}},
    .examples = {{"collect_capped(x, 2)", .over = "3, NULL, 7, 5", .gives = "[3, 7]"}},
};
