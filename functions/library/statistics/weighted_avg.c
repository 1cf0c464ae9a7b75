/* The sums are exact, so that whether the weights cancel does not depend on the order of rows. */
#include "library/aggregate/exact_sum.h"

enum { PRODUCTS, WEIGHTS };

static kiln_status add_row(kiln_call *call, const kiln_value *arg) {
    kiln_value product = kiln_double(arg[0].real * arg[1].real);
    KILN_TRY(kiln_add_to_sum(call, &call->group.fields[PRODUCTS], product));
    return kiln_add_to_sum(call, &call->group.fields[WEIGHTS], arg[1]);
}

static kiln_status merge(kiln_call *call, const kiln_value *state) {
    if (kiln_is_null(kiln_item(*state, WEIGHTS))) /* from a task with no rows */
        return KILN_OK;
    KILN_TRY(kiln_merge_sums(call, &call->group.fields[PRODUCTS], kiln_item(*state, PRODUCTS)));
    return kiln_merge_sums(call, &call->group.fields[WEIGHTS], kiln_item(*state, WEIGHTS));
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    kiln_value weights = kiln_item(*state, WEIGHTS);
    double weight = kiln_is_null(weights) ? 0 : kiln_real_total(weights);
    if (weight == 0)
        return kiln_return(call, kiln_null());
    return kiln_return(call, kiln_double(kiln_real_total(kiln_item(*state, PRODUCTS)) / weight));
}

const kiln_function kiln_fn_weighted_avg = {
    .name = "weighted_avg",
    .doc = "The sum of `x` times `w` over the sum of `w`. Rows with a NULL are skipped, and the "
           "result is NULL if the weights add up to 0.",
    .forms = {{"(x double, w double) -> double", .state = "struct<products:binary,weights:binary>",
               .step = add_row, .merge = merge, .finish = finish}},
    .examples = {{"weighted_avg(x, w)", .over = "(1, 1), (5, 3)", .gives = "4.0"}},
};
