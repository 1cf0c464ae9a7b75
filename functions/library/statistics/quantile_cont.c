#include "library/statistics/sample.h"

static kiln_status keep_p(kiln_call *call, const kiln_value *arg) {
    *(kiln_value *)call->site = arg[1];
    if (arg[1].kind != KILN_ARRAY)
        return kiln_check_quantile(call, arg[1]);
    for (uint32_t i = 0; i < arg[1].count; i++)
        KILN_TRY(kiln_check_quantile(call, kiln_item(arg[1], i)));
    return KILN_OK;
}

static kiln_status finish(kiln_call *call, const kiln_value *state) {
    return kiln_return_quantiles(call, *state, *(const kiln_value *)call->site);
}

const kiln_function kiln_fn_quantile_cont = {
    .name = "quantile_cont",
    .doc = "The exact quantile `p` of a group's non-NULL `x`, interpolated between neighbours. "
           "With no `x`, or an empty `p`, it is NULL. NaN is above all numbers, and a `p` outside "
           "0 to 1 is an error. Each value takes 8 bytes of the group's state; for groups of more "
           "than tens of millions, use `tdigest_agg`.",
    .forms = {{"(x double, p const double) -> double", KILN_SAMPLE, .prepare = keep_p,
               .site_size = sizeof(kiln_value), .finish = finish},
              {"(x double, p const array<double>) -> array<double>", KILN_SAMPLE, .prepare = keep_p,
               .site_size = sizeof(kiln_value), .finish = finish}},
    .examples = {{"quantile_cont(x, 0.25)", .over = "1, 2, 4, 10", .gives = "1.75"},
                 {"quantile_cont(x, array(0.5, 1.0))", .over = "1, 2, 4, 10",
                  .gives = "[3.0, 10.0]"}},
};
