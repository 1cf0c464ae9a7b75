#include "library/statistics/sample.h"

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    return kiln_return_quantiles(call, *state, kiln_double(0.5));
}

const kiln_function kiln_fn_median = {
    .name = "median",
    .doc = "The middle of a group's non-NULL `x`, or the mean of the middle two. It is "
           "`quantile_cont` at 0.5, and NULL if there is no `x`.",
    .forms = {{"(x double) -> double", KILN_SAMPLE, .finish = finish}},
    .examples = {{"median(x)", .over = "1, 10, NULL, 2, 5", .gives = "3.5"}},
};
