#include "library/array/intersection.h"

/* Keeps those of `*common` that `array` also has, in their order. */
static kiln_status keep_shared(kiln_call *call, kiln_value *common, kiln_value array) {
    kiln_list candidates = {0};
    KILN_TRY(kiln_add_all(call, &candidates, *common));
    bool *is_shared = kiln_allocate_zeros(call, candidates.count, sizeof *is_shared);
    if (is_shared == NULL)
        return KILN_FAILED;
    for (uint32_t i = 0; i < array.count; i++) {
        int64_t position = kiln_position(&candidates, kiln_item(array, i));
        if (position >= 0)
            is_shared[position] = true;
    }

    kiln_list shared = {0};
    for (uint32_t i = 0; i < candidates.count; i++) {
        if (is_shared[i])
            KILN_TRY(kiln_append(call, &shared, candidates.items[i]));
    }
    *common = kiln_list_value(&shared);
    return KILN_OK;
}

kiln_status kiln_intersect(kiln_call *call, const kiln_value *arg) {
    kiln_value common = arg[0];
    for (int i = 1; i < call->argc; i++)
        KILN_TRY(keep_shared(call, &common, arg[i]));
    return kiln_return(call, common);
}
