#include "library/aggregate/best_rows.h"

static kiln_status seek(kiln_call *call, kiln_extreme first, kiln_value n) {
    if (!kiln_is_null(n) && n.integer < 1)
        return kiln_fail(call, "n must be at least 1, but is %s", kiln_show(call, n));
    *(kiln_best_rows *)call->site = (kiln_best_rows){first, (size_t)n.integer};
    return KILN_OK;
}

kiln_status kiln_seek_greatest_k(kiln_call *call, const kiln_value *arg) {
    return seek(call, KILN_GREATEST, arg[2]);
}

kiln_status kiln_seek_least_k(kiln_call *call, const kiln_value *arg) {
    return seek(call, KILN_LEAST, arg[2]);
}

/* An empty group has a NULL k, which every row beats. */
kiln_status kiln_offer_row(kiln_call *call, const kiln_value *arg) {
    const kiln_best_rows *sought = call->site;
    if (kiln_rank(sought->first, arg, call->group.fields) < 0)
        memcpy(call->group.fields, arg, KILN_PAIR_FIELDS * sizeof *arg);
    return KILN_OK;
}

kiln_status kiln_merge_best_row(kiln_call *call, const kiln_value *state) {
    kiln_value row[] = {kiln_item(*state, KILN_PAIR_X), kiln_item(*state, KILN_PAIR_K)};
    return kiln_offer_row(call, row);
}

kiln_status kiln_finish_best_row(kiln_call *call, const kiln_value *state) {
    return kiln_return(call, kiln_item(*state, KILN_PAIR_X));
}

kiln_status kiln_save_best_rows(kiln_call *call) {
    const kiln_best_rows *sought = call->site;
    kiln_order order = sought->first == KILN_LEAST ? kiln_least_k_first : kiln_greatest_k_first;
    KILN_TRY(kiln_sort_list(call, &call->group.list, order, sought->wanted));
    return kiln_return(call, kiln_list_value(&call->group.list));
}

kiln_status kiln_finish_best_rows(kiln_call *call, const kiln_value *state) {
    (void)state;
    return kiln_return_xs(call);
}
