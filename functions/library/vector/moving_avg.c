#include "library/vector/moving.h"

#include <math.h>

KILN_IN_REGISTERS kiln_summary of_one(double value) {
    return (kiln_summary){.sum = value, .count = 1};
}

/* Knuth's two-sum finds what the addition rounds away, which matters when large values cancel. */
KILN_IN_REGISTERS kiln_summary of_both(kiln_summary a, kiln_summary b) {
    long double sum = a.sum + b.sum;
    long double from_b = sum - a.sum;
    long double lost = (a.sum - (sum - from_b)) + (b.sum - from_b);
    return (kiln_summary){
        .sum = sum, .second = a.second + b.second + lost, .count = a.count + b.count};
}

KILN_IN_REGISTERS double mean(kiln_summary window) {
    long double sum = isfinite(window.sum) ? window.sum + window.second : window.sum;
    return (double)(sum / window.count);
}

static kiln_status moving_avg(kiln_call *call, const kiln_value *arg) {
    return kiln_return_moving(call, arg, (kiln_statistic){of_one, of_both, mean});
}

const kiln_function kiln_fn_moving_avg = {
    .name = "moving_avg",
    .brickhouse = {"brickhouse.udf.timeseries.MovingAvgUDF"},
    .doc = "For each element of `xs`, the mean of the last `window` elements up to it. A NULL "
           "keeps its place but is left out of the mean, and a window of only NULLs gives NULL. "
           "Strings that are not numbers are removed first. A `window` below 1 is an error.",
    .forms = {{"(xs array<double>, window int) -> array<double>", .scalar = moving_avg},
              {"(xs array<string>, window int) -> array<double>", .scalar = moving_avg}},
    .examples = {{"moving_avg(array(1, 3, 8, NULL), 2)", .gives = "[1.0, 2.0, 5.5, 8.0]"},
                 {"moving_avg(array('1', 'n/a', '2'), 2)", .gives = "[1.0, 1.5]"}},
};
