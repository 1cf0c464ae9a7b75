#include "library/aggregate/top_keys.h"

kiln_status kiln_prepare_top_keys(kiln_call *call, const kiln_value *arg, int direction) {
    kiln_value limit = arg[call->argc - 1];
    if (limit.integer < 0)
        return kiln_fail(call, "n must not be negative, but is %s", kiln_show(call, limit));
    *(kiln_top_keys *)call->site = (kiln_top_keys){direction, (size_t)limit.integer};
    return KILN_OK;
}

kiln_status kiln_offer_key(kiln_call *call, const kiln_value *arg) {
    const kiln_top_keys *top = call->site;
    /* Once some state has been full, nothing worse than its last value can get in. */
    kiln_value bar = call->group.value;
    if (!kiln_is_null(bar) && top->direction * kiln_compare(arg[1], bar) < 0)
        return KILN_OK;

    kiln_value *best = NULL;
    KILN_TRY(kiln_entry(call, &call->group.dict, arg[0], &best));
    if (kiln_is_null(*best) || top->direction * kiln_compare(arg[1], *best) > 0)
        *best = arg[1];
    return KILN_OK;
}

kiln_status kiln_offer_entries(kiln_call *call, const kiln_value *arg) {
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value entry[] = {kiln_key_at(arg[0], i), kiln_value_at(arg[0], i)};
        if (!kiln_is_null(entry[0]) && !kiln_is_null(entry[1]))
            KILN_TRY(kiln_offer_key(call, entry));
    }
    return KILN_OK;
}

kiln_status kiln_merge_top_keys(kiln_call *call, const kiln_value *state) {
    const kiln_top_keys *top = call->site;
    KILN_TRY(kiln_offer_entries(call, state));
    kiln_value last = kiln_value_at(*state, top->limit - 1);
    kiln_value *bar = &call->group.value;
    if (!kiln_is_null(last) &&
        (kiln_is_null(*bar) || top->direction * kiln_compare(last, *bar) > 0))
        *bar = last;
    return KILN_OK;
}

/* Among equal values the smaller key wins. */
static int greatest_first(const kiln_value *a, const kiln_value *b) {
    int by_value = kiln_compare(b[1], a[1]);
    return by_value != 0 ? by_value : kiln_compare(a[0], b[0]);
}

static int least_first(const kiln_value *a, const kiln_value *b) {
    return greatest_first(b, a);
}

kiln_status kiln_save_top_keys(kiln_call *call) {
    const kiln_top_keys *top = call->site;
    kiln_order order = top->direction > 0 ? greatest_first : least_first;
    KILN_TRY(kiln_sort_dict(call, &call->group.dict, order, top->limit));
    return kiln_return(call, kiln_dict_value(&call->group.dict));
}
