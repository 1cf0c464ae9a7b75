#include "library/aggregate/tally.h"

#include "library/aggregate/ranking.h"
#include "library/aggregate/top_keys.h"

kiln_status kiln_add_count(kiln_call *call, kiln_value *count, int64_t more) {
    if (more < 0 || more > INT64_MAX - count->integer)
        return kiln_fail(call, "a partial result holds an impossible count");
    *count = kiln_integer(count->integer + more);
    return KILN_OK;
}

static kiln_status tally(kiln_call *call, kiln_value value, int64_t times) {
    kiln_value *count = NULL;
    KILN_TRY(kiln_settled_entry(call, &call->group.dict, value, &count));
    return kiln_add_count(call, count, times);
}

kiln_status kiln_tally(kiln_call *call, const kiln_value *arg) {
    return tally(call, arg[0], 1);
}

kiln_status kiln_merge_tallies(kiln_call *call, const kiln_value *state) {
    for (uint32_t i = 0; i < state->count; i++)
        KILN_TRY(tally(call, kiln_key_at(*state, i), kiln_value_at(*state, i).integer));
    return KILN_OK;
}

kiln_status kiln_keep_commonest(kiln_call *call, size_t limit) {
    return kiln_sort_dict(call, &call->group.dict, kiln_greatest_value_first, limit);
}
