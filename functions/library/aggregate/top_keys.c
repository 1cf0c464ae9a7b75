#include "library/aggregate/top_keys.h"

enum { LIMIT, TOP, FIELD_COUNT };

static kiln_status check_limit(kiln_call *call, kiln_value limit) {
    if (limit.integer < 0)
        return kiln_fail(call, "n must not be negative, but is %s", kiln_show(call, limit));
    return KILN_OK;
}

kiln_status kiln_prefer_greatest(kiln_call *call, const kiln_value *arg) {
    *(kiln_extreme *)call->site = KILN_GREATEST;
    return check_limit(call, arg[call->argc - 1]);
}

kiln_status kiln_prefer_least(kiln_call *call, const kiln_value *arg) {
    *(kiln_extreme *)call->site = KILN_LEAST;
    return check_limit(call, arg[call->argc - 1]);
}

static kiln_status agree_on_limit(kiln_call *call, kiln_value limit) {
    kiln_value *agreed = &call->group.fields[LIMIT];
    if (kiln_is_null(*agreed)) {
        *agreed = limit;
        return check_limit(call, limit);
    }
    if (agreed->integer == limit.integer)
        return KILN_OK;
    return kiln_fail(call, "n must be the same on every row, but is both %s and %s",
                     kiln_show(call, *agreed), kiln_show(call, limit));
}

/* Any value beats NULL. */
static bool beats(const kiln_call *call, kiln_value value, kiln_value rival) {
    return kiln_is_null(rival) ||
           *(const kiln_extreme *)call->site * kiln_compare(value, rival) > 0;
}

static kiln_status offer(kiln_call *call, kiln_value key, kiln_value value) {
    /* Once some state has been full, nothing worse than its last value can get in. */
    kiln_value bar = call->group.value;
    if (!kiln_is_null(bar) && beats(call, bar, value))
        return KILN_OK;

    kiln_value *best = NULL;
    KILN_TRY(kiln_entry(call, &call->group.dict, key, &best));
    if (beats(call, value, *best))
        *best = value;
    return KILN_OK;
}

kiln_status kiln_offer_key(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(agree_on_limit(call, arg[2]));
    return offer(call, arg[0], arg[1]);
}

kiln_status kiln_offer_entries(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(agree_on_limit(call, arg[1]));
    for (uint32_t i = 0; i < arg[0].count; i++) {
        kiln_value key = kiln_key_at(arg[0], i);
        kiln_value value = kiln_value_at(arg[0], i);
        if (!kiln_is_null(key) && !kiln_is_null(value))
            KILN_TRY(offer(call, key, value));
    }
    return KILN_OK;
}

kiln_status kiln_merge_top_keys(kiln_call *call, const kiln_value *state) {
    kiln_value limit = kiln_item(*state, LIMIT);
    kiln_value top = kiln_item(*state, TOP);
    if (kiln_is_null(limit)) /* from a task with no rows */
        return KILN_OK;
    KILN_TRY(kiln_offer_entries(call, (kiln_value[]){top, limit}));
    kiln_value last = kiln_value_at(top, (size_t)limit.integer - 1);
    if (!kiln_is_null(last) && beats(call, last, call->group.value))
        call->group.value = last;
    return KILN_OK;
}

int kiln_greatest_value_first(const kiln_value *a, const kiln_value *b) {
    int by_value = kiln_compare(b[1], a[1]);
    return by_value != 0 ? by_value : kiln_compare(a[0], b[0]);
}

static int least_first(const kiln_value *a, const kiln_value *b) {
    return kiln_greatest_value_first(b, a);
}

kiln_status kiln_save_top_keys(kiln_call *call) {
    kiln_value *fields = call->group.fields;
    kiln_order order = *(const kiln_extreme *)call->site == KILN_GREATEST
                           ? kiln_greatest_value_first
                           : least_first;
    KILN_TRY(kiln_sort_dict(call, &call->group.dict, order, (size_t)fields[LIMIT].integer));
    fields[TOP] = kiln_dict_value(&call->group.dict);
    kiln_value state;
    KILN_TRY(kiln_struct(call, fields, FIELD_COUNT, &state));
    return kiln_return(call, state);
}

kiln_status kiln_finish_top_keys(kiln_call *call, const kiln_value *state) {
    return kiln_return(call, kiln_item(*state, TOP));
}
