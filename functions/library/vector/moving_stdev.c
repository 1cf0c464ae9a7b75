#include "library/vector/moving.h"

#include <math.h>

/* Sums are of distances from one of the values, so near-equal values lose nothing. */
KILN_IN_REGISTERS kiln_summary of_one(double value) {
    return (kiln_summary){.origin = value, .sum = isfinite(value) ? 0 : NAN, .count = 1};
}

KILN_IN_REGISTERS kiln_summary of_both(kiln_summary a, kiln_summary b) {
    long double shift = (long double)b.origin - a.origin;
    long double shifted_sum = b.sum + b.count * shift;
    return (kiln_summary){.origin = a.origin,
                          .sum = a.sum + shifted_sum,
                          .second = a.second + b.second + shift * (b.sum + shifted_sum),
                          .count = a.count + b.count};
}

KILN_IN_REGISTERS double deviation(kiln_summary window) {
    long double spread = window.count * window.second - window.sum * window.sum;
    return spread < 0 ? 0 : (double)(sqrtl(spread) / window.count);
}

static kiln_status moving_stdev(kiln_call *call, const kiln_value *arg) {
    return kiln_return_moving(call, arg, (kiln_statistic){of_one, of_both, deviation});
}

const kiln_function kiln_fn_moving_stdev = {
    .name = "moving_stdev",
    .brickhouse = {"brickhouse.udf.timeseries.MovingStdevUDF"},
    .doc = "For each element of `xs`, the population standard deviation of the last `window` "
           "elements up to it. A window that holds NaN or an infinity gives NaN. NULLs, strings "
           "and `window` are treated as in moving_avg.",
    .forms = {{"(xs array<double>, window int) -> array<double>", .scalar = moving_stdev},
              {"(xs array<string>, window int) -> array<double>", .scalar = moving_stdev}},
    .examples = {{"moving_stdev(array(1, 3, 8, 8), 2)", .gives = "[0.0, 1.0, 2.5, 0.0]"},
                 {"moving_stdev(array('1', 'n/a', '2'), 2)", .gives = "[0.0, 0.5]"}},
};
