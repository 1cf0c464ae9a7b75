#include "library/statistics/digest.h"
#include "library/statistics/sample.h"

static kiln_status check_constant(kiln_call *call, const kiln_value *arg) {
    return kiln_is_null(arg[1]) ? KILN_OK : kiln_check_quantile(call, arg[1]);
}

static kiln_status value_at_quantile(kiln_call *call, const kiln_value *arg) {
    KILN_TRY(kiln_check_quantile(call, arg[1]));
    kiln_list digest = {0};
    KILN_TRY(kiln_read_digest(call, arg[0], &digest));
    return kiln_return(call, kiln_double(kiln_digest_quantile(&digest, arg[1].real)));
}

const kiln_function kiln_fn_value_at_quantile = {
    .name = "value_at_quantile",
    .doc = "Estimates `quantile_cont` at `p` from a sketch that `tdigest_agg` made. It is exact at "
           "0 and 1. Other bytes, or a `p` outside 0 to 1, are an error.",
    .forms = {{"(d binary, p double) -> double", .scalar = value_at_quantile,
               .prepare = check_constant}},
    .examples = {{"value_at_quantile(tdigest_agg(x), 1.0)", .over = "3, 8, 5", .gives = "8.0"},
                 {"value_at_quantile(unhex('00'), 0.5)", .fails = "d is not a t-digest"}},
};
